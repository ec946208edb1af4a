// tether.h: a socket that hears only the address that it last sent to. The kernel then finds the route once, which
// counts in a swarm.
#pragma once

#include "protocol/transport/native.h"

transport *tether_create(address peer, error *err); // NULL on failure. It has a native_descriptor.
