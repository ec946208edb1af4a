// playtest.h: a throwaway game of an adventure as it is saved: a server, the real client, and perhaps bots.
//
// All three live in one temporary folder, on loopback. When the player closes the client, the rest ends too.
#pragma once

#include "shared/base/error.h"

typedef struct playtest playtest;

typedef struct {
    const char *adventure, *map_id;
    int column, row;
    int bots; // They follow the player.
    // Called once from the main loop, when it is over: with NULL, or with what went wrong. Destroy it then.
    void (*ended)(void *context, const char *failure);
    void (*script_failed)(void *context, const char *message); // As file:line: message. The game goes on.
    void *context;
} playtest_desc;

playtest *playtest_start(const playtest_desc *desc, error *err); // NULL on failure.
void playtest_destroy(playtest *p);                              // Ends the programs, removes the folder. Accepts NULL.
