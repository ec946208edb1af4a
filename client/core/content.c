// content.c: maps and file hashes, each read once.
#include "client/core/content.h"

#include <stdio.h>

#include "protocol/game/manifest.h"
#include "shared/base/lookup.h"
#include "shared/base/memory.h"

typedef struct {
    char id[ID_BYTES];
    map *map;
} known_map;

struct content {
    resolver files;
    lookup hashes; // Of file_entry, by name.
    lookup maps;   // Of known_map, by id.
    tileset_shelf tilesets;
    file_id adopted; // Its size is 0 until it has.
    catalogue catalogue;
};

content *content_create(resolver files) {
    content *c = memory_alloc(1, sizeof *c);
    c->files = files;
    return c;
}

static void empty(content *c) {
    for (int i = 0; i < c->hashes.count; i++) free(c->hashes.all[i].value);
    for (int i = 0; i < c->maps.count; i++) {
        known_map *known = c->maps.all[i].value;
        map_destroy(known->map);
        free(known);
    }
    lookup_free(&c->hashes);
    lookup_free(&c->maps);
    tileset_shelf_free(&c->tilesets);
    catalogue_free(&c->catalogue);
}

void content_destroy(content *c) {
    if (c) empty(c);
    free(c);
}

void content_adopt(content *c, resolver files, file_id of_manifest, bytes encoded_catalogue) {
    empty(c);
    *c = (content){files, .adopted = of_manifest};
    unpacker *u = unpacker_create();
    for (message m; manifest_next(&encoded_catalogue, u, &m);) catalogue_learn(&c->catalogue, &m);
    unpacker_destroy(u);
}

const catalogue *content_catalogue(const content *c, file_id of_manifest) {
    return c->adopted.size > 0 && file_id_equal(c->adopted, of_manifest) ? &c->catalogue : NULL;
}

static const file_entry *own_copy(content *c, const char *name) {
    file_entry *own = lookup_find(&c->hashes, bytes_of_string(name));
    buffer file = {0};
    error err;
    if (!own && resolver_read(c->files, name, &file, &err)) {
        own = memory_alloc(1, sizeof *own);
        *own = manifest_entry(name, buffer_bytes(&file));
        lookup_add(&c->hashes, bytes_of_string(own->name), own);
    }
    buffer_free(&file);
    return own;
}

bool content_has(content *c, const file_entry *file) {
    const file_entry *own = own_copy(c, file->name);
    return own && file_hash_equal(own->id.hash, file->id.hash);
}

const map *content_map(content *c, const char *id, error *err) {
    known_map *known = lookup_find(&c->maps, bytes_of_string(id));
    if (known) return known->map;
    char file[FILE_NAME_BYTES];
    snprintf(file, sizeof file, "maps/%s.tmx", id);
    if (!text_is_id(id)) {
        error_set(err, "'%s' is not the id of a map", id);
        return NULL;
    }
    map *loaded = map_load_sharing(c->files, file, &c->tilesets, err);
    if (!loaded) return NULL;
    known = memory_alloc(1, sizeof *known);
    TEXT_COPY(known->id, id);
    known->map = loaded;
    lookup_add(&c->maps, bytes_of_string(known->id), known);
    return loaded;
}
