// shelf.h: the folder of backups: what they are called, and which of them stay.
#pragma once

#include "shared/os/file.h"

enum { BACKUP_NAME_BYTES = 96, STAMP_BYTES = sizeof "2000-01-01T000000Z", DAYS_KEPT = 7, WEEKS_KEPT = 8 };

// Named whenfolk-STAMP.db, or whenfolk-STAMP-LABEL.db.
typedef struct {
    char name[BACKUP_NAME_BYTES];
    int64_t stamp;   // Seconds since 1970, as in the name. It stays ahead once a clock has been ahead.
    int64_t made_at; // The stamp, or the file's own time if that is earlier.
    bool has_label;  // It is never rotated out.
} shelved;

typedef struct {
    shelved *all; // Newest first. Free it.
    int count;
} shelf;

void stamp_format(int64_t unix_seconds, char out[STAMP_BYTES]); // In UTC, so that names sort by age.

bool shelf_list(const char *folder, shelf *out, error *err); // Passes over other files. Fine without the folder.

// It sorts after all the others, even if the clock has been set back. `label` may be NULL.
void shelf_name_next(const shelf *s, int64_t now, const char *label, char out[BACKUP_NAME_BYTES]);

// Renames the backup at `path`, unless it has a label already, and updates `path`.
bool shelf_label(char path[PATH_BYTES], const char *label, error *err);

// Removes all but the `latest`, and the last of each of the latest DAYS_KEPT days and WEEKS_KEPT weeks that have one.
// A pause in play therefore ages nothing out.
bool shelf_rotate(const char *folder, int latest, error *err);
