// tether.h: a socket that talks to one address only. The kernel then finds the route once, which counts in a swarm.
#pragma once

#include "protocol/transport/native.h"

transport *tether_create(address peer, error *err); // NULL on failure. It has a native_descriptor.
