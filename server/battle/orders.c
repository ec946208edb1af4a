// orders.c: who decides what a fighter does, and whether the rules allow it.
#include "server/battle/fight.h"

enum { PATIENCE_STEPS = SECONDS(20) };

player *orders_commander(party *p, const fighter *hero) {
    player *commander = hero->seat->holder;
    if (!commander && !hero->seat->dropped_at && !p->roll->auto_followers) commander = party_leader(p)->holder;
    return commander && !party_is_idle(p, commander) ? commander : NULL;
}

void orders_give(party *p, fighter *f, order o) {
    combos_withdraw(p, f);
    if (o.verb == VERB_ITEM) { // Reserved now, so that two players cannot both use the last one.
        progress_add_items(&p->progress, o.move->id, -1);
        party_send_bag(p);
    }
    f->order = o;
    f->order.number = ++p->battle->orders;
    f->state = TURN_QUEUED;
    f->pointing_at = 0;
}

// A theft may have filled the bag meanwhile.
static void give_back_item(party *p, const move *reserved) {
    if (!progress_add_items(&p->progress, reserved->id, 1))
        party_notify(p, NOTICE_TROUBLE, text_of(MESSAGE_ID("The bag has no room.")));
    party_send_bag(p);
}

void orders_cancel(party *p, fighter *f) {
    const fighter *leader = f->order.leader;
    combos_withdraw(p, f);
    if (f->state == TURN_QUEUED && f->order.verb == VERB_ITEM && f->order.move) give_back_item(p, f->order.move);
    f->order = (order){0};
    f->pointing_at = 0;
    FOR_EACH_HERO (partner, p->battle) {
        if (!leader || partner->order.leader != leader) continue;
        partner->order = (order){0};
        gauge_fill(p, partner);
    }
}

fighter *orders_next(battle *b) {
    fighter *next = NULL;
    FOR_EACH_FIGHTER (f, b) {
        bool follows = f->order.leader && f->order.leader != f;
        if (f->state == TURN_QUEUED && !follows && (!next || f->order.number < next->order.number)) next = f;
    }
    return next;
}

bool orders_knows(const party *p, const fighter *hero, const tech_def *tech) {
    return &p->adventure->heroes[tech->hero] == hero->seat->def && (hero->seat->techs >> tech->slot & 1) &&
           tech->mp <= hero->vitals->mp;
}

static fighter *fighter_with_actor(battle *b, int32_t id) {
    FOR_EACH_FIGHTER (f, b)
        if (f->actor->id == id) return f;
    return NULL;
}

static fighter *ready_hero(party *p, const player *from, int32_t index) {
    battle *b = p->battle;
    if (!b || b->phase >= PHASE_LULL || index >= b->hero_count) return NULL;
    fighter *f = &b->fighters[index];
    return f->state == TURN_READY && orders_commander(p, f) == from ? f : NULL;
}

static bool choose_move(const party *p, const fighter *f, const command_message *command, order *o) {
    const adventure *a = p->adventure;
    int32_t what = command->what;
    if (command->verb == VERB_ATTACK) o->move = &f->seat->def->attack;
    if (command->verb == VERB_COMBO && what < a->combo_count) o->move = &a->combos[what].move;
    if (command->verb == VERB_ITEM && what < a->item_count && tally_get(&p->progress.bag, a->items[what].use.id))
        o->move = &a->items[what].use;
    if (command->verb == VERB_TECH && what < a->tech_count && orders_knows(p, f, &a->techs[what])) {
        o->move = &a->techs[what].move;
        o->mp = a->techs[what].mp;
    }
    return o->move && o->move->aim != AIM_NOTHING;
}

// The target may have fallen while the command was on its way; the action then picks another.
static bool choose_target(battle *b, const fighter *f, int32_t id, order *o) {
    if (aim_is_at_a_side(o->move->aim)) return true;
    o->target = fighter_with_actor(b, id);
    return o->target && fighters_are_foes(f, o->target) == aim_is_at_foes(o->move->aim);
}

bool battle_command(party *p, const player *from, const command_message *command) {
    battle *b = p->battle;
    fighter *f = ready_hero(p, from, command->seat);
    if (!f || command->turn != f->turn) return false;
    order o = {.verb = command->verb};
    if (o.verb == VERB_ACCEPT || o.verb == VERB_DECLINE)
        return command->what < b->hero_count &&
               (o.verb == VERB_ACCEPT ? combos_accept : combos_decline)(p, f, &b->fighters[command->what]);
    bool needs_move = o.verb != VERB_GUARD && o.verb != VERB_FLEE;
    if (needs_move && !(choose_move(p, f, command, &o) && choose_target(b, f, command->target, &o))) return false;
    if (o.verb == VERB_COMBO) return combos_propose(p, f, &p->adventure->combos[command->what], o.target);
    orders_give(p, f, o);
    return true;
}

void battle_point(party *p, const player *from, point_message pointing) {
    fighter *f = ready_hero(p, from, pointing.seat);
    if (!f) return;
    f->pointing_at = fighter_with_actor(p->battle, pointing.target) ? pointing.target : 0;
    f->browser = pointing.in_submenu ? from->member + 1 : 0;
}

static order decide(party *p, const fighter *f) {
    if (!f->seat) return minds_decide(p, f);
    if (f->seat->dropped_at && p->clock - f->seat->dropped_at < ABSENCE_STEPS) return (order){.verb = VERB_GUARD};
    const player *holder = f->seat->holder;
    bool is_for_an_idler = holder || (!f->seat->dropped_at && !p->roll->auto_followers);
    return autoplay_decide(p, f, !is_for_an_idler);
}

// Friends are not kept waiting by someone who has walked away from the game.
static void lose_patience(party *p, fighter *hero, player *commander) {
    if (p->present_count == 1) hero->ready_at = p->clock;
    if (p->clock - hero->ready_at < PATIENCE_STEPS) return;
    orders_give(p, hero, (order){.verb = VERB_GUARD});
    const fighter *own = &p->battle->fighters[commander->seat - p->seats];
    if (hero == own || own->state == TURN_FALLEN) commander->idle_turns++;
}

void orders_tick(party *p) {
    FOR_EACH_FIGHTER (f, p->battle) {
        if (f->state != TURN_READY) continue;
        player *commander = f->seat ? orders_commander(p, f) : NULL;
        if (commander)
            lose_patience(p, f, commander);
        else
            orders_give(p, f, decide(p, f));
    }
}
