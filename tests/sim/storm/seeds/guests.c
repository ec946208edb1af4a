// guests.c: players who do whatever their screen offers, from nothing but their client's state. The fair is bare, so
// they walk in straight lines.
#include "tests/sim/storm/seeds/storm.h"

#include <stdio.h>

#include "client/bot/paths.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { ERRAND_MS = 4000, THERE_UNITS = PIXELS(24) };

void guest_arrive(storm *s, guest *g) {
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "Player %d", (int)(g - s->guests));
    client_desc desc = rig_client(s->rig, name, storm_party_name(g->party));
    if (g->player)
        rig_replace(g->player, desc);
    else
        g->player = rig_connect(s->rig, desc);
    *g = (guest){g->player, g->party};
    g->player->frames_per_second = dice_between(&s->dice, 20, 40);
    g->player->bot.errands.manner = one_in(s, 3) ? MANNER_SOCIABLE : MANNER_EAGER;
}

static int32_t any_in_bag(storm *s, const client_state *state) {
    return state->bag.count ? state->bag.stacks[dice_below(&s->dice, state->bag.count)].item : 0;
}

static void fight(storm *s, rig_player *p, const view *v) {
    const client_state *state = client_state_of(p->client);
    for (int i = 0; i < PARTY_SEATS; i++) {
        if (!v->seats[i].awaits_me) continue;
        tactic t = tactics_choose(state, v, i, &p->bot.mind);
        if (!s->is_calm && one_in(s, 5)) t = (tactic){VERB_ITEM, any_in_bag(s, state), v->seats[i].actor};
        if (!s->is_calm && one_in(s, 10)) t.verb = dice_below(&s->dice, VERBS);
        client_command(p->client, i, t.verb, t.what, t.target);
    }
}

static void shop(storm *s, client *c) {
    static const task_kind kinds[] = {TASK_BUY, TASK_BUY, TASK_BUY, TASK_SELL, TASK_SELL, TASK_LEAVE};
    const client_state *state = client_state_of(c);
    task_message task = {kinds[dice_below(&s->dice, COUNT_OF(kinds))], .count = dice_between(&s->dice, 1, 2)};
    if (one_in(s, 60)) task.kind = TASK_STEAL;
    if (s->is_calm) task.kind = TASK_LEAVE;
    bool sells = task.kind == TASK_SELL;
    task.what = sells ? any_in_bag(s, state) : state->counter.wares[dice_below(&s->dice, state->counter.count)];
    const item_figures *item = &state->items[task.what].figures;
    task.price = sells ? rules_selling_price(item, state->counter.appraising) : item->price;
    client_task(c, task);
}

static void use_menu(storm *s, client *c) {
    static const task_kind kinds[] = {TASK_EQUIP, TASK_EQUIP, TASK_EQUIP, TASK_EQUIP, TASK_UNEQUIP,
                                      TASK_USE,   TASK_DROP,  TASK_SWAP,  TASK_HOLD,  TASK_CAST};
    task_message task = {kinds[dice_below(&s->dice, COUNT_OF(kinds))], .count = 1};
    task.hero = dice_below(&s->dice, PARTY_SEATS);
    task.other = dice_below(&s->dice, PARTY_SEATS);
    task.what = task.kind == TASK_UNEQUIP ? dice_below(&s->dice, GEAR_SLOTS) : any_in_bag(s, client_state_of(c));
    client_task(c, task);
}

// Anything but removing a member, which is for good.
static void ask_for_anything(storm *s, client *c) {
    request_kind kind = dice_below(&s->dice, REQUEST_REMOVE);
    client_request(c, kind, dice_below(&s->dice, PARTY_SEATS + 1));
}

static void roam(storm *s, guest *g, const view *v) {
    const actor_view *hero = view_actor(v, RECORD_FIRST_ACTOR + v->my_seat);
    if (!hero) return;
    if (g->map != v->map || s->rig->now_ms >= g->gives_up_ms) {
        const adventure *a = s->rig->desc.adventure;
        g->map = v->map;
        g->goal = somewhere_lively(&s->dice, &a->places[adventure_place(a, v->map_id)]);
        g->gives_up_ms = s->rig->now_ms + ERRAND_MS;
    }
    g->player->buttons = buttons_towards(hero->at, g->goal) | BUTTON_RUN;
    if (!point_is_within(hero->at, g->goal, THERE_UNITS) || !one_in(s, 3)) return;
    g->gives_up_ms = 0;
    if (v->at_save_point)
        client_request(g->player->client, one_in(s, 3) ? REQUEST_LOAD : REQUEST_SAVE, dice_below(&s->dice, SAVE_SLOTS));
    else
        client_interact(g->player->client);
}

// In the calm, the second answer is the one that ends a talk, or goes home after a defeat.
static void answer(storm *s, client *c) {
    int choices = max_int(1, client_state_of(c)->dialog.choice_count);
    client_answer(c, s->is_calm ? choices > 1 : dice_below(&s->dice, choices));
}

static void act(storm *s, guest *g, const view *v) {
    client *c = g->player->client;
    const client_state *state = client_state_of(c);
    if (v->party.paused_by != NONE && one_in(s, 10)) client_request(c, REQUEST_PAUSE, 0);
    if (v->idle) client_request(c, REQUEST_AWAKE, 0);
    if (state->dialog.serial) {
        if (one_in(s, 6)) answer(s, c);
    } else if (v->mode == MODE_BATTLE) {
        if (one_in(s, 4)) fight(s, g->player, v);
    } else if (state->counter.kind != COUNTER_CLOSED) {
        if (one_in(s, 5)) shop(s, c);
    } else if (!v->locked && !s->is_calm) {
        roam(s, g, v);
    }
    if (s->is_calm) return;
    if (one_in(s, 25)) use_menu(s, c);
    if (one_in(s, 100)) ask_for_anything(s, c);
    if (one_in(s, 200)) client_chat(c, "Anyone there?");
}

void guest_play(storm *s, guest *g) {
    if (g->player->frozen) return;
    const client_state *state = client_state_of(g->player->client);
    if (state->phase == CLIENT_FAILED && state->admitted)
        storm_fail(s, "lock: player %d gave up: %s", (int)(g - s->guests), state->trouble.id);
    if (state->phase == CLIENT_FAILED) guest_arrive(s, g); // It never reached the server, and its player tries again.
    rig_player *p = g->player;
    p->event_count = p->buttons = 0;
    p->plays = !s->is_at_fair;
    p->bot.resting = s->is_calm;
    view v;
    if (s->is_at_fair && client_state_of(p->client)->phase == CLIENT_PLAYING &&
        client_view(p->client, s->rig->now_ms, &v))
        act(s, g, &v);
}
