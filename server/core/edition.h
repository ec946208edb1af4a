// edition.h: what players may download of an adventure, by hash, as it was when the server started.
#pragma once

#include "protocol/game/manifest.h"
#include "server/adventure/loader.h"
#include "shared/base/lookup.h"

typedef struct {
    buffer encoded; // The manifest ...
    file_id id;     // ... and its name.
    manifest listed;
    lookup by_hash; // Of its file_entry.
} edition;

// Reads and hashes those of the adventure's files that are served. `names` has them all, as both keys and values.
// NULL if one cannot be read, or past a limit.
edition *edition_create(const adventure *story, resolver files, const lookup *names, error *err);
void edition_destroy(edition *e); // Accepts NULL.
