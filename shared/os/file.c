// file.c: files and folders on POSIX.
#include "shared/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool failed(error *err, const char *doing, const char *path) {
    return error_set(err, "cannot %s %s: %s", doing, path, strerror(errno));
}

static bool path_format(char out[PATH_BYTES], const char *first, const char *glue, const char *last, error *err) {
    if (snprintf(out, PATH_BYTES, "%s%s%s", first, glue, last) < PATH_BYTES) return true;
    return error_set(err, "a path is longer than %d bytes: %s", PATH_BYTES - 1, first);
}

bool path_join(char out[PATH_BYTES], const char *folder, const char *name, error *err) {
    return path_format(out, folder, "/", name, err);
}

bool file_exists(const char *path) { return access(path, F_OK) == 0 || errno != ENOENT; }

bool file_read(const char *path, size_t max_size, buffer *out, error *err) {
    FILE *file = fopen(path, "rbe");
    if (!file) return failed(err, "read", path);
    uint8_t block[1 << 14];
    size_t total = 0;
    size_t got = 0;
    while (total <= max_size && (got = fread(block, 1, sizeof block, file)) > 0) {
        buffer_append(out, (bytes){block, got});
        total += got;
    }
    bool ok = !ferror(file) || failed(err, "read", path);
    fclose(file);
    return ok && (total <= max_size || error_set(err, "%s is larger than the limit of %zu bytes", path, max_size));
}

static bool write_and_close(int descriptor, bytes content) {
    FILE *file = fdopen(descriptor, "wb");
    if (!file) abort(); // Out of memory.
    bool ok = (content.size == 0 || fwrite(content.data, content.size, 1, file) == 1) && fflush(file) == 0 &&
              fsync(descriptor) == 0;
    return fclose(file) == 0 && ok;
}

// A rename is only as durable as the folder that holds it.
static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool file_write(const char *path, bytes content, error *err) {
    char draft[PATH_BYTES];
    if (!path_format(draft, path, ".", "XXXXXX", err)) return false;
    int descriptor = mkostemp(draft, O_CLOEXEC);
    if (descriptor < 0) return failed(err, "write", path);
    if (!write_and_close(descriptor, content) || rename(draft, path) != 0) {
        failed(err, "write", path);
        unlink(draft);
        return false;
    }
    sync_folder_of(draft);
    return true;
}

bool folder_make(const char *path, error *err) {
    char partial[PATH_BYTES];
    if (!path_join(partial, path, "", err)) return false;
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, 0700) != 0 && errno != EEXIST) return failed(err, "create the folder", partial);
        *slash = '/';
    }
    return access(partial, F_OK) == 0 || failed(err, "create the folder", path); // Its last '/' rules out a file.
}

static bool folder_read(const void *folder, const char *name, buffer *out, error *err) {
    char path[PATH_BYTES];
    return path_join(path, folder, name, err) && file_read(path, RESOLVER_MAX_FILE_BYTES, out, err);
}

resolver folder_resolver(const char *path) { return (resolver){folder_read, path}; }
