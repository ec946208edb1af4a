// manifest.h: how the two ends compare their copies of an adventure. Its manifest is a file like any other, which
// holds messages: one for each file that a player needs, and then the catalogue's.
#pragma once

#include "protocol/game/message.h"
#include "shared/base/resolver.h"

enum {
    MANIFEST_MAX_FILES = 20000,
    MANIFEST_MAX_TOTAL_BYTES = 512 << 20, // Of the files that it lists.
    MANIFEST_MAX_BYTES = 8 << 20,         // Of itself.
};

file_id file_id_of(bytes content); // Of at most RESOLVER_MAX_FILE_BYTES.
bool file_hash_equal(file_hash a, file_hash b);
bool file_id_equal(file_id a, file_id b);
static inline bytes file_hash_key(const file_hash *hash) { return (bytes){hash->bytes, FILE_HASH_BYTES}; }

file_entry manifest_entry(const char *name, bytes content);

// Whether the name fits a file_entry and stays inside the adventure's folder on every system.
bool manifest_name_is_safe(const char *name);

// Whether it is a safe name of a map, tileset, template, picture, sound or translation. Nothing else leaves a server.
bool manifest_is_served(const char *name);
bool manifest_is_picture(const char *name);

void manifest_append(buffer *encoded, bytes encoded_message);

// Takes the next message off the front of `*rest`. False at the end; or, with some left, if it is malformed.
bool manifest_next(bytes *rest, unpacker *u, message *out);

typedef struct {
    file_entry *files; // By rising name. The caller frees them.
    int file_count;
    bytes catalogue; // What follows them, for manifest_next. Borrowed from the encoded manifest.
} manifest;

// False, with nothing to free, if it is malformed or past a limit. Files of a kind that is not served are left out.
bool manifest_decode(bytes encoded, manifest *out, error *err);

const file_entry *manifest_find(const manifest *m, const char *name); // Or NULL.
