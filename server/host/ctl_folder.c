// ctl_folder.c: the invite, the list of backups, and restoring one.
#include "server/host/ctl_folder.h"

#include "protocol/link/invite.h"
#include "server/backup/restore.h"
#include "server/backup/shelf.h"
#include "server/host/data_folder.h"
#include "server/host/membership.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

bool ctl_read_invite(const char *data, cJSON *reply, error *err) {
    char path[PATH_BYTES];
    buffer line = {0};
    bool ok = path_join(path, data, INVITE_FILE, err) && file_read(path, INVITE_TEXT_BYTES, &line, err);
    buffer_append(&line, (bytes){(const uint8_t *)"", 1});
    char *link = (char *)line.data;
    link[strcspn(link, "\r\n")] = '\0';
    if (ok) cJSON_AddStringToObject(reply, "invite", link);
    buffer_free(&line);
    return ok;
}

static bool read_plan(const char *data, backup_plan *plan, error *err) {
    settings chosen = settings_default();
    chosen.data = data;
    bool ok = settings_load(&chosen, err) && backup_plan_from(&chosen, plan, err);
    settings_free(&chosen);
    return ok;
}

// Settings that cannot be read do not count, as they may be what is to be restored.
static bool check_no_realm(const char *data, error *err) {
    settings chosen = settings_default();
    chosen.data = data;
    bool is_realm = settings_load(&chosen, &(error){0}) && chosen.database;
    settings_free(&chosen);
    return !is_realm || error_set(err, REALM_HAS_NO_BACKUPS);
}

static cJSON *describe_backup(const char *path, int64_t made_at) {
    cJSON *backup = cJSON_CreateObject();
    char made[DATE_TEXT_BYTES];
    clock_format_date(made_at, made);
    cJSON_AddStringToObject(backup, "path", path);
    cJSON_AddStringToObject(backup, "made", made);
    archive_facts facts;
    error problem;
    if (archive_check(path, &facts, &problem)) {
        cJSON_AddNumberToObject(backup, "campaigns", facts.campaigns);
        cJSON_AddNumberToObject(backup, "damaged", facts.damaged);
    } else {
        cJSON_AddStringToObject(backup, "problem", problem.message);
    }
    return backup;
}

bool ctl_list_backups(const char *data, cJSON *reply, error *err) {
    backup_plan plan;
    shelf s = {0};
    bool ok = check_no_realm(data, err) && file_inspect(data, &(file_info){0}, err) && read_plan(data, &plan, err) &&
              shelf_list(plan.folder, &s, err);
    cJSON *backups = ok ? cJSON_AddArrayToObject(reply, "backups") : NULL;
    for (int i = 0; ok && i < s.count; i++) {
        char path[PATH_BYTES];
        ok = path_join(path, plan.folder, s.all[i].name, err);
        if (ok) cJSON_AddItemToArray(backups, describe_backup(path, s.all[i].made_at));
    }
    free(s.all);
    return ok;
}

// A path needs no settings, which may be among the things to restore.
static bool choose_backup(const char *data, const char *named, char path[PATH_BYTES], error *err) {
    if (named && file_exists(named)) return path_real(path, named, err);
    backup_plan plan;
    if (!read_plan(data, &plan, err)) return false;
    if (!named)
        return backup_find_newest_good(&plan, path, &(archive_facts){0}) ||
               error_set(err, "there is no good backup in %s: name a file, or another data folder with --data",
                         plan.folder);
    return (path_join(path, plan.folder, named, err) && file_exists(path)) ||
           error_set(err, "there is no file %s: see 'ctl backups'", named);
}

static void append_line(buffer *out, const char *start, const char *middle, const char *end) {
    const char *const parts[] = {start, middle, end, "\n"};
    for (int i = 0; i < COUNT_OF(parts); i++) buffer_append(out, bytes_of_string(parts[i]));
}

static void describe_restore(const char *path, const restore_report *report, cJSON *reply) {
    buffer said = {0};
    char start[64];
    int campaigns = report->facts.campaigns;
    snprintf(start, sizeof start, "Restored %d campaign%s from ", campaigns, campaigns == 1 ? "" : "s");
    append_line(&said, start, path, "");
    if (report->facts.damaged > 0)
        append_line(&said,
                    "It holds a campaign that was damaged already: ", "'ctl backups' shows which backups do not.", "");
    for (int i = 0; i < ARCHIVE_FILE_COUNT; i++) {
        if (report->files[i] == SMALL_FILE_RESTORED) append_line(&said, "Restored ", archive_file_names[i], " too.");
        if (report->files[i] == SMALL_FILE_DIFFERS)
            append_line(&said, "Left ", archive_file_names[i],
                        " as it is; restore with --all for the backup's, which differs.");
    }
    if (report->replaced[0]) append_line(&said, "What was there is kept in ", report->replaced, "");
    append_line(&said, "Bans and the allow-list are as they were then. ", "Start the server when you like.", "");
    said.data[said.size - 1] = '\0';
    cJSON_AddStringToObject(reply, "message", (const char *)said.data);
    cJSON_AddStringToObject(reply, "restored", path);
    if (report->replaced[0]) cJSON_AddStringToObject(reply, "replaced", report->replaced);
    buffer_free(&said);
}

bool ctl_restore(const char *data, const char *named, bool all_files, cJSON *reply, error *err) {
    char path[PATH_BYTES];
    restore_report report;
    if (!check_no_realm(data, err) || !choose_backup(data, named, path, err) ||
        !restore_backup(path, data, all_files, &report, err))
        return false;
    describe_restore(path, &report, reply);
    return true;
}
