// swarm.h: many bots on real sockets, in one thread, until they meet their goal.
#pragma once

#include "client/bot/bot.h"

enum { BOTS_PER_PARTY = 3 };

typedef struct {
    invite invite;
    int players;
    const char *party;     // For them all; NULL for parties of three.
    const char *profile;   // The folder that keeps their keys and downloads; NULL for new keys, and memory.
    const char *adventure; // The walkthrough's folder, whose files need no download.
    int battles;           // For each party to win; or ...
    int seconds;           // ... how long to play once all are in; or ...
    bool walkthrough;      // ... to follow the adventure's route ...
    const char *ending;    // ... to this ending, or if it is NULL to the first.
    int puzzle_matches;    // Or how many matches of Dewdrops each plays to a winner, from the lobby.
    int timeout_seconds;
    int warm_up_seconds; // Played once all are in, and left out of `seconds` and of what is measured.
    manner manner;
    bool stands_still;
    bool announces;       // On standard output: "all in" whenever that comes true, and "warm".
    bool announces_saves; // There too: "saved XP PARTY" whenever a bot's saved_xp changes.
} swarm_desc;

typedef struct {
    int joined, disconnects, battles_won, defeats;
    int puzzle_matches; // The fewest that any has played.
    char ending[ID_BYTES];
    uint64_t bytes_down;
    histogram input_ack_ms;

    uint64_t played_ms;                           // From here on, since the warm-up.
    uint64_t bytes_measured, most_bytes_measured; // Down: to all, and to any one.
    uint64_t turns[ACTIVITIES];                   // What the bots were doing, counted at each turn.
} swarm_report;

bool swarm_run(const swarm_desc *desc, swarm_report *report, error *err); // Adds to the report, even on failure.
