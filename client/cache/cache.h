// cache.h: where downloaded files are kept: one flat folder of files named by their hash. One that is shorter than it
// should be is a download to resume. Nothing in it is trusted, and any of it may be deleted at any time.
#pragma once

#include "protocol/game/manifest.h"
#include "shared/base/lookup.h"

enum { CACHE_MAX_BYTES = 1 << 30, CACHE_MAX_FILES = 2 * MANIFEST_MAX_FILES };

typedef struct {
    const char *folder; // NULL keeps downloads in memory, for one run.
    int32_t max_bytes;  // 0 means CACHE_MAX_BYTES.
} cache;

// Some bytes that an adventure needs, and where they are.
typedef struct {
    file_id id;
    const char *name; // One of the adventure's names for them, for messages alone. Borrowed.
    bool is_whole;
    char *own_path; // One of the player's own files; or NULL for the cache ...
    buffer kept;    // ... which is this if it has no folder.
} holding;

void holding_free(holding *h);

// Appends. It fails unless they are the right bytes.
bool cache_read(cache c, const holding *h, buffer *out, error *err);

// How much of it the cache has: its size, if the hash holds; else whole chunks. A damaged file is removed.
int32_t cache_survey(cache c, holding *h);

bool cache_write(cache c, holding *h, int32_t offset, bytes content, error *err); // Where the last left off.

// Makes the folder, and removes its oldest files until all of `needed`, holdings by hash, will fit within the limits.
bool cache_make_room(cache c, const lookup *needed, error *err);
