// party.h: a campaign being played: the state that the field, battles and scripts all work on. A party is an island. It
// has its own clock, dice and copies of maps, and knows nothing of other parties, sockets or SQL.
#pragma once

#include "server/campaign/progress.h"
#include "server/campaign/roll.h"
#include "server/field/trail.h"
#include "server/party/player.h"

typedef struct instance instance;
typedef struct battle battle;
typedef struct ballot ballot;

// A hero in the active party.
struct seat {
    const hero_def *def;
    int hero;        // Index in the progress.
    profile profile; // These three follow from the progress; party_refresh_seats keeps them so.
    vitals full;
    int32_t techs;

    player *holder;     // NULL while it follows the leader.
    int32_t dropped_at; // When its holder's connection was lost; 0 if they left on purpose, or long ago.

    instance *where;
    record actor;
    int32_t moved_at;
    int32_t caught_up_with;     // The trail's changes when it was last in its place as a follower.
    const exit_def *leaving_by; // While the screen goes black.
    int32_t held_until;         // It cannot walk before this step: the way through an exit.
};

typedef struct {
    void (*warn)(void *context, const char *line);
    void *context;
} party_log;

struct party {
    const adventure *adventure;
    roll *roll; // Borrowed.
    progress progress;
    party_log log;
    dice dice;
    int32_t clock; // In steps, from STEPS_PER_TICK; stands still while nobody is there.
    bool wants_save;

    player *present[PARTY_MAX_MEMBERS]; // By index in the roll.
    int present_count;
    int32_t arrivals, dialogs, turns; // How many there have been.

    seat seats[PARTY_SEATS];
    int seat_count;
    trail trail;
    int32_t calm_until; // Monsters let the heroes pass until this step.

    battle *battle; // These two are NULL when there is none.
    ballot *ballot;
};

static inline hero_state *seat_hero(const party *p, const seat *s) { return &p->progress.heroes[s->hero]; }

seat *party_leader(party *p); // The seat whose holder has been there longest; NULL if none is held.
bool party_can_walk(const party *p, const player *who);
void party_refresh_seats(party *p);

void party_send(party *p, const message *m); // To everyone present.
void party_notify(party *p, notice_kind kind, text words);
void party_cue(party *p, cue_message cue); // Stamped with the present step.
void party_send_bag(party *p);

// Writes where the heroes stand into the progress.
void party_note_positions(party *p);
