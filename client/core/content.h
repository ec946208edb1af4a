// content.h: the player's own copy of an adventure's maps. Any number of clients may share one.
#pragma once

#include "protocol/game/message.h"
#include "shared/map/map.h"

typedef struct content content;

content *content_create(resolver files);
void content_destroy(content *c); // Accepts NULL.

bool content_has(content *c, const file_entry *file); // The same bytes as the server's.

// Loaded on first use, and kept as long as the content. NULL on failure.
const map *content_map(content *c, const char *id, error *err);
