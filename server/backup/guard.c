// guard.c: backups before upgrades, and the way back from damage.
#include "server/backup/guard.h"

#include "server/backup/restore.h"
#include "server/backup/shelf.h"
#include "server/campaign/save.h"
#include "server/host/data_folder.h"
#include "server/host/log.h"
#include "server/store/sqlite_database.h"
#include "shared/base/memory.h"
#include "shared/os/quote.h"
#include "shared/os/system.h"

static bool append_path(buffer *command, const char *path, error *err) {
    char whole[PATH_BYTES];
    if (!path_real(whole, path, err)) return false;
    quote_path(command, whole);
    return true;
}

// With whole paths, so that it works from any folder.
static bool write_restore_command(buffer *command, const char *data, const char *backup, error *err) {
    char program[PATH_BYTES];
    if (!system_program_path(program, "whenfolk-server", err)) return false;
    quote_path(command, program);
    buffer_append(command, bytes_of_string(" ctl --data "));
    if (!append_path(command, data, err)) return false;
    buffer_append(command, bytes_of_string(" restore "));
    return append_path(command, backup, err);
}

// Adds to the error's message. False, with no change, if there is no backup to restore.
static bool advise_restoring(const backup_plan *plan, error *err) {
    char backup[PATH_BYTES];
    archive_facts facts;
    if (!backup_find_newest_good(plan, backup, &facts)) return false;
    buffer command = {0};
    error advised;
    bool fits = write_restore_command(&command, plan->data, backup, &advised) &&
                snprintf(advised.message, sizeof advised.message, "%s. To restore the newest good backup, run: %.*s",
                         err->message, (int)command.size, (const char *)command.data) < (int)sizeof advised.message;
    if (fits)
        *err = advised;
    else
        error_set(err, "%s. 'whenfolk-server ctl restore' restores the newest good backup", err->message);
    buffer_free(&command);
    return true;
}

static void explain_refusal(const backup_plan *plan, const char *path, error *err) {
    bool is_damaged = false;
    sqlite3_close(sqlite_database_inspect(path, &is_damaged, &(error){0}));
    if (is_damaged && !advise_restoring(plan, err))
        error_set(err,
                  "%s. There is no good backup in %s: give 'whenfolk-server ctl restore' one from elsewhere, or move "
                  "the file away to begin afresh",
                  err->message, plan->folder);
}

// Its header says so from before the log is first written. A backup's does not.
static bool keeps_a_log(const char *path) {
    enum { WRITE_VERSION_OFFSET = 18, WITHOUT_LOG = 1 };
    file_info about;
    uint8_t version = 0; // A file that cannot be read is left for SQLite to explain.
    if (!file_inspect(path, &about, &(error){0}) || about.size == 0) return false;
    return !file_read_at(path, WRITE_VERSION_OFFSET, 1, &version, &(error){0}) || version != WITHOUT_LOG;
}

// SQLite would delete the log of a database that is gone, and replay it into a backup that was copied in by hand.
static bool check_log(const backup_plan *plan, const char *path, error *err) {
    char log_path[PATH_BYTES];
    file_info about;
    if (!path_join(log_path, plan->data, DATABASE_FILE "-wal", err)) return false;
    if (!file_inspect(log_path, &about, err) || about.size == 0 || keeps_a_log(path)) return true;
    error_set(
        err, "%s holds the latest saves of a database that is no longer beside it: put that back, or move the log away",
        log_path);
    advise_restoring(plan, err);
    return false;
}

// Or the backups of the new database would push out the last of the old one.
static void keep_last_backup(const backup_plan *plan) {
    char backup[PATH_BYTES];
    error err;
    if (backup_find_newest_good(plan, backup, &(archive_facts){0}) && !shelf_label(backup, "before-loss", &err))
        log_line(LOG_WARNING, "%s: copy it elsewhere, for it is the last backup of a database that is gone",
                 err.message);
}

// SQLite takes a file that is empty, or not there, for a new database. Only the second can be what the host meant.
static bool check_not_lost(const backup_plan *plan, const char *path, error *err) {
    if (restore_is_unfinished(plan->data))
        return error_set(err, "a restore into %s was cut short, and has deleted nothing: run 'ctl restore' again",
                         plan->data);
    if (!check_log(plan, path, err)) return false;
    file_info about;
    if (!file_exists(path)) {
        keep_last_backup(plan);
        error_set(err, "%s is gone, so the server begins with no campaigns unless you stop it", path);
        if (advise_restoring(plan, err)) log_line(LOG_WARNING, "%s", err->message);
    } else if (file_inspect(path, &about, err) && about.size == 0) {
        error_set(err, "%s is damaged (it is empty)", path);
        return !advise_restoring(plan, err);
    }
    return true;
}

static bool back_up_before(const backup_plan *plan, const char *what, int format, error *err) {
    char label[32];
    snprintf(label, sizeof label, "before-%s-%d", what, format);
    return backup_before_upgrade(plan, label, err) ||
           error_set(err, "the saves are not upgraded without a backup: %s", err->message);
}

static bool before_migration(const void *plan, int format, error *err) {
    return back_up_before(plan, "schema", format, err);
}

typedef struct {
    unpacker *unpacker;
    bool found_older;
} format_search;

static void note_format(void *context, const store_job *found) {
    format_search *search = context;
    if (found->kind != STORED_CAMPAIGN || search->found_older) return;
    reader campaign = reader_open(search->unpacker, found->body);
    read_int(&campaign, 1, SAVE_FORMAT - 1);
    search->found_older = reader_ok(&campaign);
}

static bool guard_older_saves(const backup_plan *plan, database *db, error *err) {
    format_search search = {unpacker_create()};
    bool ok = db->read(db, NULL, (job_sink){note_format, &search}, err);
    unpacker_destroy(search.unpacker);
    return ok && (!search.found_older || back_up_before(plan, "format", SAVE_FORMAT, err));
}

database *guard_open_database(const backup_plan *plan, error *err) {
    char path[PATH_BYTES];
    if (!path_join(path, plan->data, DATABASE_FILE, err) || !check_not_lost(plan, path, err)) return NULL;
    database *db = sqlite_database_open(path, (migration_guard){before_migration, plan}, err);
    if (!db) explain_refusal(plan, path, err);
    if (!db || guard_older_saves(plan, db, err)) return db;
    db->destroy(db);
    return NULL;
}
