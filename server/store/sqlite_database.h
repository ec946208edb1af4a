// sqlite_database.h: records in one SQLite file.
#pragma once

#include "server/store/database.h"
#include "server/store/sqlite_file.h"

// Creates the file if need be. NULL on failure; one that is damaged, newer or another program's is left as it was.
database *sqlite_database_open(const char *path, migration_guard guard, error *err);
database *sqlite_database_open_to_read(const char *path, error *err); // Neither makes nor changes it.

sqlite3 *sqlite_database_inspect(const char *path, bool *is_damaged, error *err); // As sqlite_file_inspect.
