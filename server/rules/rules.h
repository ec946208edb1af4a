// rules.h: every formula of the game, as pure functions. docs/rules.md gives them in words.
#pragma once

#include "shared/base/dice.h"

enum { HP_PER_POINT = 10, LEVEL_MAX = 99, CHARACTERISTIC_MAX = 99 };

// 10 is an ordinary person.
typedef struct {
    int32_t strength, dexterity, constitution, intelligence, will, power, luck;
} characteristics;

typedef enum { PROFESSION_NONE, PROFESSION_WARRIOR, PROFESSION_HEALER, PROFESSION_THIEF } profession;

// All that the rules need to know of a hero or a monster.
typedef struct {
    characteristics is;
    profession profession;
    int32_t level;
    int32_t weapon, protection; // In points.
} profile;

typedef struct {
    int32_t hp, mp;
} vitals;

typedef struct {
    bool missed, critical;
    int32_t hp;
} blow;

int32_t rules_level(int32_t xp);
vitals rules_full_vitals(const profile *hero);

int32_t rules_damage_bonus(int32_t strength);
int32_t rules_base_skill(int32_t mean_characteristic);
int32_t rules_combat_skill(const profile *p);
int32_t rules_hit_percent(const profile *p);

blow rules_strike(dice *d, const profile *attacker, int32_t extra_points, const profile *target);
blow rules_spell(dice *d, const profile *caster, int32_t points);
int32_t rules_healing(dice *d, const profile *caster, int32_t points);
int32_t rules_guarded(int32_t hp);
int32_t rules_toughened(int32_t monster_hp, int heroes);
int32_t rules_flee_percent(const profile *hero, int32_t fastest_monster_dexterity);

// How long gauges take to fill, in steps.
int32_t rules_hero_gauge(const profile *hero);
int32_t rules_time_between_attacks(int32_t dexterity); // A monster's default.
int32_t rules_monster_gauge(dice *d, int32_t time_between_attacks);
