// realm.h: a server as one of several that share a store, a key and an invite. docs/realm.md tells how they work.
//
// A server whose `server_desc.realm.is_member` is set asks for a STORE_POLL where another asks for a STORE_LIST, and
// is ready once that has succeeded. It wants server_advance called even while nobody is there.
#pragma once

#include "server/core/server.h"

enum {
    REALM_TERM_MS = 10000,
    REALM_RENEW_MS = 3000,
    REALM_POLL_MS = 500,
    REALM_HAND_OVER_MS = 20000, // The longest that a hand-over waits for the store.
};

// A live server, as it last described itself; this one as it is now.
typedef struct {
    address at;
    int32_t players, max_players, parties;
    bool is_leaving;
    bool is_this_one;
    bool is_overdue; // It has missed a renewal, or another has started at its address.
} realm_server;

bool server_next_in_realm(const server *s, int *cursor, realm_server *out); // False past the last. Start at 0.

// Whether its leases are safe, and so its parties play. Always true outside a realm.
bool server_is_in_touch(const server *s);

// Before server_stop: stops play, saves and releases every campaign, and sends its players on. Go on receiving,
// storing and advancing for as long as it is handing over. Outside a realm there is nothing to do.
void server_hand_over(server *s);
bool server_is_handing_over(const server *s);

// The realm's, which any of its servers may have renewed: look after each of the store's answers.
void server_join_secret(const server *s, uint8_t out[JOIN_SECRET_BYTES]);
