// tasks.c: the checks that tasks have in common, and the answer that each gets.
#include "server/menus/desk.h"

#include "server/menus/sheets.h"

enum {
    NEEDS_HERO = 1,     // The player's own, or one that nobody holds.
    NEEDS_ANY_HERO = 2, // Any in the party.
    NEEDS_ITEM = 4,
    NEEDS_IT_IN_BAG = 8,
    NEEDS_SHOP = 16,
    NEEDS_TRAINER = 32,
    CHANGES_NOTHING = 64,
};

static const struct {
    bool (*carry_out)(desk *d);
    int needs;
} kinds[TASKS] = {
    [TASK_EQUIP] = {task_equip, NEEDS_HERO | NEEDS_ITEM | NEEDS_IT_IN_BAG},
    [TASK_UNEQUIP] = {task_unequip, NEEDS_HERO},
    [TASK_USE] = {task_use, NEEDS_ITEM | NEEDS_IT_IN_BAG},
    [TASK_DROP] = {task_drop, NEEDS_ITEM | NEEDS_IT_IN_BAG},
    [TASK_REORDER] = {task_reorder, NEEDS_ITEM | NEEDS_IT_IN_BAG},
    [TASK_CAST] = {task_cast, NEEDS_HERO},
    [TASK_SWAP] = {task_swap, NEEDS_HERO},
    [TASK_HOLD] = {task_hold, NEEDS_ANY_HERO},
    [TASK_ROLL] = {task_roll, NEEDS_ANY_HERO | CHANGES_NOTHING},
    [TASK_SHAPE] = {task_shape, NEEDS_ANY_HERO},
    [TASK_BUY] = {task_buy, NEEDS_SHOP | NEEDS_ITEM},
    [TASK_SELL] = {task_sell, NEEDS_SHOP | NEEDS_ITEM | NEEDS_IT_IN_BAG},
    [TASK_STEAL] = {task_steal, NEEDS_SHOP | NEEDS_ITEM},
    [TASK_TRAIN] = {task_train, NEEDS_TRAINER | NEEDS_HERO},
};

bool desk_refuse(desk *d, const char *sentence) {
    d->words = text_of(sentence);
    return false;
}

bool desk_done_with_item(desk *d, const char *sentence) {
    d->words = text_of(sentence);
    text_add_message(&d->words, d->item->use.label);
    return true;
}

static hero_state *recruit_numbered(const party *p, int32_t index) {
    const adventure *a = p->adventure;
    if (index >= a->hero_count) return NULL;
    hero_state *hero = FIND_ELEMENT(p->progress.heroes, p->progress.hero_count, a->heroes[index].id);
    return hero_is_recruited(hero, a, &p->progress) ? hero : NULL;
}

static bool is_free_to_act(const party *p, const player *who) {
    return who->seat && !party_is_held(p) && !who->seat->held_until && !who->talk && !who->handling;
}

static bool meets_needs(desk *d, int needs) {
    party *p = d->party;
    counter_kind at = d->who->counter ? d->who->counter->offer.kind : COUNTER_CLOSED;
    if (!is_free_to_act(p, d->who) || (needs & NEEDS_SHOP && at != COUNTER_SHOP) ||
        (needs & NEEDS_TRAINER && at != COUNTER_TRAINER))
        return desk_refuse(d, MESSAGE_ID("That cannot be done now."));
    if ((needs & (NEEDS_HERO | NEEDS_ANY_HERO) && !d->hero) || (needs & NEEDS_ITEM && !d->item))
        return desk_refuse(d, MESSAGE_ID("That cannot be done."));
    if (needs & NEEDS_HERO && !party_may_direct(p, d->who, d->hero))
        return desk_refuse(d, MESSAGE_ID("That hero is a friend's."));
    if (needs & NEEDS_IT_IN_BAG && !tally_get(&p->progress.bag, d->item->use.id))
        return desk_refuse(d, MESSAGE_ID("There is none left."));
    return true;
}

static bool carry_out(desk *d) {
    party *p = d->party;
    task_kind kind = d->task->kind;
    if (kind == TASK_LEAVE) {
        counter_close(d->who);
        return true;
    }
    if (kind == TASKS) return desk_refuse(d, MESSAGE_ID("That cannot be done."));
    if (!meets_needs(d, kinds[kind].needs) || !kinds[kind].carry_out(d)) return false;
    if (kinds[kind].needs & CHANGES_NOTHING) return true;
    party_refresh_seats(p);
    if (kinds[kind].needs & NEEDS_ITEM || kind == TASK_UNEQUIP) party_send_bag(p);
    p->wants_save = true;
    return true;
}

void tasks_take(party *p, player *from, const task_message *task) {
    const adventure *a = p->adventure;
    desk d = {p,
              from,
              task,
              recruit_numbered(p, task->hero),
              recruit_numbered(p, task->other),
              task->what < a->item_count ? &a->items[task->what] : NULL};
    bool done = carry_out(&d);
    sheets_send_changes(p);
    player_send(from, &(message){.type = MESSAGE_OUTCOME, .outcome = {task->kind, done, d.words}});
}
