// records.c: the statements that read and write a realm's records, leases and servers.
#include "server/store/postgres/schema.h"
#include "server/store/postgres_database.h"
#include "shared/base/memory.h"

#define ENTRY "kind, id, revision, body, holder, fence, present"
#define THIS_ENTRY " WHERE kind = $1 AND id = $2"
#define UNDER_LEASE THIS_ENTRY " AND holder = $5 AND fence = $6"
#define OVERWRITE                                                                                                      \
    "INSERT INTO whenfolk_entry (kind, id, revision, body) VALUES ($1, $2, greatest($3, 1), $4)"                       \
    " ON CONFLICT (kind, id) DO UPDATE SET revision = excluded.revision, body = $4, news = DEFAULT"

enum { KIND, ID, REVISION, BODY, HOLDER, FENCE, PRESENT, TERM_MS }; // The columns of ENTRY, and one of a poll.

typedef struct {
    database base;
    postgres_link *link;
    int polled_session; // The one in which the last poll succeeded.
} postgres_database;

static postgres_link *link_of(database *db) { return ((postgres_database *)db)->link; }

// $1 to $7 are the columns of ENTRY, and $8 is the term.
static postgres_values values_of(const store_job *job) {
    postgres_values v = {0};
    postgres_add_number(&v, job->kind);
    postgres_add_text(&v, job->id);
    postgres_add_number(&v, job->revision);
    postgres_add_bytes(&v, job->body);
    postgres_add_number(&v, job->holder);
    postgres_add_number(&v, job->fence);
    postgres_add_number(&v, job->present);
    postgres_add_number(&v, job->term_ms);
    return v;
}

// Borrows from the rows.
static store_job entry_of(const PGresult *rows, int row) {
    store_job entry = {.kind = (stored_kind)postgres_number(rows, row, KIND),
                       .revision = postgres_number(rows, row, REVISION),
                       .body = postgres_bytes(rows, row, BODY),
                       .holder = postgres_number(rows, row, HOLDER),
                       .fence = postgres_number(rows, row, FENCE),
                       .present = (int32_t)postgres_number(rows, row, PRESENT)};
    if (PQnfields(rows) > TERM_MS) entry.term_ms = (int32_t)postgres_number(rows, row, TERM_MS);
    TEXT_COPY(entry.id, PQgetvalue(rows, row, ID));
    return entry;
}

// Consumes the rows, which may be NULL.
static bool give_entries(PGresult *rows, int first, job_sink found) {
    bool ok = rows;
    for (int row = first; row < PQntuples(rows); row++) {
        store_job entry = entry_of(rows, row);
        found.take(found.context, &entry);
    }
    PQclear(rows);
    return ok;
}

static bool read_records(database *db, const store_job *key, job_sink found, error *err) {
    postgres_values values = key ? values_of(key) : (postgres_values){0};
    const char *sql = key ? "SELECT " ENTRY " FROM whenfolk_entry" THIS_ENTRY " AND revision > 0"
                          : "SELECT " ENTRY " FROM whenfolk_entry WHERE revision > 0 ORDER BY kind, id";
    return give_entries(postgres_query(link_of(db), sql, &values, err), 0, found);
}

static bool is_fenced(const store_job *record) { return record->holder && record->kind == STORED_CAMPAIGN; }

static const char *save_sql(const store_job *record) {
    if (is_fenced(record) && record->is_quiet)
        return "UPDATE whenfolk_entry SET revision = $3, body = $4" UNDER_LEASE " AND revision < $3";
    if (is_fenced(record))
        return "UPDATE whenfolk_entry SET revision = $3, body = $4, news = DEFAULT" UNDER_LEASE " AND revision < $3";
    if (record->holder) return OVERWRITE;
    if (record->revision == 1) return OVERWRITE " WHERE whenfolk_entry.revision = 0";
    return "UPDATE whenfolk_entry SET revision = $3, body = $4, news = DEFAULT" THIS_ENTRY " AND revision = $3 - 1";
}

// A deleted record leaves its entry, which keeps the fence and tells the other servers.
static const char *write_sql(const store_job *record) {
    switch (record->operation) {
    case STORE_MARK: return "UPDATE whenfolk_entry SET present = $7, news = DEFAULT" UNDER_LEASE;
    case STORE_RELEASE: return "UPDATE whenfolk_entry SET holder = 0, present = 0, news = DEFAULT" UNDER_LEASE;
    case STORE_DELETE:
        return is_fenced(record) ? "UPDATE whenfolk_entry SET revision = 0, body = '', news = DEFAULT" UNDER_LEASE
                                 : "UPDATE whenfolk_entry SET revision = 0, body = '', news = DEFAULT" THIS_ENTRY;
    default: return save_sql(record);
    }
}

static write_result write_record(database *db, const store_job *record, error *err) {
    postgres_values values = values_of(record);
    PGresult *result = postgres_query(link_of(db), write_sql(record), &values, err);
    if (!result) return WRITE_FAILED;
    bool is_done = postgres_changed(result) == 1 || (record->operation == STORE_DELETE && !is_fenced(record));
    PQclear(result);
    return is_done ? WRITE_DONE : WRITE_STALE;
}

// The entry is locked by a statement of its own, so that the next sees all that its holder had done by then. The lock
// on the holder's row makes a renewal either come first or wait for our commit.
static PGresult *claim_within_transaction(postgres_link *l, const postgres_values *values, error *err) {
    static const char add[] = "INSERT INTO whenfolk_entry (kind, id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    static const char lock[] = "SELECT " ENTRY " FROM whenfolk_entry" THIS_ENTRY " FOR UPDATE";
    static const char take[] =
        "UPDATE whenfolk_entry SET holder = $5, fence = fence + 1, present = 0, news = DEFAULT" THIS_ENTRY
        " AND (holder = $5 OR (SELECT ends > clock_timestamp() FROM whenfolk_server WHERE number = holder FOR SHARE)"
        " IS NOT TRUE) RETURNING " ENTRY;
    PGresult *before = postgres_run(l, add, values, err) ? postgres_query(l, lock, values, err) : NULL;
    PGresult *after = before ? postgres_query(l, take, values, err) : NULL;
    bool is_refused = after && PQntuples(after) == 0;
    PQclear(is_refused ? after : before);
    return is_refused ? before : after;
}

static bool claim(database *db, const store_job *request, job_sink entry, error *err) {
    postgres_link *l = link_of(db);
    postgres_values values = values_of(request);
    PGresult *row = postgres_begin(l, err) ? claim_within_transaction(l, &values, err) : NULL;
    if (row && postgres_commit(l, err)) return give_entries(row, 0, entry);
    PQclear(row);
    postgres_rollback(l);
    return false;
}

static bool renew(database *db, const store_job *request, error *err) {
    postgres_values values = values_of(request);
    return postgres_run(link_of(db),
                        "INSERT INTO whenfolk_server VALUES ($5, $4, clock_timestamp() + $8 * interval '1 millisecond')"
                        " ON CONFLICT (number) DO UPDATE SET body = $4, ends = excluded.ends",
                        &values, err);
}

// The first row's revision is the next cursor: the oldest transaction that this statement could not yet see. News from
// a transaction still to come is that of another cluster, restored into this one.
static PGresult *query_news(postgres_link *l, int64_t cursor, error *err) {
    static const char sql[] =
        "SELECT 0::bigint, '', pg_snapshot_xmin(pg_current_snapshot())::text::bigint, NULL::bytea, 0::bigint,"
        " 0::bigint, 0, 0, 1 AS part"
        " UNION ALL SELECT $2, '', 0, body, number, 0, 0,"
        " ceil(1000 * extract(epoch FROM ends - statement_timestamp()))::integer, 2"
        " FROM whenfolk_server WHERE ends > statement_timestamp()"
        " UNION ALL SELECT " ENTRY ", 0, 3 FROM whenfolk_entry"
        " WHERE $1 = 0 OR news >= $1 AND news < pg_snapshot_xmax(pg_current_snapshot())::text::bigint ORDER BY part";
    postgres_values values = {0};
    postgres_add_number(&values, cursor);
    postgres_add_number(&values, STORED_SERVER);
    return postgres_query(l, sql, &values, err);
}

// A cursor is good only in the session that gave it: after a crash or a failover, the numbers of the last transactions
// can be given out again.
static bool poll_news(database *db, int64_t *cursor, job_sink found, error *err) {
    postgres_database *own = (postgres_database *)db;
    PGresult *rows = query_news(own->link, *cursor, err);
    if (rows && *cursor != 0 && postgres_sessions(own->link) != own->polled_session) {
        PQclear(rows);
        rows = query_news(own->link, 0, err);
    }
    if (!rows) return false;
    own->polled_session = postgres_sessions(own->link);
    *cursor = postgres_number(rows, 0, REVISION);
    return give_entries(rows, 1, found);
}

static bool begin(database *db, error *err) { return postgres_begin(link_of(db), err); }
static bool commit(database *db, error *err) { return postgres_commit(link_of(db), err); }
static void rollback(database *db) { postgres_rollback(link_of(db)); }

static void destroy(database *db) {
    postgres_link_destroy(link_of(db));
    free(db);
}

// A row that a lease still names stays, for a claim to lock.
static bool forget_dead_servers(postgres_link *l, error *err) {
    return postgres_run(l,
                        "DELETE FROM whenfolk_server WHERE ends < now() - interval '1 day'"
                        " AND NOT EXISTS (SELECT FROM whenfolk_entry WHERE holder = number)",
                        NULL, err);
}

database *postgres_database_open(const char *url, bytes identity, error *err) {
    postgres_link *l = postgres_link_create(url, err);
    if (!l || !postgres_begin(l, err) || !postgres_adopt_schema(l, identity, err) || !forget_dead_servers(l, err) ||
        !postgres_commit(l, err)) {
        postgres_link_destroy(l);
        return NULL;
    }
    postgres_database *db = memory_alloc(1, sizeof *db);
    db->base = (database){read_records, begin, write_record, commit, rollback, destroy, claim, renew, poll_news};
    db->link = l;
    return &db->base;
}

static bool check_unused(postgres_link *l, error *err) {
    PGresult *row = postgres_query(l,
                                   "SELECT EXISTS (SELECT FROM whenfolk_entry WHERE revision > 0),"
                                   " EXISTS (SELECT FROM whenfolk_server WHERE ends > clock_timestamp())",
                                   NULL, err);
    bool ok = row;
    if (ok && postgres_number(row, 0, 0))
        ok =
            error_set(err, "the database already holds a realm's records, which are never overwritten: make a new one");
    if (ok && postgres_number(row, 0, 1)) ok = error_set(err, "a server is running on the database: stop it first");
    PQclear(row);
    return ok;
}

typedef struct {
    postgres_link *link;
    job_sink copied;
    bool ok;
    error *err;
} filling;

static void copy_record(void *context, const store_job *record) {
    filling *f = context;
    postgres_values values = values_of(record);
    f->ok = f->ok && postgres_run(f->link, OVERWRITE, &values, f->err);
    if (f->ok) f->copied.take(f->copied.context, record);
}

// A server that starts meanwhile has to wait for the schema. Hanging up rolls back.
bool postgres_database_fill(const char *url, bytes identity, database *from, job_sink copied, error *err) {
    postgres_link *l = postgres_link_create(url, err);
    filling f = {l, copied, true, err};
    bool ok = l && postgres_begin(l, err) && postgres_adopt_schema(l, identity, err) && check_unused(l, err) &&
              from->read(from, NULL, (job_sink){copy_record, &f}, err) && f.ok && postgres_commit(l, err);
    postgres_link_destroy(l);
    return ok;
}
