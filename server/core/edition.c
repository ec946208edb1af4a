// edition.c: makes an adventure's manifest.
#include "server/core/edition.h"

#include "server/adventure/adventure.h"
#include "shared/base/memory.h"

static bool add_file(edition *e, resolver files, const char *name, error *err) {
    buffer content = {0};
    bool ok = resolver_read(files, name, &content, err);
    uint8_t space[MESSAGE_ENCODED_BYTES];
    message m = {.type = MESSAGE_FILE, .file = manifest_entry(name, buffer_bytes(&content))};
    manifest_append(&e->encoded, message_encode(&m, space));
    buffer_free(&content);
    return ok;
}

static void add_catalogue(edition *e, const adventure *story) {
    unpacker *u = unpacker_create();
    for (int i = 0; i < story->greeting_count; i++) {
        bytes encoded = buffer_bytes(&story->greeting[i]);
        message m;
        if (message_decode(u, encoded, &m) && m.type != MESSAGE_FILE) manifest_append(&e->encoded, encoded);
    }
    unpacker_destroy(u);
}

static bool write_manifest(edition *e, const adventure *story, resolver files, const lookup *names, error *err) {
    for (int i = 0; i < names->count; i++) {
        const char *name = names->all[i].value;
        if (manifest_is_served(name) && !add_file(e, files, name, err)) return false;
    }
    add_catalogue(e, story);
    e->id = file_id_of(buffer_bytes(&e->encoded));
    return true;
}

// Reading the manifest back holds it to the very limits that a client will.
edition *edition_create(const adventure *story, resolver files, const lookup *names, error *err) {
    edition *e = memory_alloc(1, sizeof *e);
    if (!write_manifest(e, story, files, names, err) || !manifest_decode(buffer_bytes(&e->encoded), &e->listed, err)) {
        edition_destroy(e);
        return NULL;
    }
    for (int i = 0; i < e->listed.file_count; i++) {
        file_entry *file = &e->listed.files[i];
        if (!lookup_find(&e->by_hash, file_hash_key(&file->id.hash)))
            lookup_add(&e->by_hash, file_hash_key(&file->id.hash), file);
    }
    return e;
}

void edition_destroy(edition *e) {
    if (!e) return;
    lookup_free(&e->by_hash);
    free(e->listed.files);
    buffer_free(&e->encoded);
    free(e);
}
