// tables_test.c: coming to a table from the lobby, its seats and watchers, and leaving it.
#include <stdio.h>

#include "client/core/inner.h"
#include "client/puzzle/inner.h"
#include "shared/base/memory.h"
#include "tests/sim/puzzle/sitting.h"

static void two_play_a_match_and_a_rematch_and_the_tally_follows(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_ANY);
    rig_player *ben = at_table(r, "Ben", TABLE_ANY);
    table_set_colours(end_of(ben), 5);
    table_ready(end_of(ada), true);
    rig_run(r, 2000);
    assert_true(sees_phase(ada, TABLE_GATHERING) && table_seen(ben)->seats[0].is_ready);
    assert_string_equal(table_seen(ada)->seats[1].name, "Ben");

    for (int round = 1; round <= 2; round++) {
        start_match(ada, ben);
        assert_memory_equal(&table_seen(ada)->deal, &table_on_server(ada)->match.deal, sizeof(deal));
        lose_match(ben);

        assert_int_equal(table_seen(ada)->winner, 0);
        assert_int_equal(table_seen(ben)->seats[0].wins, round);
        assert_true(sees_the_servers_wells(ada) && sees_the_servers_wells(ben));
    }
    assert_int_equal(table_on_server(ada)->dealt_colours, 5);
    assert_int_equal(table_seen(ada)->seats[1].wins, 0);
}

static void one_plays_computers_and_the_table_closes_behind_them(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    for (int strength = -1; strength <= COMPUTER_STRENGTHS; strength++) table_add_computer(end_of(ada), strength);
    table_remove_computer(end_of(ada), 0);
    table_remove_computer(end_of(ada), 2);
    table_remove_computer(end_of(ada), 3);

    start_match(ada, NULL);
    table_remove_computer(end_of(ada), 1);
    table_add_computer(end_of(ada), 0);
    lose_match(ada);

    assert_int_equal(table_seen(ada)->winner, 1);
    assert_int_equal(table_count_seats(table_on_server(ada), SITTER_COMPUTER), 1);
    table_leave(end_of(ada));
    AWAIT(r, 1, !table_seen(ada) && arena_is_idle(r->server->arena));
}

static void the_hall_lists_tables_and_one_that_is_gone_refuses(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    rig_player *ben = at_table(r, "Ben", TABLE_NEW);
    rig_player *cy = in_lobby(r, "Cy");
    table_ask_hall(end_of(cy));
    AWAIT(r, 1, table_hall(end_of(cy)));
    const hall_message *hall = table_hall(end_of(cy));
    assert_int_equal(hall->count, 2);
    assert_string_equal(hall->tables[1].name, "Ben");

    leave(ada);
    rig_run(r, 200);
    table_enter(end_of(cy), hall->tables[0].number);
    AWAIT(r, 1, table_was_refused(end_of(cy)));
    table_enter(end_of(cy), hall->tables[1].number);

    AWAIT(r, 1, table_seen(cy) && table_seen(ben)->seats[1].kind == SITTER_PERSON);
}

static void a_ninth_who_comes_during_a_match_watches_the_same_wells(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    for (int i = 0; i < TABLE_SEATS; i++) table_add_computer(end_of(ada), i == 0 ? COMPUTER_FIERCE : COMPUTER_GENTLE);
    start_match(ada, NULL);
    rig_run(r, 9000);

    rig_player *ben = at_table(r, "Ben", table_seen(ada)->number);
    table_hold(end_of(ben), WELL_DOWN);
    table_ready(end_of(ben), true);

    assert_int_equal(table_seen(ben)->own_seat, NO_SEAT);
    AWAIT(r, 400, sees_phase(ben, TABLE_FINISHED));
    assert_string_equal(table_seen(ada)->watchers[0], "Ben");
    assert_true(sees_the_servers_wells(ben));
    table_watch(end_of(ada));
    rig_run(r, 200);
    table_sit(end_of(ben));
    AWAIT(r, 1, table_seen(ben)->own_seat == 0 && table_seen(ada)->own_seat == NO_SEAT);
}

static void someone_who_never_gets_ready_sits_the_match_out(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_ANY);
    rig_player *ben = at_table(r, "Ben", TABLE_ANY);
    table_add_computer(end_of(ada), COMPUTER_GENTLE);
    table_ready(end_of(ada), true);

    rig_run(r, 15000);
    assert_in_range(table_seen(ben)->wait_steps, SECONDS(4), SECONDS(6));
    AWAIT(r, 6, sees_phase(ben, TABLE_PLAYING));

    assert_true(table_seen(ben)->seats[0].has_well && !table_seen(ben)->seats[1].has_well);
}

static void a_player_who_vanishes_keeps_falling_and_loses(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_ANY);
    rig_player *ben = at_table(r, "Ben", TABLE_ANY);
    table_use_pilot(end_of(ada), COMPUTER_GENTLE, 1);
    start_match(ada, ben);

    ben->frozen = true;
    AWAIT(r, 7, table_seen(ada)->seats[1].is_away);
    assert_true(table_seen(ada)->wells[1].pair_index > 0);
    AWAIT(r, 60, sees_phase(ada, TABLE_FINISHED));

    assert_int_equal(table_seen(ada)->winner, 0);
    assert_int_equal(table_seen(ada)->seats[1].kind, SITTER_NONE);
}

static void a_player_who_reconnects_steers_their_well_again(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    table_add_computer(end_of(ada), COMPUTER_GENTLE);
    start_match(ada, NULL);

    lose_connection_and_come_back(ada);
    table_hold(end_of(ada), WELL_LEFT);

    AWAIT(r, 2, table_on_server(ada)->match.sides[0].well.pair.column == 0);
    lose_match(ada);
    assert_true(sees_the_servers_wells(ada));
}

static void send_presses(rig_player *p, int32_t match_number, int32_t first_step, well_move held) {
    arena_message m = {.type = ARENA_PRESSES, .presses = {match_number, first_step, {.count = ARENA_MAX_MOVES}}};
    for (int i = 0; i < ARENA_MAX_MOVES; i++) m.presses.moves.all[i] = move_pack(held);
    table_client_send(end_of(p), &m);
}

static void a_client_can_neither_hurry_its_well_nor_make_garbage(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_ANY);
    rig_player *ben = at_table(r, "Ben", TABLE_ANY);
    start_match(ada, ben);
    const match *m = &table_on_server(ada)->match;

    send_presses(ada, 7, 0, (well_move){MOVE_STEPS, WELL_LEFT, MOVE_MAX_STEPS});
    send_presses(ada, 1, 0, (well_move){MOVE_THREAT, 1, 100});
    send_presses(ada, 1, ARENA_MAX_STEP, (well_move){MOVE_STEPS, WELL_LEFT, MOVE_MAX_STEPS});
    send_presses(ada, 1, 0, (well_move){MOVE_STEPS, WELL_DOWN, MOVE_MAX_STEPS});
    rig_run(r, 100);

    assert_in_range(m->sides[0].well.step, m->clock + 1, m->clock + MATCH_SLACK_STEPS);
    assert_int_equal(board_height(&m->sides[0].well.drops, BOARD_ENTRY_COLUMN), 2);
    assert_int_equal(well_waiting_garbage(&m->sides[0].well) + well_waiting_garbage(&m->sides[1].well), 0);
    lose_match(ada);
    assert_true(sees_the_servers_wells(ada));
}

static void a_malformed_table_message_ends_the_session_and_an_unknown_one_does_not(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_ANY);

    session_send_message(ada->client->session, LITERAL("\x92\xcc\xc8\x01"));
    table_client_send(end_of(ada), &(arena_message){.type = ARENA_WISH, .wish = {99, 1}});
    rig_run(r, 200);
    assert_int_equal(server_player_count(r->server), 1);

    session_send_message(ada->client->session, LITERAL("\x91\xcc\xa1"));
    AWAIT(r, 1, server_player_count(r->server) == 0 && arena_is_idle(r->server->arena));
}

// Returns the last who asked for some.
static rig_player *use_up_the_computers(rig *r) {
    rig_player *last = NULL;
    for (int i = 0; i <= ARENA_MAX_COMPUTERS / (TABLE_SEATS - 1); i++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "Host %d", i);
        last = at_table(r, name, TABLE_NEW);
        for (int n = 1; n < TABLE_SEATS; n++) table_add_computer(end_of(last), 0);
        rig_run(r, 200);
    }
    return last;
}

static void the_servers_computers_are_limited_and_whoever_asks_for_more_is_told(void **state) {
    rig_player *last = use_up_the_computers(*state);

    assert_int_equal(table_count_seats(table_on_server(last), SITTER_COMPUTER),
                     ARENA_MAX_COMPUTERS % (TABLE_SEATS - 1));
    assert_true(notices(last, "all busy") > 0);
}

static void the_first_gentle_computer_of_a_table_is_never_refused(void **state) {
    rig *r = *state;
    use_up_the_computers(r);
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);

    table_add_computer(end_of(ada), COMPUTER_FIERCE);
    table_add_computer(end_of(ada), COMPUTER_GENTLE);
    table_add_computer(end_of(ada), COMPUTER_GENTLE);
    rig_run(r, 200);

    assert_int_equal(notices(ada, "all busy"), 2);
    assert_int_equal(table_count_seats(table_on_server(ada), SITTER_COMPUTER), 1);
}

static void one_who_goes_from_match_to_match_leaves_no_tables_running_behind(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    for (int i = 0; i < 3; i++) {
        table_add_computer(end_of(ada), COMPUTER_GENTLE);
        table_ready(end_of(ada), true);
        AWAIT(r, 1, sees_phase(ada, TABLE_PLAYING));
        table_leave(end_of(ada));
        table_enter(end_of(ada), TABLE_NEW);
        AWAIT(r, 1, sees_phase(ada, TABLE_GATHERING));
    }
    assert_int_equal(r->server->arena->table_count, 1);
}

static void opening_many_tables_does_not_close_one_whose_player_may_come_back(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    rig_player *ben = in_lobby(r, "Ben");
    int32_t number = table_seen(ada)->number;
    table_add_computer(end_of(ada), COMPUTER_GENTLE);
    start_match(ada, NULL);
    table_leave(end_of(ada));
    AWAIT(r, 1, !table_seen(ada));

    for (int i = 0; i < 2 * ARENA_MAX_EMPTY_TABLES; i++) {
        table_enter(end_of(ben), TABLE_NEW);
        table_leave(end_of(ben));
    }
    rig_run(r, 500);
    table_enter(end_of(ada), number);

    AWAIT(r, 1, sees_phase(ada, TABLE_PLAYING));
}

static void a_full_table_keeps_a_place_for_whoever_is_away_from_their_well(void **state) {
    (void)state;
    table *t = table_create(1, 1);
    player *people = memory_alloc(TABLE_MAX_WATCHERS + 1, sizeof *people);
    for (int i = 0; i <= TABLE_MAX_WATCHERS; i++) people[i].key.bytes[0] = (uint8_t)i;
    for (int i = 0; i < TABLE_MAX_WATCHERS; i++) table_welcome(t, &people[i]);
    t->phase = TABLE_PLAYING;
    t->seats[0].shown.has_well = true;

    table_dismiss(t, table_guest_of(t, &people[0]));

    assert_false(table_has_room_for(t, &people[TABLE_MAX_WATCHERS]));
    assert_true(table_has_room_for(t, &people[0]));
    free(people);
    free(t);
}

static void nobody_has_to_watch_the_computers_finish(void **state) {
    rig *r = *state;
    rig_player *ada = at_table(r, "Ada", TABLE_NEW);
    for (int i = 0; i < 3; i++) table_add_computer(end_of(ada), COMPUTER_STEADY);
    start_match(ada, NULL);

    table_hold(end_of(ada), WELL_DOWN);
    AWAIT(r, 20, own_well_of(ada)->phase == WELL_OUT);
    AWAIT(r, 1, sees_phase(ada, TABLE_FINISHED));

    const table_view *v = table_seen(ada);
    assert_in_range(v->winner, 1, 3);
    for (int i = 1; i <= 3; i++) assert_true(v->wells[i].score <= v->wells[v->winner].score);
    assert_true(sees_the_servers_wells(ada));
}

static uint64_t bytes_in_five_seconds(rig_player *to, rig_player *fidget) {
    uint64_t before = to->bytes_down;
    for (int tick = 0; tick < 5000 / TICK_MS; tick++) {
        if (fidget) table_leave(end_of(fidget));
        if (fidget) table_enter(end_of(fidget), table_seen(to)->number);
        rig_run(to->rig, TICK_MS);
    }
    return to->bytes_down - before;
}

static void someone_who_comes_and_goes_in_every_tick_does_not_flood_the_others(void **state) {
    rig *r = *state;
    rig_player *last = NULL;
    for (int i = 0; i < RIG_MAX_PLAYERS; i++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "Long name %d", i);
        last = at_table(r, name, last ? table_seen(last)->number : TABLE_NEW);
    }
    uint64_t quiet = bytes_in_five_seconds(&r->players[0], NULL);

    uint64_t busy = bytes_in_five_seconds(&r->players[0], last);

    assert_in_range(busy - quiet, 1, 5 * 2500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(two_play_a_match_and_a_rematch_and_the_tally_follows),
        ON_A_RIG(one_plays_computers_and_the_table_closes_behind_them),
        ON_A_RIG(the_hall_lists_tables_and_one_that_is_gone_refuses),
        ON_A_RIG(a_ninth_who_comes_during_a_match_watches_the_same_wells),
        ON_A_RIG(someone_who_never_gets_ready_sits_the_match_out),
        ON_A_RIG(a_player_who_vanishes_keeps_falling_and_loses),
        ON_A_RIG(a_player_who_reconnects_steers_their_well_again),
        ON_A_RIG(a_client_can_neither_hurry_its_well_nor_make_garbage),
        ON_A_RIG(a_malformed_table_message_ends_the_session_and_an_unknown_one_does_not),
        ON_A_RIG(the_servers_computers_are_limited_and_whoever_asks_for_more_is_told),
        ON_A_RIG(the_first_gentle_computer_of_a_table_is_never_refused),
        ON_A_RIG(one_who_goes_from_match_to_match_leaves_no_tables_running_behind),
        ON_A_RIG(opening_many_tables_does_not_close_one_whose_player_may_come_back),
        cmocka_unit_test(a_full_table_keeps_a_place_for_whoever_is_away_from_their_well),
        ON_A_RIG(nobody_has_to_watch_the_computers_finish),
        ON_A_RIG(someone_who_comes_and_goes_in_every_tick_does_not_flood_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
