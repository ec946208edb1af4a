// rules.c: the formulas.
#include "server/rules/rules.h"

#include "shared/base/number.h"

int32_t rules_level(int32_t xp) {
    int32_t level = 1;
    while (level < LEVEL_MAX && xp >= 20 * level * (level + 1)) level++;
    return level;
}

vitals rules_full_vitals(const profile *hero) {
    int32_t gained = hero->level - 1;
    return (vitals){.hp = hero->is.constitution * HP_PER_POINT + gained * (hero->is.constitution + 6),
                    .mp = 2 * hero->is.power + gained * hero->is.power / 5};
}

int32_t rules_damage_bonus(int32_t strength) {
    if (strength <= 11) return 0;
    if (strength <= 13) return 1;
    return strength <= 17 ? strength - 12 : 7 + 2 * (strength - 18);
}

int32_t rules_base_skill(int32_t mean_characteristic) {
    if (mean_characteristic <= 11) return 0;
    if (mean_characteristic <= 14) return 10;
    if (mean_characteristic <= 16) return 15;
    return mean_characteristic == 17 ? 20 : 30;
}

int32_t rules_combat_skill(const profile *p) {
    static const int32_t training[] = {[PROFESSION_WARRIOR] = 40, [PROFESSION_THIEF] = 10};
    return rules_base_skill((p->is.strength + p->is.dexterity + p->is.intelligence) / 3) + training[p->profession];
}

int32_t rules_hit_percent(const profile *p) { return clamp_int(rules_combat_skill(p) + 30 + p->is.luck, 75, 98); }

// Points as HP, grown with the level and by `percent`, give or take a tenth.
static int32_t scaled(dice *d, int32_t points, const profile *p, int32_t percent) {
    int32_t hp = points * HP_PER_POINT * (100 + 8 * (p->level - 1) + percent) / 100;
    return hp * dice_between(d, 90, 110) / 100;
}

blow rules_strike(dice *d, const profile *attacker, int32_t extra_points, const profile *target) {
    if (!dice_check(d, rules_hit_percent(attacker))) return (blow){.missed = true};
    bool critical = dice_check(d, attacker->is.luck / 2);
    int32_t points = attacker->weapon + rules_damage_bonus(attacker->is.strength) + extra_points;
    int32_t attack = scaled(d, points, attacker, 2 * (attacker->is.dexterity - 10)) * (critical ? 2 : 1);
    return (blow){.critical = critical, .hp = max_int(1, attack - target->protection * HP_PER_POINT)};
}

int32_t rules_healing(dice *d, const profile *caster, int32_t points) {
    return max_int(1, scaled(d, points, caster, 4 * (caster->is.power - 10) + caster->is.dexterity - 10));
}

blow rules_spell(dice *d, const profile *caster, int32_t points) {
    if (dice_check(d, 8 - caster->is.luck / 2)) return (blow){.missed = true};
    return (blow){.hp = rules_healing(d, caster, points)};
}

int32_t rules_guarded(int32_t hp) { return (hp + 1) / 2; }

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
