// postgres_windows.c: the Windows build has no libpq.
#include "server/store/postgres_database.h"

static bool refuse(error *err) {
    return error_set(err, "the Windows build cannot use PostgreSQL: run a realm on Linux, or unset 'database'");
}

database *postgres_database_open(const char *url, bytes identity, error *err) {
    (void)url, (void)identity;
    refuse(err);
    return NULL;
}

bool postgres_database_fill(const char *url, bytes identity, database *from, job_sink copied, error *err) {
    (void)url, (void)identity, (void)from, (void)copied;
    return refuse(err);
}
