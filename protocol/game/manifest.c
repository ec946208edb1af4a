// manifest.c: file names, their BLAKE2b hashes, and the list of them.
#include "protocol/game/manifest.h"

#include <sodium.h>
#include <string.h>
#include <strings.h>

#include "shared/base/memory.h"

enum { PREFIX_BYTES = 2 }; // As on the stream: a message's size less one.

file_id file_id_of(bytes content) {
    file_id id = {.size = (int32_t)content.size};
    crypto_generichash(id.hash.bytes, FILE_HASH_BYTES, content.data, content.size, NULL, 0);
    return id;
}

bool file_hash_equal(file_hash a, file_hash b) { return memcmp(a.bytes, b.bytes, FILE_HASH_BYTES) == 0; }
bool file_id_equal(file_id a, file_id b) { return a.size == b.size && file_hash_equal(a.hash, b.hash); }

file_entry manifest_entry(const char *name, bytes content) {
    file_entry entry = {.id = file_id_of(content)};
    TEXT_COPY(entry.name, name);
    return entry;
}

bool manifest_name_is_safe(const char *name) {
    if (strlen(name) >= FILE_NAME_BYTES || text_length(bytes_of_string(name)) < 0 || strpbrk(name, "\\:")) return false;
    for (const char *part = name;; part++) {
        if (*part == '\0' || *part == '/' || *part == '.') return false;
        part = strchr(part, '/');
        if (!part) return true;
    }
}

// They end with NULL.
static bool has_extension(const char *name, const char *const *extensions) {
    for (const char *own = strrchr(name, '.'); own && *extensions; extensions++)
        if (strcasecmp(own, *extensions) == 0) return true;
    return false;
}

bool manifest_is_picture(const char *name) {
    return has_extension(name, (const char *[]){".png", ".jpg", ".jpeg", NULL});
}

bool manifest_is_served(const char *name) {
    return manifest_name_is_safe(name) &&
           (manifest_is_picture(name) ||
            has_extension(name, (const char *[]){".tmx", ".tsx", ".tx", ".ogg", ".po", NULL}));
}

void manifest_append(buffer *encoded, bytes encoded_message) {
    size_t less_one = encoded_message.size - 1;
    buffer_append(encoded, (bytes){(const uint8_t[]){(uint8_t)(less_one >> 8), (uint8_t)less_one}, PREFIX_BYTES});
    buffer_append(encoded, encoded_message);
}

bool manifest_next(bytes *rest, unpacker *u, message *out) {
    if (rest->size < PREFIX_BYTES) return false;
    bytes next = {rest->data + PREFIX_BYTES, (size_t)(rest->data[0] << 8 | rest->data[1]) + 1};
    if (next.size > rest->size - PREFIX_BYTES || !message_decode(u, next, out)) return false;
    *rest = (bytes){next.data + next.size, rest->size - PREFIX_BYTES - next.size};
    return true;
}

static bool add_file(manifest *m, const file_entry *file, int32_t *total_bytes, error *err) {
    if (m->file_count == MANIFEST_MAX_FILES)
        return error_set(err, "the adventure is past the limit of %d files", MANIFEST_MAX_FILES);
    *total_bytes += file->id.size;
    if (*total_bytes > MANIFEST_MAX_TOTAL_BYTES)
        return error_set(err, "the adventure is past the limit of %d MiB", MANIFEST_MAX_TOTAL_BYTES >> 20);
    if (m->file_count > 0 && strcmp(m->files[m->file_count - 1].name, file->name) >= 0)
        return error_set(err, "the manifest lists %s twice, or out of order", file->name);
    if (file->id.size == 0 && !file_id_equal(file->id, file_id_of((bytes){0})))
        return error_set(err, "the manifest gives no size for %s", file->name);
    *APPEND(m->files, m->file_count) = *file;
    return true;
}

static bool read_messages(bytes rest, unpacker *u, manifest *out, error *err) {
    int32_t total_bytes = 0;
    for (message m; manifest_next(&rest, u, &m);) {
        if (m.type != MESSAGE_FILE) continue;
        if (manifest_is_served(m.file.name) && !add_file(out, &m.file, &total_bytes, err)) return false;
        out->catalogue = rest;
    }
    return rest.size == 0 || error_set(err, "the manifest is malformed");
}

bool manifest_decode(bytes encoded, manifest *out, error *err) {
    *out = (manifest){.catalogue = encoded};
    unpacker *u = unpacker_create();
    bool ok = read_messages(encoded, u, out, err);
    unpacker_destroy(u);
    if (ok) return true;
    free(out->files);
    *out = (manifest){0};
    return false;
}

static int compare_to_name(const void *name, const void *file) {
    return strcmp(name, ((const file_entry *)file)->name);
}

const file_entry *manifest_find(const manifest *m, const char *name) {
    return m->files ? bsearch(name, m->files, m->file_count, sizeof *m->files, compare_to_name) : NULL;
}
