// admin_socket.h: the Unix socket in the data folder through which its owner, and nobody else, reaches the server.
#pragma once

#include "shared/base/error.h"

// Both return a descriptor, or -1. The folder's path may be of any length.
int admin_socket_listen(const char *folder, error *err); // Never blocks. Replaces any other, so claim the folder first.
int admin_socket_connect(const char *folder, error *err); // Blocks, but gives up on a server that stays silent.

void admin_socket_remove(const char *folder);
