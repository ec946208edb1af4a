// spoils.c: what a victory brings, and the news of it.
#include "server/battle/fight.h"

#include "server/campaign/effects.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

static text *add_page(battle *b, const char *sentence) {
    text *page = APPEND(b->pages, b->page_count);
    *page = text_of(sentence);
    return page;
}

void spoils_note_fall(party *p, const fighter *monster) {
    spoils *won = &p->battle->won;
    const monster_def *def = monster->monster->monster;
    won->xp = min_int(won->xp + def->xp, STAT_MAX);
    won->tech_points = min_int(won->tech_points + def->tech_points, STAT_MAX);
    won->gold = min_int(won->gold + def->gold + monster->monster->stolen_gold, GOLD_MAX);
    if (def->loot != NONE && dice_check(&p->dice, def->loot_percent)) *APPEND(won->loot, won->loot_count) = def->loot;
}

static void loot(party *p, const move *item) {
    bool fits = progress_add_items(&p->progress, item->id, 1);
    text_add_message(
        add_page(p->battle, fits ? MESSAGE_ID("Found: *{1}*.") : MESSAGE_ID("Found: *{1}*, but the bag has no room.")),
        item->label);
}

// The best healer who is standing tends the others who are, if their skill does not fail them.
static void give_first_aid(party *p) {
    const fighter *healer = NULL;
    FOR_EACH_HERO (f, p->battle)
        if (fighter_stands(f) &&
            (!healer || rules_skill(&f->profile, SKILL_HEALING) > rules_skill(&healer->profile, SKILL_HEALING)))
            healer = f;
    if (!healer || !dice_check(&p->dice, rules_skill(&healer->profile, SKILL_HEALING))) return;
    bool helped = false;
    FOR_EACH_HERO (f, p->battle) {
        if (!fighter_stands(f) || f->vitals->hp == f->full.hp) continue;
        vitals offered = {.hp = rules_first_aid(&healer->profile, f->full.hp)};
        show_number(p, CUE_HEALING, f, remedy_take(f->vitals, f->full, offered).hp);
        helped = true;
    }
    if (helped) party_notify(p, NOTICE_NEWS, show_about(p, MESSAGE_ID("{1} binds the party's wounds."), healer));
}

// Not of a group that has only been put to flight.
static void set_flags(party *p) {
    const battle *b = p->battle;
    const group_def *group = b->first_group;
    for (;; group = group->next) {
        if (group->flag[0] && !instance_call(b->where, group, &p->progress))
            progress_set_flag(&p->progress, group->flag, 1);
        if (group == b->group) return;
    }
}

static void reward(hero_state *hero, const adventure *a, spoils won) {
    vitals before = hero_full_vitals(hero, a);
    hero->xp = min_int(hero->xp + won.xp, STAT_MAX);
    hero->tech_points =
        min_int(hero->tech_points + rules_learnt(won.tech_points, hero_profile(hero, a).is.intelligence), STAT_MAX);
    vitals after = hero_full_vitals(hero, a);
    hero->vitals.hp = hero->vitals.hp > 0 ? hero->vitals.hp + after.hp - before.hp : 1;
    hero->vitals.mp += after.mp - before.mp;
}

// Heroes share their experience, so they usually reach a level together; the news is then given once.
static void tell_levels(party *p, const seat *before) {
    int alike = 0;
    for (int i = 0; i < p->seat_count; i++)
        alike += p->seats[i].profile.level > before[i].profile.level &&
                 p->seats[i].profile.level == p->seats[0].profile.level;
    if (alike == p->seat_count && alike > 1) {
        text_add_number(add_page(p->battle, MESSAGE_ID("Everyone reaches *level {1}*!")), p->seats[0].profile.level);
        return;
    }
    for (int i = 0; i < p->seat_count; i++) {
        if (p->seats[i].profile.level == before[i].profile.level) continue;
        text *page = add_page(p->battle, MESSAGE_ID("{1} reaches *level {2}*!"));
        text_add_hero(page, seat_hero(p, &p->seats[i]), p->adventure);
        text_add_number(page, p->seats[i].profile.level);
    }
}

static void tell_techs(party *p, const seat *s, int32_t learnt) {
    for (int slot = 0; slot < s->def->tech_count; slot++) {
        if (!(learnt >> slot & 1)) continue;
        text *page = add_page(p->battle, MESSAGE_ID("{1} learns *{2}*!"));
        text_add_hero(page, seat_hero(p, s), p->adventure);
        text_add_message(page, p->adventure->techs[s->def->techs[slot]].move.label);
    }
}

static bool is_known(const party *p, const seat *seats, const combo_def *combo) {
    int known = 0;
    for (int i = 0; i < combo->tech_count; i++) {
        const tech_def *tech = &p->adventure->techs[combo->techs[i]];
        for (const seat *s = seats; s < END_OF(seats, p->seat_count); s++)
            known += s->def == &p->adventure->heroes[tech->hero] && s->techs >> tech->slot & 1;
    }
    return known == combo->tech_count;
}

static void tell_combos(party *p, const seat *before) {
    for (const combo_def *c = p->adventure->combos; c < END_OF(p->adventure->combos, p->adventure->combo_count); c++)
        if (is_known(p, p->seats, c) && !is_known(p, before, c))
            text_add_message(add_page(p->battle, MESSAGE_ID("A new combo: *{1}*!")), c->move.label);
}

void spoils_award(party *p) {
    battle *b = p->battle;
    spoils won = b->won;
    give_first_aid(p);
    text *page = add_page(b, MESSAGE_ID("Victory! Experience: *+{1}*. Tech points: *+{2}*. Gold: *+{3}*."));
    text_add_number(page, won.xp);
    text_add_number(page, won.tech_points);
    text_add_number(page, won.gold);
    progress_add_gold(&p->progress, won.gold);
    p->progress.battles_won = min_int(p->progress.battles_won + 1, GOLD_MAX);
    set_flags(p);
    for (int i = 0; i < won.loot_count; i++) loot(p, &p->adventure->items[won.loot[i]].use);
    party_send_bag(p);

    seat before[PARTY_SEATS];
    memcpy(before, p->seats, sizeof before);
    for (int i = 0; i < p->progress.hero_count; i++)
        if (adventure_hero(p->adventure, p->progress.heroes[i].id) != NONE)
            reward(&p->progress.heroes[i], p->adventure, won);
    party_refresh_seats(p);
    b->first_growth_page = b->page_count;
    tell_levels(p, before);
    for (int i = 0; i < p->seat_count; i++) tell_techs(p, &p->seats[i], p->seats[i].techs & ~before[i].techs);
    tell_combos(p, before);
}
