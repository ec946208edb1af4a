// bot.c: a bot's turn: answer what is asked, command who is ready, or else run an errand.
#include "client/bot/bot.h"

#include "client/bot/tactics.h"
#include "shared/base/number.h"

enum { QUICKEST_MS = 300, SLOWEST_MS = 1200, AWAIT_REPLY_MS = 500 };

bot bot_make(client *c, atlas *maps, bool sociable, uint64_t seed) {
    return (bot){.client = c, .dice = {seed}, .errands = {.atlas = maps, .sociable = sociable}};
}

static bool has_decided(bot *b, uint64_t game_ms) {
    if (!b->decides_ms) b->decides_ms = game_ms + dice_between(&b->dice, QUICKEST_MS, SLOWEST_MS);
    if (game_ms < b->decides_ms) return false;
    b->decides_ms = 0;
    return true;
}

// A victory's pages offer no choice. A defeat's offers two, and the last is to go home rather than lose again.
static void answer(bot *b, const client_state *state, const view *v, uint64_t game_ms) {
    bool after_battle = v->mode == MODE_AFTERMATH && state->dialog.shared;
    if (after_battle && state->dialog.choice_count == 0 && !b->victory_counted) {
        b->victory_counted = true;
        b->battles_won++;
    }
    if (!state->dialog_answered && has_decided(b, game_ms))
        client_answer(b->client,
                      after_battle || state->dialog.cancellable ? max_int(0, state->dialog.choice_count - 1) : 0);
}

static void fight(bot *b, const client_state *state, const view *v, uint64_t game_ms) {
    int seat = 0;
    while (seat < PARTY_SEATS && !v->seats[seat].awaits_me) seat++;
    if (seat == PARTY_SEATS || !has_decided(b, game_ms)) return;
    tactic t = tactics_choose(state, v, seat, &b->dice);
    client_command(b->client, seat, t.verb, t.what, t.target);
}

static int roam(bot *b, const view *v, uint64_t game_ms) {
    if (v->locked || b->resting || game_ms < b->decides_ms) return 0;
    field_move next = errands_next(&b->errands, v, game_ms, &b->dice);
    b->decides_ms = next.interact ? game_ms + AWAIT_REPLY_MS : 0;
    if (next.interact) client_interact(b->client);
    return next.buttons;
}

static int play(bot *b, const client_state *state, const view *v, uint64_t game_ms) {
    int buttons = 0;
    if (v->idle) client_request(b->client, REQUEST_AWAKE, 0);
    if (v->mode != MODE_AFTERMATH) b->victory_counted = false;
    if (state->dialog.serial)
        answer(b, state, v, game_ms);
    else if (v->mode == MODE_BATTLE)
        fight(b, state, v, game_ms);
    else
        buttons = roam(b, v, game_ms);
    if (v->mode == MODE_BATTLE || v->mode == MODE_AFTERMATH)
        b->activity = DOING_FIGHTING;
    else if (v->mode == MODE_SCENE || state->dialog.serial)
        b->activity = DOING_TALKING;
    else if (buttons)
        b->activity = DOING_WALKING;
    return buttons;
}

uint64_t bot_turn(bot *b, uint64_t now_ms) {
    const client_state *state = client_state_of(b->client);
    int speed = max_int(1, state->welcome.speed);
    for (message seen; client_next_event(b->client, now_ms, &seen);)
        if (seen.type == MESSAGE_CUE && seen.cue.kind == CUE_ENDING) TEXT_COPY(b->ending, seen.cue.name);
    view v;
    b->activity = DOING_NOTHING;
    bool playing = state->phase == CLIENT_PLAYING && client_view(b->client, now_ms, &v);
    client_update(b->client, now_ms, playing ? play(b, state, &v, now_ms * speed) : 0);
    return now_ms + TICK_MS / speed;
}
