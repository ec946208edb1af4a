// membership.h: what the settings make of a server that is one of a realm.
#pragma once

#include "protocol/link/address.h"
#include "server/host/realm_key.h"
#include "server/host/settings.h"
#include "server/store/database.h"

// What a realm's server says when asked for a backup or a restore.
#define REALM_HAS_NO_BACKUPS                                                                                           \
    "a realm's saves are in PostgreSQL, so its backups are PostgreSQL's job: use pg_dump and pg_restore"

// Refuses settings that do not go together, for a lone server too. Fills in the key if there is a `database`.
bool membership_check(const settings *chosen, realm_key *key, error *err);

// Where the realm's other servers send players to find this one.
bool membership_address(const settings *chosen, address listening, address *out, error *err);

database *membership_open_database(const settings *chosen, const realm_key *key, error *err); // NULL on failure.
