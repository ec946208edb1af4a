// backup.c: when an archive is written, and under what name.
#include "server/backup/backup.h"

#include "server/backup/shelf.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

bool backup_plan_from(const settings *chosen, backup_plan *out, error *err) {
    *out = (backup_plan){.data = chosen->data, .kept = (int)chosen->backups_kept};
    if (!chosen->backup_folder) return path_join(out->folder, chosen->data, "backups", err);
    return snprintf(out->folder, PATH_BYTES, "%s", chosen->backup_folder) < PATH_BYTES ||
           error_set(err, "the backup folder's path is longer than %d bytes", PATH_BYTES - 1);
}

typedef struct {
    bool exists;
    char path[PATH_BYTES];
    archive_facts facts;
} last_backup;

static last_backup find_last(const backup_plan *plan) {
    last_backup last = {0};
    last.exists = backup_find_newest_good(plan, last.path, &last.facts);
    return last;
}

// The backups that follow hold the damage, and would in time push out the last one that does not.
static void keep_from_before_damage(const backup_plan *plan, char path[PATH_BYTES]) {
    error err;
    if (shelf_label(path, "before-damage", &err))
        log_post(plan->log, LOG_WARNING, "a campaign has been damaged since %s, which is kept for good", path);
    else
        log_post(plan->log, LOG_WARNING, "%s: copy it elsewhere, for a campaign has been damaged since", err.message);
}

static bool make(const backup_plan *plan, last_backup last, const char *label, char path[PATH_BYTES], error *err) {
    shelf s;
    if (!folder_make(plan->folder, err) || !shelf_list(plan->folder, &s, err)) return false;
    char name[BACKUP_NAME_BYTES];
    shelf_name_next(&s, clock_unix_seconds(), label, name);
    free(s.all);
    archive_facts made;
    if (!path_join(path, plan->folder, name, err) || !archive_write(plan->data, path, &made, err)) return false;
    log_post(plan->log, LOG_INFO, "backed up to %s", path);
    if (last.exists && made.damaged > last.facts.damaged) keep_from_before_damage(plan, last.path);

    error clutter;
    if (!shelf_rotate(plan->folder, plan->kept, &clutter))
        log_post(plan->log, LOG_WARNING, "an old backup stays: %s", clutter.message);
    return true;
}

bool backup_make(const backup_plan *plan, char path[PATH_BYTES], error *err) {
    return make(plan, find_last(plan), NULL, path, err);
}

bool backup_find_newest_good(const backup_plan *plan, char path[PATH_BYTES], archive_facts *facts) {
    error ignored;
    shelf s;
    shelf_list(plan->folder, &s, &ignored);
    bool found = false;
    for (int i = 0; !found && i < s.count; i++)
        found = path_join(path, plan->folder, s.all[i].name, &ignored) && archive_check(path, facts, &ignored);
    free(s.all);
    return found;
}

// An empty database is never backed up unasked: it must not push out the backups of one that was lost.
bool backup_if_changed(const backup_plan *plan, error *err) {
    archive_facts now;
    if (!archive_survey(plan->data, &now, err)) return false;
    if (now.records == 0) return true;
    char path[PATH_BYTES];
    last_backup last = find_last(plan);
    bool is_same = last.exists && memcmp(now.checksum, last.facts.checksum, sizeof now.checksum) == 0;
    return is_same || make(plan, last, NULL, path, err);
}

bool backup_before_upgrade(const backup_plan *plan, const char *label, error *err) {
    shelf s;
    if (!shelf_list(plan->folder, &s, err)) return false;
    char ending[BACKUP_NAME_BYTES];
    snprintf(ending, sizeof ending, "-%s.db", label);
    bool has_one = false;
    char path[PATH_BYTES];
    for (int i = 0; !has_one && i < s.count; i++)
        has_one = path_ends_with(s.all[i].name, ending) && path_join(path, plan->folder, s.all[i].name, err) &&
                  archive_check(path, &(archive_facts){0}, err);
    free(s.all);
    return has_one ? backup_if_changed(plan, err) : make(plan, find_last(plan), label, path, err);
}
