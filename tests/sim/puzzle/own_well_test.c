// own_well_test.c: how a player's own well, and the others', behave over a slow network.
#include "tests/sim/puzzle/sitting.h"

static rig_player *against_computer(void **state, network_weather weather, uint64_t seed, int strength) {
    without_rig(state);
    rig *r = *state = rig_create(&(rig_desc){.seed = seed, .weather = weather});
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    table_add_computer(end_of(ada), strength);
    start_match(ada, NULL);
    return ada;
}

static void run_one_frame(rig_player *p) {
    for (uint64_t frames = p->frames; p->frames == frames;) rig_run(p->rig, 1);
}

static void a_press_shows_in_the_same_frame_at_any_frame_rate(void **state) {
    const int rates[] = {30, 60, 144};
    for (int n = 0; n < 3; n++) {
        rig_player *ada = against_computer(state, (network_weather){.delay_ms = 100}, 1, COMPUTER_GENTLE);
        ada->frames_per_second = rates[n];
        rig_restart_frames(ada);
        for (int i = 0; i < 20; i++) {
            rig_run(ada->rig, 50 + i);
            table_hold(end_of(ada), i % 2 ? WELL_RIGHT : WELL_LEFT);
            run_one_frame(ada);
            assert_int_equal(own_well_of(ada)->pair.column, BOARD_ENTRY_COLUMN - 1 + i % 2);
            table_hold(end_of(ada), 0);
        }
    }
}

static void a_tap_between_two_frames_still_counts(void **state) {
    rig_player *ada = against_computer(state, (network_weather){.delay_ms = 100}, 1, COMPUTER_GENTLE);

    table_hold(end_of(ada), WELL_TURN_RIGHT);
    table_hold(end_of(ada), 0);
    rig_run(ada->rig, 500);

    assert_int_equal(table_on_server(ada)->match.sides[0].well.pair.side, PARTNER_RIGHT);
}

typedef struct {
    int jumps;          // Times that news from the server changed anything in the well but its tray.
    int falls;          // Of garbage.
    int skipped_frames; // In which the opponent's well did not move on by one step.
    int frames;
} smoothness;

static bool same_but_for_tray(well a, well b) {
    a.tray = b.tray = (garbage_tray){0};
    return well_equal(&a, &b);
}

// The client is handed each datagram here, to compare its well just before and just after.
static void play_a_millisecond(rig_player *p, smoothness *seen) {
    rig *r = p->rig;
    network_set_time(r->network, r->now_ms + 1);
    for (datagram d; transport_receive(p->socket, &d);) {
        well before = *own_well_of(p);
        client_receive(p->client, r->now_ms + 1, &d);
        seen->jumps += sees_phase(p, TABLE_PLAYING) && !same_but_for_tray(before, *own_well_of(p));
    }
    uint64_t frames = p->frames;
    int32_t their_step = table_seen(p)->wells[1].step;
    rig_run(r, 1);
    seen->frames += p->frames != frames;
    seen->skipped_frames += p->frames != frames && table_seen(p)->wells[1].step != their_step + 1;
    for (table_event e; table_next_event(end_of(p), &e);) seen->falls += e.seat == 0 && e.kind == WELL_GARBAGE_FELL;
}

static smoothness play_matches(void **state, network_weather weather) {
    smoothness seen = {0};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        rig_player *ada = against_computer(state, weather, seed, COMPUTER_STEADY);
        table_use_pilot(end_of(ada), COMPUTER_STEADY, seed);
        while (sees_phase(ada, TABLE_PLAYING)) play_a_millisecond(ada, &seen);
        assert_true(sees_the_servers_wells(ada));
    }
    print_message("%d falls of garbage, %d jumps; the opponent's well uneven in %d of %d frames\n", seen.falls,
                  seen.jumps, seen.skipped_frames, seen.frames);
    assert_true(seen.falls >= 10);
    return seen;
}

static void at_200_ms_garbage_never_makes_ones_own_well_jump_and_the_others_move_evenly(void **state) {
    smoothness seen = play_matches(state, (network_weather){.delay_ms = 100});

    assert_int_equal(seen.jumps, 0);
    assert_in_range(seen.skipped_frames, 0, seen.frames / 50);
}

static void nor_does_it_with_jitter_and_one_datagram_in_twenty_lost(void **state) {
    assert_int_equal(play_matches(state, (network_weather){.loss_percent = 5, .delay_ms = 90, .jitter_ms = 20}).jumps,
                     0);
}

static void past_the_slack_a_well_is_corrected_yet_can_still_be_played(void **state) {
    rig_player *ada = against_computer(state, (network_weather){.delay_ms = 350}, 1, COMPUTER_GENTLE);
    table_use_pilot(end_of(ada), COMPUTER_FIERCE, 1);
    smoothness seen = {0};

    while (sees_phase(ada, TABLE_PLAYING)) play_a_millisecond(ada, &seen);

    assert_true(seen.jumps > 0);
    assert_int_equal(table_seen(ada)->winner, 0);
    assert_true(sees_the_servers_wells(ada));
}

static void after_a_stall_a_well_goes_on_from_the_clock_and_no_faster(void **state) {
    rig_player *ada = against_computer(state, (network_weather){.delay_ms = 20}, 1, COMPUTER_GENTLE);
    const match *m = &table_on_server(ada)->match;
    ada->frozen = true;
    rig_run(ada->rig, 2500);
    ada->frozen = false;

    for (int i = 0; i < 300; i++) {
        rig_run(ada->rig, 10);
        assert_true(own_well_of(ada)->step <= m->clock + 2 * STEPS_PER_TICK);
    }

    assert_true(own_well_of(ada)->step >= m->clock - 2 * STEPS_PER_TICK);
}

static void each_event_is_reported_once_for_ones_own_well_and_for_the_others(void **state) {
    rig_player *ada = against_computer(state, (network_weather){.delay_ms = 100}, 2, COMPUTER_STEADY);
    table_use_pilot(end_of(ada), COMPUTER_GENTLE, 1);
    int seen[2][WELL_EVENT_KINDS] = {0};

    while (sees_phase(ada, TABLE_PLAYING)) {
        rig_run(ada->rig, 10);
        for (table_event e; table_next_event(end_of(ada), &e);) seen[e.seat][e.kind]++;
    }

    const well *theirs = &table_seen(ada)->wells[1];
    assert_int_equal(seen[0][WELL_LANDED], own_well_of(ada)->pair_index + 1);
    assert_int_equal(seen[1][WELL_LANDED], theirs->pair_index + (theirs->phase != WELL_STEERING));
    assert_int_equal(seen[0][WELL_ELIMINATED], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_press_shows_in_the_same_frame_at_any_frame_rate),
        WITH_ITS_OWN_RIG(a_tap_between_two_frames_still_counts),
        WITH_ITS_OWN_RIG(at_200_ms_garbage_never_makes_ones_own_well_jump_and_the_others_move_evenly),
        WITH_ITS_OWN_RIG(nor_does_it_with_jitter_and_one_datagram_in_twenty_lost),
        WITH_ITS_OWN_RIG(past_the_slack_a_well_is_corrected_yet_can_still_be_played),
        WITH_ITS_OWN_RIG(after_a_stall_a_well_goes_on_from_the_clock_and_no_faster),
        WITH_ITS_OWN_RIG(each_event_is_reported_once_for_ones_own_well_and_for_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
