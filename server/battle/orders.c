// orders.c: who decides what a fighter does, and whether the rules allow it.
#include "server/battle/fight.h"

enum { PATIENCE_STEPS = SECONDS(20) };

player *orders_commander(party *p, const fighter *hero) {
    player *commander = hero->seat->holder;
    if (!commander && !hero->seat->dropped_at && !p->roll->auto_followers) commander = party_leader(p)->holder;
    return commander && !party_is_idle(p, commander) ? commander : NULL;
}

static void give(party *p, fighter *f, order o) {
    f->order = o;
    f->order.number = ++p->battle->orders;
    f->state = TURN_QUEUED;
    f->pointing_at = 0;
}

void orders_cancel(party *p, fighter *f) {
    if (f->state == TURN_QUEUED && f->order.verb == VERB_ITEM && f->order.move) {
        progress_add_items(&p->progress, f->order.move->id, 1);
        party_send_bag(p);
    }
    f->order = (order){0};
    f->pointing_at = 0;
}

fighter *orders_next(battle *b) {
    fighter *next = NULL;
    for (fighter *f = b->fighters; f < b->fighters + b->fighter_count; f++)
        if (f->state == TURN_QUEUED && (!next || f->order.number < next->order.number)) next = f;
    return next;
}

static fighter *fighter_with_actor(battle *b, int32_t id) {
    for (fighter *f = b->fighters; f < b->fighters + b->fighter_count; f++)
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
    if (command->verb == VERB_ATTACK) o->move = &f->seat->def->attack;
    if (command->verb == VERB_ITEM && command->what < a->item_count) o->move = &a->items[command->what].use;
    if (command->verb == VERB_TECH && command->what < a->tech_count) {
        const tech_def *tech = &a->techs[command->what];
        bool known = &a->heroes[tech->hero] == f->seat->def && (f->seat->techs >> tech->slot & 1);
        if (known && tech->mp <= f->vitals->mp) o->move = &tech->move;
        o->mp = tech->mp;
    }
    return o->move && o->move->aim != AIM_NOTHING;
}

// The target may have fallen while the command was on its way; the action then picks another.
static bool choose_target(battle *b, const fighter *f, int32_t id, order *o) {
    if (o->move->aim == AIM_ALL_FOES || o->move->aim == AIM_ALL_ALLIES) return true;
    o->target = fighter_with_actor(b, id);
    return o->target && fighters_are_foes(f, o->target) == (o->move->aim == AIM_FOE);
}

bool battle_command(party *p, const player *from, const command_message *command) {
    fighter *f = ready_hero(p, from, command->seat);
    if (!f || command->turn != f->turn) return false;
    order o = {.verb = command->verb};
    bool needs_move = o.verb != VERB_GUARD && o.verb != VERB_FLEE;
    if (needs_move && !(choose_move(p, f, command, &o) && choose_target(p->battle, f, command->target, &o)))
        return false;
    if (o.verb == VERB_ITEM) { // Reserved now, so that two players cannot both use the last one.
        if (!progress_add_items(&p->progress, o.move->id, -1)) return false;
        party_send_bag(p);
    }
    give(p, f, o);
    return true;
}

void battle_point(party *p, const player *from, point_message pointing) {
    fighter *f = ready_hero(p, from, pointing.seat);
    if (f) f->pointing_at = fighter_with_actor(p->battle, pointing.target) ? pointing.target : 0;
}

// An order without a target picks one when it is carried out.
static order decide(party *p, const fighter *f) {
    if (!f->seat) {
        const monster_def *def = f->monster->monster;
        return (order){.verb = VERB_TECH,
                       .move = &p->adventure->moves[def->moves[dice_below(&p->dice, def->move_count)]]};
    }
    if (f->seat->dropped_at && p->clock - f->seat->dropped_at < ABSENT_GUARD_STEPS) return (order){.verb = VERB_GUARD};
    return (order){.verb = VERB_ATTACK, .move = &f->seat->def->attack};
}

// Friends are not kept waiting by someone who has walked away from the game.
static void lose_patience(party *p, fighter *hero, player *commander) {
    if (p->present_count == 1) hero->ready_at = p->clock;
    if (p->clock - hero->ready_at < PATIENCE_STEPS) return;
    give(p, hero, (order){.verb = VERB_GUARD});
    if (hero->seat == commander->seat) commander->idle_turns++;
}

void orders_tick(party *p) {
    battle *b = p->battle;
    for (fighter *f = b->fighters; f < b->fighters + b->fighter_count; f++) {
        if (f->state == TURN_FILLING && fight_time(p) >= f->gauge_start + f->gauge_steps) {
            f->state = TURN_READY;
            f->turn = ++p->turns;
            f->ready_at = p->clock;
        }
        if (f->state != TURN_READY) continue;
        player *commander = f->seat ? orders_commander(p, f) : NULL;
        if (commander)
            lose_patience(p, f, commander);
        else
            give(p, f, decide(p, f));
    }
}
