// sqlite_database.h: records in one SQLite file.
#pragma once

#include "server/store/database.h"

// Creates the file if need be. NULL on failure; one that is damaged, newer or another program's is left as it was.
database *sqlite_database_open(const char *path, error *err);
