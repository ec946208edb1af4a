// terms.h: the words in which the rules, the wire and saves speak of heroes and items. The numbers are stored and sent:
// add to the end of a list.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ROLLED_CHARACTERISTICS = 6, CHARACTERISTICS = 7, CHARACTERISTIC_MAX = 99, SKILL_MAX = 100 };

// 10 is an ordinary person. Luck is never rolled.
typedef union {
    struct {
        int32_t strength, dexterity, constitution, intelligence, will, power, luck;
    };
    int32_t all[CHARACTERISTICS];
} characteristics;

typedef enum { PROFESSION_NONE, PROFESSION_WARRIOR, PROFESSION_HEALER, PROFESSION_THIEF, PROFESSIONS } profession;

typedef enum {
    SKILL_COMBAT,
    SKILL_HEALING,
    SKILL_HERBS,
    SKILL_POTIONS,
    SKILL_STEALING,
    SKILL_HUNTING,
    SKILL_TRAPS,
    SKILL_LOCKS,
    SKILL_APPRAISING,
    SKILLS,
} skill;

// What a hero wears. Each is also the class of the items that go there.
typedef enum { GEAR_WEAPON, GEAR_ARMOUR, GEAR_SHIELD, GEAR_RING, GEAR_SLOTS } gear_slot;

typedef enum {
    ITEM_WEAPON = GEAR_WEAPON,
    ITEM_ARMOUR = GEAR_ARMOUR,
    ITEM_SHIELD = GEAR_SHIELD,
    ITEM_RING = GEAR_RING,
    ITEM_FOOD,
    ITEM_DRINK,
    ITEM_MEDICINE,
    ITEM_POISON,
    ITEM_VALUABLE,
    ITEM_DOCUMENT,
    ITEM_CLASSES,
} item_class;

static inline bool item_class_is_worn(item_class class) { return (int)class < GEAR_SLOTS; }

typedef struct {
    item_class class;
    int32_t points, price;
    characteristics bonus; // To whoever wears it; may be negative.
} item_figures;

typedef enum { AREA_ONE, AREA_CIRCLE, AREA_LINE, AREA_SHAPES } area_shape;

// Who else a move touches beside the one that it is aimed at.
typedef struct {
    area_shape shape;
    int32_t reach; // In units: a circle's radius, or half a line's width.
} move_area;

typedef struct {
    int32_t hp, mp;
} vitals;
