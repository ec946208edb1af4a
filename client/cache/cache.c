// cache.c: reads, writes and trims the cache.
#include "client/cache/cache.h"

#include <sodium.h>

#include "protocol/game/chunks.h"
#include "shared/base/memory.h"
#include "shared/os/file.h"

enum { HEX_DIGITS = 2 * FILE_HASH_BYTES };

void holding_free(holding *h) {
    free(h->own_path);
    buffer_free(&h->kept);
}

static bool path_of(cache c, const holding *h, char path[PATH_BYTES], error *err) {
    char hex[HEX_DIGITS + 1];
    return path_join(path, c.folder, sodium_bin2hex(hex, sizeof hex, h->id.hash.bytes, FILE_HASH_BYTES), err);
}

static bool read_unchecked(cache c, const holding *h, buffer *out, error *err) {
    char path[PATH_BYTES];
    if (h->id.size == 0) return true;
    if (h->own_path) return file_read(h->own_path, RESOLVER_MAX_FILE_BYTES, out, err);
    if (c.folder) return path_of(c, h, path, err) && file_read(path, RESOLVER_MAX_FILE_BYTES, out, err);
    buffer_append(out, buffer_bytes(&h->kept));
    return true;
}

bool cache_read(cache c, const holding *h, buffer *out, error *err) {
    size_t before = out->size;
    if (!read_unchecked(c, h, out, err)) return error_set(err, "%s: %s", h->name, err->message);
    bytes added = {out->data ? out->data + before : NULL, out->size - before};
    return file_id_equal(file_id_of(added), h->id) ||
           error_set(err, "your copy of %s has changed: join again to get the server's", h->name);
}

int32_t cache_survey(cache c, holding *h) {
    char path[PATH_BYTES];
    error ignored;
    file_info info = {.size = h->kept.size};
    if (c.folder && !(path_of(c, h, path, &ignored) && file_inspect(path, &info, &ignored))) return 0;
    if (info.size < (uint64_t)h->id.size) return (int32_t)info.size / CHUNK_BYTES * CHUNK_BYTES;
    buffer content = {0};
    bool holds = cache_read(c, h, &content, &ignored);
    buffer_free(&content);
    if (holds) return h->id.size;
    if (c.folder) file_remove(path, &ignored);
    buffer_free(&h->kept);
    return 0;
}

bool cache_write(cache c, holding *h, int32_t offset, bytes content, error *err) {
    char path[PATH_BYTES];
    if (c.folder) return path_of(c, h, path, err) && file_write_at(path, (uint64_t)offset, content, err);
    buffer_append(&h->kept, content);
    return true;
}

static bool is_spare(const folder_entry *entry, const lookup *needed) {
    file_hash hash;
    if (strlen(entry->name) != HEX_DIGITS ||
        sodium_hex2bin(hash.bytes, FILE_HASH_BYTES, entry->name, HEX_DIGITS, NULL, NULL, NULL) != 0)
        return false;
    const holding *h = lookup_find(needed, file_hash_key(&hash));
    return !h || h->own_path;
}

static int newest_first(const void *a, const void *b) {
    int64_t first = ((const folder_entry *)a)->info.written_ns;
    int64_t second = ((const folder_entry *)b)->info.written_ns;
    return (first < second) - (first > second);
}

bool cache_make_room(cache c, const lookup *needed, error *err) {
    folder_listing found;
    if (!c.folder) return true;
    if (!folder_make(c.folder, err) || !folder_list(c.folder, &found, err)) return false;
    int64_t room_bytes = c.max_bytes ? c.max_bytes : CACHE_MAX_BYTES;
    int room_files = CACHE_MAX_FILES - needed->count;
    for (int i = 0; i < needed->count; i++) {
        const holding *h = needed->all[i].value;
        if (!h->own_path) room_bytes -= h->id.size;
    }
    if (found.count > 0) qsort(found.all, found.count, sizeof *found.all, newest_first);
    bool ok = true;
    for (int i = 0; ok && i < found.count; i++) {
        if (!is_spare(&found.all[i], needed)) continue;
        room_bytes -= (int64_t)found.all[i].info.size;
        char path[PATH_BYTES];
        if (--room_files < 0 || room_bytes < 0)
            ok = path_join(path, c.folder, found.all[i].name, err) && file_remove(path, err);
    }
    folder_listing_free(&found);
    return ok;
}
