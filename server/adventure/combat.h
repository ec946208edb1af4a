// combat.h: the definitions of everything that fights, or is used in a fight.
#pragma once

#include "protocol/game/message.h"
#include "server/adventure/place.h"
#include "shared/rules/rules.h"

enum {
    MAX_ELEMENTS = 8,
    MONSTER_MAX_MOVES = 8,
    MONSTER_MAX_PHASES = 4,
    POINTS_MAX = 99,
    ATTACK_IMPACT_STEPS = 12, // Sprites and effects land their blow this long after they start.
};

typedef struct {
    char id[ID_BYTES];
} element_def;

typedef enum { RESISTED_BY_NOTHING, RESISTED_AS_POISON, RESISTED_AS_DISEASE, RESISTED_BY_WILL } resistance;

typedef struct {
    char id[ID_BYTES];
    status_entry shown;
    resistance resisted;
    int32_t steps; // Of the gauges' clock; 0 to last until it is cured or the battle ends.
    bool lingers;  // A hero keeps it after the battle.
    bool ends_when_hurt;
    int32_t ends;         // A bit for each status that it replaces.
    int32_t harm;         // In points, at each pulse.
    int32_t pace_percent; // Of the gauge; 0 keeps it empty.
    int32_t taken_percent, dealt_percent;
} status_def;

typedef struct {
    int32_t taken_percent[MAX_ELEMENTS]; // Of the damage of each element.
    int32_t immune;                      // A bit for each status.
} defences;

typedef enum {
    MOVE_STRIKE,  // A blow with the weapon, `points` harder.
    MOVE_SPELL,   // Damage that ignores protection.
    MOVE_HEAL,    // By the caster's power.
    MOVE_CHARM,   // Only its status, and its cures.
    MOVE_DRAIN,   // A spell whose caster gains the HP.
    MOVE_SAP,     // Takes `points` MP.
    MOVE_STEAL,   // A monster's pocket; or, by a monster, `points` x 10 gold.
    MOVE_RESTORE, // From here on, only items: exactly `points` of HP.
    MOVE_REFRESH, // Exactly `points` MP.
    MOVE_POISON,  // Unless it is resisted, exactly `points` of harm.
} move_kind;

// What an attack, a tech, an item or a monster's move does, and how it looks.
typedef struct {
    char id[ID_BYTES];
    char label[LABEL_BYTES], about[LABEL_BYTES];
    move_kind kind;
    aim aim;
    move_area area;
    int32_t points;
    int element, status; // Or NONE.
    int32_t status_percent;
    int32_t cures; // A bit for each status.
    bool ranged;   // Done from where the fighter stands, rather than after running up.
    bool shakes;
    char effect[ID_BYTES], sound[ID_BYTES];
} move;

static inline bool move_is_a_remedy(const move *m) {
    return m->kind == MOVE_HEAL || m->kind == MOVE_RESTORE || m->kind == MOVE_REFRESH;
}

// Nobody is fallen outside battle, and only lingering statuses last, so only a plain remedy has a use there.
static inline field_use move_field_use(const move *m) {
    if (aim_is_at_foes(m->aim) || m->aim == AIM_FALLEN_ALLY || !(m->cures || (move_is_a_remedy(m) && m->points > 0)))
        return USE_NONE;
    return m->aim == AIM_ALLY ? USE_ON_HERO : USE_ON_ALL;
}

typedef struct {
    move use; // Holds the item's id and label, and a weapon's element.
    item_figures figures;
    field_use field_use;
    bool is_natural; // Part of a creature: never in a bag.
    int32_t wearers; // A bit for each hero.
    defences defences;
    int brews;  // The item that it can be brewed into, or NONE.
    char *text; // A document's.
} item_def;

// A shop or a trainer.
typedef struct {
    char id[ID_BYTES];
    counter_message offer;
    char guards[ID_BYTES]; // The group, on the map where it is kept, that a failed theft brings. May be empty.
} counter_def;

typedef struct {
    move move;
    int hero, slot;
    int32_t mp, tech_points; // Its cost, and how many points the hero needs to know it.
} tech_def;

typedef struct {
    move move;
    int techs[COMBO_MAX_TECHS], tech_count;
} combo_def;

typedef struct {
    char id[ID_BYTES];
    name_id label, sprite, small_sprite, portrait;
    char joins[ID_BYTES]; // The flag that brings it into the party; empty if it is there from the start.
    characteristics is;
    profession profession;
    int gear[GEAR_SLOTS]; // The items it starts with, or NONE.
    move attack;
    int techs[HERO_MAX_TECHS], tech_count;
} hero_def;

// How a monster fights: at first, and in each phase.
typedef struct {
    name_id sprite;
    int moves[MONSTER_MAX_MOVES], move_count;
    int32_t time_between_attacks, protection;
    defences defences;
} conduct;

typedef struct {
    conduct conduct;
    int32_t below_percent; // Of its HP.
    char says[MESSAGE_ID_BYTES];
    int summons[GROUP_MAX_MONSTERS - 1], summon_count;
} phase_def;

typedef struct {
    char id[ID_BYTES];
    name_id label;
    profile profile;
    conduct conduct;
    phase_def *phases; // By falling HP.
    int phase_count;
    int32_t hp;
    int32_t girth; // How far from its feet a hero stands to strike it, in units.
    int32_t attack_display_time;
    name_id attack_sound, attack_picture;
    int32_t flees_below_percent;
    int32_t range;  // From which it casts on the field ...
    int field_move; // ... this move; NONE unless it is a caster.
    int32_t xp, tech_points, gold;
    int loot, pocket; // Items, or NONE.
    int32_t loot_percent;
} monster_def;
