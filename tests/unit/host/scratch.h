// scratch.h: a cmocka fixture that gives a test an empty folder.
#pragma once

#include "tests/support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/os/file.h"

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)

typedef struct {
    char folder[PATH_BYTES];
    char file[PATH_BYTES]; // In the folder; not made.
} scratch;

static inline int scratch_make(void **state) {
    scratch *s = *state = memory_copy(&(scratch){.folder = "/tmp/whenfolk-XXXXXX"}, 1, sizeof *s);
    error err;
    return mkdtemp(s->folder) && path_join(s->file, s->folder, "whenfolk.db", &err) ? 0 : -1;
}

static inline int scratch_remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

static inline int scratch_remove(void **state) {
    scratch *s = *state;
    int result = nftw(s->folder, scratch_remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(s);
    return result;
}
