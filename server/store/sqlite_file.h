// sqlite_file.h: opens a SQLite file as ours: checks that it is, makes its commits durable, and brings it up to date.
#pragma once

#include <sqlite3.h>

#include "shared/base/error.h"

// Called before a file that is not new is taken to `format`. If it fails, so does the opening.
typedef struct {
    bool (*before)(const void *context, int format, error *err); // May be NULL.
    const void *context;
} migration_guard;

// Step N takes a file from format N to N + 1; a new file is format 0.
typedef struct {
    const char *const *steps; // SQL.
    int count;
    migration_guard guard;
} migrations;

// Creates the file if need be, and runs all the steps that it lacks or none of them. NULL on failure. A file that is
// damaged, newer or another program's is refused, and left as it was.
sqlite3 *sqlite_file_open(const char *path, migrations schema, error *err);

// Read-only, after the same checks, and in any format up to `newest`. An empty file is refused. NULL on failure.
sqlite3 *sqlite_file_inspect(const char *path, int newest, bool *is_damaged, error *err);

bool sqlite_file_run(sqlite3 *connection, const char *sql, error *err);
bool sqlite_file_failed(sqlite3 *connection, error *err); // False, with the file and the cause of its last failure.

// Fails if the file is no longer at its path. With a write-ahead log, SQLite would go on writing where nobody can read.
bool sqlite_file_check_place(sqlite3 *connection, error *err);
