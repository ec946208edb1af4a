// connection.h: the shell round the client core: the local server if there is one, the name's look-up, the socket and
// the pinned key.
#pragma once

#include "client/app/local_server.h"
#include "client/app/profile.h"
#include "client/core/client.h"

typedef struct connection connection;

// Where a player wants to go.
typedef struct {
    bool is_local; // To the profile's own server, rather than by the invite.
    invite invite;
    char name[NAME_BYTES];
    char party[NAME_BYTES]; // Empty to stop in the lobby ...
    bool founds_party;      // ... or to pass through it, founding a party under a name that none has.
    bool found_open;
    char import[PATH_BYTES]; // A copy for the local server to take in, whose party is then the one to join; or empty.
} destination;

typedef struct {
    text words;  // What happened, for the player.
    error cause; // The system's own words; may be empty.
} trouble;

// Borrows the last three. It never blocks: a failure comes from connection_update.
connection *connection_open(const destination *to, const profile *player, content *maps, const char *adventure_folder);

// Says goodbye, and has a local server save and exit. False if that went wrong. Accepts NULL.
bool connection_close(connection *c, error *err);

bool connection_update(connection *c, uint64_t now_ms, int buttons, trouble *out); // False once it has failed for good.

client *connection_client(const connection *c);       // NULL until the server's address is known.
local_server *connection_server(const connection *c); // NULL unless it is a local game.
const destination *connection_destination(const connection *c);

// The player's own name if no party in the lobby has it, else with the first number that makes it new.
void unused_party_name(const lobby_message *lobby, const char *player, char out[NAME_BYTES]);
