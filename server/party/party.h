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
typedef struct commons commons;

enum {
    IDLE_TURNS = 2,              // After letting this many pass, a player is taken to be away.
    ABSENCE_STEPS = SECONDS(15), // How long a hero is kept for a player who is cut off.
};

// A hero in the active party.
struct seat {
    const hero_def *def;
    player *holder; // NULL while it follows the leader.
    instance *where;
    instance *kept;  // The map that a battle called it away from, as it left it; or NULL.
    int hero;        // Index in the progress.
    profile profile; // These three follow from the progress; party_refresh_seats keeps them so.
    vitals full;
    int32_t techs;

    int32_t dropped_at; // When its holder's connection was lost; 0 if they left on purpose, or long ago.

    record actor;
    int32_t moved_at;
    int32_t awaits_holder_until; // It does not follow yet: its player may be about to come back to it.
    int32_t caught_up_with;      // The trail's changes when it was last in its place as a follower.
    name_id music;               // What a scene has put in place of the map's, or NONE.
    bool in_exit, in_trigger;    // It must step out before either counts again.
    bool is_leaving;             // While the screen goes black ...
    destination bound_for;       // ... on the way here.
    int32_t held_until;          // It cannot walk before this step: the way through an exit.
};

typedef struct {
    void (*warn)(void *context, const char *line);
    void *context;
} party_log;

// To leaving the area.
typedef struct {
    int32_t ends_at; // 0 when there is none.
    int by;          // A member.
    const place *from;
    const exit_def *exit;
    destination to;
} countdown;

// One that was shown, for those who arrive while it is on their friends' screens. The words are the adventure's.
typedef struct {
    int32_t step; // 0 when there is none.
    const char *id, *last_words;
} shown_ending;

struct party {
    const adventure *adventure;
    roll *roll; // These two are borrowed.
    commons *commons;
    progress progress;
    slots slots;
    party_log log;
    dice dice;
    int32_t clock; // In steps, from STEPS_PER_TICK; stands still while nobody is there.
    int paused_by; // A member, or NONE.
    bool wants_save;
    bool story_moved; // Flags, objects or exits have changed, and the maps have yet to follow.
    int32_t actions_wait_until;
    bool sheets_are_due;   // A hero may differ from ...
    sheet_message *sheets; // ... what the players have been sent of each.

    player *present[PARTY_MAX_MEMBERS]; // By index in the roll.
    int present_count;
    int32_t arrivals, dialogs, turns; // How many there have been.

    seat seats[PARTY_SEATS];
    int seat_count;
    int32_t calm_until; // Monsters let the heroes pass until this step.

    countdown countdown;
    shown_ending ending;

    // Each is NULL when there is none. A cutscene may have a battle, and either may have a ballot.
    staging *story;
    battle *battle;
    ballot *ballot;
    int slot_proposed; // What a ballot by itself is about.

    trail trail; // Last, since a tick reads little of it.
};

static inline hero_state *seat_hero(const party *p, const seat *s) { return &p->progress.heroes[s->hero]; }

seat *party_leader(party *p); // Of the player there longest, idle ones last; NULL if none is held.
const seat *party_watched(party *p, const player *who); // Their own, or for a watcher the leader's.
static inline bool party_is_held(const party *p) { return p->story || p->battle || p->ballot; }
bool party_can_walk(const party *p, const player *who);
bool party_can_act(const party *p, const player *who);   // They can walk, and are not in a free talk either.
bool party_is_idle(const party *p, const player *who);   // Never someone who plays alone.
bool party_waits_for(const party *p, const player *who); // They hold a hero, and are not idle. Accepts NULL.

bool party_wishes_wait(const party *p, const player *who);
bool party_is_in_wait_mode(const party *p); // Everyone whom it waits for wishes so.

seat *party_seat_of(party *p, const hero_state *hero);                      // NULL in reserve.
bool party_may_direct(party *p, const player *who, const hero_state *hero); // It is theirs, or nobody's.
bool party_is_first_on_its_map(const party *p, const seat *s);
const seat *party_best_at(const party *p, skill which,
                          const instance *on); // Of those on that map, or with NULL on any.

// The progress without what a cutscene or a battle under way has done to it.
const progress *party_settled_progress(const party *p);
void party_refresh_seats(party *p);

void party_send(party *p, const message *m); // To everyone present.
void party_notify(party *p, notice_kind kind, text words);
void party_announce(party *p, notice_kind kind, const char *sentence, const player *who); // Their name is {1}.
void party_cue(party *p, cue_message cue);                            // Stamped with the present step.
void party_cue_on_map(party *p, const instance *on, cue_message cue); // Only to those who see that map.
void party_show_on_map(party *p, const instance *on, cue_kind kind, const char *name,
                       const record *actor); // Unless the name is empty.
void party_send_bag(party *p);

// Writes where the heroes stand into the progress.
void party_note_positions(party *p);
