// adventure.h: everything that an author wrote, checked and turned into plain structs. Definitions refer to each other
// by index; only saves use their ids.
#pragma once

#include "server/adventure/combat.h"
#include "server/adventure/loader.h"
#include "server/adventure/objects.h"

enum { ADVENTURE_MAX_EVENTS = 200, ADVENTURE_MAX_CREDITS = 48 };

// The names that every adventure begins with.
enum {
    NAME_NONE,
    ACTION_STAND,
    ACTION_WALK,
    ACTION_RUN,
    ACTION_READY,
    ACTION_ATTACK,
    ACTION_CAST,
    ACTION_GUARD,
    ACTION_HURT,
    ACTION_FALLEN,
    ACTION_VICTORY,
    ACTION_FIRST_MODE, // Then one for each object_mode after OBJECT_CLOSED.
    BUILT_IN_NAMES = ACTION_FIRST_MODE + OBJECT_MODES - 1
};

typedef struct {
    char id[ID_BYTES];
    char file[FILE_NAME_BYTES];
    buffer source;
    buffer compiled;        // From it, so that each conversation need not be; or empty.
    char speaker[ID_BYTES]; // An NPC's `lines` are a script with no source:
    buffer lines;           // strings, one after another.
} script_def;

// An entry of the journal.
typedef struct {
    char id[ID_BYTES];
    char words[MESSAGE_ID_BYTES];
    char goal[MESSAGE_ID_BYTES]; // What to do next, from then on; empty to keep the last.
} event_def;

typedef struct {
    char id[ID_BYTES];
    char words[MESSAGE_ID_BYTES];
} ending_def;

struct adventure {
    char id[ID_BYTES], title[LABEL_BYTES];
    int32_t version;
    destination *starts; // A new game draws one. The first is home.
    int start_count;
    int last_place; // Reaching it ends the game. Or NONE.
    char first_goal[MESSAGE_ID_BYTES], last_words[MESSAGE_ID_BYTES];
    char (*credits)[LABEL_BYTES];
    int credit_count;
    int32_t start_gold;
    int *start_items, start_item_count;
    name_id battle_music, victory_music, defeat_music;

    char **names;
    item_def *items;
    hero_def *heroes;
    tech_def *techs;
    move *moves; // The monsters'.
    monster_def *monsters;
    script_def *scripts;
    place *places;
    int name_count, item_count, hero_count, tech_count, move_count, monster_count, script_count, place_count;
    element_def *elements;
    status_def *statuses;
    combo_def *combos;
    counter_def *counters;
    int element_count, status_count, combo_count, counter_count;
    event_def *events;
    ending_def *endings;
    object_def *objects;
    room_rule *rules;
    int event_count, ending_count, object_count, rule_count;

    buffer *greeting; // The encoded messages that tell a new client all this.
    int greeting_count;
};

// The index of the definition with this id, or NONE. Every definition begins with its id.
int definition_find(const void *all, int count, size_t size, const char *id);
#define FIND(array, count, id) definition_find((array), (count), sizeof *(array), (id))

// The same as a pointer, or NULL.
void *definition_element(void *all, int count, size_t size, const char *id);
#define FIND_ELEMENT(array, count, id) definition_element((array), (count), sizeof *(array), (id))

// As authors write them. Each ends with NULL.
extern const char *const facing_words[];
extern const char *const characteristic_words[];
extern const char *const skill_words[];

defences no_defences(void);

int adventure_item(const adventure *a, const char *id);
int adventure_hero(const adventure *a, const char *id);
int adventure_place(const adventure *a, const char *id);
int adventure_object(const adventure *a, const char *id);
name_id adventure_name(const adventure *a, const char *name); // NONE if it is not among them.
