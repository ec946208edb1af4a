// spoils.c: what a victory brings, and the news of it.
#include "server/battle/fight.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

typedef struct {
    int32_t xp, tech_points, gold;
} spoils;

static text *add_page(battle *b, const char *sentence) {
    text *page = APPEND(b->pages, b->page_count);
    *page = text_of(sentence);
    return page;
}

static spoils count_spoils(const battle *b) {
    spoils total = {0};
    for (const fighter *f = b->fighters + b->hero_count; f < b->fighters + b->fighter_count; f++) {
        total.xp += f->monster->monster->xp;
        total.tech_points += f->monster->monster->tech_points;
        total.gold += f->monster->monster->gold;
    }
    return total;
}

static void loot(party *p, const monster_def *fallen) {
    if (fallen->loot == NONE || !dice_check(&p->dice, fallen->loot_percent)) return;
    const move *item = &p->adventure->items[fallen->loot].use;
    bool fits = progress_add_items(&p->progress, item->id, 1);
    text_add_message(
        add_page(p->battle, fits ? MESSAGE_ID("Found: *{1}*.") : MESSAGE_ID("Found: *{1}*, but the bag has no room.")),
        item->label);
}

static void reward(hero_state *hero, const adventure *a, spoils won) {
    vitals before = hero_full_vitals(hero, a);
    hero->xp = min_int(hero->xp + won.xp, STAT_MAX);
    hero->tech_points = min_int(hero->tech_points + won.tech_points, STAT_MAX);
    vitals after = hero_full_vitals(hero, a);
    hero->vitals.hp = hero->vitals.hp > 0 ? hero->vitals.hp + after.hp - before.hp : 1;
    hero->vitals.mp += after.mp - before.mp;
}

// Heroes share their experience, so they usually reach a level together; the news is then given once.
static void tell_levels(party *p, const seat *before) {
    const adventure *a = p->adventure;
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
        text_add_message(page, a->names[p->seats[i].def->label]);
        text_add_number(page, p->seats[i].profile.level);
    }
}

static void tell_techs(party *p, const seat *s, int32_t learnt) {
    for (int slot = 0; slot < s->def->tech_count; slot++) {
        if (!(learnt >> slot & 1)) continue;
        text *page = add_page(p->battle, MESSAGE_ID("{1} learns *{2}*!"));
        text_add_message(page, p->adventure->names[s->def->label]);
        text_add_message(page, p->adventure->techs[s->def->techs[slot]].move.label);
    }
}

void spoils_award(party *p) {
    battle *b = p->battle;
    spoils won = count_spoils(b);
    text *page = add_page(b, MESSAGE_ID("Victory! Experience: *+{1}*. Tech points: *+{2}*. Gold: *+{3}*."));
    text_add_number(page, won.xp);
    text_add_number(page, won.tech_points);
    text_add_number(page, won.gold);
    progress_add_gold(&p->progress, won.gold);
    p->progress.battles_won = min_int(p->progress.battles_won + 1, GOLD_MAX);
    if (b->group->flag[0]) progress_set_flag(&p->progress, b->group->flag, 1);
    for (int i = b->hero_count; i < b->fighter_count; i++) loot(p, b->fighters[i].monster->monster);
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
}
