// adventure.h: everything that an author wrote, checked and turned into plain structs. Definitions refer to each other
// by index; only saves use their ids.
#pragma once

#include "protocol/game/message.h"
#include "server/adventure/loader.h"
#include "server/adventure/objects.h"
#include "shared/rules/rules.h"

enum { MONSTER_MAX_MOVES = 8, ADVENTURE_MAX_HEROES = 16, ADVENTURE_MAX_EVENTS = 200 };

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

typedef enum {
    MOVE_STRIKE,  // A blow with the weapon, `points` harder.
    MOVE_SPELL,   // Damage that ignores protection.
    MOVE_HEAL,    // By the caster's power.
    MOVE_RESTORE, // Exactly `points` of HP.
    MOVE_REFRESH, // Exactly `points` MP.
} move_kind;

// What an attack, a tech, an item or a monster's move does in battle, and how it looks.
typedef struct {
    char id[ID_BYTES];
    char label[LABEL_BYTES], about[LABEL_BYTES];
    move_kind kind;
    aim aim;
    int32_t points;
    bool ranged; // Done from where the fighter stands, rather than after running up.
    char effect[ID_BYTES], sound[ID_BYTES];
} move;

typedef struct {
    move use; // Holds the item's id, label and points.
    item_class class;
    int32_t price;
} item_def;

typedef struct {
    move move;
    int hero, slot;
    int32_t mp, tech_points; // Its cost, and how many points the hero needs to know it.
} tech_def;

typedef struct {
    char id[ID_BYTES];
    name_id label, sprite, small_sprite;
    characteristics is;
    profession profession;
    int weapon, armour; // The items it starts with, or NONE.
    move attack;
    int techs[HERO_MAX_TECHS], tech_count;
} hero_def;

typedef struct {
    char id[ID_BYTES];
    name_id label, sprite;
    profile profile;
    int32_t hp, time_between_attacks;
    int32_t girth; // How far from its feet a hero stands to strike it, in units.
    int32_t xp, tech_points, gold;
    int loot; // An item, or NONE.
    int32_t loot_percent;
    int moves[MONSTER_MAX_MOVES], move_count;
} monster_def;

typedef struct {
    char id[ID_BYTES];
    char file[FILE_NAME_BYTES];
    buffer source;
} script_def;

// An entry of the journal.
typedef struct {
    char id[ID_BYTES];
    char words[MESSAGE_ID_BYTES];
    char goal[MESSAGE_ID_BYTES]; // What to do next, from then on; empty to keep the last.
} event_def;

struct adventure {
    char id[ID_BYTES], title[LABEL_BYTES];
    int32_t version;
    destination *starts; // A new game draws one. The first is home.
    int start_count;
    int last_place; // Reaching it ends the game. Or NONE.
    char first_goal[MESSAGE_ID_BYTES], last_words[MESSAGE_ID_BYTES];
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
    event_def *events;
    object_def *objects;
    room_rule *rules;
    int event_count, object_count, rule_count;

    buffer *greeting; // The encoded messages that tell a new client all this.
    int greeting_count;
};

// The index of the definition with this id, or NONE. Every definition begins with its id.
int definition_find(const void *all, int count, size_t size, const char *id);
#define FIND(array, count, id) definition_find((array), (count), sizeof *(array), (id))

// The same as a pointer, or NULL.
void *definition_element(void *all, int count, size_t size, const char *id);
#define FIND_ELEMENT(array, count, id) definition_element((array), (count), sizeof *(array), (id))

int adventure_item(const adventure *a, const char *id);
int adventure_hero(const adventure *a, const char *id);
int adventure_place(const adventure *a, const char *id);
int adventure_object(const adventure *a, const char *id);
name_id adventure_name(const adventure *a, const char *name); // NONE if it is not among them.
