// matches_test.c: seeded matches on bad networks end with every client's wells equal to the server's. It takes the
// number of matches, and the first one's seed, as arguments.
#include <stdio.h>
#include <stdlib.h>

#include "client/puzzle/table_bot.h"
#include "tests/sim/puzzle/sitting.h"

enum { QUICK_MATCHES = 10, TURN_MS = 50, MAX_MATCH_SECONDS = 600 };

typedef struct {
    int count, first_seed;
} series;

typedef struct {
    rig *rig;
    dice chance;
    int people;
    table_bot bots[TABLE_SEATS];
    rig_player *watcher;
    uint64_t watcher_ms;                // When it comes to the table.
    uint64_t stall_ms, stall_ends_ms;   // Of the first player.
    bool saw_play[RIG_MAX_PLAYERS];     // By player: whether they were there on the last turn of the match, ...
    int sessions_lost[RIG_MAX_PLAYERS]; // ... and their disconnects by then.
} evening;

static void seat_everyone(evening *e) {
    e->people = dice_check(&e->chance, 80) ? dice_between(&e->chance, 2, 4) : dice_between(&e->chance, 5, TABLE_SEATS);
    for (int i = 0; i < e->people; i++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "Player %d", i + 1);
        rig_player *p = at_table(e->rig, name, TABLE_ANY);
        p->frames_per_second = dice_between(&e->chance, 20, 60);
        rig_restart_frames(p);
        e->bots[i] = table_bot_make(end_of(p), 1, dice_bits(&e->chance));
    }
    if (dice_check(&e->chance, 30)) table_add_computer(e->bots[0].table, dice_below(&e->chance, COMPUTER_STRENGTHS));
    table_set_colours(e->bots[0].table, dice_between(&e->chance, DEAL_MIN_COLOURS, DEAL_MAX_COLOURS));
    e->watcher = in_lobby(e->rig, "Watcher");
    e->watcher_ms = e->rig->now_ms + dice_between(&e->chance, 4000, 12000);
    e->stall_ms = e->rig->now_ms + dice_between(&e->chance, 5000, 15000);
    e->stall_ends_ms = e->stall_ms + (dice_check(&e->chance, 30) ? dice_between(&e->chance, 100, 7000) : 0);
}

static void note_who_is_there(evening *e, const table *t) {
    for (int i = 0; i < e->rig->player_count; i++) {
        const rig_player *p = &e->rig->players[i];
        e->saw_play[i] = false;
        e->sessions_lost[i] = state_of(p)->disconnects;
        for (const table_guest *g = t->guests; g < t->guests + t->guest_count; g++)
            e->saw_play[i] |= g->knows_wells && memcmp(&g->who->key, &p->key, sizeof p->key) == 0;
    }
}

static void take_turns(evening *e, const table *t) {
    rig *r = e->rig;
    if (t->phase == TABLE_PLAYING) note_who_is_there(e, t);
    r->players[0].frozen = r->now_ms >= e->stall_ms && r->now_ms < e->stall_ends_ms;
    for (int i = 0; i < e->people; i++) table_bot_turn(&e->bots[i], r->now_ms, t->matches == 0);
    if (r->now_ms >= e->watcher_ms && !table_seen(e->watcher)) {
        table_enter(end_of(e->watcher), t->number);
        table_watch(end_of(e->watcher));
        e->watcher_ms = r->now_ms + 2000;
    }
    rig_run(r, TURN_MS);
}

static bool all_see_the_end(const evening *e, const table *t) {
    for (int i = 0; i < e->rig->player_count; i++) {
        const table_view *v = table_seen(&e->rig->players[i]);
        if (!v || v->matches != 1 || v->phase == TABLE_PLAYING) return false;
    }
    return t->guest_count == e->rig->player_count;
}

// A table stops showing the wells of those who have gone, but whoever saw the match end must have had them all.
static int compare_wells(const evening *e, const table *t, int index) {
    const rig_player *p = &e->rig->players[index];
    bool saw_the_end = e->saw_play[index] && e->sessions_lost[index] == state_of(p)->disconnects;
    int compared = 0;
    for (int i = 0; i < TABLE_SEATS; i++) {
        if (saw_the_end ? !t->match.sides[i].plays : !t->seats[i].shown.has_well) continue;
        if (!well_equal(&table_seen(p)->wells[i], &t->match.sides[i].well))
            fail_msg("match %d: client %d differs in well %d", (int)e->rig->desc.seed, index, i);
        compared++;
    }
    if (t->phase == TABLE_FINISHED) assert_int_equal(table_seen(p)->winner, t->match.winner);
    return compared;
}

// Returns how many wells it compared.
static int play_match(int seed) {
    evening e = {.chance = {seed}};
    network_weather weather = {.loss_percent = dice_between(&e.chance, 5, 25), .duplicate_percent = 3};
    weather.delay_ms = dice_between(&e.chance, 5, 120);
    weather.jitter_ms = dice_between(&e.chance, 0, 50);
    e.rig = rig_create(&(rig_desc){.seed = seed, .weather = weather});
    seat_everyone(&e);
    const table *t = table_on_server(&e.rig->players[0]);

    for (uint64_t deadline_ms = e.rig->now_ms + MAX_MATCH_SECONDS * 1000; !all_see_the_end(&e, t); take_turns(&e, t))
        if (e.rig->now_ms > deadline_ms) fail_msg("match %d does not end", seed);
    rig_run(e.rig, 3000); // Someone who has only just come is still being sent the wells.

    int compared = 0;
    for (int i = 0; i < e.rig->player_count; i++) compared += compare_wells(&e, t, i);
    // All but the one who stalls must have been checked, each for two wells at least.
    if (compared < 2 * (e.people - 1)) fail_msg("match %d: only %d wells were compared", seed, compared);
    rig_destroy(e.rig);
    return compared;
}

static void every_client_ends_every_match_with_the_servers_wells(void **state) {
    const series *s = *state;
    int compared = 0;
    for (int i = 0; i < s->count; i++) compared += play_match(s->first_seed + i);
    print_message("%d matches, %d wells compared\n", s->count, compared);
    assert_true(compared >= 6 * s->count);
}

int main(int argc, char **argv) {
    series s = {argc > 1 ? (int)strtol(argv[1], NULL, 10) : QUICK_MATCHES,
                argc > 2 ? (int)strtol(argv[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_client_ends_every_match_with_the_servers_wells, &s)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
