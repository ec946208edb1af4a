// restore.c: the steps of a restore, in an order that a crash cannot turn into a loss.
#include "server/backup/restore.h"

#include "server/backup/shelf.h"
#include "server/host/data_folder.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

#define DRAFT_FILE "restoring"
#define ASIDE_FOLDER "replacing" // Until it is whole: so a second try keeps a database together with its log.

static bool has(const char *folder, const char *name) {
    char path[PATH_BYTES];
    return path_join(path, folder, name, &(error){0}) && file_exists(path);
}

bool restore_is_unfinished(const char *data) {
    return !has(data, DATABASE_FILE) && (has(data, DRAFT_FILE) || has(data, ASIDE_FOLDER));
}

// Root often restores for a service, which must then be able to open the files.
static bool hand_over(const char *data, const char *name, error *err) {
    char path[PATH_BYTES];
    return path_join(path, data, name, err) && file_match_owner(path, data, err);
}

// Gives what has been set aside, if anything has, its lasting name.
static bool close_aside(const char *data, restore_report *report, error *err) {
    if (!has(data, ASIDE_FOLDER)) return true;
    char name[sizeof "replaced-" + STAMP_BYTES] = "replaced-";
    int64_t moment = clock_unix_seconds();
    do stamp_format(moment++, name + strlen("replaced-"));
    while (has(data, name));
    char aside[PATH_BYTES];
    return path_join(aside, data, ASIDE_FOLDER, err) && path_join(report->replaced, data, name, err) &&
           file_move(aside, report->replaced, err);
}

static bool set_aside(const char *data, const char *name, restore_report *report, error *err) {
    if (!has(data, name)) return true;
    char from[PATH_BYTES];
    char aside[PATH_BYTES];
    char to[PATH_BYTES];
    if (!path_join(from, data, name, err) || !path_join(aside, data, ASIDE_FOLDER, err)) return false;
    if (has(aside, name) && !close_aside(data, report, err)) return false;
    return folder_make(aside, err) && hand_over(data, ASIDE_FOLDER, err) && path_join(to, aside, name, err) &&
           file_move(from, to, err);
}

// A log that was left beside the new database would be replayed into it.
static bool set_database_aside(const char *data, restore_report *report, error *err) {
    static const char *const parts[] = {DATABASE_FILE, DATABASE_FILE "-wal", DATABASE_FILE "-shm",
                                        DATABASE_FILE "-journal"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (!set_aside(data, parts[i], report, err)) return false;
    return true;
}

static bool holds(const char *path, bytes content) {
    buffer present = {0};
    bool same = file_read(path, content.size, &present, &(error){0}) && present.size == content.size &&
                memcmp(present.data, content.data, content.size) == 0;
    buffer_free(&present);
    return same;
}

static bool restore_files(const char *data, const archive_files *files, bool all, restore_report *report, error *err) {
    for (int i = 0; i < ARCHIVE_FILE_COUNT; i++) {
        const char *name = archive_file_names[i];
        bytes content = buffer_bytes(&files->content[i]);
        char path[PATH_BYTES];
        if (!path_join(path, data, name, err)) return false;
        if (content.size == 0 || holds(path, content)) continue;
        report->files[i] = all || !file_exists(path) ? SMALL_FILE_RESTORED : SMALL_FILE_DIFFERS;
        if (report->files[i] == SMALL_FILE_DIFFERS) continue;
        if (!set_aside(data, name, report, err) || !file_write(path, content, err) || !hand_over(data, name, err))
            return false;
    }
    return true;
}

bool restore_backup(const char *path, const char *data, bool all_files, restore_report *out, error *err) {
    *out = (restore_report){0};
    if (!archive_check(path, &out->facts, err)) return error_set(err, "nothing was restored: %s", err->message);
    bool is_taken = false;
    file_lock *lock = data_folder_lock(data, &is_taken, err);
    if (is_taken)
        return error_set(err, "a server is running on %s: stop it with 'ctl stop' or through its service, then restore",
                         data);

    // The database goes first and comes last, so that no server starts on a folder that is half restored.
    char draft[PATH_BYTES];
    char database[PATH_BYTES];
    archive_files files = {0};
    bool is_drafted = lock && hand_over(data, LOCK_FILE, err) && path_join(database, data, DATABASE_FILE, err) &&
                      path_join(draft, data, DRAFT_FILE, err) && archive_extract(path, draft, &files, err);
    bool ok = is_drafted && hand_over(data, DRAFT_FILE, err) && set_database_aside(data, out, err) &&
              restore_files(data, &files, all_files, out, err) && close_aside(data, out, err) &&
              file_move(draft, database, err);
    if (is_drafted && !ok) error_set(err, "%s. Nothing was deleted: put that right, and restore again", err->message);
    archive_files_free(&files);
    file_lock_release(lock);
    return ok;
}
