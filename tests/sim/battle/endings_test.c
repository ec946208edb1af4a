// endings_test.c: victory, waves, moving on, bosses' phases, and what a defeat offers.
#include "tests/sim/rig/ring.h"

#define SECOND(x, y, properties)                                                                                       \
    POINT(3, "monsters", "more", x, y, PROPERTY("kinds", "rat, rat") PROPERTY("flag", "more_beaten") properties)

static void a_victory_pays_everyone_and_the_fallen_rise_with_one_hp(void **state) {
    rig *r = ring_fight(state, RING(FOES("dummy, dummy, rat", PROPERTY("flag", "won"))), 0);
    rig_player *ada = &r->players[0];
    fighter_at(r, 2)->vitals->hp = 0;
    fighter_at(r, 2)->state = TURN_FALLEN;
    fell_monsters(ada);
    AWAIT(r, 2, state_of(ada)->dialog.serial && strcmp(hero_of(ada).action, "victory") == 0);
    const char *const pages[] = {"Victory!", "Found", "level", "learns"};
    for (size_t i = 0; i < sizeof pages / sizeof *pages; i++) {
        assert_contains(state_of(ada)->dialog.words.id, pages[i]);
        answer(ada, 0);
    }
    return_to_field(r);
    assert_true(view_of(ada).gold == 100 + 17 && in_bag(r, "bread") == 1 && flag(r, "won"));
    assert_true(view_of(ada).seats[2].hp == 1 && view_of(ada).seats[2].level == 2 && hero_named(r, "isaure")->xp == 45);
}

static void a_wave_arrives_with_every_gauge_restarted_and_the_spoils_wait_for_the_end(void **state) {
    rig *r = ring_fight(state,
                        RING(FOES("dummy", PROPERTY("wave", "more")) SECOND(320, 220, PROPERTY("hidden", "true"))), 0);
    rig_player *ada = &r->players[0];
    assert_int_equal(view_of(ada).actor_count, 3 + 1);
    await_turn(ada, 1);
    fell_monsters(ada);

    AWAIT(r, 2, the_party(r)->battle->phase == PHASE_OPENING);
    assert_true(the_party(r)->battle->fighter_count == 5 && the_party(r)->progress.gold == 100);
    AWAIT(r, 1, view_of(ada).seats[1].gauge == 0 && view_of(ada).mode == MODE_BATTLE);
    hold_monsters(r);
    fell_monsters(ada);
    return_to_field(r);
    assert_true(view_of(ada).gold == 100 + 7 + 6 && flag(r, "more_beaten") && the_party(r)->progress.battles_won == 1);
}

static void the_party_moves_on_to_a_fresh_fight_with_the_panel_hidden_meanwhile(void **state) {
    rig *r = ring_fight(state, RING(FOES("dummy", PROPERTY("move_on", "more")) SECOND(320, 520, "")), 0);
    rig_player *ada = &r->players[0];
    fell_monsters(ada);
    AWAIT(r, 2, view_of(ada).mode == MODE_ADVANCE);
    assert_true(view_of(ada).locked);
    AWAIT(r, 5, view_of(ada).mode == MODE_BATTLE);
    assert_in_range(hero_of(ada).at.y, PIXELS(480), PIXELS(560));
    hold_monsters(r);
    fell_monsters(ada);
    return_to_field(r);
    assert_int_equal(view_of(ada).gold, 100 + 7 + 6);
}

static void groups_that_name_each_other_in_a_ring_still_come_to_an_end(void **state) {
    rig *r =
        ring_fight(state, RING(FOES("rat", PROPERTY("wave", "more")) SECOND(320, 220, PROPERTY("wave", "foes"))), 0);
    fell_monsters(&r->players[0]);
    AWAIT(r, 2, the_party(r)->battle->phase == PHASE_OPENING);
    hold_monsters(r);
    fell_monsters(&r->players[0]);
    AWAIT(r, 2, view_of(&r->players[0]).mode == MODE_AFTERMATH);
}

static void lose(rig *r) {
    FOR_EACH_HERO (f, the_party(r)->battle) f->vitals->hp = 1;
    FOR_EACH_MONSTER (f, the_party(r)->battle) gauge_restart(the_party(r), f);
    AWAIT(r, 200, state_of(&r->players[0])->dialog.choice_count > 0);
}

static void a_boss_speaks_changes_and_summons_and_a_retry_begins_it_afresh(void **state) {
    rig *r = ring_fight(state, RING(FOES("king", "")), 0);
    rig_player *ada = &r->players[0];
    int32_t king = foe_at(r, 0)->actor->id;
    foe_at(r, 0)->vitals->hp = 305;
    act(ada, 0, VERB_TECH, tech_named(r, "bolt"), foe_at(r, 0));

    assert_int_equal(cues_saying(ada, CUE_BANNER, "To me!"), 1);
    assert_string_equal(actor_seen(ada, king).sprite, "moth");
    assert_true(the_party(r)->battle->fighter_count == 3 + 3 && foe_at(r, 0)->profile.protection == 2);
    lose(r);
    assert_true(cues_saying(ada, CUE_BANNER, "Zap") > 0 && cues_saying(ada, CUE_BANNER, "To me!") == 1);
    choose(ada, "Fight again");
    rig_run(r, 300);
    assert_true(the_party(r)->battle->fighter_count == 3 + 1 && foe_at(r, 0)->vitals->hp == 600 &&
                view_of(ada).actor_count == 4);
    assert_string_equal(actor_seen(ada, king).sprite, "boar");
}

static void after_a_defeat_the_party_can_load_a_slot_and_the_automatic_save_is_kept(void **state) {
    rig *r = ring_rig(state, (yard_desc){.yard = RING(FOES("dummy", "") POINT(3, "save_point", "", 320, 320, ""))});
    rig_player *ada = join(r, "Ada", PARTY);
    client_request(ada->client, REQUEST_SAVE, 1);
    AWAIT(r, 1, state_of(ada)->slots.all[1].used);
    the_party(r)->progress.gold = 555;
    fight_foes(ada);
    lose(r);
    assert_int_equal(state_of(ada)->dialog.choice_count, 3);

    choose(ada, "Load slot 2");

    AWAIT(r, 1, view_of(ada).gold == 100 && !view_of(ada).locked);
    const progress *kept = &the_party(r)->slots.all[SAVE_SLOTS];
    assert_true(kept->gold == 555 && kept->heroes[0].vitals.hp == 150);
}

static void a_cutscene_can_show_an_ending_and_begin_a_new_game_plus(void **state) {
    rig *r =
        ring_rig(state, (yard_desc){.adventure = "ending 'sad' { words = 'Alas.' } adventure 'ring' { title = 'R', "
                                                 "start = 'yard', credits = { 'By us', 'For you' } }",
                                    .play = "return function(scene) scene:set_flag('old') scene.party:give('pearl') "
                                            "scene:ending('sad') scene:new_game_plus() end"});
    rig_player *ada = join(r, "Ada", PARTY);
    hero_named(r, "aubin")->xp = 500;
    ada->buttons = BUTTON_UP;
    AWAIT(r, 5, flag(r, "new_game_plus") == 1);
    ada->buttons = 0;
    rig_run(r, 300);
    assert_true(cues(ada, CUE_CREDIT, "") == 2 && cues(ada, CUE_ENDING, "sad") == 1);
    assert_true(!flag(r, "old") && !flag(r, "play") && in_bag(r, "pearl") == 1 && hero_named(r, "aubin")->xp == 500);
    assert_int_equal(tally_get(&the_party(r)->slots.all[SAVE_SLOTS].flags, "old"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_victory_pays_everyone_and_the_fallen_rise_with_one_hp),
        WITH_ITS_OWN_RIG(a_wave_arrives_with_every_gauge_restarted_and_the_spoils_wait_for_the_end),
        WITH_ITS_OWN_RIG(the_party_moves_on_to_a_fresh_fight_with_the_panel_hidden_meanwhile),
        WITH_ITS_OWN_RIG(groups_that_name_each_other_in_a_ring_still_come_to_an_end),
        WITH_ITS_OWN_RIG(a_boss_speaks_changes_and_summons_and_a_retry_begins_it_afresh),
        WITH_ITS_OWN_RIG(after_a_defeat_the_party_can_load_a_slot_and_the_automatic_save_is_kept),
        WITH_ITS_OWN_RIG(a_cutscene_can_show_an_ending_and_begin_a_new_game_plus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
