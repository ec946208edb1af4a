// files.h: files for tests: some in memory, laid over a folder; and other people's reference data.
#pragma once

#include "shared/os/file.h"

#define BUNDLED_ADVENTURE WHENFOLK_SOURCE_DIR "/assets/adventure"

typedef struct {
    const char *name, *content;
    size_t size; // 0 means up to the terminator.
} test_file;

typedef struct {
    const test_file *files; // Ends with a NULL name. May be NULL.
    const char *folder;     // For the names that `files` lacks. May be NULL.
    const char *overlay;    // A folder to try before that one. May be NULL.
} test_files;

resolver test_files_resolver(const test_files *files); // Borrows them.

// The path of something under WHENFOLK_REFERENCE_DATA; false, for the test to skip, when that is not set.
bool reference_path(char out[PATH_BYTES], const char *name);
