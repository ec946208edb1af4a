// local_server.h: the whenfolk-server that the game starts for itself: on a free loopback port, until it is shared.
#pragma once

#include "client/app/sharing.h"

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

void local_server_ask(local_server *s, const char *line); // A request of child.h, with its newline.
sharing *local_server_sharing(local_server *s);           // What it has answered so far.

// Has it save and exit, waits until it has, and frees `s`. False if it did not end well. Accepts NULL.
bool local_server_stop(local_server *s, error *err);
