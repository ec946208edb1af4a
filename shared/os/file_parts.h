// file_parts.h: between file.c and each system's own file.
#pragma once

#include "shared/os/file.h"

bool path_format(char out[PATH_BYTES], const char *first, const char *glue, const char *last, error *err);

void path_use_slashes(char *path); // In place of any other separator that the system has.

// Appends every name, in any order, with no info.
bool folder_read_names(const char *path, folder_listing *out, error *err);
void folder_listing_add(folder_listing *listing, const char *name); // Skips "." and "..".
