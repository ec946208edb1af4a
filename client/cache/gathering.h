// gathering.h: makes a stock whole, on a thread of its own that does all the hashing and disk work. It has no network:
// it says what it lacks, and is handed the pieces. None of these but the last waits for that thread.
#pragma once

#include "client/cache/stock.h"
#include "client/core/download.h"

typedef struct gathering gathering;

// Borrows both until it is stopped. `own_folders` ends with NULL.
gathering *gathering_start(stock *s, const char *const *own_folders);

// A download to carry out, which the caller owns; or NULL. There is no other until all its pieces have been handed in.
download *gathering_take_download(gathering *g, uint64_t now_ms);
void gathering_hand_in(gathering *g, download *d); // Takes the pieces that it has room for.

typedef enum {
    GATHERING_CHECKS,
    GATHERING_DOWNLOADS,
    GATHERING_DONE,
    GATHERING_CANNOT_WRITE,
    GATHERING_BAD_MANIFEST,
    GATHERING_FILE_CHANGED, // The server does not send what it promised. The cause is the file's name.
} gathering_stage;

typedef struct {
    gathering_stage stage;
    int32_t done_bytes, total_bytes; // Of the files that were not whole when the download began.
} gathering_report;

gathering_report gathering_look(gathering *g, error *cause); // `cause` is set once it has failed.

void gathering_stop(gathering *g); // Writes the pieces that it was handed, and frees it. Accepts NULL.
