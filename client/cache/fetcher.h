// fetcher.h: gets a client whatever it lacks of its server's adventure, and puts that into its content. It never
// blocks.
#pragma once

#include "client/cache/cache.h"
#include "client/core/client.h"

typedef struct fetcher fetcher;

// All borrowed.
typedef struct {
    cache cache;
    const char *const *own_folders; // Adventures whose files need no download. Ends with NULL.
    content *content;               // It must not be read once the fetcher is gone.
} fetcher_desc;

fetcher *fetcher_create(const fetcher_desc *desc);
void fetcher_destroy(fetcher *f); // After its client. What has come stays in the cache. Accepts NULL.

typedef enum {
    FETCH_IDLE,
    FETCH_BUSY,
    FETCH_FINISHED, // This once, and only after a FETCH_BUSY: the content has changed, and so have fetcher_files.
    FETCH_FAILED,
} fetch_status;

// Call it every frame, before client_update, with a client that `fetches`. Of clients that share the content, one will
// do for all. On failure it fills in `why`, for the player, and `cause`.
fetch_status fetcher_update(fetcher *f, client *c, uint64_t now_ms, text *why, error *cause);

typedef struct {
    bool is_busy, is_downloading; // Busy and not downloading, it is checking what the player has.
    int32_t done_bytes, total_bytes, bytes_per_second;
} fetch_progress;

fetch_progress fetcher_progress(const fetcher *f);

// After a FETCH_FINISHED, until the next: the server's files, and whether it has one of that name.
resolver fetcher_files(const fetcher *f);
bool fetcher_has_file(const fetcher *f, const char *name);
