// sqlite_file.h: opens a SQLite file as ours: checks that it is, makes its commits durable, and brings it up to date.
#pragma once

#include <sqlite3.h>

#include "shared/base/error.h"

// Step N takes a file from format N to N + 1; a new file is format 0.
typedef struct {
    const char *const *steps; // SQL.
    int count;
} migrations;

// Creates the file if need be, and runs all the steps that it lacks or none of them. NULL on failure. A file that is
// damaged, newer or another program's is refused, and left as it was.
sqlite3 *sqlite_file_open(const char *path, migrations schema, error *err);

bool sqlite_file_run(sqlite3 *connection, const char *sql, error *err);
bool sqlite_file_failed(sqlite3 *connection, error *err); // False, with the file and the cause of its last failure.
