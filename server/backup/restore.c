// restore.c: the steps of a restore, in an order that a crash cannot turn into a loss.
#include "server/backup/restore.h"

#include "server/backup/shelf.h"
#include "server/host/data_folder.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

// Root often restores for a service, which must then be able to open the files.
static bool hand_over(const char *data, const char *name, error *err) {
    char path[PATH_BYTES];
    return path_join(path, data, name, err) && file_match_owner(path, data, err);
}

static bool make_replaced_folder(const char *data, char out[PATH_BYTES], error *err) {
    char name[sizeof "replaced-" + STAMP_BYTES] = "replaced-";
    int64_t moment = clock_unix_seconds();
    file_info taken;
    do {
        stamp_format(moment++, name + strlen("replaced-"));
        if (!path_join(out, data, name, err)) return false;
    } while (file_inspect(out, &taken, &(error){0}));
    return folder_make(out, err) && hand_over(data, name, err);
}

static bool set_aside(const char *data, const char *name, restore_report *report, error *err) {
    char from[PATH_BYTES];
    char to[PATH_BYTES];
    if (!path_join(from, data, name, err)) return false;
    return !file_exists(from) || ((report->replaced[0] || make_replaced_folder(data, report->replaced, err)) &&
                                  path_join(to, report->replaced, name, err) && file_move(from, to, err));
}

// A log that was left beside the new database would be replayed into it.
static bool swap_database(const char *data, const char *draft, restore_report *report, error *err) {
    static const char *const parts[] = {DATABASE_FILE, DATABASE_FILE "-wal", DATABASE_FILE "-shm",
                                        DATABASE_FILE "-journal"};
    if (!file_match_owner(draft, data, err)) return false;
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (!set_aside(data, parts[i], report, err)) return false;
    char path[PATH_BYTES];
    return path_join(path, data, DATABASE_FILE, err) && file_move(draft, path, err);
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

    char draft[PATH_BYTES];
    archive_files files = {0};
    bool ok = lock && hand_over(data, LOCK_FILE, err) && path_join(draft, data, "restoring", err) &&
              archive_extract(path, draft, &files, err) && swap_database(data, draft, out, err) &&
              restore_files(data, &files, all_files, out, err);
    if (!ok && out->replaced[0]) error_set(err, "%s; what was moved aside is in %s", err->message, out->replaced);
    archive_files_free(&files);
    file_lock_release(lock);
    return ok;
}
