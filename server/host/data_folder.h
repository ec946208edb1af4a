// data_folder.h: the folder that holds all that a host must keep, claimed by one server at a time.
#pragma once

#include "server/host/realm_key.h"
#include "shared/os/file.h"

#define DATABASE_FILE "whenfolk.db"
#define KEY_FILE "server.key"
#define JOIN_SECRET_FILE "join.secret"
#define INVITE_FILE "invite.txt"
#define LOCK_FILE "server.lock"

typedef struct {
    char database_path[PATH_BYTES], invite_path[PATH_BYTES], join_secret_path[PATH_BYTES];
    key_pair keys;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    file_lock *lock;
} data_folder;

// Makes the folder if need be, and its secrets unless a realm's are given. NULL on failure, such as when another server
// has it. The claim ends with the process, however that ends.
data_folder *data_folder_claim(const char *path, const realm_key *shared, error *err);
void data_folder_release(data_folder *folder); // Accepts NULL.

bool data_folder_renew_join_secret(data_folder *folder, error *err); // On failure, the old one holds.

// The claim alone, for work on a folder whose secrets may be missing or damaged. As file_lock_take.
file_lock *data_folder_lock(const char *path, bool *is_taken, error *err);
