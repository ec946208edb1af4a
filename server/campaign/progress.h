// progress.h: how far a party has come: its heroes, bag, purse and story. Things are named by id, so that what this
// version of the adventure does not know is carried along, inert, until one that does.
#pragma once

#include "server/adventure/adventure.h"

enum { PROGRESS_MAX_HEROES = 64, PROGRESS_MAX_FLAGS = 10000 };

typedef struct {
    char id[ID_BYTES];
    int32_t count; // Never 0.
} tally;

typedef struct {
    tally *all; // In the order they were first set.
    int count;
} tallies;

typedef struct {
    char id[ID_BYTES];
    int32_t xp, tech_points;
    vitals vitals;
    char weapon[ID_BYTES], armour[ID_BYTES]; // Empty for none.
    char map[ID_BYTES];
    stance stance;
} hero_state;

typedef struct {
    hero_state *heroes;
    int hero_count;
    tallies bag, flags;
    int32_t gold, story, battles_won;
} progress; // All zero is empty.

void progress_free(progress *p);
void progress_copy(progress *to, const progress *from); // Frees what `to` held.
progress progress_begin(const adventure *a);

// Makes it playable in this version of the adventure: heroes it lacks join at the start, a position that is gone falls
// back to the start, and HP and MP are held to their maximum.
void progress_settle(progress *p, const adventure *a);

int32_t tally_get(const tallies *t, const char *id);                  // 0 if it was never set.
bool progress_set_flag(progress *p, const char *flag, int32_t value); // False, unchanged, past PROGRESS_MAX_FLAGS.
bool progress_add_items(progress *p, const char *item,
                        int32_t count);            // False, unchanged, if it lacks them or the room.
bool progress_add_gold(progress *p, int32_t gold); // False, unchanged, if it cannot pay.
void progress_rest(progress *p, const adventure *a);

// Of a hero that the adventure knows.
profile hero_profile(const hero_state *h, const adventure *a);
vitals hero_full_vitals(const hero_state *h, const adventure *a);
int32_t hero_techs(const hero_state *h, const adventure *a); // One bit for the slot of each that it knows.
