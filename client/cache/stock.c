// stock.c: finds an adventure's files by name, and the player's own by hash.
#include "client/cache/stock.h"

#include "shared/base/memory.h"
#include "shared/os/file.h"

enum { SEARCH_MAX_ENTRIES = 4 * MANIFEST_MAX_FILES }; // Links can make a folder endless.

static void add(stock *s, holding *h) { lookup_add(&s->by_hash, file_hash_key(&h->id.hash), h); }

stock *stock_create(cache c, file_id of_manifest) {
    stock *s = memory_copy(&(stock){c, {of_manifest, "the manifest"}}, 1, sizeof *s);
    add(s, &s->own_manifest);
    return s;
}

void stock_destroy(stock *s) {
    if (!s) return;
    for (int i = 0; i < s->by_hash.count; i++) {
        holding *h = s->by_hash.all[i].value;
        holding_free(h);
        if (h != &s->own_manifest) free(h);
    }
    lookup_free(&s->by_hash);
    free(s->listed.files);
    buffer_free(&s->encoded);
    free(s);
}

bool stock_open_manifest(stock *s, error *err) {
    if (!cache_read(s->cache, &s->own_manifest, &s->encoded, err) ||
        !manifest_decode(buffer_bytes(&s->encoded), &s->listed, err))
        return false;
    for (int i = 0; i < s->listed.file_count; i++) {
        const file_entry *file = &s->listed.files[i];
        if (!lookup_find(&s->by_hash, file_hash_key(&file->id.hash)))
            add(s, memory_copy(&(holding){file->id, file->name, file->id.size == 0}, 1, sizeof(holding)));
    }
    return true;
}

typedef struct {
    stock *stock;
    lookup sizes; // Of a holding that is not whole, by its size.
    char **folders;
    int folder_count, entries_seen;
    const atomic_bool *stops;
} search;

static bytes size_key(const int32_t *size) { return (bytes){(const uint8_t *)size, sizeof *size}; }

static void try_file(const search *run, const char *path, uint64_t size) {
    if (size > RESOLVER_MAX_FILE_BYTES || !lookup_find(&run->sizes, size_key(&(int32_t){(int32_t)size}))) return;
    buffer content = {0};
    if (file_read(path, size, &content, &(error){0})) {
        file_id id = file_id_of(buffer_bytes(&content));
        holding *h = lookup_find(&run->stock->by_hash, file_hash_key(&id.hash));
        if (h && !h->is_whole && h->id.size == id.size) {
            h->own_path = memory_copy_string(path);
            h->is_whole = true;
        }
    }
    buffer_free(&content);
}

static void try_folder(search *run, const char *folder) {
    folder_listing found;
    error ignored;
    folder_list(folder, &found, &ignored);
    for (int i = 0; i < found.count && !*run->stops && run->entries_seen++ < SEARCH_MAX_ENTRIES; i++) {
        const folder_entry *entry = &found.all[i];
        char path[PATH_BYTES];
        if (entry->name[0] == '.' || !path_join(path, folder, entry->name, &ignored)) continue;
        if (entry->info.kind == PATH_IS_FOLDER) *APPEND(run->folders, run->folder_count) = memory_copy_string(path);
        if (entry->info.kind == PATH_IS_FILE && manifest_is_served(entry->name)) try_file(run, path, entry->info.size);
    }
    folder_listing_free(&found);
}

void stock_search(stock *s, const char *folder, const atomic_bool *stops) {
    search run = {s, .stops = stops};
    for (int i = 0; i < s->by_hash.count; i++) {
        holding *h = s->by_hash.all[i].value;
        if (!h->is_whole && !lookup_find(&run.sizes, size_key(&h->id.size)))
            lookup_add(&run.sizes, size_key(&h->id.size), h);
    }
    if (run.sizes.count > 0) try_folder(&run, folder);
    for (int i = 0; i < run.folder_count; i++) {
        if (!*stops && run.entries_seen < SEARCH_MAX_ENTRIES) try_folder(&run, run.folders[i]);
        free(run.folders[i]);
    }
    free(run.folders);
    lookup_free(&run.sizes);
}

static bool read_by_name(const void *context, const char *name, buffer *out, error *err) {
    const stock *s = context;
    const file_entry *file = manifest_find(&s->listed, name);
    if (!file) return error_set(err, "the server's adventure has no %s", name);
    return cache_read(s->cache, lookup_find(&s->by_hash, file_hash_key(&file->id.hash)), out, err);
}

resolver stock_resolver(const stock *s) { return (resolver){read_by_name, s}; }
