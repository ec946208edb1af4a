// hero.c: a hero's figures, from its state and the adventure's definitions.
#include "server/campaign/hero.h"

#include <string.h>

#include "shared/base/number.h"

const hero_def *hero_definition(const hero_state *h, const adventure *a) {
    return &a->heroes[adventure_hero(a, h->id)];
}

bool hero_is_recruited(const hero_state *h, const adventure *a, const progress *p) {
    int index = adventure_hero(a, h->id);
    return index != NONE && (!a->heroes[index].joins[0] || tally_get(&p->flags, a->heroes[index].joins));
}

void text_add_hero(text *t, const hero_state *h, const adventure *a) {
    if (h->name[0])
        text_add_literal(t, h->name);
    else
        text_add_message(t, a->names[hero_definition(h, a)->label]);
}

int hero_gear(const hero_state *h, const adventure *a, gear_slot slot) {
    int item = h->gear[slot][0] ? adventure_item(a, h->gear[slot]) : NONE;
    return item != NONE && a->items[item].figures.class == (item_class)slot ? item : NONE;
}

profile hero_bare_profile(const hero_state *h, const adventure *a) {
    const hero_def *def = hero_definition(h, a);
    profile p = {.is = def->is,
                 .profession = h->profession == NONE ? def->profession : (profession)h->profession,
                 .level = rules_level(h->xp)};
    for (int i = 0; i < ROLLED_CHARACTERISTICS; i++)
        if (h->rolled.all[i]) p.is.all[i] = h->rolled.all[i];
    memcpy(p.trained, h->trained, sizeof p.trained);
    return p;
}

profile hero_profile(const hero_state *h, const adventure *a) {
    profile p = hero_bare_profile(h, a);
    for (gear_slot slot = 0; slot < GEAR_SLOTS; slot++) {
        int item = hero_gear(h, a, slot);
        if (item != NONE) rules_put_on(&p, &a->items[item].figures);
    }
    return p;
}

defences hero_defences(const hero_state *h, const adventure *a) {
    defences all = no_defences();
    for (gear_slot slot = 0; slot < GEAR_SLOTS; slot++) {
        int item = hero_gear(h, a, slot);
        if (item == NONE) continue;
        const defences *piece = &a->items[item].defences;
        all.immune |= piece->immune;
        for (int i = 0; i < MAX_ELEMENTS; i++)
            all.taken_percent[i] = all.taken_percent[i] * piece->taken_percent[i] / 100;
    }
    return all;
}

vitals hero_full_vitals(const hero_state *h, const adventure *a) {
    profile p = hero_profile(h, a);
    return rules_full_vitals(&p);
}

void hero_fit_vitals(hero_state *h, const adventure *a) {
    vitals full = hero_full_vitals(h, a);
    h->vitals = (vitals){clamp_int(h->vitals.hp, 1, full.hp), min_int(h->vitals.mp, full.mp)};
}

int32_t hero_techs(const hero_state *h, const adventure *a) {
    const hero_def *def = hero_definition(h, a);
    int32_t known = 0;
    for (int slot = 0; slot < def->tech_count; slot++)
        if (h->tech_points >= a->techs[def->techs[slot]].tech_points) known |= 1 << slot;
    return known;
}

int32_t hero_statuses(const hero_state *h, const adventure *a) {
    int32_t statuses = 0;
    for (int i = 0; i < HERO_MAX_AILMENTS; i++) {
        int status = FIND(a->statuses, a->status_count, h->ailments[i]);
        if (status != NONE) statuses |= 1 << status;
    }
    return statuses;
}

void hero_keep_statuses(hero_state *h, const adventure *a, int32_t statuses) {
    memset(h->ailments, 0, sizeof h->ailments);
    for (int i = 0, kept = 0; i < a->status_count && kept < HERO_MAX_AILMENTS; i++)
        if (statuses >> i & 1 && a->statuses[i].lingers) text_copy(h->ailments[kept++], ID_BYTES, a->statuses[i].id);
}
