// data_folder.c: the folder's lock and secrets.
#include "server/host/data_folder.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "server/host/log.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

static_assert((int)KEY_BYTES == SECRET_BYTES && (int)JOIN_SECRET_BYTES <= SECRET_BYTES, "a secret file holds either");

file_lock *data_folder_lock(const char *path, bool *is_taken, error *err) {
    char lock_path[PATH_BYTES];
    *is_taken = false;
    bool ok = path_join(lock_path, path, LOCK_FILE, err) && folder_make(path, err) && folder_check_writable(path, err);
    return ok ? file_lock_take(lock_path, is_taken, err) : NULL;
}

static bool take_lock(data_folder *folder, const char *path, error *err) {
    bool is_taken = false;
    folder->lock = data_folder_lock(path, &is_taken, err);
    if (!is_taken) return folder->lock != NULL;
    return error_set(err, "another server is already using %s: stop it, or choose another folder with --data", path);
}

static bool read_secrets(data_folder *folder, const char *path, error *err) {
    char key_path[PATH_BYTES];
    if (!path_join(key_path, path, KEY_FILE, err) || !path_join(folder->join_secret_path, path, JOIN_SECRET_FILE, err))
        return false;
    if (!file_exists(key_path) && file_exists(folder->database_path))
        log_line(LOG_WARNING, "%s is gone: with a new key, every player needs the new invite", key_path);

    uint8_t secret[SECRET_BYTES];
    if (!system_secret_file(key_path, secret, err)) return false;
    folder->keys = key_pair_from_secret(secret);
    if (!system_secret_file(folder->join_secret_path, secret, err)) return false;
    memcpy(folder->join_secret, secret, JOIN_SECRET_BYTES);
    return true;
}

data_folder *data_folder_claim(const char *path, const realm_key *shared, error *err) {
    data_folder *folder = memory_alloc(1, sizeof *folder);
    if (shared) folder->keys = shared->keys;
    if (shared) memcpy(folder->join_secret, shared->join_secret, JOIN_SECRET_BYTES);
    if (path_join(folder->database_path, path, DATABASE_FILE, err) &&
        path_join(folder->invite_path, path, INVITE_FILE, err) && take_lock(folder, path, err) &&
        (shared || read_secrets(folder, path, err)))
        return folder;
    data_folder_release(folder);
    return NULL;
}

bool data_folder_renew_join_secret(data_folder *folder, error *err) {
    char draft[PATH_BYTES + sizeof ".new"];
    snprintf(draft, sizeof draft, "%s.new", folder->join_secret_path);
    uint8_t secret[SECRET_BYTES];
    bool ok = file_remove(draft, err) && system_secret_file(draft, secret, err) &&
              file_move(draft, folder->join_secret_path, err);
    if (ok) memcpy(folder->join_secret, secret, JOIN_SECRET_BYTES);
    return ok;
}

void data_folder_release(data_folder *folder) {
    if (!folder) return;
    file_lock_release(folder->lock);
    sodium_memzero(folder, sizeof *folder);
    free(folder);
}
