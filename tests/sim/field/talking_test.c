// talking_test.c: private conversations, their effects, and scripts that go wrong.
#include "tests/sim/rig/stage.h"

#include "server/stage/talk.h"
#include "shared/base/number.h"

static rig *rig_where_anselme_runs(void **state, test_file *files, const char *script) {
    files[0] = (test_file){"scripts/anselme.lua", script};
    files[1] = (test_file){NULL};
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
    int32_t anselme = RECORD_FIRST_EXTRA + FIND(village->npcs, village->npc_count, "anselme");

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

static void a_talk_cut_short_changes_nothing_and_can_be_had_again(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    talk_to(ada, "anselme");
    answer(ada, 0);
    answer(ada, 0);
    assert_contains(state_of(ada)->dialog.words.id, "Received");

    ada = join(r, "Ada", PARTY);

    assert_int_equal(in_bag(r, "tonic"), 3);
    talk_to(ada, "anselme");
    finish_talk(ada);
    assert_int_equal(in_bag(r, "tonic"), 5);
}

static void a_script_that_goes_wrong_ends_its_own_scene_and_names_the_line(void **state) {
#define AFTER_A_GIFT(line) "return function(scene)\n scene.party:earn(500)\n" line "\nend"
    static const char *const cases[][2] = {
        {AFTER_A_GIFT("error('no kettle')"), "scripts/anselme.lua:3: no kettle"},
        {AFTER_A_GIFT("error({})"), "scripts/anselme.lua:3: an error without a message"},
        {AFTER_A_GIFT("while true do end"), "scripts/anselme.lua:3: ran for more than"},
        {AFTER_A_GIFT("local s = 'x' while true do s = s .. s end"), "scripts/anselme.lua:3: uses more than"},
        {AFTER_A_GIFT("local function f() return f() + 1 end f()"), "scripts/anselme.lua:3: "},
        {AFTER_A_GIFT("scene.party:give('tonik')"), "scripts/anselme.lua:3: unknown item 'tonik'"},
        {AFTER_A_GIFT("scene:actor('nobody')"), "scripts/anselme.lua:3: the map 'village' has no npc named 'nobody'"},
        {AFTER_A_GIFT("scene.say('hello')"), "scripts/anselme.lua:3: call this with a colon"},
        {AFTER_A_GIFT("scene:say('\\xff')"), "scripts/anselme.lua:3: expected one line of text"},
        {AFTER_A_GIFT("scene:say('{1}', 1, 2, 3, 4, 5)"), "scripts/anselme.lua:3: a text has at most 4 arguments"},
        {AFTER_A_GIFT("scene:ask('Well?', {'Yes'})"), "scripts/anselme.lua:3: a question needs"},
        {AFTER_A_GIFT("os.exit()"), "scripts/anselme.lua:3: attempt to index a nil value (global 'os')"},
        {AFTER_A_GIFT("pcall(error)"), "scripts/anselme.lua:3: attempt to call a nil value (global 'pcall')"},
        {AFTER_A_GIFT("local _ = ('x'):rep(1e9)"), "scripts/anselme.lua:3: attempt to call a nil value (method 'rep')"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_file files[2];
        without_rig(state);
        rig *r = rig_where_anselme_runs(state, files, cases[i][0]);
        rig_player *ada = join(r, "Ada", PARTY);

        start_talk(ada, "anselme");

        AWAIT(r, 2, notices(ada, "script failed") == 1 && !view_of(ada).locked);
        assert_contains(rig_log(r), cases[i][1]);
        assert_int_equal(rig_party(r, PARTY)->progress.gold, 20);
    }
}

static void a_script_sees_its_own_changes_and_keys_in_a_fixed_order(void **state) {
    test_file files[2];
    rig *r =
        rig_where_anselme_runs(state, files,
                               "return function(scene)\n"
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

static void the_bundled_story_can_be_talked_through_to_its_end(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    const adventure *a = r->desc.adventure;
    for (int choice = DIALOG_MAX_CHOICES * 2 - 1; choice >= 0; choice--) {
        for (const place *where = a->places; where < a->places + a->place_count; where++) {
            for (int npc = 0; npc < where->npc_count; npc++) {
                carry(ada, where->id, where->npcs[npc].stance.at);
                party *p = rig_party(r, PARTY);
                talk_begin(p, p->present[0], &p->seats[0].where->extras[npc]);
                AWAIT(r, 2, state_of(ada)->dialog.serial);
                while (state_of(ada)->dialog.serial)
                    answer(ada, choice % max_int(1, state_of(ada)->dialog.choice_count));
            }
        }
    }
    assert_int_equal(notices(ada, "script failed"), 0);
    assert_int_equal(rig_party(r, PARTY)->progress.story, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(talk_is_private_and_holds_only_the_one_who_talks),
        ON_A_RIG(an_npc_turns_to_the_hero_and_back_afterwards),
        ON_A_RIG(two_friends_who_hear_the_same_offer_are_rewarded_once),
        ON_A_RIG(two_friends_cannot_spend_the_same_gold),
        ON_A_RIG(a_talk_cut_short_changes_nothing_and_can_be_had_again),
        WITH_ITS_OWN_RIG(a_script_that_goes_wrong_ends_its_own_scene_and_names_the_line),
        WITH_ITS_OWN_RIG(a_script_sees_its_own_changes_and_keys_in_a_fixed_order),
        ON_A_RIG(the_bundled_story_can_be_talked_through_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
