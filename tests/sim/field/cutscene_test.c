// cutscene_test.c: story scenes, played together.
#include "tests/sim/rig/yard.h"

#include "server/field/walking.h"
#include "server/party/play.h"

#define SCRIPT(body) "return function(scene)\n" body "\nend"
#define CRIER(properties) POINT(3, "npc", "crier", 360, 320, "<property name='sprite' value='odile'/>" properties)

static int32_t gold(const rig *r) { return rig_party(r, PARTY)->progress.gold; }
static bool is_free(const rig_player *p) {
    return is_playing(p) && view_of(p).mode == MODE_FIELD && !view_of(p).locked;
}

static void step_into_trigger(rig_player *p) {
    p->buttons = BUTTON_UP;
    AWAIT(p->rig, 10, view_of(p).mode == MODE_SCENE);
    p->buttons = 0;
}

static void confirm_until_free(rig_player *p) {
    for (int i = 0; !is_free(p); i++) {
        assert_true(i < 2000);
        all_confirm(p->rig);
    }
}

static void a_cutscene_starts_by_talking_by_reaching_a_position_or_by_entering_a_map(void **state) {
    const char *const yards[] = {BARE_MAP("", CRIER(PROPERTY("scene", "play"))), BARE_MAP("", TRIGGER),
                                 BARE_MAP(PROPERTY("scene", "play"), "")};
    for (int way = 0; way < 3; way++) {
        rig *r = yard_rig(state, (yard_desc){yards[way], .play = SCRIPT("scene:say('Hear ye.') scene.party:earn(5)")});
        rig_player *ada = join(r, "Ada", PARTY);
        rig_run(r, 500);
        assert_int_equal(view_of(ada).mode, way == 2 ? MODE_SCENE : MODE_FIELD);
        if (way == 0) client_interact(ada->client);
        if (way == 1) step_into_trigger(ada);
        AWAIT(r, 2, state_of(ada)->dialog.shared && view_of(ada).locked);

        confirm_until_free(ada);

        assert_true(gold(r) == 5 && flag(r, "play"));
    }
}

static void a_cutscene_waits_for_its_flag_and_happens_once_whoever_triggers_it(void **state) {
    rig *r = yard_rig(state, (yard_desc){BARE_MAP("", AREA(2, "trigger", 0, 0, 640, 280,
                                                           PROPERTY("scene", "play") PROPERTY("when", "bell"))),
                                         .play = SCRIPT("scene.party:earn(5)")});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    hold(ada, BUTTON_UP, 1000);
    assert_int_equal(gold(r), 0);

    set_flag(r, "bell");
    hold(ada, BUTTON_LEFT, 1000);
    hold(ben, BUTTON_UP, 1500);
    rig_stop_server(r);
    rig_start_server(r);
    AWAIT(r, 5, state_of(ben)->disconnects && is_free(ben));
    hold(ben, BUTTON_LEFT, 1000);

    assert_int_equal(gold(r), 5);
}

static void two_trigger_it_in_one_tick_one_is_in_the_way_one_drops_and_it_rewards_once(void **state) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        rig *r = yard_rig(
            state,
            (yard_desc){BARE_MAP("", TRIGGER CRIER("")), .weather = LOSSY, .seed = seed,
                        .play = SCRIPT("local crier = scene:actor('crier')\n"
                                       "crier:move_by(-40, -20) crier:move_by(-60, 0)\n" // Through the heroes' line.
                                       "crier:say('One.') scene.party:earn(5) crier:say('Two.') crier:say('Three.')")});
        rig_player *friends[] = {join(r, "Ada", PARTY), join(r, "Ben", PARTY), join(r, "Cy", PARTY)};
        for (int i = 0; i < 2; i++) carry(friends[i], "yard", (point){PIXELS(320), PIXELS(281)});
        party *p = rig_party(r, PARTY);
        for (int i = 0; i < 2; i++)
            party_take_input(p, p->present[i], &(input_frame){0, p->present[i]->epoch, 0, 1, {{BUTTON_UP, 3}}});
        AWAIT(r, 10, state_of(friends[2])->dialog.serial);
        all_confirm(r);
        rig_player *dropped = friends[seed % 3];
        rig_player *stays = friends[(seed + 1) % 3];

        dropped->frozen = true;
        confirm_until_free(stays);
        dropped->frozen = false;

        for (int i = 0; i < 3; i++) AWAIT(r, 20, is_free(friends[i]));
        for (int i = 0; i < 3; i++) hold(friends[i], BUTTON_UP, 600);
        assert_true(gold(r) == 5 && !p->story && !p->ballot);
        assert_int_equal(actor_seen(stays, RECORD_FIRST_EXTRA).at.x, PIXELS(260));
    }
}

static void stopped_at_any_moment_it_has_happened_with_its_reward_or_can_happen_again(void **state) {
    int happened = 0;
    for (int moment = 0; moment < 16; moment++) {
        rig *r = yard_rig(
            state, (yard_desc){.weather = LOSSY,
                               .seed = moment,
                               .play = SCRIPT("scene.party:earn(5) scene:say('One.') scene:travel('shed', 'start')\n"
                                              "scene:wait(300) scene.party:earn(5) scene:say('Two.')")});
        rig_player *ada = join(r, "Ada", PARTY);
        rig_player *ben = join(r, "Ben", PARTY);
        AWAIT(r, 2, rig_committed(r, PARTY).name[0]);
        step_into_trigger(ada);
        for (int i = 0; i < moment * 4; i++) all_confirm(r);

        (moment % 2 ? rig_crash_server : rig_stop_server)(r);
        rig_start_server(r);
        AWAIT(r, 20, state_of(ada)->disconnects && state_of(ben)->disconnects && is_free(ada) && is_free(ben));

        assert_int_equal(gold(r), flag(r, "play") ? 10 : 0);
        assert_true(is_on(ada, flag(r, "play") ? "shed" : "yard"));
        happened += flag(r, "play");
        if (!flag(r, "play")) step_into_trigger(ada);
        confirm_until_free(ada);
        assert_int_equal(gold(r), 10);
    }
    assert_in_range(happened, 1, 15);
}

static void a_cutscene_that_fails_is_undone_frees_the_heroes_and_delays_no_other_party(void **state) {
    const char *const failures[] = {
        SCRIPT("scene.party:earn(5) scene:fade('out') scene:travel('shed', 'start')\nerror('no stage')"),
        SCRIPT("scene.party:earn(5) scene:fade('out')\nwhile true do end"),
        SCRIPT("scene.party:earn(5) scene:fade('out')\nwhile true do scene:wait(1000) end"),
        SCRIPT("scene.party:earn(5) scene:fade('out')\nlocal s = 'x' while true do s = s .. s end")};
    for (int i = 0; i < 4; i++) {
        rig *r = yard_rig(state, (yard_desc){.play = failures[i]});
        rig_player *ada = join(r, "Ada", PARTY);
        rig_player *other = join(r, "Eli", "Others");
        step_into_trigger(ada);
        point before = hero_of(other).at;
        hold(other, BUTTON_DOWN, 1000);
        assert_in_range(hero_of(other).at.y - before.y, PIXELS(85), PIXELS(95));

        AWAIT(r, 70, notices(ada, "script failed") && is_free(ada));

        assert_contains(rig_log(r), "scripts/play.lua:3: ");
        assert_true(gold(r) == 0 && !flag(r, "play") && is_on(ada, "yard") && !view_of(ada).fading);
        hold(ada, BUTTON_UP, 1500); // On through the trigger, which does not trap her.
        assert_int_equal(notices(ada, "script failed"), 1);
        assert_true(hero_of(ada).at.y < PIXELS(200));
    }
}

static void a_failing_scene_on_entering_a_map_does_not_start_again_and_again(void **state) {
    rig *r = yard_rig(state, (yard_desc){BARE_MAP(PROPERTY("scene", "play"), ""),
                                         .play = SCRIPT("scene:travel('shed', 'start') error()")});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 5000);
    assert_true(notices(ada, "script failed") == 1 && is_free(ada));
}

static void a_cutscene_gathers_the_party_from_other_maps_and_a_newcomer_joins_in_the_middle(void **state) {
    rig *r = yard_rig(state, (yard_desc){.play = SCRIPT("scene:say('One.')")});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    carry(ben, "shed", (point){PIXELS(50), PIXELS(50)});
    client_request(ben->client, REQUEST_BELONGINGS, 0);
    AWAIT(r, 1, state_of(ben)->dialog.serial);

    step_into_trigger(ada);
    rig_player *cy = join(r, "Cy", PARTY);

    AWAIT(r, 2, is_on(ben, "yard") && state_of(ben)->dialog.shared && state_of(cy)->dialog.shared);
    assert_true(view_of(cy).my_seat == 2 && view_of(cy).locked);
}

static void story_text_can_be_set_to_wait_for_everyone(void **state) {
    rig *r = yard_rig(state, (yard_desc){.play = SCRIPT("scene:say('One.')")});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    client_request(ben->client, REQUEST_WAIT_FOR_ALL, 1);
    step_into_trigger(ada);
    AWAIT(r, 2, state_of(ada)->dialog.serial);

    client_answer(ada->client, 0);
    rig_run(r, 60000);
    assert_true(view_of(ada).mode == MODE_SCENE && view_of(ada).party.waits_for_all);

    client_answer(ben->client, 0);
    AWAIT(r, 1, is_free(ada));
}

static void two_bots_that_follow_never_outvote_their_leader(void **state) {
    rig *r = yard_rig(state,
                      (yard_desc){.play = SCRIPT("for _, scale in ipairs({100, 10, 1}) do\n"
                                                 "  scene.party:earn(scale * scene:choose('Which?', {'A', 'B', 'C'}))\n"
                                                 "end")});
    rig_player *friends[] = {join(r, "Ada", PARTY), join(r, "Ben", PARTY), join(r, "Cy", PARTY)};
    step_into_trigger(friends[0]);
    for (int i = 1; i < 3; i++) {
        friends[i]->bot.errands.manner = MANNER_FOLLOWING;
        friends[i]->plays = true;
    }
    for (int choice = 0; choice < 3; choice++) {
        rig_run(r, 4000);
        client_answer(friends[0]->client, choice);
    }
    rig_run(r, 1000);
    assert_int_equal(gold(r), 123);
}

static void choices_go_by_majority_and_close_twenty_seconds_after_the_first_vote(void **state) {
    rig *r = yard_rig(state,
                      (yard_desc){.play = SCRIPT("for _, scale in ipairs({1, 10}) do\n"
                                                 "  scene.party:earn(scale * scene:choose('Which?', {'A', 'B', 'C'}))\n"
                                                 "end")});
    rig_player *friends[] = {join(r, "Ada", PARTY), join(r, "Ben", PARTY), join(r, "Cy", PARTY)};
    step_into_trigger(friends[0]);
    rig_run(r, 2000);
    for (int i = 0; i < 3; i++) client_answer(friends[i]->client, i == 0 ? 0 : 2);
    rig_run(r, 30000);
    assert_int_equal(gold(r), 3);

    client_answer(friends[1]->client, 1);
    rig_run(r, 19800);
    assert_int_equal(gold(r), 3);
    rig_run(r, 400);
    assert_int_equal(gold(r), 23);
}

static void skipping_needs_everyone_stops_at_choices_and_ends_in_the_same_state(void **state) {
    point ends[2][2];
    int32_t purses[2];
    for (int skips = 0; skips < 2; skips++) {
        rig *r = yard_rig(
            state,
            (yard_desc){BARE_MAP("", TRIGGER CRIER("")),
                        .play = SCRIPT("local crier = scene:actor('crier')\n"
                                       "scene:say('One.') scene.hero:move_by(90, 0, {wait = false}) scene:wait(200)\n"
                                       "scene.hero:move_by(0, 40) crier:move_to('start') scene:wait(9000)\n"
                                       "scene.party:earn(scene:roll(1000) + scene:choose('Which?', {'A', 'B'}))\n"
                                       "scene:say('Two.') crier:move_by(0, 99, {wait = false})")});
        rig_player *ada = join(r, "Ada", PARTY);
        rig_player *ben = join(r, "Ben", PARTY);
        step_into_trigger(ada);
        if (skips) {
            client_request(ada->client, REQUEST_SKIP, 1);
            rig_run(r, 2000);
            assert_true(view_of(ben).party.skippers == 1 && state_of(ben)->dialog.choice_count == 0);
            client_request(ben->client, REQUEST_SKIP, 1);
            AWAIT(r, 1, state_of(ben)->dialog.choice_count == 2);
        }
        confirm_until_free(ada);
        rig_run(r, 3000);
        ends[skips][0] = hero_of(ada).at;
        ends[skips][1] = actor_seen(ada, RECORD_FIRST_EXTRA).at;
        purses[skips] = gold(r);
    }
    assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
    assert_int_equal(purses[0], purses[1]);
}

static void the_camera_the_dark_and_a_hidden_npc_belong_to_the_scene(void **state) {
    rig *r = yard_rig(
        state, (yard_desc){BARE_MAP("", TRIGGER CRIER(PROPERTY("hidden", "true"))),
                           .play = SCRIPT("local crier = scene:actor('crier')\n"
                                          "crier:show() scene:camera(crier) scene:fade('out') scene:say('Boo.')")});
    rig_player *ada = join(r, "Ada", PARTY);
    assert_int_equal(actor_seen(ada, RECORD_FIRST_EXTRA).id, 0);
    step_into_trigger(ada);
    AWAIT(r, 5, state_of(ada)->dialog.serial);
    assert_true(view_of(ada).fading && same_point(view_of(ada).focus, (point){PIXELS(360), PIXELS(320)}));

    confirm_until_free(ada);

    AWAIT(r, 1,
          !view_of(ada).fading && same_point(view_of(ada).focus, hero_of(ada).at) &&
              !actor_seen(ada, RECORD_FIRST_EXTRA).id);
}

static void a_battle_in_a_cutscene_cannot_be_fled_and_going_home_from_it_undoes_the_scene(void **state) {
    rig *r = yard_rig(
        state, (yard_desc){BARE_MAP("", TRIGGER POINT(4, "monsters", "pest", 320, 120, PROPERTY("kinds", "toadstool"))),
                           .play = SCRIPT("scene.party:earn(500) scene:battle('pest') scene:say('Phew.')")});
    rig_player *ada = join(r, "Ada", PARTY);
    ada->buttons = BUTTON_UP;
    AWAIT(r, 5, view_of(ada).mode == MODE_BATTLE);
    ada->buttons = 0;
    for (int ticks = 0; state_of(ada)->dialog.choice_count == 0; ticks++) {
        assert_true(ticks < 20000 && view_of(ada).mode != MODE_FIELD);
        if (view_of(ada).seats[2].awaits_me) client_command(ada->client, 2, VERB_FLEE, 0, 0);
        rig_run(r, 50);
    }
    choose(ada, "Go home");
    AWAIT(r, 2, is_free(ada));
    assert_true(gold(r) == 0 && !flag(r, "play"));

    hold(ada, BUTTON_UP, 1000);
    ada->plays = true;

    AWAIT(r, 120, flag(r, "play") && rig_committed(r, PARTY).battles_won == 1);
    assert_int_equal(rig_committed(r, PARTY).gold, 506);
}

static void a_scene_that_fails_after_its_battle_has_that_battle_again(void **state) {
    rig *r = yard_rig(
        state, (yard_desc){BARE_MAP("", TRIGGER POINT(4, "monsters", "pest", 320, 120, PROPERTY("kinds", "toadstool"))),
                           .play = SCRIPT("scene:wait(200) scene:battle('pest') assert(scene:flag('mended'))")});
    rig_player *ada = join(r, "Ada", PARTY);
    step_into_trigger(ada);
    ada->plays = ada->bot.resting = true;
    AWAIT(r, 120, strstr(rig_log(r), "assertion failed"));
    ada->plays = false;
    set_flag(r, "mended");
    hold(ada, BUTTON_DOWN, 1000);

    ada->buttons = BUTTON_UP;

    AWAIT(r, 5, view_of(ada).mode == MODE_BATTLE);
}

static void a_scene_that_travels_and_declines_does_not_keep_the_party_from_its_ending(void **state) {
    rig *r = yard_rig(
        state, (yard_desc){.play = SCRIPT("scene:travel('shed', 'start') return false"),
                           .adventure = "adventure 'farm' { title = 'Farm', start = 'yard', arrival_room = 'shed' }"});
    rig_player *ada = join(r, "Ada", PARTY);
    step_into_trigger(ada);
    AWAIT(r, 3, cues(ada, CUE_ENDING, "shed") == 1);
    assert_false(flag(r, "play"));
}

static void a_scene_gathers_the_heroes_round_a_mark_all_facing_one_way(void **state) {
    rig *r = yard_rig(
        state, (yard_desc){.play = "return function(scene) scene:gather('start', 'left') scene:say('Well?') end"});
    rig_player *ada = join(r, "Ada", PARTY);
    ada->buttons = BUTTON_UP;
    AWAIT(r, 5, state_of(ada)->dialog.serial);
    rig_run(r, 300);
    const point spot = {PIXELS(320), PIXELS(320)};
    assert_true(same_point(hero_of(ada).at, spot));
    for (int i = 0; i < 3; i++) {
        actor_view hero = actor_seen(ada, RECORD_FIRST_ACTOR + i);
        assert_true(hero.facing == FACING_LEFT && point_is_within(hero.at, spot, PIXELS(40)) &&
                    (i == 0 || hero.at.x > spot.x));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_scene_gathers_the_heroes_round_a_mark_all_facing_one_way),
        WITH_ITS_OWN_RIG(a_cutscene_starts_by_talking_by_reaching_a_position_or_by_entering_a_map),
        WITH_ITS_OWN_RIG(a_cutscene_waits_for_its_flag_and_happens_once_whoever_triggers_it),
        WITH_ITS_OWN_RIG(two_trigger_it_in_one_tick_one_is_in_the_way_one_drops_and_it_rewards_once),
        WITH_ITS_OWN_RIG(stopped_at_any_moment_it_has_happened_with_its_reward_or_can_happen_again),
        WITH_ITS_OWN_RIG(a_cutscene_that_fails_is_undone_frees_the_heroes_and_delays_no_other_party),
        WITH_ITS_OWN_RIG(a_failing_scene_on_entering_a_map_does_not_start_again_and_again),
        WITH_ITS_OWN_RIG(a_cutscene_gathers_the_party_from_other_maps_and_a_newcomer_joins_in_the_middle),
        WITH_ITS_OWN_RIG(story_text_can_be_set_to_wait_for_everyone),
        WITH_ITS_OWN_RIG(two_bots_that_follow_never_outvote_their_leader),
        WITH_ITS_OWN_RIG(choices_go_by_majority_and_close_twenty_seconds_after_the_first_vote),
        WITH_ITS_OWN_RIG(skipping_needs_everyone_stops_at_choices_and_ends_in_the_same_state),
        WITH_ITS_OWN_RIG(the_camera_the_dark_and_a_hidden_npc_belong_to_the_scene),
        WITH_ITS_OWN_RIG(a_battle_in_a_cutscene_cannot_be_fled_and_going_home_from_it_undoes_the_scene),
        WITH_ITS_OWN_RIG(a_scene_that_fails_after_its_battle_has_that_battle_again),
        WITH_ITS_OWN_RIG(a_scene_that_travels_and_declines_does_not_keep_the_party_from_its_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
