// file.h: files and folders, for the shells. Paths are UTF-8, and '/' separates on every system. Every error names the
// path and the system's reason.
#pragma once

#include <stdio.h>

#include "shared/base/resolver.h"

enum { PATH_BYTES = 4096 };

bool path_join(char out[PATH_BYTES], const char *folder, const char *name, error *err);
bool path_real(char out[PATH_BYTES], const char *path, error *err); // Of what exists: absolute, links resolved.
bool path_is_absolute(const char *path);
bool path_ends_with(const char *path, const char *suffix); // In either case of ASCII.

typedef enum { PATH_IS_OTHER, PATH_IS_FILE, PATH_IS_FOLDER } path_kind;

// Of what a link leads to, but for `is_link`. One that leads nowhere is PATH_IS_OTHER.
typedef struct {
    path_kind kind;
    bool is_link;
    uint64_t size;
    int64_t written_ns; // Since 1970.
} file_info;

bool file_exists(const char *path);
bool file_inspect(const char *path, file_info *out, error *err);
FILE *file_open(const char *path, error *err); // To read its bytes; the caller closes it. NULL on failure.
bool file_read(const char *path, size_t max_size, buffer *out, error *err);                  // Appends.
bool file_read_at(const char *path, uint64_t offset, size_t size, uint8_t *out, error *err); // Fails if it is short.

// All or nothing, on disk when it returns, and readable by its owner alone.
bool file_write(const char *path, bytes content, error *err);

// For a person's own documents: these fail if the path is taken, and leave it as open to others as anything they make.
bool file_create(const char *path, bytes content, error *err); // After a failure, there is no file of its making.
bool folder_create(const char *path, error *err);

// Into a file that is made if need be, and with no promise of when it is on disk.
bool file_write_at(const char *path, uint64_t offset, bytes content, error *err);

// Takes the place of any file at `to` in one step, and is on disk when it returns. Close both first: Windows neither
// moves nor removes a file that is open.
bool file_move(const char *from, const char *to, error *err);
bool file_remove(const char *path, error *err); // Or an empty folder. Fine if it is not there.

// When root has made a file or a folder for another user: gives it to the owner of `model`. Others change nothing.
bool file_match_owner(const char *path, const char *model, error *err);

// A claim on a file, made if need be, that ends with the process however that ends. NULL on failure; `is_taken` then
// says whether that is because someone else has it.
typedef struct file_lock file_lock;
file_lock *file_lock_take(const char *path, bool *is_taken, error *err);
void file_lock_release(file_lock *lock); // Accepts NULL.

bool folder_make(const char *path, error *err); // With its parents, each its owner's alone. Fine if it is there.
bool folder_check_writable(const char *path, error *err);
resolver folder_resolver(const char *path); // Borrows the path.

typedef struct {
    char *name;
    file_info info;
} folder_entry;

typedef struct {
    folder_entry *all; // In the order of strcmp, without "." and "..".
    int count;
} folder_listing;

bool folder_list(const char *path, folder_listing *out, error *err); // Empty on failure.
void folder_listing_free(folder_listing *listing);
