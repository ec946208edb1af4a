// sqlite_file.c: the checks and migrations between a path and a connection.
#include "server/store/sqlite_file.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/os/system.h"

enum {
    APPLICATION_ID = 0x57464c4b, // "WFLK"
    BUSY_TIMEOUT_MS = 500,       // For another program, such as the sqlite3 shell, to let go of the file.
};

static const char *path_of(sqlite3 *connection) { return sqlite3_db_filename(connection, "main"); }

static bool damaged(const char *path, const char *how, error *err) {
    return error_set(err, "%s is damaged (%s)", path, how);
}

// SQLite 3.40 does not pass on the errno of a commit that fails, but the write-ahead log remembers it.
static int system_cause(sqlite3 *connection) {
    sqlite3_file *wal = NULL;
    int cause = sqlite3_system_errno(connection);
    if (cause == 0) sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, &wal);
    if (wal && wal->pMethods) wal->pMethods->xFileControl(wal, SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause;
}

static bool explain(sqlite3 *connection, const char *path, error *err) {
    int code = sqlite3_errcode(connection);
    const char *cause = sqlite3_errmsg(connection);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) return damaged(path, cause, err);
    if (code == SQLITE_FULL) cause = MESSAGE_ID("the disk is full"); // Players are shown these.
    if (code == SQLITE_READONLY) cause = MESSAGE_ID("the file or its folder is read-only");
    int system_code = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? system_cause(connection) : 0;
    if (system_code == 0) return error_set(err, "%s: %s", path, cause);
    system_describe(err, system_code);
    return error_set(err, "%s: %s (%s)", path, cause, err->message);
}

bool sqlite_file_failed(sqlite3 *connection, error *err) { return explain(connection, path_of(connection), err); }

bool sqlite_file_run(sqlite3 *connection, const char *sql, error *err) {
    return sqlite3_exec(connection, sql, NULL, NULL, NULL) == SQLITE_OK || sqlite_file_failed(connection, err);
}

bool sqlite_file_check_place(sqlite3 *connection, error *err) {
    int has_moved = 0; // It stays so on Windows, where an open file cannot be moved.
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return !has_moved || error_set(err, "%s: %s", path_of(connection), MESSAGE_ID("the file was moved or deleted"));
}

// A statement on its first row, for the caller to finalize; or NULL.
static sqlite3_stmt *first_row(sqlite3 *connection, const char *sql, error *err) {
    sqlite3_stmt *row = NULL;
    if (sqlite3_prepare_v2(connection, sql, -1, &row, NULL) == SQLITE_OK && sqlite3_step(row) == SQLITE_ROW) return row;
    sqlite_file_failed(connection, err);
    sqlite3_finalize(row);
    return NULL;
}

static bool read_format(sqlite3 *connection, int newest, int *format, error *err) {
    sqlite3_stmt *row = first_row(connection,
                                  "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
                                  " FROM pragma_application_id, pragma_user_version",
                                  err);
    if (!row) return false;
    int application = sqlite3_column_int(row, 0);
    *format = sqlite3_column_int(row, 1);
    bool is_new = application == 0 && *format == 0 && sqlite3_column_int(row, 2) == 0;
    sqlite3_finalize(row);

    if (!is_new && (application != APPLICATION_ID || *format < 1))
        return error_set(err, "%s is not a Whenfolk database", path_of(connection));
    if (*format > newest)
        return error_set(err, "%s is from a newer Whenfolk (format %d; this one reads up to %d): update the server",
                         path_of(connection), *format, newest);
    return true;
}

static bool check_pages(sqlite3 *connection, error *err) {
    sqlite3_stmt *row = first_row(connection, "PRAGMA integrity_check(1)", err);
    if (!row) return false;
    const char *verdict = (const char *)sqlite3_column_text(row, 0);
    const char *last_line = strrchr(verdict, '\n');
    bool ok = strcmp(verdict, "ok") == 0 || damaged(path_of(connection), last_line ? last_line + 1 : verdict, err);
    sqlite3_finalize(row);
    return ok;
}

// On failure the transaction stays open, and closing the connection rolls it back.
static bool migrate(sqlite3 *connection, int format, migrations schema, error *err) {
    if (format == schema.count) return true;
    if (format > 0 && schema.guard.before && !schema.guard.before(schema.guard.context, schema.count, err))
        return false;
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", APPLICATION_ID,
             schema.count);
    bool ok = sqlite_file_run(connection, "BEGIN IMMEDIATE", err);
    for (int step = format; ok && step < schema.count; step++)
        ok = sqlite_file_run(connection, schema.steps[step], err);
    return ok && sqlite_file_run(connection, stamp, err);
}

static bool adopt(sqlite3 *connection, migrations schema, error *err) {
    if (sqlite3_db_readonly(connection, "main")) return error_set(err, "%s is read-only", path_of(connection));
    sqlite3_busy_timeout(connection, BUSY_TIMEOUT_MS);

    // Even a checkpoint would change a file that we are about to refuse.
    int format = 0;
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (!read_format(connection, schema.count, &format, err) || !check_pages(connection, err)) return false;
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);

    return sqlite_file_run(connection, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", err) &&
           migrate(connection, format, schema, err);
}

sqlite3 *sqlite_file_open(const char *path, migrations schema, error *err) {
    sqlite3 *connection = NULL;
    if (sqlite3_open_v2(path, &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL) != SQLITE_OK)
        explain(connection, path, err);
    else if (adopt(connection, schema, err))
        return connection;
    sqlite3_close(connection);
    return NULL;
}

static bool examine(sqlite3 *connection, int newest, bool *is_damaged, error *err) {
    int format = 0;
    sqlite3_busy_timeout(connection, BUSY_TIMEOUT_MS);
    if (!read_format(connection, newest, &format, err)) {
        *is_damaged = sqlite3_errcode(connection) == SQLITE_CORRUPT || sqlite3_errcode(connection) == SQLITE_NOTADB;
        return false;
    }
    *is_damaged = format == 0 ? !damaged(path_of(connection), "it is empty", err) : !check_pages(connection, err);
    return !*is_damaged;
}

sqlite3 *sqlite_file_inspect(const char *path, int newest, bool *is_damaged, error *err) {
    sqlite3 *connection = NULL;
    *is_damaged = false;
    if (sqlite3_open_v2(path, &connection, SQLITE_OPEN_READONLY, NULL) != SQLITE_OK)
        explain(connection, path, err);
    else if (examine(connection, newest, is_damaged, err))
        return connection;
    sqlite3_close(connection);
    return NULL;
}
