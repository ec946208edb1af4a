// disk.c: trees and parts of files on POSIX.
#include "shared/os/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WALK_MAX_DEPTH = 32, WALK_MAX_ENTRIES = 200000 };

typedef struct {
    bool (*visit)(void *context, const found_file *file);
    void *context;
    size_t name_at;
    int entries_left;
} walk;

static void walk_below(walk *w, const char *folder, int depth) { // NOLINT(misc-no-recursion): to WALK_MAX_DEPTH.
    DIR *listing = depth < WALK_MAX_DEPTH ? opendir(folder) : NULL;
    if (!listing) return;
    for (const struct dirent *entry; w->entries_left-- > 0 && (entry = readdir(listing));) {
        char path[PATH_BYTES];
        struct stat about;
        if (entry->d_name[0] == '.' || !path_join(path, folder, entry->d_name, &(error){0}) || stat(path, &about) != 0)
            continue;
        found_file file = {path, path + w->name_at, about.st_size, about.st_mtime};
        if (S_ISDIR(about.st_mode)) walk_below(w, path, depth + 1);
        if (S_ISREG(about.st_mode) && !w->visit(w->context, &file)) w->entries_left = 0;
    }
    closedir(listing);
}

void folder_walk(const char *folder, bool (*visit)(void *context, const found_file *file), void *context) {
    walk_below(&(walk){visit, context, strlen(folder) + 1, WALK_MAX_ENTRIES}, folder, 0);
}

bool file_read_at(const char *path, int32_t offset, uint8_t *out, size_t size, error *err) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t got = file < 0 ? -1 : pread(file, out, size, offset);
    if (got != (ssize_t)size) error_set(err, "cannot read %s: %s", path, got < 0 ? strerror(errno) : "it is too short");
    if (file >= 0) close(file);
    return got == (ssize_t)size;
}

bool file_write_at(const char *path, int32_t offset, bytes content, error *err) {
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    bool ok = file >= 0;
    for (size_t done = 0; ok && done < content.size;) {
        ssize_t wrote = pwrite(file, content.data + done, content.size - done, offset + (off_t)done);
        ok = wrote > 0;
        done += (size_t)wrote;
    }
    if (file >= 0 && close(file) != 0) ok = false;
    return ok || error_set(err, "cannot write %s: %s", path, strerror(errno));
}

void file_remove(const char *path) { remove(path); }
