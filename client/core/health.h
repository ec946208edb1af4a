// health.h: how well a client's connection is doing, for the player to see.
#pragma once

#include "client/core/client.h"

typedef struct {
    int32_t round_trip_ms; // 0 until it has been timed.
    int32_t silent_ms;     // Since the server was last heard; SILENCE_MS without a session.
} link_health;

void client_probe(client *c); // Times the round trip once more, with the next packet that is due anyway.
link_health client_health(const client *c, uint64_t now_ms);
