// growth.c: characteristics, levels, gear and resistances.
#include "shared/rules/rules.h"

#include "shared/base/number.h"

int32_t rules_roll_characteristic(dice *d) {
    int32_t sum = 0;
    for (int die = 0; die < 3; die++) sum += dice_between(d, 1, 6);
    return sum;
}

int32_t rules_xp_for_level(int32_t level) { return 20 * level * (level - 1); }

int32_t rules_level(int32_t xp) {
    int32_t level = 1;
    while (level < LEVEL_MAX && xp >= rules_xp_for_level(level + 1)) level++;
    return level;
}

int32_t rules_learnt(int32_t tech_points, int32_t intelligence) {
    return (tech_points * (10 + max_int(intelligence, 10)) + 10) / 20;
}

vitals rules_full_vitals(const profile *hero) {
    int32_t gained = hero->level - 1;
    return (vitals){.hp = hero->is.constitution * HP_PER_POINT + gained * (hero->is.constitution + 6),
                    .mp = 2 * hero->is.power + gained * hero->is.power / 5};
}

void rules_put_on(profile *hero, const item_figures *gear) {
    *(gear->class == ITEM_WEAPON ? &hero->weapon : &hero->protection) += gear->points;
    for (int i = 0; i < CHARACTERISTICS; i++)
        hero->is.all[i] = clamp_int(hero->is.all[i] + gear->bonus.all[i], 1, CHARACTERISTIC_MAX);
}

int32_t rules_damage_bonus(int32_t strength) {
    if (strength <= 11) return 0;
    if (strength <= 13) return 1;
    return strength <= 17 ? strength - 12 : 7 + 2 * (strength - 18);
}

int32_t rules_poison_resistance(const profile *p) { return p->is.constitution + p->is.will / 2; }
int32_t rules_disease_resistance(const profile *p) { return p->is.constitution + p->is.will; }
int32_t rules_will_resistance(const profile *p) { return 2 * p->is.will; }
