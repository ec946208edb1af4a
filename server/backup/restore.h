// restore.h: putting a backup in the place of a stopped server's database.
#pragma once

#include "server/backup/backup.h"

typedef enum { SMALL_FILE_SAME, SMALL_FILE_RESTORED, SMALL_FILE_DIFFERS } small_file_fate;

typedef struct {
    archive_facts facts;
    char replaced[PATH_BYTES];                 // The folder that keeps what was there; empty if nothing was.
    small_file_fate files[ARCHIVE_FILE_COUNT]; // By archive_file_names.
} restore_report;

// Small files that are missing come back too. Those that differ are replaced only with `all_files`, since a key or a
// secret may have been changed for a reason. A bad backup, or a running server, fails it with nothing changed.
bool restore_backup(const char *path, const char *data, bool all_files, restore_report *out, error *err);

// Whether one was cut short, and left the folder without a database. Restoring again finishes it.
bool restore_is_unfinished(const char *data);
