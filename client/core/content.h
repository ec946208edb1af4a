// content.h: the player's own copy of an adventure's maps and catalogue. Any number of clients may share one.
#pragma once

#include "client/core/catalogue.h"
#include "shared/map/map.h"

typedef struct content content;

content *content_create(resolver files);
void content_destroy(content *c); // Accepts NULL.

// From now on it is the adventure of that manifest, whose catalogue's messages these are. Its old maps and catalogue
// are freed, so any client that shares it must be CLIENT_FETCHING or yet to be welcomed.
void content_adopt(content *c, resolver files, file_id of_manifest, bytes encoded_catalogue);
const catalogue *content_catalogue(const content *c, file_id of_manifest); // NULL unless it has adopted that one.

bool content_has(content *c, const file_entry *file); // The same bytes as the server's.

// Loaded on first use, and kept as long as the content. NULL on failure.
const map *content_map(content *c, const char *id, error *err);
