// members.h: a swarm's insides, shared by the files of this folder.
#pragma once

#include "client/bot/swarm/swarm.h"
#include "client/cache/fetcher.h"
#include "client/puzzle/table_bot.h"
#include "protocol/transport/transport.h"

typedef struct {
    bot bot;
    transport *socket;
    uint64_t bytes_measured;
    table_bot sitter;
    int32_t announced_xp;
} member;

typedef struct {
    const swarm_desc *desc;
    swarm_report *report;
    address server;
    content *content;
    fetcher *fetcher;
    bool has_content; // Until then the first bot is alone.
    atlas *atlas;
    unpacker *unpacker;
    walkthrough route;
    int poller, signals;
    member *members;
    uint64_t *turns_ms; // When each acts next. Apart, since every one is looked at each millisecond.
    int count, party_size;
    char party[NAME_BYTES]; // Of the bot added last.
    bool are_all_in;
    uint64_t all_in_ms;   // When they first were; 0 until then.
    uint64_t measured_ms; // When the warm-up ended; 0 until then.
} swarm;

// judging.c: brings the report up to date, and says whether the goal is met. False if a bot can go no further.
bool swarm_judge(swarm *s, uint64_t now_ms, bool *done, error *err);
bool swarm_blame(int index, const text *trouble, const char *cause, error *err); // Says so in English; returns false.
