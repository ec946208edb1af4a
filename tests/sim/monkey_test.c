// monkey_test.c: six players do anything at any moment, and the party must come out of it whole and free.
// WHENFOLK_MONKEY_SEED and WHENFOLK_MONKEY_GAMES choose other games, or more of them.
#include "tests/sim/rig/stage.h"

#include <stdlib.h>

#include "client/bot/tactics.h"
#include "server/battle/fight.h"
#include "server/campaign/save.h"
#include "server/party/interrupt.h"
#include "server/party/play.h"
#include "shared/base/memory.h"

enum { MONKEYS = 6, DEFAULT_GAMES = 8, ANTICS = 2500, ANTIC_MS = 40 };

static bool one_in(rig *r, int odds) { return dice_below(&r->dice, odds) == 0; }
static party *the_party(const rig *r) { return r->server ? rig_party(r, PARTY) : NULL; }

// The same player, from a new window. The server is not told about the old one.
static void rejoin(rig *r, int index) {
    static const char *const names[MONKEYS] = {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"};
    rig_player *p = &r->players[index];
    int count = r->player_count;
    if (index < count) {
        client_destroy(p->client);
        transport_destroy(p->socket);
        free(p->events);
    }
    r->player_count = index;
    rig_connect(r, rig_client(r, names[index], PARTY));
    if (index < count) r->player_count = count;
}

// Alone within the area, or with everyone to another.
static void whisk_away(rig *r, const rig_player *p) {
    party *on_server = the_party(r);
    player *who = on_server ? on_server->present[state_of(p)->joined.member] : NULL;
    if (!who || !party_can_act(on_server, who)) return;
    const place *where = &r->desc.adventure->places[dice_below(&r->dice, r->desc.adventure->place_count)];
    point near = somewhere_lively(&r->dice, where);
    stance spot = {{near.x, near.y + PIXELS(20)}, FACING_UP};
    if (strcmp(where->area, who->seat->where->place->area) == 0) {
        heroes_place(on_server, who->seat, where, spot);
    } else if (one_in(r, 4)) {
        party_interrupt(on_server);
        for (int i = 0; i < on_server->seat_count; i++) heroes_place(on_server, &on_server->seats[i], where, spot);
    }
    heroes_line_up(on_server);
}

static void fight(rig_player *p, bool sensibly) {
    dice *d = &p->rig->dice;
    view v = view_of(p);
    for (int i = 0; i < PARTY_SEATS; i++) {
        if (!v.seats[i].awaits_me) continue;
        tactic t = tactics_choose(state_of(p), &v, i, &p->bot.mind);
        if (!sensibly) t = (tactic){dice_below(d, VERBS), dice_below(d, 8), v.actors[dice_below(d, v.actor_count)].id};
        client_command(p->client, i, t.verb, t.what, t.target);
    }
}

// Nearly every request to pause is one to go on, or little else would happen.
static void ask_for_anything(rig *r, rig_player *p) {
    request_kind kind = dice_below(&r->dice, REQUEST_REMOVE);
    int argument = kind == REQUEST_PAUSE ? one_in(r, 4) : dice_below(&r->dice, MONKEYS + 1);
    client_request(p->client, kind, argument);
    if (view_of(p).party.paused_by != NONE && one_in(r, 3)) client_request(p->client, REQUEST_PAUSE, 0);
}

static void try_any_task(rig *r, rig_player *p) {
    dice *d = &r->dice;
    const client_state *state = state_of(p);
    task_message task = {dice_below(d, TASKS), dice_below(d, 6), dice_below(d, 10), dice_below(d, 6), 1};
    if (state->bag.count && one_in(r, 2)) task.what = state->bag.stacks[dice_below(d, state->bag.count)].item;
    if (state->counter.count && one_in(r, 2)) task.what = state->counter.wares[dice_below(d, state->counter.count)];
    task.price = state->items[task.what].figures.price;
    client_task(p->client, task);
}

static void play_about(rig *r, rig_player *p) {
    p->event_count = 0;
    if (p->frozen || !is_playing(p)) return;
    if (one_in(r, 8)) p->buttons = one_in(r, 3) ? 0 : dice_below(&r->dice, BUTTONS_ALL + 1);
    if (one_in(r, 8)) client_interact(p->client);
    if (one_in(r, 3)) client_answer(p->client, dice_below(&r->dice, state_of(p)->dialog.choice_count + 1));
    if (one_in(r, 3)) fight(p, !one_in(r, 4));
    if (one_in(r, 12)) ask_for_anything(r, p);
    if (one_in(r, 4)) try_any_task(r, p);
    if (one_in(r, 4) && view_of(p).at_save_point)
        client_request(p->client, one_in(r, 2) ? REQUEST_SAVE : REQUEST_LOAD, dice_below(&r->dice, ALL_SLOTS));
    if (one_in(r, 15)) whisk_away(r, p);
}

static void come_and_go(rig *r) {
    int index = dice_below(&r->dice, r->player_count);
    rig_player *p = &r->players[index];
    if (one_in(r, 60)) leave(p);
    if (one_in(r, 400)) p->frozen = true;
    if (one_in(r, p->frozen ? 15 : 200)) rejoin(r, index);
    if (!r->server && one_in(r, 10)) rig_start_server(r);
    if (r->server && one_in(r, 1200)) (one_in(r, 3) ? rig_crash_server : rig_stop_server)(r);
}

// One side is kept a blow from falling, so that fights are short and end both ways.
static void fix_the_fight(battle *b, bool heroes_lose) {
    for (fighter *f = b->fighters; b->phase == PHASE_RUNNING && f < b->fighters + b->fighter_count; f++)
        if (fighter_stands(f)) f->vitals->hp = (f->seat != NULL) == heroes_lose ? 1 : f->full.hp;
}

static void assert_party_is_whole(party *p) {
    for (const seat *s = p->seats; s < p->seats + p->seat_count; s++) {
        assert_string_equal(s->where->place->area, p->seats[0].where->place->area);
        assert_true(!s->holder || s->holder->seat == s);
    }
    assert_true(p->present_count == 0 || party_leader(p));
}

static void assert_save_opens(const rig *r) {
    const adventure *a = r->desc.adventure;
    party *p = the_party(r);
    const progress *before = party_progress_to_save(p);
    buffer body = {0};
    save_encode(a, p->roll, before, &p->slots, &body);
    unpacker *u = unpacker_create();
    saved_game opened;
    error err;
    assert_int_equal(save_decode(u, buffer_bytes(&body), a, &opened, &err), SAVE_OK);
    for (int i = 0; i < before->hero_count; i++)
        assert_string_equal(opened.progress.heroes[i].map, before->heroes[i].map);
    for (int i = 0; i < before->object_count; i++)
        assert_int_equal(opened.progress.objects[i].place, before->objects[i].place);
    saved_game_free(&opened);
    unpacker_destroy(u);
    buffer_free(&body);
}

static bool all_are_free(const rig *r) {
    int seated = 0;
    for (const rig_player *p = r->players; p < r->players + r->player_count; p++) {
        if (!is_playing(p)) return false;
        view v = view_of(p);
        if (state_of(p)->dialog.serial || v.fading || (v.my_seat != NONE && v.locked)) return false;
        seated += v.my_seat != NONE;
    }
    return seated == (r->player_count < PARTY_SEATS ? r->player_count : PARTY_SEATS);
}

// The last choice is "Never mind" or "Leave it", and after a defeat the second is "Go home".
static void calm_down(rig *r) {
    if (!r->server) rig_start_server(r);
    for (int i = 0; i < r->player_count; i++) {
        if (r->players[i].frozen || state_of(&r->players[i])->phase == CLIENT_FAILED) rejoin(r, i);
        r->players[i].buttons = 0;
    }
    for (int rounds = 0, free_for = 0; free_for < 10; rounds++) {
        if (rounds == 3000) fail_msg("the party is stuck");
        for (rig_player *p = r->players; p < r->players + r->player_count; p++) {
            if (!is_playing(p)) continue;
            int choices = state_of(p)->dialog.choice_count;
            client_request(p->client, REQUEST_PAUSE, 0);
            if (state_of(p)->counter.count) client_task(p->client, (task_message){TASK_LEAVE});
            client_answer(p->client, view_of(p).mode == MODE_AFTERMATH ? choices > 0 : choices ? choices - 1 : 0);
            fight(p, true);
        }
        rig_run(r, 100);
        free_for = all_are_free(r) && the_party(r) ? free_for + 1 : 0;
    }
}

static void play_one_game(void **state, int seed) {
    print_message("game %d\n", seed);
    without_rig(state);
    network_weather weather = {.loss_percent = seed % 3 * 10, .delay_ms = 20, .jitter_ms = seed % 3 * 15};
    rig *r = *state = rig_create(&(rig_desc){.seed = seed, .weather = weather, .speed = seed % 4 ? 4 : 1});
    for (int i = 0; i < MONKEYS - seed % MONKEYS; i++) rejoin(r, i);
    calm_down(r);
    if (one_in(r, 3)) set_flag(r, "amberback");
    if (one_in(r, 2)) set_flag(r, "cendre_joined");
    for (int antic = 0; antic < ANTICS; antic++) {
        for (int i = 0; i < r->player_count; i++) play_about(r, &r->players[i]);
        come_and_go(r);
        rig_run(r, ANTIC_MS);
        if (!the_party(r)) continue;
        assert_party_is_whole(the_party(r));
        if (the_party(r)->battle) fix_the_fight(the_party(r)->battle, antic / 500 % 3 == seed % 3);
        if (one_in(r, 50)) assert_save_opens(r);
    }
    calm_down(r);
    assert_party_is_whole(the_party(r));
    assert_save_opens(r);
    if (strstr(rig_log(r), "scripts/")) fail_msg("%.200s", strstr(rig_log(r), "scripts/"));
    assert_null(strstr(rig_log(r), "cannot be opened"));
}

static int setting(const char *name, int fallback) {
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : fallback;
}

static void whatever_players_do_the_party_ends_whole_and_free(void **state) {
    int first = setting("WHENFOLK_MONKEY_SEED", 0);
    for (int i = 0; i < setting("WHENFOLK_MONKEY_GAMES", DEFAULT_GAMES); i++) play_one_game(state, first + i);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(whatever_players_do_the_party_ends_whole_and_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
