// play.h: a party's life as the rest of the server sees it: made, given its players' intent, ticked, saved.
#pragma once

#include "protocol/game/input.h"
#include "server/party/party.h"

typedef struct {
    const adventure *adventure;
    roll *roll;
    commons *commons;
    progress progress; // The party takes these two over.
    slots slots;
    party_log log;
    uint64_t seed;
} party_desc;

party *party_create(const party_desc *desc);
void party_destroy(party *p); // Nobody is present. Accepts NULL.

// Anything that the rules forbid changes nothing.
void party_take_input(party *p, player *from, const input_frame *input);
void party_take_message(party *p, player *from, const message *m);

// Advances the clock by `ticks`, which is the server's speed.
void party_tick(party *p, int ticks);

// What a save made now should hold: in a cutscene or a battle, the checkpoint from before it. Valid until the party
// changes.
const progress *party_progress_to_save(party *p);

// After about 200 days of unbroken play its clock is near the end of its range, and it must be loaded afresh.
static inline bool party_is_worn_out(const party *p) { return p->clock > CLOCK_MAX_STEPS - SECONDS(3600); }
