// swarm.h: many bots on real sockets, in one thread, until they meet their goal.
#pragma once

#include "client/bot/bot.h"

enum { BOTS_PER_PARTY = 3 };

typedef struct {
    invite invite;
    int players;
    const char *party;     // For them all; NULL for parties of three.
    const char *profile;   // The folder that keeps their keys; NULL for new ones.
    const char *adventure; // Its folder.
    int battles;           // For each party to win; or ...
    int seconds;           // ... how long to play once all are in; or ...
    bool walkthrough;      // ... to follow the adventure's route ...
    const char *ending;    // ... to this ending, or if it is NULL to the first.
    int puzzle_matches;    // Or how many matches of Dewdrops each plays to a winner, from the lobby.
    int timeout_seconds;
} swarm_desc;

typedef struct {
    int joined, disconnects, battles_won, defeats;
    int puzzle_matches; // The fewest that any has played.
    char ending[ID_BYTES];
    uint64_t bytes_down, played_ms;
    histogram input_ack_ms;
    uint64_t turns[ACTIVITIES]; // What the bots were doing, counted at each turn once all were in.
} swarm_report;

bool swarm_run(const swarm_desc *desc, swarm_report *report, error *err); // Adds to the report, even on failure.
