// archive.c: copying through SQLite's backup API, and checking the copy.
#include "server/backup/archive.h"

#include <sodium.h>

#include "server/campaign/save.h"
#include "server/host/data_folder.h"
#include "server/host/settings.h"
#include "server/store/sqlite_database.h"
#include "shared/base/memory.h"

#define CHECKSUM_NAME "checksum"

enum { SMALL_FILE_MAX_BYTES = 1 << 20 };

const char *const archive_file_names[ARCHIVE_FILE_COUNT] = {KEY_FILE, JOIN_SECRET_FILE, SETTINGS_FILE};

void archive_files_free(archive_files *files) {
    for (int i = 0; i < ARCHIVE_FILE_COUNT; i++) buffer_free(&files->content[i]);
}

static bytes column_bytes(sqlite3_stmt *row, int column) {
    const uint8_t *data = sqlite3_column_blob(row, column);
    return (bytes){data, (size_t)sqlite3_column_bytes(row, column)};
}

static void hash_part(crypto_generichash_state *hash, bytes part) {
    const uint8_t size[] = {(uint8_t)(part.size >> 24), (uint8_t)(part.size >> 16), (uint8_t)(part.size >> 8),
                            (uint8_t)part.size};
    crypto_generichash_update(hash, size, sizeof size);
    if (part.size > 0) crypto_generichash_update(hash, part.data, part.size);
}

static bool take_stock(sqlite3 *connection, const archive_files *files, archive_facts *out, error *err) {
    if (sodium_init() < 0) abort(); // The machine has no source of randomness.
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, ARCHIVE_CHECKSUM_BYTES);
    for (int i = 0; i < ARCHIVE_FILE_COUNT; i++) hash_part(&hash, buffer_bytes(&files->content[i]));

    *out = (archive_facts){0};
    sqlite3_stmt *row = NULL;
    int result = sqlite3_prepare_v2(connection, "SELECT * FROM record ORDER BY kind, id", -1, &row, NULL);
    while (row && (result = sqlite3_step(row)) == SQLITE_ROW) {
        out->records++;
        out->campaigns += sqlite3_column_int(row, 0) == STORED_CAMPAIGN;
        for (int column = 0; column < sqlite3_column_count(row); column++) hash_part(&hash, column_bytes(row, column));
    }
    bool ok = result == SQLITE_DONE || sqlite_file_failed(connection, err);
    sqlite3_finalize(row);
    crypto_generichash_final(&hash, out->checksum, ARCHIVE_CHECKSUM_BYTES);
    return ok;
}

// Leaves `out` empty if there is no such row, or no such table.
static void read_kept(sqlite3 *connection, const char *name, buffer *out) {
    sqlite3_stmt *row = NULL;
    if (sqlite3_prepare_v2(connection, "SELECT content FROM kept_file WHERE name = ?", -1, &row, NULL) != SQLITE_OK)
        return;
    sqlite3_bind_text(row, 1, name, -1, SQLITE_STATIC);
    if (sqlite3_step(row) == SQLITE_ROW) buffer_append(out, column_bytes(row, 0));
    sqlite3_finalize(row);
}

static archive_files read_kept_files(sqlite3 *connection) {
    archive_files files = {0};
    for (int i = 0; i < ARCHIVE_FILE_COUNT; i++) read_kept(connection, archive_file_names[i], &files.content[i]);
    return files;
}

static bool keep(sqlite3 *connection, const char *name, bytes content, error *err) {
    sqlite3_stmt *insert = NULL;
    bool ok = sqlite3_prepare_v2(connection, "INSERT INTO kept_file VALUES (?, ?)", -1, &insert, NULL) == SQLITE_OK &&
              sqlite3_bind_text(insert, 1, name, -1, SQLITE_STATIC) == SQLITE_OK &&
              sqlite3_bind_blob64(insert, 2, content.data, content.size, SQLITE_STATIC) == SQLITE_OK &&
              sqlite3_step(insert) == SQLITE_DONE;
    if (!ok) sqlite_file_failed(connection, err);
    sqlite3_finalize(insert);
    return ok;
}

// Someone may have put a backup in the database's place by copying it, table and all.
static bool seal(sqlite3 *copy, const archive_files *files, error *err) {
    archive_facts facts;
    bool ok = take_stock(copy, files, &facts, err) &&
              sqlite_file_run(copy,
                              "BEGIN; DROP TABLE IF EXISTS kept_file;"
                              " CREATE TABLE kept_file (name TEXT PRIMARY KEY, content BLOB)",
                              err);
    for (int i = 0; ok && i < ARCHIVE_FILE_COUNT; i++)
        ok = keep(copy, archive_file_names[i], buffer_bytes(&files->content[i]), err);
    return ok && keep(copy, CHECKSUM_NAME, (bytes){facts.checksum, sizeof facts.checksum}, err) &&
           sqlite_file_run(copy, "COMMIT", err);
}

static bool remove_draft(const char *path, error *err) {
    static const char *const suffixes[] = {"-journal", "-wal", "-shm", ""};
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        char part[PATH_BYTES + sizeof "-journal"];
        snprintf(part, sizeof part, "%s%s", path, suffixes[i]);
        if (!file_remove(part, err)) return false;
    }
    return true;
}

// In one step, so that it is of one moment: a writer goes on into the write-ahead log meanwhile. NULL on failure.
static sqlite3 *copy_database(sqlite3 *from, const char *path, error *err) {
    if (!remove_draft(path, err) || !file_write(path, (bytes){0}, err))
        return NULL; // SQLite would not make it private.
    sqlite3 *copy = NULL;
    bool opened = sqlite3_open_v2(path, &copy, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK;
    sqlite3_backup *copying = opened ? sqlite3_backup_init(copy, "main", from, "main") : NULL;
    int result = copying ? sqlite3_backup_step(copying, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(copying);
    if (result != SQLITE_DONE)
        error_set(err, "cannot write %s: %s", path, sqlite3_errstr(result));
    else if (sqlite_file_run(copy, "PRAGMA journal_mode = DELETE", err))
        return copy;
    sqlite3_close(copy);
    return NULL;
}

// The caller frees `files` either way. NULL on failure.
static sqlite3 *open_live(const char *data, archive_files *files, error *err) {
    char path[PATH_BYTES];
    for (int i = 0; i < ARCHIVE_FILE_COUNT; i++) {
        if (!path_join(path, data, archive_file_names[i], err)) return NULL;
        if (file_exists(path) && !file_read(path, SMALL_FILE_MAX_BYTES, &files->content[i], err)) return NULL;
    }
    return path_join(path, data, DATABASE_FILE, err) ? sqlite_database_inspect(path, &(bool){0}, err) : NULL;
}

bool archive_survey(const char *data, archive_facts *out, error *err) {
    archive_files files = {0};
    sqlite3 *live = open_live(data, &files, err);
    bool ok = live && take_stock(live, &files, out, err);
    sqlite3_close(live);
    archive_files_free(&files);
    return ok;
}

static bool write_draft(const char *data, const char *draft, error *err) {
    archive_files files = {0};
    sqlite3 *live = open_live(data, &files, err);
    sqlite3 *copy = live ? copy_database(live, draft, err) : NULL;
    sqlite3_close(live);
    bool ok = copy && seal(copy, &files, err);
    sqlite3_close(copy);
    archive_files_free(&files);
    return ok;
}

// Every draft in a folder has the one name, so that crashes cannot pile them up.
bool archive_write(const char *data, const char *path, archive_facts *out, error *err) {
    const char *slash = strrchr(path, '/');
    char draft[PATH_BYTES + sizeof "unfinished"];
    snprintf(draft, sizeof draft, "%.*sunfinished", slash ? (int)(slash + 1 - path) : 0, path);
    bool ok = write_draft(data, draft, err) && archive_check(draft, out, err) && file_move(draft, path, err);
    if (!ok) remove_draft(draft, &(error){0});
    return ok;
}

static bool count_damaged(sqlite3 *connection, int *count, error *err) {
    unpacker *saves = unpacker_create();
    sqlite3_stmt *row = NULL;
    int result = sqlite3_prepare_v2(connection, "SELECT body FROM record WHERE kind = ?", -1, &row, NULL);
    if (row) sqlite3_bind_int(row, 1, STORED_CAMPAIGN);
    while (row && (result = sqlite3_step(row)) == SQLITE_ROW) *count += save_is_damaged(saves, column_bytes(row, 0));
    bool ok = result == SQLITE_DONE || sqlite_file_failed(connection, err);
    sqlite3_finalize(row);
    unpacker_destroy(saves);
    return ok;
}

bool archive_check(const char *path, archive_facts *out, error *err) {
    sqlite3 *connection = sqlite_database_inspect(path, &(bool){0}, err);
    if (!connection) return false;
    archive_files files = read_kept_files(connection);
    buffer sealed = {0};
    read_kept(connection, CHECKSUM_NAME, &sealed);
    bool ok = take_stock(connection, &files, out, err) && count_damaged(connection, &out->damaged, err);
    if (ok && sealed.size > 0 &&
        (sealed.size != ARCHIVE_CHECKSUM_BYTES || memcmp(sealed.data, out->checksum, sealed.size) != 0))
        ok = error_set(err, "%s is damaged (its checksum does not match)", path);
    buffer_free(&sealed);
    archive_files_free(&files);
    sqlite3_close(connection);
    return ok;
}

bool archive_extract(const char *path, const char *database_path, archive_files *out, error *err) {
    sqlite3 *connection = sqlite_database_inspect(path, &(bool){0}, err);
    sqlite3 *copy = connection ? copy_database(connection, database_path, err) : NULL;
    bool ok = copy && sqlite_file_run(copy, "PRAGMA secure_delete = ON; DROP TABLE IF EXISTS kept_file", err);
    *out = ok ? read_kept_files(connection) : (archive_files){0};
    sqlite3_close(copy);
    sqlite3_close(connection);
    if (!ok) remove_draft(database_path, &(error){0});
    return ok;
}
