// local_server.h: the whenfolk-server that the game starts for a player alone, on a free loopback port.
#pragma once

#include "protocol/link/invite.h"

typedef struct local_server local_server;

local_server *local_server_start(const char *data_folder, const char *adventure_folder, error *err); // Or NULL.

// Each frame; it never blocks. False once the server has exited, with its last words as the error.
bool local_server_poll(local_server *s, error *err);
const invite *local_server_invite(const local_server *s); // NULL until it listens.

// Has it save and exit, waits until it has, and frees `s`. False if it did not end well. Accepts NULL.
bool local_server_stop(local_server *s, error *err);
