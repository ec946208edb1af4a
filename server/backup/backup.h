// backup.h: making a backup, and finding one. These block.
#pragma once

#include "server/backup/archive.h"
#include "server/host/log.h"
#include "server/host/settings.h"

typedef struct {
    const char *data; // The data folder; borrowed.
    char folder[PATH_BYTES];
    int kept;
    logger *log; // Borrowed; may be NULL.
} backup_plan;

bool backup_plan_from(const settings *chosen, backup_plan *out, error *err);

// Each logs the backup that it makes, and rotates the folder. If more of its campaigns are damaged than in the one
// before, that one stays for good.
bool backup_make(const backup_plan *plan, char path[PATH_BYTES], error *err);
bool backup_if_changed(const backup_plan *plan, error *err); // Since the newest good one.

// The first good one under each label stays for good. Later ones are ordinary backups, made only if something has
// changed.
bool backup_before_upgrade(const backup_plan *plan, const char *label, error *err);

bool backup_find_newest_good(const backup_plan *plan, char path[PATH_BYTES], archive_facts *facts);
