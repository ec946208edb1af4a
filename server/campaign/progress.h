// progress.h: how far a party has come: its heroes, bag, purse and story. Things are named by id, so that what this
// version of the adventure does not know is carried along, inert, until one that does.
#pragma once

#include "server/adventure/adventure.h"

enum { PROGRESS_MAX_HEROES = 64, PROGRESS_MAX_FLAGS = 10000, PROGRESS_MAX_STATES = 8192, HERO_MAX_AILMENTS = 4 };

typedef struct {
    char id[SCOPED_ID_BYTES];
    int32_t count; // Never 0.
} tally;

typedef struct {
    tally *all; // In the order they were first set.
    int count;
} tallies;

typedef struct {
    char id[ID_BYTES];
    char name[NAME_BYTES];  // These three are as a player has shaped it. Empty, ...
    characteristics rolled; // ... all zero ...
    int32_t profession;     // ... and NONE leave them as the author wrote.
    int32_t xp, spent_xp, tech_points;
    int32_t trained[SKILLS];
    vitals vitals;
    char gear[GEAR_SLOTS][ID_BYTES];            // Empty for none ...
    char ailments[HERO_MAX_AILMENTS][ID_BYTES]; // ... as are these: its statuses that linger.
    char map[ID_BYTES];
    stance stance;
} hero_state;

typedef struct {
    char id[ID_BYTES];
    object_mode mode;
    object_place place;
    char map[ID_BYTES]; // These two are where it was dropped.
    point at;
} object_state;

// Only an exit that something has changed has one.
typedef struct {
    char id[SCOPED_ID_BYTES];
    bool open;
    char map[ID_BYTES], arrival[ID_BYTES]; // Empty while it leads where its map says.
} exit_state;

typedef struct {
    hero_state *heroes;
    int hero_count;
    tallies bag, flags, journal;
    object_state *objects;
    exit_state *exits;
    int object_count, exit_count;
    int32_t gold, story, battles_won;
    int32_t play_seconds; // When it was put in a slot.
} progress;               // All zero is empty.

// The games that a party has put aside at save points. An unused one is empty.
typedef struct {
    progress all[ALL_SLOTS];
} slots;

void slots_free(slots *s);

void progress_free(progress *p);
void progress_copy(progress *to, const progress *from);                             // Frees what `to` held.
progress progress_begin(const adventure *a, dice *d);                               // At one of its starts.
progress progress_begin_again(const progress *before, const adventure *a, dice *d); // With its heroes, bag and purse.

// Makes it playable in this version of the adventure: heroes and objects that it lacks are added, whatever is somewhere
// that is gone goes back to its start, and HP and MP are held to their maximum.
void progress_settle(progress *p, const adventure *a);

int32_t tally_get(const tallies *t, const char *id); // 0 if it was never set.
bool progress_note_event(progress *p, const char *event);
bool progress_set_flag(progress *p, const char *flag, int32_t value); // False, unchanged, past PROGRESS_MAX_FLAGS.
bool progress_add_items(progress *p, const char *item,
                        int32_t count);            // False, unchanged, if it lacks them or the room.
bool progress_add_gold(progress *p, int32_t gold); // False, unchanged, if it cannot pay.
void progress_rest(progress *p, const adventure *a);

void progress_put_heroes(progress *p, const adventure *a, destination where); // All those that the adventure knows.
bool progress_meets(const progress *p, const condition *c);

// Of an object or an exit of the adventure.
object_state *progress_object(const progress *p, const char *id);
bool progress_exit(const progress *p, const adventure *a, const exit_def *way, destination *to); // Whether it is open.

const hero_state *progress_first_hero(const progress *p, const adventure *a); // That the adventure knows; or NULL.
