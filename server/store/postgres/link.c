// link.c: libpq, with a deadline on every wait.
#include "server/store/postgres/link.h"

#include <assert.h>
#include <limits.h>

#include "shared/base/memory.h"
#include "shared/os/system.h"
#include "shared/os/wait.h"

enum {
    SILENCE_US = 3000000, // Longer than the lock_timeout below, so that waiting for a lock costs no connection.
    REST_US = 1000000,
};

enum { TYPE_BYTEA = 17, TYPE_BIGINT = 20, TYPE_TEXT = 25, BINARY = 1 }; // PostgreSQL's own numbers.

// A server that freezes within a transaction is cut off, which frees its locks. A commit always waits for the disk.
static const char session_sql[] =
    "SELECT set_config('lock_timeout', '2500', false), set_config('statement_timeout', '30000', false),"
    " set_config('idle_in_transaction_session_timeout', '2000', false),"
    " set_config('default_transaction_isolation', 'read committed', false),"
    " CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END";

struct postgres_link {
    char *url;
    PGconn *connection; // NULL while there is none.
    int sessions;
    bool in_transaction;
    uint64_t rests_until_us;
    error outage; // Why there is no connection.
};

static int add(postgres_values *v, Oid type) {
    assert(v->count < POSTGRES_MAX_VALUES);
    v->types[v->count] = type;
    return v->count++;
}

void postgres_add_number(postgres_values *v, int64_t number) { v->numbers[add(v, TYPE_BIGINT)] = number; }
void postgres_add_bytes(postgres_values *v, bytes some) { v->borrowed[add(v, TYPE_BYTEA)] = some; }

void postgres_add_text(postgres_values *v, const char *letters) {
    v->borrowed[add(v, TYPE_TEXT)] = bytes_of_string(letters);
}

bytes postgres_bytes(const PGresult *rows, int row, int column) {
    return (bytes){(const uint8_t *)PQgetvalue(rows, row, column), (size_t)PQgetlength(rows, row, column)};
}

int64_t postgres_number(const PGresult *rows, int row, int column) {
    bytes big_endian = postgres_bytes(rows, row, column);
    uint64_t number = big_endian.size > 0 && big_endian.data[0] > INT8_MAX ? UINT64_MAX : 0;
    for (size_t i = 0; i < big_endian.size; i++) number = number << CHAR_BIT | big_endian.data[i];
    return (int64_t)number;
}

int postgres_changed(PGresult *result) { return (int)strtol(PQcmdTuples(result), NULL, 10); }

// A password with a bare @ or / spills into the parts that libpq quotes in its errors.
static bool spills_password(const PQconninfoOption *part) {
    bool is_quoted =
        !strcmp(part->keyword, "host") || !strcmp(part->keyword, "port") || !strcmp(part->keyword, "dbname");
    return is_quoted && part->val && strchr(part->val, '@');
}

// libpq's own complaint would quote the URL.
static bool check_url(const char *url, error *err) {
    bool is_url = strstr(url, "postgresql://") == url || strstr(url, "postgres://") == url;
    PQconninfoOption *parts = is_url ? PQconninfoParse(url, NULL) : NULL;
    bool ok = parts;
    for (const PQconninfoOption *part = parts; ok && part->keyword; part++) ok = !spills_password(part);
    PQconninfoFree(parts);
    return ok || error_set(err, "the database must be postgresql://USER:PASSWORD@HOST:PORT/NAME?OPTION=VALUE, with "
                                "libpq's options; in a password, write @ as %%40, / as %%2F and %% as %%25");
}

postgres_link *postgres_link_create(const char *url, error *err) {
    if (!check_url(url, err)) return NULL;
    return memory_copy(&(postgres_link){.url = memory_copy_string(url)}, 1, sizeof(postgres_link));
}

static void hang_up(postgres_link *l) {
    PQfinish(l->connection);
    l->connection = NULL;
}

void postgres_link_destroy(postgres_link *l) {
    if (!l) return;
    hang_up(l);
    free(l->url);
    free(l);
}

int postgres_sessions(const postgres_link *l) { return l->sessions; }

static bool explain(const char *cause, error *err) {
    return error_set(err, "PostgreSQL: %.*s", (int)strcspn(cause, "\n"), cause);
}

static bool give_up(postgres_link *l, const char *cause, error *err) {
    explain(cause, &l->outage);
    *err = l->outage;
    hang_up(l);
    l->rests_until_us = clock_now_us() + REST_US;
    return false;
}

static bool is_ready(const postgres_link *l, watch_for wanted, uint64_t until_us) {
    watch socket = {PQsocket(l->connection), wanted};
    while (!wait_for(&socket, 1, until_us))
        if (clock_now_us() >= until_us) return false;
    return true;
}

// Until libpq has sent everything and holds the next result. Any traffic renews our patience, so size does not matter.
static bool await_result(postgres_link *l, error *err) {
    for (;;) {
        int unsent = PQflush(l->connection);
        if (unsent == 0 && !PQisBusy(l->connection)) return true;
        if (unsent >= 0 && !is_ready(l, unsent ? WATCH_WRITABLE : WATCH_READABLE, clock_now_us() + SILENCE_US))
            return give_up(l, "the database does not answer", err);
        if (unsent < 0 || !PQconsumeInput(l->connection)) return give_up(l, PQerrorMessage(l->connection), err);
    }
}

static bool send_statement(postgres_link *l, const char *sql, const postgres_values *v, error *err) {
    uint8_t numbers[POSTGRES_MAX_VALUES][sizeof(int64_t)];
    const char *data[POSTGRES_MAX_VALUES];
    int sizes[POSTGRES_MAX_VALUES];
    int formats[POSTGRES_MAX_VALUES];
    for (int i = 0; i < v->count; i++) {
        uint64_t rest = (uint64_t)v->numbers[i];
        for (int at = COUNT_OF(numbers[i]) - 1; at >= 0; at--, rest >>= CHAR_BIT) numbers[i][at] = (uint8_t)rest;
        bytes value = v->types[i] == TYPE_BIGINT ? (bytes){numbers[i], sizeof numbers[i]} : v->borrowed[i];
        data[i] = value.size > 0 ? (const char *)value.data : ""; // NULL would bind SQL's NULL.
        sizes[i] = (int)value.size;
        formats[i] = BINARY;
    }
    return PQsendQueryParams(l->connection, sql, v->count, v->types, data, sizes, formats, BINARY) ||
           give_up(l, PQerrorMessage(l->connection), err);
}

// A statement outside a transaction commits after its rows have been sent, so a later result can still be a failure.
static PGresult *exchange(postgres_link *l, const char *sql, const postgres_values *values, error *err) {
    if (!send_statement(l, sql, values ? values : &(postgres_values){0}, err)) return NULL;
    PGresult *last = NULL;
    for (PGresult *next = NULL; await_result(l, err) && (next = PQgetResult(l->connection)); last = next) PQclear(last);
    ExecStatusType status = PQresultStatus(last);
    if (l->connection && (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)) return last;
    const char *cause = PQresultErrorField(last, PG_DIAG_MESSAGE_PRIMARY);
    if (cause || l->connection) explain(cause ? cause : PQerrorMessage(l->connection), err);
    PQclear(last);
    return NULL;
}

static void ignore_notice(void *context, const char *notice) { (void)context, (void)notice; }

// The URL, which stands in for `dbname`, overrides what comes before it.
static bool dial(postgres_link *l, error *err) {
    const char *const keys[] = {"connect_timeout", "fallback_application_name", "dbname", "client_encoding", NULL};
    const char *const values[] = {"3", "whenfolk-server", l->url, "UTF8", NULL};
    l->connection = PQconnectdbParams(keys, values, true);
    if (PQstatus(l->connection) != CONNECTION_OK || PQsetnonblocking(l->connection, true) != 0)
        return give_up(l, PQerrorMessage(l->connection), err);
    l->sessions++;
    PQsetNoticeProcessor(l->connection, ignore_notice, NULL);
    PGresult *result = exchange(l, session_sql, NULL, err);
    bool ok = result;
    PQclear(result);
    if (!ok) hang_up(l);
    return ok;
}

// A database that speaks unasked has said goodbye, as it does when it restarts.
static bool be_connected(postgres_link *l, error *err) {
    if (l->in_transaction) return l->connection || explain("the connection was lost", err);
    if (l->connection && (PQstatus(l->connection) != CONNECTION_OK || is_ready(l, WATCH_READABLE, 0))) hang_up(l);
    if (l->connection) return true;
    if (clock_now_us() >= l->rests_until_us) return dial(l, err);
    *err = l->outage;
    return false;
}

PGresult *postgres_query(postgres_link *l, const char *sql, const postgres_values *values, error *err) {
    return be_connected(l, err) ? exchange(l, sql, values, err) : NULL;
}

bool postgres_run(postgres_link *l, const char *sql, const postgres_values *values, error *err) {
    PGresult *result = postgres_query(l, sql, values, err);
    bool ok = result;
    PQclear(result);
    return ok;
}

bool postgres_begin(postgres_link *l, error *err) {
    assert(!l->in_transaction);
    l->in_transaction = postgres_run(l, "BEGIN", NULL, err);
    return l->in_transaction;
}

// After a failed statement, PostgreSQL takes a COMMIT for a ROLLBACK and reports success.
bool postgres_commit(postgres_link *l, error *err) {
    if (PQtransactionStatus(l->connection) == PQTRANS_INERROR) return explain("the transaction has failed", err);
    bool ok = postgres_run(l, "COMMIT", NULL, err);
    l->in_transaction = false;
    return ok;
}

void postgres_rollback(postgres_link *l) {
    if (l->in_transaction && !postgres_run(l, "ROLLBACK", NULL, &(error){0})) hang_up(l);
    l->in_transaction = false;
}
