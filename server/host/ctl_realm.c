// ctl_realm.c: a realm's key, and the move from a data folder into PostgreSQL.
#include "server/host/ctl_realm.h"

#include "server/host/data_folder.h"
#include "server/host/realm_key.h"
#include "server/host/settings.h"
#include "server/store/postgres_database.h"
#include "server/store/sqlite_database.h"

bool ctl_realm_key(const char *data, cJSON *reply, error *err) {
    realm_key key = realm_key_make();
    if (data && !realm_key_from_folder(data, &key, err))
        return error_set(err, "%s. Name a server's folder with --data, or use 'ctl new-realm-key'", err->message);
    char word[REALM_KEY_DIGITS + 1];
    realm_key_format(&key, word);
    cJSON_AddStringToObject(reply, "realm_key", word);
    return true;
}

typedef struct {
    int campaigns, admitted, bans, allowed;
} tally;

static void count_record(void *context, const store_job *record) {
    tally *t = context;
    t->campaigns += record->kind == STORED_CAMPAIGN;
    t->admitted += record->kind == STORED_PLAYER;
    t->bans += record->kind == STORED_BAN;
    t->allowed += record->kind == STORED_ALLOWED;
}

static void describe_move(const tally *moved, cJSON *reply) {
    error said;
    error_set(&said,
              "Campaigns: %d. Admitted keys: %d. Bans: %d. Allowed keys: %d.\n"
              "They are now in PostgreSQL, and the data folder is as it was.\n"
              "So that old invites work, give every server the realm_key that 'ctl realm-key' prints for this folder.",
              moved->campaigns, moved->admitted, moved->bans, moved->allowed);
    cJSON_AddStringToObject(reply, "message", said.message);
    cJSON *counts = cJSON_AddObjectToObject(reply, "moved");
    cJSON_AddNumberToObject(counts, "campaigns", moved->campaigns);
    cJSON_AddNumberToObject(counts, "admitted", moved->admitted);
    cJSON_AddNumberToObject(counts, "bans", moved->bans);
    cJSON_AddNumberToObject(counts, "allowed", moved->allowed);
}

static bool move_records(const char *data, const char *url, tally *moved, error *err) {
    char path[PATH_BYTES];
    realm_key key;
    if (!path_join(path, data, DATABASE_FILE, err) || !file_inspect(path, &(file_info){0}, err) ||
        !realm_key_from_folder(data, &key, err))
        return false;
    bool is_taken = false;
    file_lock *lock = data_folder_lock(data, &is_taken, err);
    if (is_taken) return error_set(err, "a server is using %s: stop it first", data);
    database *from = lock ? sqlite_database_open_to_read(path, err) : NULL;
    bool ok = from && postgres_database_fill(url, realm_key_identity(&key), from, (job_sink){count_record, moved}, err);
    if (from) from->destroy(from);
    file_lock_release(lock);
    return ok;
}

bool ctl_move_in(const char *data, const char *url, cJSON *reply, error *err) {
    settings chosen = settings_default();
    chosen.data = data;
    chosen.database = url;
    tally moved = {0};
    bool ok = (url || settings_load(&chosen, err)) &&
              (chosen.database || error_set(err, "name the database: after move-in, or in WHENFOLK_DATABASE")) &&
              move_records(data, chosen.database, &moved, err);
    if (ok) describe_move(&moved, reply);
    settings_free(&chosen);
    return ok;
}
