// realm_rig.h: several server cores on one vault, with a rig's network, clock and players.
#pragma once

#include "server/core/realm.h"
#include "tests/sim/rig/rig.h"
#include "tests/sim/rig/vault.h"

enum { RIG_SERVERS = 3 };

typedef struct realm_rig realm_rig;

typedef struct {
    realm_rig *realm;
    server *core; // NULL while it is down.
    address at;
    transport *socket;
    vault_line line;
    bool frozen;     // Its process does not run. What it had sent the store is still carried out.
    bool is_leaving; // It stops once it has handed over.
    uint64_t due_ms;
    int unsaved; // When it last stopped.
} rig_server;

struct realm_rig {
    rig *rig; // Its own server is down. The invite names the first of these.
    vault vault;
    rig_server servers[RIG_SERVERS];
};

realm_rig *realm_rig_create(const rig_desc *desc); // They have all started, and know of each other.
void realm_rig_destroy(realm_rig *r);
void realm_rig_run(realm_rig *r, int ms);

void rig_server_start(rig_server *s);
void rig_server_stop(rig_server *s); // As SIGTERM would: it is down a little later.
void rig_server_kill(rig_server *s);

rig_player *realm_rig_connect(rig_server *to, const char *name, const char *party_name);
party *rig_server_party(const rig_server *s, const char *name);            // NULL unless it has that loaded.
rig_server *realm_rig_holder(realm_rig *r, const char *party_name);        // The first that has; or NULL.
int32_t realm_rig_stored_gold(const realm_rig *r, const char *party_name); // -1 if there is no such record.
