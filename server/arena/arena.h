// arena.h: a server's Dewdrops tables, which all its parties and its lobby share. It takes only wishes and buttons from
// players, and tells them everything that befalls the wells.
#pragma once

#include "protocol/game/arena.h"
#include "server/party/player.h"

enum { ARENA_MAX_COMPUTERS = 32 }; // At all its tables together. Past that, a table still gets one gentle opponent.

typedef struct arena arena;

arena *arena_create(uint64_t seed);
void arena_destroy(arena *a); // After every player has been forgotten.

bool arena_receive(arena *a, player *from, unpacker *u, bytes encoded); // False if the message is malformed.
void arena_admit(arena *a, player *who); // To the table on a map that they have confirmed on, if there is one.

// Before their session ends. Their well plays on, and they can come back to it.
void arena_forget(arena *a, player *who);

bool arena_is_idle(const arena *a); // It then needs no ticks.
void arena_tick(arena *a);
