// file.c: what is the same about files on every system.
#include <errno.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/os/file_parts.h"

bool path_format(char out[PATH_BYTES], const char *first, const char *glue, const char *last, error *err) {
    bool fits = snprintf(out, PATH_BYTES, "%s%s%s", first, glue, last) < PATH_BYTES;
    path_use_slashes(out);
    return fits || error_set(err, "a path is longer than %d bytes: %s", PATH_BYTES - 1, first);
}

bool path_join(char out[PATH_BYTES], const char *folder, const char *name, error *err) {
    return path_format(out, folder, "/", name, err);
}

bool path_ends_with(const char *path, const char *suffix) {
    return strlen(path) >= strlen(suffix) && strcasecmp(path + strlen(path) - strlen(suffix), suffix) == 0;
}

bool file_read(const char *path, size_t max_size, buffer *out, error *err) {
    FILE *file = file_open(path, err);
    if (!file) return false;
    uint8_t block[1 << 14];
    size_t total = 0;
    size_t got = 0;
    while (total <= max_size && (got = fread(block, 1, sizeof block, file)) > 0) {
        buffer_append(out, (bytes){block, got});
        total += got;
    }
    bool ok = !ferror(file) || error_set(err, "cannot read %s: %s", path, strerror(errno));
    fclose(file);
    return ok && (total <= max_size || error_set(err, "%s is larger than the limit of %zu bytes", path, max_size));
}

bool file_read_at(const char *path, uint64_t offset, size_t size, uint8_t *out, error *err) {
    FILE *file = file_open(path, err);
    if (!file) return false;
    bool ok = (fseeko(file, (off_t)offset, SEEK_SET) == 0 && fread(out, 1, size, file) == size) ||
              error_set(err, "cannot read %s: %s", path, feof(file) ? "it is shorter than expected" : strerror(errno));
    fclose(file);
    return ok;
}

static bool folder_read(const void *folder, const char *name, buffer *out, error *err) {
    char path[PATH_BYTES];
    return path_join(path, folder, name, err) && file_read(path, RESOLVER_MAX_FILE_BYTES, out, err);
}

resolver folder_resolver(const char *path) { return (resolver){folder_read, path}; }

void folder_listing_add(folder_listing *listing, const char *name) {
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) return;
    APPEND(listing->all, listing->count)->name = memory_copy_string(name);
}

static int by_name(const void *first, const void *second) {
    return strcmp(((const folder_entry *)first)->name, ((const folder_entry *)second)->name);
}

bool folder_list(const char *path, folder_listing *out, error *err) {
    *out = (folder_listing){0};
    if (!folder_read_names(path, out, err)) return false;
    if (out->count > 0) qsort(out->all, out->count, sizeof *out->all, by_name);
    for (int i = 0; i < out->count; i++) {
        char whole[PATH_BYTES];
        error gone; // It stays PATH_IS_OTHER.
        if (path_join(whole, path, out->all[i].name, &gone)) file_inspect(whole, &out->all[i].info, &gone);
    }
    return true;
}

void folder_listing_free(folder_listing *listing) {
    for (int i = 0; i < listing->count; i++) free(listing->all[i].name);
    free(listing->all);
    *listing = (folder_listing){0};
}
