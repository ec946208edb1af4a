// postgres_database.h: records in PostgreSQL, where the servers of a realm share them. No call waits more than a few
// seconds for a database that is silent, a lost connection is made again by itself, and no error holds the password.
#pragma once

#include "server/store/database.h"

// `identity` is the realm's public key. The first to come makes the tables, and after that any other identity is
// refused, as are tables from a newer Whenfolk. NULL on failure, and always on Windows.
database *postgres_database_open(const char *url, bytes identity, error *err);

// Copies every record of `from` into a database that has none and no live server: all of them, or nothing changes.
// The sink is shown each on its way.
bool postgres_database_fill(const char *url, bytes identity, database *from, job_sink copied, error *err);
