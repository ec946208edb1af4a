// database.h: somewhere that keeps records. Its calls block, so only the store's thread makes them.
#pragma once

#include "server/core/storage.h"
#include "shared/base/error.h"

typedef struct database database;

// Takes records or answers, each borrowed for the call.
typedef struct {
    void (*take)(void *context, const store_job *job);
    void *context;
} job_sink;

typedef enum {
    WRITE_DONE,
    WRITE_STALE,  // The revision or the fence is not the one needed. Nothing changed, and the transaction goes on.
    WRITE_FAILED, // The transaction must be rolled back.
} write_result;

// The first member of each kind's own struct.
struct database {
    // Gives the sink the record with the kind and id of `key`, if there is one; with a NULL key, every record.
    bool (*read)(database *db, const store_job *key, job_sink found, error *err);

    // A write saves, deletes, marks or releases, as its record's operation says, between a begin and a commit. A commit
    // succeeds only once they would all survive a power cut.
    bool (*begin)(database *db, error *err);
    write_result (*write)(database *db, const store_job *record, error *err);
    bool (*commit)(database *db, error *err);
    void (*rollback)(database *db); // Fine when no transaction is open.

    void (*destroy)(database *db);

    // NULL in a database that no realm can share. Each is what storage.h says of its operation, and is called outside
    // any transaction. What it changes is durable once it returns true.
    bool (*claim)(database *db, const store_job *request, job_sink entry, error *err); // One entry, after the commit.
    bool (*renew)(database *db, const store_job *request, error *err);
    bool (*poll)(database *db, int64_t *cursor, job_sink found, error *err); // Moves the cursor on if it succeeds.
};
