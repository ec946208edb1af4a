// data_folder.h: the folder that holds all that a host must keep, claimed by one server at a time.
#pragma once

#include "protocol/link/keys.h"
#include "shared/os/file.h"

typedef struct {
    char database_path[PATH_BYTES], invite_path[PATH_BYTES];
    key_pair keys;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    file_lock *lock;
} data_folder;

// Makes the folder and its secrets if need be. NULL on failure, such as when another server has it. The claim ends with
// the process, however that ends.
data_folder *data_folder_claim(const char *path, error *err);
void data_folder_release(data_folder *folder); // Accepts NULL.
