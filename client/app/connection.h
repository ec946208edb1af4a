// connection.h: the shell round the client core: the local server if there is one, the name's look-up, the socket,
// the pinned key and the download.
#pragma once

#include "client/app/adventures.h"
#include "client/app/errand.h"
#include "client/app/local_server.h"
#include "client/cache/fetcher.h"

typedef struct connection connection;

// Borrows all but the first. It never blocks: a failure comes from connection_update. `story` is for a local server.
// Another's adventure is fetched into `maps`, with what `installed` has of it, and is of no use after the close.
connection *connection_open(const destination *to, const profile *player, content *maps, const adventure_entry *story,
                            const adventure_list *installed);

// Starts afresh with a new client, if `to` is on the same server. A local one keeps running.
bool connection_redirect(connection *c, const destination *to);

// Says goodbye, and has a local server save and exit. False if that went wrong. Accepts NULL.
bool connection_close(connection *c, error *err);

bool connection_update(connection *c, uint64_t now_ms, int buttons, trouble *out); // False once it has failed for good.

client *connection_client(const connection *c);       // NULL until the server's address is known.
local_server *connection_server(const connection *c); // NULL unless it is a local game.
const destination *connection_destination(const connection *c);

fetch_progress connection_progress(const connection *c);
const fetcher *connection_take_fetched(connection *c); // Once each time that the adventure has changed; else NULL.

// True once for each errand or join that has ended in the lobby with something to tell.
bool connection_take_report(connection *c, trouble *out, bool *succeeded);
