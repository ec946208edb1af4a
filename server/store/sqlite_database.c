// sqlite_database.c: the schema, and the statements that read and write records.
#include "server/store/sqlite_database.h"

#include "shared/base/memory.h"

// Only ever append: a file's format is the number of these that it has had.
static const char *const schema[] = {
    "CREATE TABLE record (kind INTEGER NOT NULL, id TEXT NOT NULL, revision INTEGER NOT NULL, body BLOB NOT NULL,"
    " PRIMARY KEY (kind, id)) STRICT",
};

typedef enum { READ_ALL, READ_ONE, CREATE, REPLACE, DELETE, STATEMENT_COUNT } statement_id;

// ?1 is the kind, ?2 the id, ?3 the revision and ?4 the body.
static const char *const statement_sql[STATEMENT_COUNT] = {
    [READ_ALL] = "SELECT kind, id, revision, body FROM record ORDER BY kind, id",
    [READ_ONE] = "SELECT kind, id, revision, body FROM record WHERE kind = ?1 AND id = ?2",
    [CREATE] = "INSERT INTO record VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING",
    [REPLACE] = "UPDATE record SET revision = ?3, body = ?4 WHERE kind = ?1 AND id = ?2 AND revision = ?3 - 1",
    [DELETE] = "DELETE FROM record WHERE kind = ?1 AND id = ?2",
};

typedef struct {
    database base;
    sqlite3 *connection;
    sqlite3_stmt *statements[STATEMENT_COUNT];
} sqlite_database;

static sqlite3 *connection_of(database *db) { return ((sqlite_database *)db)->connection; }
static sqlite3_stmt *statement_of(database *db, statement_id id) { return ((sqlite_database *)db)->statements[id]; }

static void bind_key(sqlite3_stmt *statement, const store_job *key) {
    sqlite3_bind_int(statement, 1, (int)key->kind);
    sqlite3_bind_text(statement, 2, key->id, -1, SQLITE_STATIC);
}

static store_job record_of(sqlite3_stmt *row) {
    store_job record = {.kind = (stored_kind)sqlite3_column_int(row, 0), .revision = sqlite3_column_int64(row, 2)};
    TEXT_COPY(record.id, (const char *)sqlite3_column_text(row, 1));
    record.body.data = sqlite3_column_blob(row, 3);
    record.body.size = (size_t)sqlite3_column_bytes(row, 3);
    return record;
}

// Takes what the statement's last step returned.
static bool finish(sqlite3_stmt *statement, int result, error *err) {
    bool ok = result == SQLITE_DONE || sqlite_file_failed(sqlite3_db_handle(statement), err);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return ok;
}

static bool read_records(database *db, const store_job *key, job_sink found, error *err) {
    sqlite3_stmt *query = statement_of(db, key ? READ_ONE : READ_ALL);
    if (key) bind_key(query, key);
    int result = sqlite3_step(query);
    for (; result == SQLITE_ROW; result = sqlite3_step(query)) {
        store_job record = record_of(query);
        found.take(found.context, &record);
    }
    return finish(query, result, err);
}

static write_result delete_record(database *db, const store_job *key, error *err) {
    sqlite3_stmt *change = statement_of(db, DELETE);
    bind_key(change, key);
    return finish(change, sqlite3_step(change), err) ? WRITE_DONE : WRITE_FAILED;
}

static write_result write_record(database *db, const store_job *record, error *err) {
    if (record->operation == STORE_DELETE) return delete_record(db, record, err);
    sqlite3_stmt *change = statement_of(db, record->revision == 1 ? CREATE : REPLACE);
    const void *body = record->body.size > 0 ? (const void *)record->body.data : ""; // NULL would bind SQL's NULL.
    bind_key(change, record);
    sqlite3_bind_int64(change, 3, record->revision);
    sqlite3_bind_blob64(change, 4, body, record->body.size, SQLITE_STATIC);
    if (!finish(change, sqlite3_step(change), err)) return WRITE_FAILED;
    return sqlite3_changes(connection_of(db)) == 1 ? WRITE_DONE : WRITE_STALE;
}

static bool begin(database *db, error *err) {
    return sqlite_file_check_place(connection_of(db), err) &&
           sqlite_file_run(connection_of(db), "BEGIN IMMEDIATE", err);
}

static bool commit(database *db, error *err) { return sqlite_file_run(connection_of(db), "COMMIT", err); }
static void rollback(database *db) { sqlite3_exec(connection_of(db), "ROLLBACK", NULL, NULL, NULL); }

static void destroy(database *db) {
    for (statement_id id = 0; id < STATEMENT_COUNT; id++) sqlite3_finalize(statement_of(db, id));
    sqlite3_close(connection_of(db));
    free(db);
}

sqlite3 *sqlite_database_inspect(const char *path, bool *is_damaged, error *err) {
    return sqlite_file_inspect(path, COUNT_OF(schema), is_damaged, err);
}

static database *adopt(sqlite3 *connection, error *err) {
    if (!connection) return NULL;
    sqlite_database *db = memory_alloc(1, sizeof *db);
    db->base = (database){read_records, begin, write_record, commit, rollback, destroy};
    db->connection = connection;
    for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
        if (sqlite3_prepare_v2(connection, statement_sql[id], -1, &db->statements[id], NULL) == SQLITE_OK) continue;
        sqlite_file_failed(connection, err);
        destroy(&db->base);
        return NULL;
    }
    return &db->base;
}

database *sqlite_database_open(const char *path, migration_guard guard, error *err) {
    return adopt(sqlite_file_open(path, (migrations){schema, COUNT_OF(schema), guard}, err), err);
}

database *sqlite_database_open_to_read(const char *path, error *err) {
    return adopt(sqlite_database_inspect(path, &(bool){false}, err), err);
}
