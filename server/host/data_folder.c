// data_folder.c: the folder's lock and secrets.
#include "server/host/data_folder.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "server/host/log.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

static_assert((int)KEY_BYTES == SECRET_BYTES && (int)JOIN_SECRET_BYTES <= SECRET_BYTES, "a secret file holds either");

static bool take_lock(data_folder *folder, const char *path, error *err) {
    char lock_path[PATH_BYTES];
    if (!path_join(lock_path, path, "server.lock", err) || !folder_check_writable(path, err)) return false;
    bool is_taken = false;
    folder->lock = file_lock_take(lock_path, &is_taken, err);
    if (!is_taken) return folder->lock != NULL;
    return error_set(err, "another server is already using %s: stop it, or choose another folder with --data", path);
}

static bool read_secrets(data_folder *folder, const char *path, error *err) {
    char key_path[PATH_BYTES];
    char join_path[PATH_BYTES];
    if (!path_join(key_path, path, "server.key", err) || !path_join(join_path, path, "join.secret", err)) return false;
    if (!file_exists(key_path) && file_exists(folder->database_path))
        log_line(LOG_WARNING, "%s is gone: with a new key, every player needs the new invite", key_path);

    uint8_t secret[SECRET_BYTES];
    if (!system_secret_file(key_path, secret, err)) return false;
    folder->keys = key_pair_from_secret(secret);
    if (!system_secret_file(join_path, secret, err)) return false;
    memcpy(folder->join_secret, secret, JOIN_SECRET_BYTES);
    return true;
}

data_folder *data_folder_claim(const char *path, error *err) {
    data_folder *folder = memory_alloc(1, sizeof *folder);
    if (path_join(folder->database_path, path, "whenfolk.db", err) &&
        path_join(folder->invite_path, path, "invite.txt", err) && folder_make(path, err) &&
        take_lock(folder, path, err) && read_secrets(folder, path, err))
        return folder;
    data_folder_release(folder);
    return NULL;
}

void data_folder_release(data_folder *folder) {
    if (!folder) return;
    file_lock_release(folder->lock);
    sodium_memzero(folder, sizeof *folder);
    free(folder);
}
