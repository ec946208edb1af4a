// wait_windows.h: what only Windows needs of waiting.
#pragma once

#include <winsock2.h>

#include "shared/os/wait.h"

// A socket on a free IPv4 loopback port, which never blocks and which no child inherits; or INVALID_SOCKET.
SOCKET loopback_socket(int type, struct sockaddr_in *at, error *err);
