// link.h: a connection to PostgreSQL that mends itself and never waits long. Its calls block, on one thread.
// No error holds the password.
#pragma once

#include <libpq-fe.h>

#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum { POSTGRES_MAX_VALUES = 8 };

typedef struct postgres_link postgres_link;

// What $1, $2... stand for. Start with all zero. Strings and bytes are borrowed.
typedef struct {
    int count;
    Oid types[POSTGRES_MAX_VALUES];
    bytes borrowed[POSTGRES_MAX_VALUES];
    int64_t numbers[POSTGRES_MAX_VALUES];
} postgres_values;

void postgres_add_number(postgres_values *v, int64_t number);    // As a bigint.
void postgres_add_text(postgres_values *v, const char *letters); // UTF-8.
void postgres_add_bytes(postgres_values *v, bytes some);

postgres_link *postgres_link_create(const char *url, error *err); // Connects at its first use. NULL for a bad URL.
void postgres_link_destroy(postgres_link *l);                     // Accepts NULL.

int postgres_sessions(const postgres_link *l); // How many times it has connected.

// One statement; `values` may be NULL. The caller clears the result; NULL on failure. A database that has just been
// found silent or out of reach is not asked again for a second, so that a queue of calls fails as fast as one.
PGresult *postgres_query(postgres_link *l, const char *sql, const postgres_values *values, error *err);
bool postgres_run(postgres_link *l, const char *sql, const postgres_values *values, error *err); // Drops the result.

// Between a begin and its end the link does not reconnect. A commit that fails may still have taken effect.
bool postgres_begin(postgres_link *l, error *err);
bool postgres_commit(postgres_link *l, error *err);
void postgres_rollback(postgres_link *l); // Fine when no transaction is open.

int64_t postgres_number(const PGresult *rows, int row, int column); // Of any integer or a boolean; 0 for NULL.
bytes postgres_bytes(const PGresult *rows, int row, int column);    // Borrowed. For text, PQgetvalue serves.
int postgres_changed(PGresult *result);                             // How many rows the statement wrote.
