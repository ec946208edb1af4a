// counters.c: shops and trainers. A task names the price that its player was shown, and is refused unless that is
// right.
#include "server/menus/desk.h"

#include "server/battle/battle.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "shared/base/number.h"

enum { GRUDGE_BATTLES = 3 };

// It holds how many battles the party must have won to be served again. No map's id is empty, so it is no map's flag.
static void grudge_flag(char flag[SCOPED_ID_BYTES], const counter_def *shop) { scoped_id(flag, "", shop->id); }

static int32_t appraising(const party *p) {
    return rules_skill(&party_best_at(p, SKILL_APPRAISING, NULL)->profile, SKILL_APPRAISING);
}

void counter_open(party *p, player *who, const counter_def *counter) {
    char grudge[SCOPED_ID_BYTES];
    grudge_flag(grudge, counter);
    if (tally_get(&p->progress.flags, grudge) > p->progress.battles_won) {
        player_notify(who, NOTICE_TROUBLE, text_of(MESSAGE_ID("Thieves are not served here. Give it a few battles.")));
        return;
    }
    who->counter = counter;
    who->appraising = appraising(p);
    heroes_settle(p, who->seat);
    message m = {.type = MESSAGE_COUNTER, .counter = counter->offer};
    m.counter.appraising = who->appraising;
    player_send(who, &m);
}

void counter_close(player *who) {
    if (!who->counter) return;
    who->counter = NULL;
    player_send(who, &(message){.type = MESSAGE_COUNTER});
    player_void_input(who);
}

static bool is_on_offer(desk *d) {
    const counter_message *offer = &d->who->counter->offer;
    for (int i = 0; i < offer->count; i++)
        if (offer->wares[i] == d->task->what) return true;
    return desk_refuse(d, MESSAGE_ID("That is not on offer here."));
}

static bool is_priced(desk *d, int32_t price) {
    return d->task->price == price || desk_refuse(d, MESSAGE_ID("That is not the price."));
}

bool task_buy(desk *d) {
    progress *p = &d->party->progress;
    int32_t cost = d->task->count * d->item->figures.price;
    if (!is_on_offer(d) || !is_priced(d, d->item->figures.price)) return false;
    if (d->task->count == 0) return desk_refuse(d, MESSAGE_ID("That cannot be done."));
    if (cost > p->gold) return desk_refuse(d, MESSAGE_ID("Not enough gold."));
    if (!progress_add_items(p, d->item->use.id, d->task->count))
        return desk_refuse(d, MESSAGE_ID("The bag has no room."));
    progress_add_gold(p, -cost);
    return desk_done_with_item(d, MESSAGE_ID("Bought: *{1}*."));
}

bool task_sell(desk *d) {
    int32_t price = rules_selling_price(&d->item->figures, d->who->appraising);
    if (!is_priced(d, price) || !task_drop(d)) return false;
    progress_add_gold(&d->party->progress, d->task->count * price);
    return desk_done_with_item(d, MESSAGE_ID("Sold: *{1}*."));
}

// The party pays for what it does not get, and is shut out for a while. The shop calls its guards, if it has any.
static void get_caught(party *p, player *thief, int32_t price) {
    seat *s = thief->seat;
    const counter_def *shop = thief->counter;
    char grudge[SCOPED_ID_BYTES];
    grudge_flag(grudge, shop);
    progress_set_flag(&p->progress, grudge, p->progress.battles_won + GRUDGE_BATTLES);
    text news = text_of(MESSAGE_ID("{1} has been caught stealing, and fined *{2} gold*!"));
    text_add_literal(&news, thief->name);
    text_add_number(&news, min_int(price, p->progress.gold));
    progress_add_gold(&p->progress, -min_int(price, p->progress.gold));
    p->wants_save = true;
    const place *here = s->where->place;
    const group_def *guards = shop->guards[0] ? FIND_ELEMENT(here->groups, here->group_count, shop->guards) : NULL;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i] && p->present[i]->counter == shop) counter_close(p->present[i]);
    party_notify(p, NOTICE_TROUBLE, news);
    party_show_on_map(p, s->where, CUE_SOUND, "alarm", &s->actor);
    if (guards && instance_call(s->where, guards, &p->progress)) battle_begin(p, s, thief->member, guards);
}

bool task_steal(desk *d) {
    party *p = d->party;
    if (!is_on_offer(d)) return false;
    if (!dice_check(&p->dice, rules_theft_percent(&d->who->seat->profile, d->item->figures.price))) {
        get_caught(p, d->who, d->item->figures.price);
        return desk_refuse(d, "");
    }
    if (!progress_add_items(&p->progress, d->item->use.id, 1))
        return desk_refuse(d, MESSAGE_ID("The bag has no room."));
    return desk_done_with_item(d, MESSAGE_ID("Stolen: *{1}*."));
}

bool task_train(desk *d) {
    if (!is_on_offer(d)) return false;
    hero_state *pupil = d->hero;
    profile now = hero_profile(pupil, d->party->adventure);
    int32_t *trained = &pupil->trained[d->task->what];
    int32_t price = rules_lesson_price(*trained);
    if (!is_priced(d, price)) return false;
    if (rules_skill(&now, d->task->what) == SKILL_MAX || *trained + LESSON_POINTS > SKILL_MAX)
        return desk_refuse(d, MESSAGE_ID("There is nothing more to learn."));
    if (price > pupil->xp - pupil->spent_xp) return desk_refuse(d, MESSAGE_ID("Not enough experience."));
    pupil->spent_xp += price;
    *trained += LESSON_POINTS;
    return true;
}
