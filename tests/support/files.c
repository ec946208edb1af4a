// files.c: files for tests.
#include "tests/support/files.h"

#include <stdlib.h>
#include <string.h>

static bool read_test_file(const void *context, const char *name, buffer *out, error *err) {
    const test_files *set = context;
    for (const test_file *f = set->files; f && f->name; f++) {
        if (strcmp(f->name, name) != 0) continue;
        buffer_append(out, f->size ? (bytes){(const uint8_t *)f->content, f->size} : bytes_of_string(f->content));
        return true;
    }
    if (set->overlay && resolver_read(folder_resolver(set->overlay), name, out, err)) return true;
    if (set->folder) return resolver_read(folder_resolver(set->folder), name, out, err);
    return error_set(err, "cannot read %s: No such file or directory", name);
}

resolver test_files_resolver(const test_files *files) { return (resolver){read_test_file, files}; }

bool reference_path(char out[PATH_BYTES], const char *name) {
    const char *folder = getenv("WHENFOLK_REFERENCE_DATA");
    error err;
    return folder && path_join(out, folder, name, &err);
}
