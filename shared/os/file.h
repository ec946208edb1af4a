// file.h: files and folders, for the shells. Every error names the path and the system's reason.
#pragma once

#include "shared/base/resolver.h"

enum { PATH_BYTES = 4096 };

bool path_join(char out[PATH_BYTES], const char *folder, const char *name, error *err);

bool file_exists(const char *path);
bool file_read(const char *path, size_t max_size, buffer *out, error *err); // Appends.

// All or nothing, on disk when it returns, and readable by its owner alone.
bool file_write(const char *path, bytes content, error *err);

bool folder_make(const char *path, error *err); // With its parents; fine if it is there.
resolver folder_resolver(const char *path);     // Borrows the path.
