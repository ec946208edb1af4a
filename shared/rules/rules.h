// rules.h: every formula of the game, as pure functions. docs/rules.md gives them in words. The server decides with
// them; a client only previews.
#pragma once

#include "shared/base/dice.h"
#include "shared/base/terms.h"

enum {
    HP_PER_POINT = 10,
    LEVEL_MAX = 99,
    LESSON_POINTS = 5, // What one lesson adds to a skill.
    BATTLE_SPEEDS = 8,
    USUAL_BATTLE_SPEED = 4,
};

// All that the rules need to know of a hero or a monster.
typedef struct {
    characteristics is;
    profession profession;
    int32_t level;
    int32_t weapon, protection; // In points.
    int32_t trained[SKILLS];
} profile;

typedef struct {
    bool missed, critical;
    int32_t hp;
} blow;

// growth.c: what a hero is.
int32_t rules_roll_characteristic(dice *d); // 3d6.
int32_t rules_level(int32_t xp);
int32_t rules_xp_for_level(int32_t level);
int32_t rules_learnt(int32_t tech_points, int32_t intelligence); // What a hero makes of those won.
vitals rules_full_vitals(const profile *hero);
void rules_put_on(profile *hero, const item_figures *gear);
int32_t rules_damage_bonus(int32_t strength);
int32_t rules_poison_resistance(const profile *p); // These three are percentages.
int32_t rules_disease_resistance(const profile *p);
int32_t rules_will_resistance(const profile *p);

// skills.c: what a hero can do, and what things cost.
int32_t rules_base_skill(int32_t mean_characteristic);
int32_t rules_skill(const profile *p, skill which);
int32_t rules_skill_percent(const profile *p, skill which, int32_t bonus); // Never sure, and never hopeless.
int32_t rules_theft_percent(const profile *thief, int32_t price);
int32_t rules_lesson_price(int32_t trained); // In experience.
int32_t rules_selling_price(const item_figures *item, int32_t appraising);
int32_t rules_first_aid(const profile *healer, int32_t full_hp);

// combat.c
int32_t rules_hit_percent(const profile *p);
int32_t rules_attack(const profile *attacker, int32_t extra_points); // In HP, before luck and protection.
blow rules_strike(dice *d, const profile *attacker, int32_t extra_points, const profile *target, bool is_helpless);
int32_t rules_spell_power(const profile *caster, int32_t points); // In HP, before luck.
blow rules_spell(dice *d, const profile *caster, int32_t points);
int32_t rules_healing(dice *d, const profile *caster, int32_t points);
int32_t rules_harm(const profile *victim, int32_t points); // Of a status, at each pulse.
int32_t rules_scaled_damage(int32_t hp, int32_t percent);  // At least 1, unless the percentage is 0.
int32_t rules_guarded(int32_t hp);
int32_t rules_toughened(int32_t monster_hp, int heroes);
int32_t rules_flee_percent(const profile *hero, int32_t fastest_monster_dexterity);

// How long gauges take to fill, in steps.
int32_t rules_hero_gauge(const profile *hero);
int32_t rules_time_between_attacks(int32_t dexterity); // A monster's default.
int32_t rules_monster_gauge(dice *d, int32_t time_between_attacks);
int32_t rules_paced(int32_t steps, int battle_speed, int32_t pace_percent);
