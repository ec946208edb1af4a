// talking_test.c: private conversations, their effects, and scripts that go wrong.
#include "tests/sim/rig/stage.h"

static rig *rig_where_anselme_runs(void **state, const char *script) {
    const test_file files[] = {{"scripts/anselme.lua", script}, {NULL}};
    return *state = rig_create(&(rig_desc){.files = files});
}

static void talk_is_private_and_holds_only_the_one_who_talks(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);

    talk_to(ada, "anselme");
    rig_run(r, 300);

    assert_string_equal(state_of(ada)->dialog.speaker, "Old Anselme");
    assert_contains(state_of(ada)->dialog.words.id, "*Dial*");
    assert_true(view_of(ada).locked);
    assert_int_equal(state_of(ben)->dialog.serial, 0);
    assert_false(view_of(ben).locked);
}

static void an_npc_turns_to_the_hero_and_back_afterwards(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    hold(ada, BUTTON_RIGHT, 1000);
    client_interact(ada->client);
    const place *village = place_named(r, "village");
    int32_t anselme = RECORD_FIRST_EXTRA + FIND(village->residents, village->resident_count, "anselme");

    AWAIT(r, 2, actor_seen(ada, anselme).facing == FACING_LEFT);
    finish_talk(ada);
    AWAIT(r, 3, actor_seen(ada, anselme).facing == FACING_DOWN);
}

static void two_friends_who_hear_the_same_offer_are_rewarded_once(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    talk_to(ada, "anselme");
    talk_to(ben, "anselme");

    finish_talk(ada);
    finish_talk(ben);

    assert_int_equal(in_bag(r, "tonic"), 3 + 2);
    AWAIT(r, 1, notices(ben, "got there first") == 1);
}

static void two_friends_cannot_spend_the_same_gold(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    talk_to(ada, "odile");
    talk_to(ben, "odile");
    answer(ada, 1);
    answer(ben, 1);

    finish_talk(ada);
    finish_talk(ben);

    assert_int_equal(in_bag(r, "honey_loaf"), 1);
    assert_int_equal(rig_party(r, PARTY)->progress.gold, 20 - 15);
}

static void a_script_that_goes_wrong_ends_its_own_scene_and_names_the_line(void **state) {
#define AFTER_A_GIFT(line) "return function(scene)\n scene.party:earn(500)\n" line "\nend"
    static const char *const cases[][2] = {
        {AFTER_A_GIFT("error('no kettle')"), "scripts/anselme.lua:3: no kettle"},
        {AFTER_A_GIFT("error({})"), "scripts/anselme.lua:3: an error without a message"},
        {AFTER_A_GIFT("while true do end"), "scripts/anselme.lua:3: ran for more than"},
        {AFTER_A_GIFT("local s = 'x' while true do s = s .. s end"),
         "scripts/anselme.lua:3: makes a string longer than"},
        {AFTER_A_GIFT("local s, t = 'x', {} for _ = 1, 10 do s = s .. s end for i = 1, 1e9 do t[i] = s .. i end"),
         "scripts/anselme.lua:3: uses more than"},
        {AFTER_A_GIFT("local function f() return f() + 1 end f()"), "scripts/anselme.lua:3: "},
        {AFTER_A_GIFT("scene.party:give('tonik')"), "scripts/anselme.lua:3: unknown item 'tonik'"},
        {AFTER_A_GIFT("scene:actor('nobody')"), "scripts/anselme.lua:3: the map 'village' has no npc named 'nobody'"},
        {AFTER_A_GIFT("scene.say('hello')"), "scripts/anselme.lua:3: call this with a colon"},
        {AFTER_A_GIFT("scene:say('\\xff')"), "scripts/anselme.lua:3: expected one line of text"},
        {AFTER_A_GIFT("scene:say('{1}', 1, 2, 3, 4, 5)"), "scripts/anselme.lua:3: a text has at most 4 arguments"},
        {AFTER_A_GIFT("scene:choose('Well?', {'Yes'})"), "scripts/anselme.lua:3: a question needs"},
        {AFTER_A_GIFT("while true do scene:wait(5000) end"), "scripts/anselme.lua:3: went on for more than 60 seconds"},
        {AFTER_A_GIFT("while true do scene:sound('item') end"), "scripts/anselme.lua:3: a scene may give at most 500"},
        {AFTER_A_GIFT("local t = {} for i = 40, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 0)"),
         "scripts/anselme.lua:3: ran for more than"},
        {AFTER_A_GIFT("local t = {} for i = 1, 4000 do t[i] = i end for _ = 1, 9 do table.sort(t) end"),
         "scripts/anselme.lua:3: ran for more than"},
        {AFTER_A_GIFT("local s = 'x' for _ = 1, 10 do s = s .. s end for _ = 1, 3000 do s:upper() end"),
         "scripts/anselme.lua:3: ran for more than"},
        {AFTER_A_GIFT("scene:battle('moths')"), "scripts/anselme.lua:3: only a cutscene can"},
        {AFTER_A_GIFT("scene:actor('furet'):face('up')"), "scripts/anselme.lua:3: a conversation can direct only"},
        {AFTER_A_GIFT("scene:music('polka')"), "scripts/anselme.lua:3: unknown music 'polka'"},
        {AFTER_A_GIFT("scene:journal('nothing')"), "scripts/anselme.lua:3: unknown event 'nothing'"},
        {AFTER_A_GIFT("os.exit()"), "scripts/anselme.lua:3: attempt to index a nil value (global 'os')"},
        {AFTER_A_GIFT("pcall(error)"), "scripts/anselme.lua:3: attempt to call a nil value (global 'pcall')"},
        {AFTER_A_GIFT("local _ = ('x'):rep(1e9)"), "scripts/anselme.lua:3: attempt to call a nil value (method 'rep')"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        without_rig(state);
        rig *r = rig_where_anselme_runs(state, cases[i][0]);
        rig_player *ada = join(r, "Ada", PARTY);

        start_talk(ada, "anselme");

        AWAIT(r, 70, notices(ada, "script failed") == 1 && !view_of(ada).locked);
        assert_contains(rig_log(r), cases[i][1]);
        assert_int_equal(rig_party(r, PARTY)->progress.gold, 20);
    }
}

static void a_script_sees_its_own_changes_and_keys_in_a_fixed_order(void **state) {
    rig *r = rig_where_anselme_runs(
        state, "return function(scene)\n"
               "  assert(scene:flag('bell') == false)\n"
               "  scene:set_flag('bell', 7)\n"
               "  assert(scene.party:take('tonic', 2) and not scene.party:take('tonic', 2))\n"
               "  local keys = ''\n"
               "  for key in pairs({z = 1, a = 1, m = 1, 'one', 'two'}) do keys = keys .. key end\n"
               "  scene.hero:say('{1} {2} {3}', scene:flag('bell'), scene.party:count('tonic'), keys)\n"
               "end");
    rig_player *ada = join(r, "Ada", PARTY);

    talk_to(ada, "anselme");

    const dialog_message *shown = &state_of(ada)->dialog;
    assert_string_equal(shown->speaker, "Aubin");
    assert_int_equal(shown->words.args[0].number, 7);
    assert_int_equal(shown->words.args[1].number, 1);
    assert_string_equal(shown->words.args[2].words, "12amz");
}

static void a_talk_cut_short_before_its_gift_changes_nothing_and_after_it_keeps_it(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    talk_to(ada, "anselme");
    answer(ada, 0);

    ada = join(r, "Ada", PARTY);
    assert_int_equal(in_bag(r, "tonic"), 3);

    talk_to(ada, "anselme");
    answer(ada, 0);
    answer(ada, 0);
    assert_contains(state_of(ada)->dialog.words.id, "Received");
    join(r, "Ada", PARTY);
    assert_int_equal(in_bag(r, "tonic"), 5);
}

static void in_free_talk_the_hero_can_walk_and_walking_away_ends_it(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    talk_to(ada, "signpost");
    hold(ada, BUTTON_DOWN, 150);
    rig_run(r, 300);
    assert_true(state_of(ada)->dialog.serial && !view_of(ada).locked);

    ada->buttons = BUTTON_DOWN;

    AWAIT(r, 2, !state_of(ada)->dialog.serial);
}

static void a_talk_can_move_the_hero_and_change_the_music_for_that_player_alone(void **state) {
    rig *r = rig_where_anselme_runs(state, "return function(scene)\n"
                                           "  scene:music('forest')\n"
                                           "  scene.hero:move_by(-30, 0)\n"
                                           "  scene:actor('anselme'):move_by(0, 10)\n"
                                           "  scene:say('There.')\n"
                                           "end");
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    point anselme = resident_named(r, "village", "anselme")->stance.at;

    talk_to(ada, "anselme");
    finish_talk(ada);
    rig_run(r, 3000);

    assert_int_equal(hero_of(ada).at.x, anselme.x - PIXELS(30));
    assert_int_equal(actor_seen(ben, actor_of(r, "village", "anselme")).at.y, anselme.y + PIXELS(10));
    assert_string_equal(view_of(ada).music, "forest");
    assert_string_equal(view_of(ben).music, "village");
}

static void a_local_flag_belongs_to_its_map(void **state) {
    rig *r = rig_where_anselme_runs(
        state,
        "return function(scene) scene:set_local_flag('bell') assert(not scene:flag('bell')) scene:say('Ding.') end");
    rig_player *ada = join(r, "Ada", PARTY);
    talk_to(ada, "anselme");
    finish_talk(ada);
    assert_true(flag(r, "village.bell") && !flag(r, "forest.bell") && !flag(r, "bell"));
}

static void a_talk_that_is_cut_short_gives_the_music_back(void **state) {
    rig *r = rig_where_anselme_runs(
        state, "return function(scene) scene:music('forest') scene:say('Hark.') scene:music() end");
    rig_player *ada = join(r, "Ada", PARTY);
    talk_to(ada, "anselme");
    AWAIT(r, 1, strcmp(view_of(ada).music, "forest") == 0);
    ada = join(r, "Ada", PARTY);
    assert_string_equal(view_of(ada).music, "village");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(talk_is_private_and_holds_only_the_one_who_talks),
        ON_A_RIG(an_npc_turns_to_the_hero_and_back_afterwards),
        ON_A_RIG(two_friends_who_hear_the_same_offer_are_rewarded_once),
        ON_A_RIG(two_friends_cannot_spend_the_same_gold),
        WITH_ITS_OWN_RIG(a_script_that_goes_wrong_ends_its_own_scene_and_names_the_line),
        WITH_ITS_OWN_RIG(a_script_sees_its_own_changes_and_keys_in_a_fixed_order),
        ON_A_RIG(a_talk_cut_short_before_its_gift_changes_nothing_and_after_it_keeps_it),
        ON_A_RIG(in_free_talk_the_hero_can_walk_and_walking_away_ends_it),
        WITH_ITS_OWN_RIG(a_talk_can_move_the_hero_and_change_the_music_for_that_player_alone),
        WITH_ITS_OWN_RIG(a_local_flag_belongs_to_its_map),
        WITH_ITS_OWN_RIG(a_talk_that_is_cut_short_gives_the_music_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
