// schema.c: the steps from an empty database to today's tables, and the checks before them.
#include "server/store/postgres/schema.h"

#include <inttypes.h>

#include "shared/base/memory.h"

// Only ever append, and only what the version before can live with, since both run during a rolling update. A
// database's format is the number of these that it has had.
static const char *const steps[] = {
    "CREATE TABLE whenfolk_server (number bigint PRIMARY KEY, body bytea NOT NULL, ends timestamptz NOT NULL)",

    // An entry with revision 0 has no record. `news` is the transaction that last had any. Half of each page is left
    // free, so that a quiet save fits beside the row that it replaces and touches no index.
    "CREATE TABLE whenfolk_entry (kind integer NOT NULL, id text COLLATE \"C\" NOT NULL,"
    " revision bigint NOT NULL DEFAULT 0, body bytea NOT NULL DEFAULT '',"
    " holder bigint NOT NULL DEFAULT 0, fence bigint NOT NULL DEFAULT 0, present integer NOT NULL DEFAULT 0,"
    " news bigint NOT NULL DEFAULT pg_current_xact_id()::text::bigint, PRIMARY KEY (kind, id)) WITH (fillfactor = 50)",

    "CREATE INDEX whenfolk_entry_news ON whenfolk_entry (news)",
};

// Any other encoding lacks letters that a party's name may have.
static bool check_encoding(postgres_link *l, error *err) {
    PGresult *row = postgres_query(l, "SELECT current_setting('server_encoding')", NULL, err);
    if (!row) return false;
    const char *encoding = PQgetvalue(row, 0, 0);
    bool ok = strcmp(encoding, "UTF8") == 0 || strcmp(encoding, "SQL_ASCII") == 0 ||
              error_set(err, "the database's encoding is %s: make one with 'createdb --encoding=UTF8'", encoding);
    PQclear(row);
    return ok;
}

// An empty key is how a host asks for a new one to be taken.
static bool read_format(postgres_link *l, bytes identity, int64_t *format, error *err) {
    postgres_values values = {0};
    postgres_add_bytes(&values, identity);
    if (!postgres_run(l, "SELECT pg_advisory_xact_lock(hashtext('whenfolk'))", NULL, err) ||
        !postgres_run(l, "CREATE TABLE IF NOT EXISTS whenfolk_realm (format integer NOT NULL, key bytea NOT NULL)",
                      NULL, err) ||
        !postgres_run(l, "INSERT INTO whenfolk_realm SELECT 0, '' WHERE NOT EXISTS (TABLE whenfolk_realm)", NULL,
                      err) ||
        !postgres_run(l, "UPDATE whenfolk_realm SET key = $1 WHERE key = ''", &values, err))
        return false;
    PGresult *row = postgres_query(l, "SELECT format, key = $1 FROM whenfolk_realm", &values, err);
    if (!row) return false;
    *format = postgres_number(row, 0, 0);
    bool is_ours = postgres_number(row, 0, 1);
    PQclear(row);
    if (*format < 0) return error_set(err, "the database's table whenfolk_realm is damaged");
    if (*format > COUNT_OF(steps))
        return error_set(err,
                         "the database is from a newer Whenfolk (format %" PRId64
                         "; this one reads up to %d): update the server",
                         *format, COUNT_OF(steps));
    return is_ours || error_set(err, "the database belongs to a realm with another key: all its servers need the "
                                     "same realm_key");
}

bool postgres_adopt_schema(postgres_link *l, bytes identity, error *err) {
    int64_t format = 0;
    bool ok = check_encoding(l, err) && read_format(l, identity, &format, err);
    for (; ok && format < COUNT_OF(steps); format++)
        ok = postgres_run(l, steps[format], NULL, err) &&
             postgres_run(l, "UPDATE whenfolk_realm SET format = format + 1", NULL, err);
    return ok;
}
