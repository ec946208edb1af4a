// playthrough.h: a party of bots on the bundled adventure's route, in the simulator, and what befell it.
#pragma once

#include "tests/sim/rig/rig.h"

enum { CHAPTERS = 4 };

extern const char *const chapter_bosses[CHAPTERS]; // Each chapter ends when its boss is beaten.

typedef struct {
    uint64_t seed;
    int players, speed;
    const char *ending; // NULL for the route's first.
    network_weather weather;
    int careless_tries; // For its first so many at each boss, the party only attacks.
    bool mishaps;       // In every chapter, a player is cut off and the server is killed.
    bool traces;        // Prints each step and fight.
} playthrough_desc;

typedef struct {
    int seconds, words; // Of game time; and of dialog, victories apart.
    int groups, turns;  // Beaten, bosses apart; and the heroes' turns that they took.
    int defeats;        // The same.
    int boss_tries, boss_turns, boss_level;
    int gold_won, gold_spent;
    int cut_offs, restarts;
} chapter_record;

typedef struct {
    rig *rig; // As the run left it.
    walkthrough route;
    char ending[ID_BYTES]; // Empty if none was reached, and then ...
    error failure;         // ... why.
    chapter_record chapters[CHAPTERS];
} playthrough;

playthrough *playthrough_run(const playthrough_desc *desc);
void playthrough_destroy(playthrough *p); // Accepts NULL.

party *playthrough_party(const playthrough *p); // The server's; NULL unless it is loaded.
