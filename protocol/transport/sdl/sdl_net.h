// sdl_net.h: UDP through SDL2_net, the client's transport for IPv4.
#pragma once

#include "protocol/transport/transport.h"
#include "shared/base/error.h"

transport *sdl_net_create(error *err); // On any free port. NULL on failure.
