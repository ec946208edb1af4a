// disk.h: whole trees of files, and parts of one. Every error names the path and the system's reason.
#pragma once

#include "shared/os/file.h"

typedef struct {
    const char *path;
    const char *name; // From the folder down, with '/' between its parts.
    int64_t size, modified_s;
} found_file;

// Shows `visit` the regular files in and under a folder until it returns false. It passes over names that begin with
// a dot and whatever cannot be read, and follows links, but only so far: it always ends.
void folder_walk(const char *folder, bool (*visit)(void *context, const found_file *file), void *context);

bool file_read_at(const char *path, int32_t offset, uint8_t *out, size_t size, error *err); // Fails if it is shorter.

// Makes the file if need be, and leaves the rest of it as it is. It does not wait for the disk.
bool file_write_at(const char *path, int32_t offset, bytes content, error *err);

void file_remove(const char *path); // If it can.
