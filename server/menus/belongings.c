// belongings.c: gear, the bag, and remedies outside battle.
#include "server/menus/desk.h"

#include "server/campaign/effects.h"
#include "shared/base/memory.h"

enum { BREWING_BONUS = 45 };

static bool change_gear(desk *d, gear_slot slot, const char *new_piece) {
    progress *p = &d->party->progress;
    char *worn = d->hero->gear[slot];
    if (worn[0] && !progress_add_items(p, worn, 1)) return desk_refuse(d, MESSAGE_ID("The bag has no room."));
    if (new_piece[0]) progress_add_items(p, new_piece, -1);
    text_copy(worn, ID_BYTES, new_piece);
    hero_fit_vitals(d->hero, d->party->adventure);
    return true;
}

bool task_equip(desk *d) {
    if (!item_class_is_worn(d->item->figures.class) || d->item->is_natural || !(d->item->wearers >> d->task->hero & 1))
        return desk_refuse(d, MESSAGE_ID("That hero cannot wear it."));
    return change_gear(d, (gear_slot)d->item->figures.class, d->item->use.id);
}

bool task_unequip(desk *d) {
    if (d->task->what >= GEAR_SLOTS || !d->hero->gear[d->task->what][0])
        return desk_refuse(d, MESSAGE_ID("That cannot be done."));
    return change_gear(d, d->task->what, "");
}

static bool would_help(const adventure *a, const move *m, const hero_state *patient) {
    vitals full = hero_full_vitals(patient, a);
    bool lacks = m->kind == MOVE_REFRESH ? patient->vitals.mp < full.mp : patient->vitals.hp < full.hp;
    return (move_is_a_remedy(m) && m->points > 0 && lacks) || m->cures & hero_statuses(patient, a);
}

// False, with nothing changed, unless it does someone good.
static bool apply_remedy(desk *d, const move *m, const profile *caster) {
    party *p = d->party;
    const adventure *a = p->adventure;
    bool helped = false;
    for (hero_state *h = p->progress.heroes; h < END_OF(p->progress.heroes, p->progress.hero_count); h++) {
        bool is_meant = move_field_use(m) == USE_ON_ALL ? hero_is_recruited(h, a, &p->progress) : h == d->other;
        if (!is_meant || !would_help(a, m, h)) continue;
        remedy_take(&h->vitals, hero_full_vitals(h, a), remedy_offered(&p->dice, m, caster));
        hero_keep_statuses(h, a, hero_statuses(h, a) & ~m->cures);
        helped = true;
    }
    return helped || desk_refuse(d, MESSAGE_ID("It would do no good."));
}

static bool brew(desk *d) {
    party *p = d->party;
    const move *potion = &p->adventure->items[d->item->brews].use;
    const seat *brewer = party_best_at(p, SKILL_POTIONS, NULL);
    if (!progress_add_items(&p->progress, potion->id, 1)) return desk_refuse(d, MESSAGE_ID("The bag has no room."));
    bool works = dice_check(&p->dice, rules_skill_percent(&brewer->profile, SKILL_POTIONS, BREWING_BONUS));
    if (!works) progress_add_items(&p->progress, potion->id, -1);
    progress_add_items(&p->progress, d->item->use.id, -1);
    d->words = text_of(works ? MESSAGE_ID("{1} brews: *{2}*.") : MESSAGE_ID("{1} spoils the *{2}*."));
    text_add_hero(&d->words, seat_hero(p, brewer), p->adventure);
    text_add_message(&d->words, potion->label);
    return true;
}

bool task_use(desk *d) {
    switch (d->item->field_use) {
    case USE_READ: d->words = text_of(d->item->text); return true;
    case USE_BREW: return brew(d);
    case USE_NONE: return desk_refuse(d, MESSAGE_ID("That has no use here."));
    default:
        return apply_remedy(d, &d->item->use, &d->who->seat->profile) &&
               progress_add_items(&d->party->progress, d->item->use.id, -1);
    }
}

bool task_drop(desk *d) {
    return (d->task->count > 0 && progress_add_items(&d->party->progress, d->item->use.id, -d->task->count)) ||
           desk_refuse(d, MESSAGE_ID("The party does not have that many."));
}

bool task_reorder(desk *d) {
    const adventure *a = d->party->adventure;
    const tallies *bag = &d->party->progress.bag;
    tally *one = FIND_ELEMENT(bag->all, bag->count, d->item->use.id);
    tally *other =
        d->task->other < a->item_count ? FIND_ELEMENT(bag->all, bag->count, a->items[d->task->other].use.id) : NULL;
    if (!other) return desk_refuse(d, MESSAGE_ID("There is none left."));
    tally held = *one;
    *one = *other;
    *other = held;
    return true;
}

bool task_cast(desk *d) {
    const adventure *a = d->party->adventure;
    const tech_def *tech = d->task->what < a->tech_count ? &a->techs[d->task->what] : NULL;
    if (!tech || tech->hero != d->task->hero || !(hero_techs(d->hero, a) >> tech->slot & 1) ||
        move_field_use(&tech->move) == USE_NONE)
        return desk_refuse(d, MESSAGE_ID("That has no use here."));
    if (tech->mp > d->hero->vitals.mp) return desk_refuse(d, MESSAGE_ID("Not enough MP."));
    profile caster = hero_profile(d->hero, a);
    if (!apply_remedy(d, &tech->move, &caster)) return false;
    d->hero->vitals.mp -= tech->mp;
    return true;
}
