// bot.c: a bot's turn: answer what is asked, command who is ready, or else follow its route or run an errand.
#include "client/bot/bot.h"

#include <string.h>

#include "shared/base/number.h"
#include "shared/rules/rules.h"

enum {
    QUICKEST_MS = 300,
    SLOWEST_MS = 1200,
    AWAIT_REPLY_MS = 500,
    AWAIT_PARTNER_MS = 2500,
    LONG_FIGHT_MS = 60000,
    LAG_MS = 250, // In real time: a tick each way, the view's delay, and some network.
    TRIES_AT_A_FIGHT = 3,
};

enum { CHOICE_FIGHT_AGAIN, CHOICE_GO_HOME };

bot bot_make(client *c, atlas *maps, manner how, uint64_t seed) {
    return (bot){.client = c, .dice = {seed}, .errands = {.atlas = maps, .manner = how}};
}

// On a server that runs fast, the wait for the view is delay enough.
static bool has_thought(bot *b, instant now) {
    if (!b->decides_ms)
        b->decides_ms = now.game_ms + (now.lag_ms < SLOWEST_MS ? dice_between(&b->dice, QUICKEST_MS, SLOWEST_MS) : 0);
    return now.game_ms >= b->decides_ms;
}

static bool may_ask(bot *b, instant now) {
    if (now.game_ms < b->asks_ms) return false;
    b->asks_ms = now.game_ms + AWAIT_REPLY_MS + now.lag_ms;
    return true;
}

// On errands there is nothing to gain by losing again.
static int answer_defeat(bot *b) {
    b->defeats++;
    if (b->guide && ++b->defeats_in_a_row % TRIES_AT_A_FIGHT) return CHOICE_FIGHT_AGAIN;
    if (b->guide) guide_note_retreat(b->guide);
    return CHOICE_GO_HOME;
}

// Two followers never vote alike, so their leader's vote decides.
static int cancelling_vote(const view *v, int choice_count) {
    int rank = 0;
    for (int seat = 0; seat < v->my_seat; seat++)
        rank += v->seats[seat].taken && v->seats[seat].member >= 0 && v->seats[seat].member != v->party.leader;
    return rank % choice_count;
}

// A victory's pages offer no choice, and a defeat's does.
static void answer(bot *b, const client_state *state, const view *v, instant now) {
    const dialog_message *dialog = &state->dialog;
    bool after_battle = v->mode == MODE_AFTERMATH && dialog->shared;
    if (after_battle && dialog->choice_count == 0 && !b->victory_counted) {
        b->victory_counted = true;
        b->battles_won++;
        b->defeats_in_a_row = 0;
    }
    if (state->dialog_answered || !has_thought(b, now)) return;
    b->decides_ms = 0;
    if (b->errands.manner == MANNER_FOLLOWING && dialog->shared && dialog->choice_count > 0)
        client_answer(b->client, cancelling_vote(v, dialog->choice_count));
    else if (after_battle)
        client_answer(b->client, dialog->choice_count > 0 ? answer_defeat(b) : 0);
    else if (b->guide)
        client_answer(b->client, guide_answer(b->guide, dialog));
    else
        client_answer(b->client, dialog->cancellable ? max_int(0, dialog->choice_count - 1) : 0);
}

static void fight(bot *b, const client_state *state, const view *v, instant now) {
    for (int seat = 0; seat < PARTY_SEATS; seat++) {
        if (!v->seats[seat].awaits_me || !has_thought(b, now)) continue;
        tactic t = tactics_choose(state, v, seat, &b->mind);
        if (t.can_wait && now.game_ms < b->decides_ms + AWAIT_PARTNER_MS) continue;
        client_command(b->client, seat, t.verb, t.what, t.target);
        b->decides_ms = 0;
        return;
    }
}

// A fight is hard if the story stages it, if it has been lost once, or if it drags on.
static void size_up_fight(bot *b, const view *v, instant now) {
    if (v->mode == MODE_FIELD || v->mode == MODE_SCENE || !b->calm_ms) {
        b->calm_ms = now.game_ms;
        b->mind.goes_all_out = v->mode == MODE_SCENE;
    }
    b->mind.goes_all_out |= b->defeats_in_a_row > 0 || now.game_ms > b->calm_ms + LONG_FIGHT_MS;
}

static int follow_leader(bot *b, const view *v, instant now) {
    if (strcmp(b->escorted_on, v->map_id) != 0) b->escort = (escort){0};
    TEXT_COPY(b->escorted_on, v->map_id);
    return v->mode == MODE_FIELD && walker_hero(v) ? escort_follow(&b->escort, b->client, v, now) : 0;
}

static int roam(bot *b, const client_state *state, const view *v, instant now) {
    if (state->counter.kind != COUNTER_CLOSED && may_ask(b, now)) client_task(b->client, (task_message){TASK_LEAVE});
    if (v->locked) b->escort = (escort){0};
    if (v->locked || b->resting || now.game_ms < b->decides_ms) return 0;
    if (b->errands.manner == MANNER_FOLLOWING) return follow_leader(b, v, now);
    field_move next = errands_next(&b->errands, v, now.game_ms, &b->dice);
    b->decides_ms = next.interact ? now.game_ms + AWAIT_REPLY_MS : 0;
    if (next.interact) client_interact(b->client);
    return next.buttons;
}

// The faster the server runs the game, the more of it passes before a command arrives. Slower gauges make up for that.
static int follow_route(bot *b, const client_state *state, const view *v, instant now) {
    int pace = clamp_int(USUAL_BATTLE_SPEED - state->welcome.speed / 4, 1, USUAL_BATTLE_SPEED);
    if (v->party.battle_speed > pace && pace < USUAL_BATTLE_SPEED && may_ask(b, now))
        client_request(b->client, REQUEST_BATTLE_SPEED, pace);
    b->decides_ms = 0;
    return v->mode == MODE_FIELD && !b->resting ? guide_act(b->guide, b->client, v, now, &b->dice) : 0;
}

static int play(bot *b, const client_state *state, const view *v, instant now) {
    int buttons = 0;
    if (v->idle) client_request(b->client, REQUEST_AWAKE, 0);
    if (v->mode != MODE_AFTERMATH) b->victory_counted = false;
    size_up_fight(b, v, now);
    if (state->dialog.serial)
        answer(b, state, v, now);
    else if (v->mode == MODE_BATTLE)
        fight(b, state, v, now);
    else
        buttons = b->guide ? follow_route(b, state, v, now) : roam(b, state, v, now);
    if (v->mode == MODE_BATTLE || v->mode == MODE_AFTERMATH || v->mode == MODE_ADVANCE)
        b->activity = DOING_FIGHTING;
    else if (v->mode == MODE_SCENE || state->dialog.serial)
        b->activity = DOING_TALKING;
    else if (buttons)
        b->activity = DOING_WALKING;
    return buttons;
}

// A save during a cutscene holds what the heroes had before it.
static void note_saved(bot *b) {
    const client_state *state = client_state_of(b->client);
    if (b->is_in_cutscene) return;
    b->saved_xp = 0;
    for (int i = 0; i < state->hero_count; i++) b->saved_xp = max_int(b->saved_xp, state->sheets[i].xp);
}

static void see_events(bot *b, const view *v, uint64_t now_ms) {
    if (v && (v->mode == MODE_SCENE || v->mode == MODE_FIELD)) b->is_in_cutscene = v->mode == MODE_SCENE;
    for (message seen; client_next_event(b->client, now_ms, &seen);) {
        if (b->guide) guide_see(b->guide, &seen);
        if (seen.type == MESSAGE_NOTICE && seen.notice.kind == NOTICE_SAVED) note_saved(b);
        if (seen.type != MESSAGE_CUE) continue;
        if (seen.cue.kind == CUE_ENDING) TEXT_COPY(b->ending, seen.cue.name);
        if (v) lore_see(&b->mind.lore, v, &seen.cue);
    }
}

uint64_t bot_turn(bot *b, uint64_t now_ms) {
    const client_state *state = client_state_of(b->client);
    uint64_t speed = max_int(1, state->welcome.speed);
    view v;
    bool playing = state->phase == CLIENT_PLAYING && client_view(b->client, now_ms, &v);
    see_events(b, playing ? &v : NULL, now_ms);
    if (b->guide) guide_watch(b->guide, state, playing ? &v : NULL);
    if (b->activity == DOING_FIGHTING) b->first_outing_ms = 0;
    b->errands.stays = now_ms < b->first_outing_ms;
    b->errands.hurries = b->first_outing_ms && !b->errands.stays;
    b->activity = DOING_NOTHING;
    client_update(b->client, now_ms, playing ? play(b, state, &v, (instant){now_ms * speed, LAG_MS * speed}) : 0);
    return now_ms + TICK_MS / speed;
}
