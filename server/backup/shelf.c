// shelf.c: names and rotation.
#include "server/backup/shelf.h"

#include <time.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

#define PREFIX "whenfolk-"
#define SUFFIX ".db"

enum { DAY_SECONDS = 24 * 60 * 60 };
static const int64_t last_stamp = 32503679999; // The end of the year 2999, past which Windows tells no dates.

void stamp_format(int64_t unix_seconds, char out[STAMP_BYTES]) {
    time_t moment = (time_t)unix_seconds;
    struct tm utc;
    if (!gmtime_r(&moment, &utc) || strftime(out, STAMP_BYTES, "%Y-%m-%dT%H%M%SZ", &utc) == 0) out[0] = '\0';
}

// Stamps sort as their times do, and standard C cannot turn a date in UTC into a time: so this searches for it.
static bool stamp_parse(const char *words, int64_t *out) {
    char stamp[STAMP_BYTES];
    int64_t low = 0;
    for (int64_t high = last_stamp; low < high;) {
        int64_t middle = low + (high - low) / 2;
        stamp_format(middle, stamp);
        if (strncmp(stamp, words, STAMP_BYTES - 1) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    stamp_format(low, stamp);
    *out = low;
    return strncmp(stamp, words, STAMP_BYTES - 1) == 0;
}

static bool read_entry(const folder_entry *entry, shelved *out) {
    const char *name = entry->name;
    if (strlen(name) >= BACKUP_NAME_BYTES || strncmp(name, PREFIX, strlen(PREFIX)) != 0) return false;
    if (!path_ends_with(name, SUFFIX) || !stamp_parse(name + strlen(PREFIX), &out->stamp)) return false;
    int64_t written = entry->info.written_ns / 1000000000;
    out->made_at = written > 0 && written < out->stamp ? written : out->stamp;
    TEXT_COPY(out->name, name);
    out->has_label = strcmp(name + strlen(PREFIX) + STAMP_BYTES - 1, SUFFIX) != 0;
    return true;
}

bool shelf_list(const char *folder, shelf *out, error *err) {
    *out = (shelf){0};
    folder_listing entries = {0};
    if (file_exists(folder) && !folder_list(folder, &entries, err)) return false;
    for (int i = entries.count - 1; i >= 0; i--) {
        shelved found;
        if (read_entry(&entries.all[i], &found)) *APPEND(out->all, out->count) = found;
    }
    folder_listing_free(&entries);
    return true;
}

void shelf_name_next(const shelf *s, int64_t now, const char *label, char out[BACKUP_NAME_BYTES]) {
    char stamp[STAMP_BYTES];
    stamp_format(s->count > 0 && s->all[0].stamp >= now ? s->all[0].stamp + 1 : now, stamp);
    snprintf(out, BACKUP_NAME_BYTES, PREFIX "%s%s%s" SUFFIX, stamp, label ? "-" : "", label ? label : "");
}

bool shelf_label(char path[PATH_BYTES], const char *label, error *err) {
    if (!path_ends_with(path, "Z" SUFFIX)) return true;
    char renamed[PATH_BYTES];
    int stem = (int)(strlen(path) - strlen(SUFFIX));
    if (snprintf(renamed, sizeof renamed, "%.*s-%s" SUFFIX, stem, path, label) >= PATH_BYTES)
        return error_set(err, "cannot rename %s: the path would be too long", path);
    if (!file_move(path, renamed, err)) return false;
    memcpy(path, renamed, PATH_BYTES);
    return true;
}

// Keeps the first backup that it is shown of each period, until it has enough.
typedef struct {
    int64_t period_seconds;
    int wanted;
    int64_t last_period;
} quota;

static bool quota_keeps(quota *q, int64_t made_at) {
    int64_t period = made_at / q->period_seconds;
    if (q->wanted == 0 || period == q->last_period) return false;
    q->last_period = period;
    q->wanted--;
    return true;
}

bool shelf_rotate(const char *folder, int latest, error *err) {
    shelf s;
    bool ok = shelf_list(folder, &s, err);
    quota quotas[] = {{DAY_SECONDS, DAYS_KEPT, -1}, {7 * DAY_SECONDS, WEEKS_KEPT, -1}};
    for (int i = 0; ok && i < s.count; i++) {
        if (s.all[i].has_label) continue;
        bool stays = latest-- > 0;
        for (int q = 0; q < COUNT_OF(quotas); q++) stays |= quota_keeps(&quotas[q], s.all[i].made_at);
        char path[PATH_BYTES];
        ok = stays || (path_join(path, folder, s.all[i].name, err) && file_remove(path, err));
    }
    free(s.all);
    return ok;
}
