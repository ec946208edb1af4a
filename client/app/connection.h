// connection.h: the shell round the client core: the local server if there is one, the name's look-up, the socket and
// the pinned key.
#pragma once

#include "client/app/adventures.h"
#include "client/app/errand.h"
#include "client/app/local_server.h"
#include "client/core/client.h"

typedef struct connection connection;

// Borrows the last three. It never blocks: a failure comes from connection_update.
connection *connection_open(const destination *to, const profile *player, content *maps, const adventure_entry *story);

// Starts afresh with a new client, if `to` is on the same server. A local one keeps running.
bool connection_redirect(connection *c, const destination *to);

// Says goodbye, and has a local server save and exit. False if that went wrong. Accepts NULL.
bool connection_close(connection *c, error *err);

bool connection_update(connection *c, uint64_t now_ms, int buttons, trouble *out); // False once it has failed for good.

client *connection_client(const connection *c);       // NULL until the server's address is known.
local_server *connection_server(const connection *c); // NULL unless it is a local game.
const destination *connection_destination(const connection *c);

// True once for each errand or join that has ended in the lobby with something to tell.
bool connection_take_report(connection *c, trouble *out, bool *succeeded);
