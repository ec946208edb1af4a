// guard.h: opens the server's SQLite database with its backups in mind.
#pragma once

#include "server/backup/backup.h"
#include "server/store/database.h"

// Makes a backup first if the schema is about to be migrated, or a campaign of an older format may be rewritten. NULL
// on failure; for a damaged database, the error ends with the command that restores the newest good backup.
database *guard_open_database(const backup_plan *plan, error *err);
