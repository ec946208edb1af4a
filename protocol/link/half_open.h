// half_open.h: the server's handshakes in progress: few for one host, soon forgotten, and the oldest makes way.
#pragma once

#include "protocol/link/packet.h"

enum {
    HALF_OPEN_MAX = 8192,
    HALF_OPEN_MAX_PER_HOST = 64, // A host is an IPv4 address or an IPv6 /64. Loopback is exempt.
    HALF_OPEN_LIFE_MS = 10000,
};

typedef struct half_open half_open;

struct half_open {
    // The gate's.
    noise handshake;
    uint32_t version;
    bool refused;
    bool sent_bad_proof;
    size_t reply_size;
    uint8_t reply[OFFER_MIN_BYTES]; // The answer, or the refusal that replaced it: a repeat gets the same bytes.
    // The table's.
    address from;
    uint8_t attempt[ATTEMPT_BYTES];
    uint64_t expires_ms;
    half_open *older, *newer, *next_in_bucket;
};

typedef struct half_open_table half_open_table;

half_open_table *half_open_create(entropy *e);
void half_open_destroy(half_open_table *t);
void half_open_reserve(half_open_table *t); // Writes to all of it, so that the system provides the pages now.

void half_open_expire(half_open_table *t, uint64_t now_ms);
half_open *half_open_find(half_open_table *t, address from, const uint8_t attempt[ATTEMPT_BYTES]); // Or NULL.
bool half_open_has_room(const half_open_table *t, address from); // Whether that host is under its limit.

// A new entry, with the gate's fields zero. When the table is full it takes the oldest one's place.
half_open *half_open_add(half_open_table *t, uint64_t now_ms, address from, const uint8_t attempt[ATTEMPT_BYTES]);
void half_open_remove(half_open_table *t, half_open *h); // Wipes it.
