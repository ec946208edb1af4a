// skills.c: the nine skills, and the prices that follow from them.
#include "shared/rules/rules.h"

#include "shared/base/number.h"

int32_t rules_base_skill(int32_t mean_characteristic) {
    if (mean_characteristic <= 11) return 0;
    if (mean_characteristic <= 14) return 10;
    if (mean_characteristic <= 16) return 15;
    return mean_characteristic == 17 ? 20 : 30;
}

static int32_t aptitude(const characteristics *is, skill which) {
    switch (which) {
    case SKILL_COMBAT: return (is->strength + is->dexterity + is->intelligence) / 3;
    case SKILL_HERBS: return (is->intelligence + is->will) / 2;
    case SKILL_POTIONS: return (is->intelligence + is->power) / 2;
    case SKILL_STEALING: return (is->dexterity + is->luck) / 2;
    case SKILL_HUNTING: return (is->dexterity + is->constitution) / 2;
    case SKILL_TRAPS: return (is->intelligence + is->luck) / 2;
    case SKILL_APPRAISING: return is->intelligence;
    default: return (is->dexterity + is->intelligence) / 2; // Healing, and picking locks.
    }
}

int32_t rules_skill(const profile *p, skill which) {
    static const int32_t apprenticeship[PROFESSIONS][SKILLS] = {
        [PROFESSION_WARRIOR] = {[SKILL_COMBAT] = 40},
        [PROFESSION_HEALER] = {[SKILL_HEALING] = 20, [SKILL_HERBS] = 20, [SKILL_POTIONS] = 20},
        [PROFESSION_THIEF] = {[SKILL_COMBAT] = 10, [SKILL_STEALING] = 30},
    };
    return min_int(rules_base_skill(aptitude(&p->is, which)) + apprenticeship[p->profession][which] + p->trained[which],
                   SKILL_MAX);
}

int32_t rules_skill_percent(const profile *p, skill which, int32_t bonus) {
    return clamp_int(rules_skill(p, which) + bonus, 5, 95);
}

int32_t rules_theft_percent(const profile *thief, int32_t price) {
    return rules_skill_percent(thief, SKILL_STEALING, 20 - square_root(price));
}

int32_t rules_lesson_price(int32_t trained) { return 40 + 8 * trained; }

int32_t rules_selling_price(const item_figures *item, int32_t appraising) {
    return item->price * (item->class == ITEM_VALUABLE ? 50 + appraising / 2 : 40 + appraising / 4) / 100;
}

int32_t rules_first_aid(const profile *healer, int32_t full_hp) {
    return full_hp * (5 + rules_skill(healer, SKILL_HEALING) / 5) / 100;
}
