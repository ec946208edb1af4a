// members_test.c: members of a party at a map's table, and what their party does meanwhile.
#include "tests/sim/puzzle/sitting.h"
#include "tests/sim/rig/yard.h"

// The yard is public, with a table just north of the start. The shed has a cutscene.
static rig *yard_with_a_table(void **state) {
    return yard_rig(state, (yard_desc){.yard = BARE_MAP("<property name='public' type='bool' value='true'/>",
                                                        POINT(2, "table", "oak", 320, 296, "")),
                                       .shed = BARE_MAP("", TRIGGER),
                                       .play = "return function(scene) scene:wait(2000) end",
                                       .weather = {.delay_ms = 20}});
}

static void confirm_on(rig_player *p, const char *map_id, point at) {
    carry(p, map_id, (point){at.x, at.y + PIXELS(24)});
    AWAIT(p->rig, 5, !view_of(p).locked);
    client_interact(p->client);
}

// The map's tables count from 0.
static void sit_at(rig_player *p, const char *map_id, int index) {
    const place *where = place_named(p->rig, map_id);
    for (const resident *it = where->residents; it < where->residents + where->resident_count; it++)
        if (it->kind == RESIDENT_TABLE && index-- == 0) confirm_on(p, map_id, it->stance.at);
    AWAIT(p->rig, 1, table_seen(p) && view_of(p).locked);
}

static rig_player *join_and_sit(rig *r, const char *name, const char *party_name) {
    rig_player *p = join(r, name, party_name);
    sit_at(p, "yard", 0);
    return p;
}

// In the bundled adventure, once the scene that greets a first visit is over.
static rig_player *in_the_between(rig *r, const char *name) {
    rig_player *p = join(r, name, PARTY);
    carry(p, "between", (point){PIXELS(416), PIXELS(260)});
    for (int i = 0; i < 1000 && (i < 10 || view_of(p).locked); i++) all_confirm(r);
    assert_false(view_of(p).locked);
    return p;
}

static void play_a_computer_at(rig_player *p, int index) {
    sit_at(p, "between", index);
    table_add_computer(end_of(p), COMPUTER_GENTLE);
    start_match(p, NULL);
}

static void parties_and_the_lobby_meet_at_a_maps_table_and_a_win_is_saved_for_the_winners_party(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *cy = at_table(r, "Cy", TABLE_ANY);
    table_watch(end_of(cy));
    rig_player *ada = join_and_sit(r, "Ada", PARTY);
    rig_player *eli = join_and_sit(r, "Eli", "Others");
    start_match(ada, eli);
    int64_t revision = campaign_named(r->server, PARTY)->revision;

    lose_match(eli);

    assert_true(sees_phase(cy, TABLE_FINISHED));
    assert_int_equal(flag(r, "dewdrops_won"), 1);
    assert_int_equal(tally_get(&rig_party(r, "Others")->progress.flags, "dewdrops_won"), 0);
    AWAIT(r, 2, campaign_named(r->server, PARTY)->revision > revision);
}

static void a_hero_is_held_at_a_table_and_walks_again_after_leaving(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join_and_sit(r, "Ada", PARTY);
    point at = hero_of(ada).at;

    hold(ada, BUTTON_DOWN, 300);
    assert_true(same_point(hero_of(ada).at, at));
    table_leave(end_of(ada));
    AWAIT(r, 1, !table_seen(ada) && !view_of(ada).locked);
    hold(ada, BUTTON_DOWN, 300);

    assert_true(hero_of(ada).at.y > at.y);
    table_enter(end_of(ada), TABLE_ANY);
    AWAIT(r, 1, table_was_refused(end_of(ada)));
}

static void a_cutscene_calls_a_player_away_and_their_well_wins_nothing_for_the_party(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join_and_sit(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    rig_player *cy = at_table(r, "Cy", TABLE_ANY);
    start_match(ada, cy);

    carry(ben, "shed", (point){PIXELS(320), PIXELS(300)});
    ben->buttons = BUTTON_UP;

    AWAIT(r, 5, !table_seen(ada) && table_seen(cy)->seats[0].is_away);
    AWAIT(r, 1, view_of(ada).mode == MODE_SCENE);
    lose_match(cy);
    assert_int_equal(flag(r, "dewdrops_won"), 0);
}

static void a_member_who_reconnects_is_back_at_their_well_with_their_hero_held(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join_and_sit(r, "Ada", PARTY);
    table_add_computer(end_of(ada), COMPUTER_GENTLE);
    start_match(ada, NULL);

    lose_connection_and_come_back(ada);

    assert_true(sees_phase(ada, TABLE_PLAYING) && view_of(ada).locked);
    assert_false(table_on_server(ada)->seats[0].shown.is_away);
}

static void a_restart_of_the_server_puts_a_player_back_on_the_map(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join_and_sit(r, "Ada", PARTY);

    rig_stop_server(r);
    rig_start_server(r);

    AWAIT(r, 10, !table_seen(ada) && is_playing(ada) && !view_of(ada).locked);
}

static void talk_to_zelie(rig_player *p) {
    confirm_on(p, "between", resident_named(p->rig, "between", "zelie")->stance.at);
    AWAIT(p->rig, 5, state_of(p)->dialog.serial);
    finish_talk(p);
}

static void zelie_pays_for_a_win_at_either_table_of_the_between_and_not_for_a_loss(void **state) {
    rig *r = *state;
    rig_player *ada = in_the_between(r, "Ada");
    talk_to_zelie(ada);
    play_a_computer_at(ada, 0);
    lose_match(ada);
    table_leave(end_of(ada));
    talk_to_zelie(ada);
    assert_int_equal(flag(r, "zelie_beaten"), 0);

    table_use_pilot(end_of(ada), COMPUTER_FIERCE, 1);
    play_a_computer_at(ada, 1);
    AWAIT(r, 300, sees_phase(ada, TABLE_FINISHED));
    table_leave(end_of(ada));
    talk_to_zelie(ada);

    assert_int_equal(flag(r, "zelie_beaten"), 1);
    assert_int_equal(in_bag(r, "starwater"), 2);
}

static void a_friends_battle_calls_a_player_away(void **state) {
    rig *r = *state;
    rig_player *ada = in_the_between(r, "Ada");
    rig_player *ben = join(r, "Ben", PARTY);
    play_a_computer_at(ada, 0);
    int32_t number = table_seen(ada)->number;

    start_battle(ben);

    AWAIT(r, 2, !table_seen(ada) && view_of(ada).mode == MODE_BATTLE);
    table_enter(end_of(ada), number);
    AWAIT(r, 1, table_was_refused(end_of(ada)));
}

static void so_does_loading_a_save(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join_and_sit(r, "Ada", PARTY);
    party *p = rig_party(r, PARTY);
    party_note_positions(p);
    progress_copy(&p->slots.all[0], &p->progress);

    client_request(ada->client, REQUEST_LOAD, 0);

    AWAIT(r, 2, !table_seen(ada) && !view_of(ada).locked && arena_is_idle(r->server->arena));
}

static void and_the_partys_departure(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join_and_sit(r, "Ada", PARTY);
    party *p = rig_party(r, PARTY);
    destination shed = {adventure_place(p->adventure, "shed"), {{PIXELS(320), PIXELS(400)}}};

    p->countdown = (countdown){.ends_at = p->clock, .to = shed};

    AWAIT(r, 2, !table_seen(ada) && is_on(ada, "shed") && !view_of(ada).locked);
}

static void a_member_who_is_removed_during_a_match_leaves_the_others_playing(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join_and_sit(r, "Ben", PARTY);
    rig_player *cy = join_and_sit(r, "Cy", PARTY);
    table_use_pilot(end_of(cy), COMPUTER_STEADY, 1);
    start_match(ben, cy);

    client_request(ada->client, REQUEST_REMOVE, 1);

    AWAIT(r, 1, table_seen(cy)->seats[0].is_away);
    AWAIT(r, 60, sees_phase(cy, TABLE_FINISHED));
    assert_int_equal(flag(r, "dewdrops_won"), 1);
}

static void a_friends_pause_does_not_keep_a_member_from_getting_back_to_their_well(void **state) {
    rig *r = yard_with_a_table(state);
    rig_player *ada = join_and_sit(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    table_add_computer(end_of(ada), COMPUTER_GENTLE);
    start_match(ada, NULL);
    client_request(ben->client, REQUEST_PAUSE, true);

    lose_connection_and_come_back(ada);

    assert_true(sees_phase(ada, TABLE_PLAYING));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(parties_and_the_lobby_meet_at_a_maps_table_and_a_win_is_saved_for_the_winners_party),
        WITH_ITS_OWN_RIG(a_hero_is_held_at_a_table_and_walks_again_after_leaving),
        WITH_ITS_OWN_RIG(a_cutscene_calls_a_player_away_and_their_well_wins_nothing_for_the_party),
        WITH_ITS_OWN_RIG(a_member_who_reconnects_is_back_at_their_well_with_their_hero_held),
        WITH_ITS_OWN_RIG(a_restart_of_the_server_puts_a_player_back_on_the_map),
        ON_A_RIG(zelie_pays_for_a_win_at_either_table_of_the_between_and_not_for_a_loss),
        ON_A_RIG(a_friends_battle_calls_a_player_away),
        WITH_ITS_OWN_RIG(so_does_loading_a_save),
        WITH_ITS_OWN_RIG(and_the_partys_departure),
        WITH_ITS_OWN_RIG(a_member_who_is_removed_during_a_match_leaves_the_others_playing),
        WITH_ITS_OWN_RIG(a_friends_pause_does_not_keep_a_member_from_getting_back_to_their_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
