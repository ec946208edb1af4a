// storage.h: what the core asks of whatever keeps its records, and the answers. A record is opaque bytes under a kind
// and an id. Requests are carried out in order, and each is answered in order, later, through server_store_done.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/text.h"

enum { STORE_ID_BYTES = FOLDED_NAME_BYTES, STORE_MAX_BODY_BYTES = 16 << 20 };

typedef enum { STORED_CAMPAIGN, STORED_PLAYER, STORED_BAN, STORED_ALLOWED } stored_kind; // The numbers are on disk.

typedef enum {
    STORE_LIST, // Answered by a STORE_FOUND for every record, then by a STORE_LIST.
    STORE_LOAD,
    STORE_SAVE,
    STORE_FOUND,
    STORE_DELETE, // Whatever its revision. As durable as a save, and fine if there is no such record.
} store_operation;

// A request, or its answer. The body and the failure are borrowed for the call.
typedef struct {
    store_operation operation;
    stored_kind kind;
    char id[STORE_ID_BYTES];
    int64_t revision;    // A save creates revision 1, or replaces the revision just below its own; otherwise it fails.
    bytes body;          // Of a save's request, and of the answers STORE_LOAD and STORE_FOUND.
    const char *failure; // Of an answer: the cause, or NULL. A save succeeds only once it would survive a power cut.
} store_job;
