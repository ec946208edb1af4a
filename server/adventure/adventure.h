// adventure.h: everything that an author wrote, checked and turned into plain structs. Definitions refer to each other
// by index; only saves use their ids.
#pragma once

#include "protocol/game/message.h"
#include "server/adventure/loader.h"
#include "server/rules/rules.h"
#include "shared/map/map.h"
#include "shared/motion/motion.h"

enum { NONE = -1, GROUP_MAX_MONSTERS = 4, MONSTER_MAX_MOVES = 8, ADVENTURE_MAX_HEROES = 16 };

// An index among the adventure's names: the strings that snapshots refer to. Every adventure begins with these.
typedef int32_t name_id;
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
    BUILT_IN_NAMES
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

typedef enum { ITEM_FOOD, ITEM_DRINK, ITEM_MEDICINE, ITEM_WEAPON, ITEM_ARMOUR, ITEM_VALUABLE } item_class;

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
    name_id label, sprite;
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

typedef struct {
    char id[ID_BYTES];
    stance stance;
} arrival_def;

typedef struct {
    box bounds;
    int place; // Where it leads.
    stance arrival;
} exit_def;

typedef enum { ROUTE_ONCE, ROUTE_SHUTTLE, ROUTE_LOOP } route_mode;

typedef struct {
    char id[ID_BYTES];
    name_id label, sprite;
    int script; // Or NONE.
    stance stance;
    const point *route; // NULL for one who stands.
    int route_length;
    route_mode route_mode;
    int32_t units_per_step, rest_steps;
} npc_def;

typedef struct {
    point post;
    int monsters[GROUP_MAX_MONSTERS], count;
    char flag[ID_BYTES]; // Set when it is beaten; may be empty.
} group_def;

// A map and what lives on it.
typedef struct {
    char id[ID_BYTES];
    name_id name, music, battle_music;
    map *map;
    arrival_def *arrivals;
    exit_def *exits;
    npc_def *npcs;
    group_def *groups;
    int arrival_count, exit_count, npc_count, group_count;
} place;

struct adventure {
    char id[ID_BYTES], title[LABEL_BYTES];
    int32_t version;
    int start_place;
    stance start;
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

    buffer *greeting; // The encoded messages that tell a new client all this.
    int greeting_count;
};

// The index of the definition with this id, or NONE. Every definition begins with its id.
int definition_find(const void *all, int count, size_t size, const char *id);
#define FIND(array, count, id) definition_find((array), (count), sizeof *(array), (id))

int adventure_item(const adventure *a, const char *id);
int adventure_hero(const adventure *a, const char *id);
int adventure_place(const adventure *a, const char *id);
