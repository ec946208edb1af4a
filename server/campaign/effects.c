// effects.c: remedies and resistances.
#include "server/campaign/effects.h"

#include "shared/base/number.h"

vitals remedy_offered(dice *d, const move *m, const profile *caster) {
    switch (m->kind) {
    case MOVE_HEAL: return (vitals){.hp = m->points ? rules_healing(d, caster, m->points) : 0};
    case MOVE_RESTORE: return (vitals){.hp = m->points * HP_PER_POINT};
    case MOVE_REFRESH: return (vitals){.mp = m->points};
    default: return (vitals){0};
    }
}

vitals remedy_take(vitals *now, vitals full, vitals offered) {
    vitals gained = {min_int(offered.hp, full.hp - now->hp), min_int(offered.mp, full.mp - now->mp)};
    now->hp += gained.hp;
    now->mp += gained.mp;
    return gained;
}

bool status_is_resisted(dice *d, const adventure *a, int status, const profile *victim, const defences *wards) {
    if (wards->immune >> status & 1) return true;
    switch (a->statuses[status].resisted) {
    case RESISTED_AS_POISON: return dice_check(d, rules_poison_resistance(victim));
    case RESISTED_AS_DISEASE: return dice_check(d, rules_disease_resistance(victim));
    case RESISTED_BY_WILL: return dice_check(d, rules_will_resistance(victim));
    default: return false;
    }
}
