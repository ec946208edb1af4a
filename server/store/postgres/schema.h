// schema.h: a realm's tables.
#pragma once

#include "server/store/postgres/link.h"

// Within a transaction, for the rest of which any other caller waits: makes the tables or brings them up to date.
// Refuses those of a newer Whenfolk or of another identity.
bool postgres_adopt_schema(postgres_link *l, bytes identity, error *err);
