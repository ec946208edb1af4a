// combat.c: blows, spells and gauges.
#include "shared/rules/rules.h"

#include "shared/base/number.h"

// A plain sum would leave the untrained far below three in four, or their lessons worthless under a floor.
int32_t rules_hit_percent(const profile *p) {
    return clamp_int(70 + (rules_skill(p, SKILL_COMBAT) + p->is.luck) / 3, 75, 98);
}

// Points as HP, grown with the level and by `percent`.
static int32_t scaled(int32_t points, const profile *p, int32_t percent) {
    return points * HP_PER_POINT * (100 + 8 * (p->level - 1) + percent) / 100;
}

static int32_t give_or_take(dice *d, int32_t hp) { return hp * dice_between(d, 90, 110) / 100; }

int32_t rules_attack(const profile *attacker, int32_t extra_points) {
    int32_t points = attacker->weapon + rules_damage_bonus(attacker->is.strength) + extra_points;
    return scaled(points, attacker, 2 * (attacker->is.dexterity - 10));
}

blow rules_strike(dice *d, const profile *attacker, int32_t extra_points, const profile *target, bool is_helpless) {
    if (!is_helpless && !dice_check(d, rules_hit_percent(attacker))) return (blow){.missed = true};
    bool critical = dice_check(d, attacker->is.luck / 2);
    int32_t attack = give_or_take(d, rules_attack(attacker, extra_points)) * (critical ? 2 : 1);
    return (blow){.critical = critical, .hp = max_int(1, attack - target->protection * HP_PER_POINT)};
}

int32_t rules_spell_power(const profile *caster, int32_t points) {
    return scaled(points, caster, 4 * (caster->is.power - 10) + caster->is.dexterity - 10);
}

int32_t rules_healing(dice *d, const profile *caster, int32_t points) {
    return max_int(1, give_or_take(d, rules_spell_power(caster, points)));
}

blow rules_spell(dice *d, const profile *caster, int32_t points) {
    if (dice_check(d, 8 - caster->is.luck / 2)) return (blow){.missed = true};
    return (blow){.hp = rules_healing(d, caster, points)};
}

int32_t rules_harm(const profile *victim, int32_t points) { return scaled(points, victim, 0); }

int32_t rules_scaled_damage(int32_t hp, int32_t percent) {
    int64_t wanted = (int64_t)hp * percent / 100;
    return percent == 0 ? 0 : wanted > INT32_MAX ? INT32_MAX : max_int(1, (int32_t)wanted);
}

int32_t rules_guarded(int32_t hp) { return hp - hp / 2; }

int32_t rules_toughened(int32_t monster_hp, int heroes) { return monster_hp * max_int(heroes, 3) / 3; }

int32_t rules_flee_percent(const profile *hero, int32_t fastest_monster_dexterity) {
    return clamp_int(60 + 4 * (hero->is.dexterity - fastest_monster_dexterity), 20, 95);
}

int32_t rules_hero_gauge(const profile *hero) { return max_int(90, 300 - 10 * hero->is.dexterity); }

int32_t rules_time_between_attacks(int32_t dexterity) { return max_int(90, 400 - 14 * dexterity); }

int32_t rules_monster_gauge(dice *d, int32_t time_between_attacks) {
    int32_t steps = time_between_attacks + dice_below(d, 40) - 10;
    return time_between_attacks > 150 ? steps + dice_below(d, 80) - 20 : steps;
}

int32_t rules_paced(int32_t steps, int battle_speed, int32_t pace_percent) {
    static const int32_t length_percent[BATTLE_SPEEDS] = {200, 160, 125, 100, 80, 65, 50, 40};
    return max_int(1, steps * length_percent[battle_speed - 1] / pace_percent);
}
