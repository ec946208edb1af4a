// local_server.h: the whenfolk-server that the game starts for itself: on a free loopback port, until it is shared.
#pragma once

#include "protocol/link/invite.h"

typedef struct local_server local_server;

typedef struct {
    const char *data_folder, *adventure_folder;
    public_key owner;   // The player's: all its campaigns are theirs, even after they have changed keys.
    const char *import; // A copy of a campaign, to take in; or NULL.
} local_server_desc;

local_server *local_server_start(const local_server_desc *desc, error *err); // Or NULL.

// Each frame; it never blocks. False once the server has exited, with its last words as the error.
bool local_server_poll(local_server *s, error *err);
const invite *local_server_invite(const local_server *s); // NULL until it listens.
const char *local_server_imported(const local_server *s); // From then on, the party that `import` became; else "".
int local_server_players(const local_server *s);          // This one included.

typedef enum { NOT_SHARED, SHARED_CHOSEN, SHARED_LAN, SHARED_LOOPBACK } sharing_outcome;

typedef struct {
    sharing_outcome outcome;
    invite place; // Where friends find it: a host and a port alone.
    error cause;  // Of NOT_SHARED.
} sharing;

void local_server_share(local_server *s);                      // Asks it to listen on the network too.
bool local_server_take_sharing(local_server *s, sharing *out); // True once, when it has answered.

// Has it save and exit, waits until it has, and frees `s`. False if it did not end well. Accepts NULL.
bool local_server_stop(local_server *s, error *err);
