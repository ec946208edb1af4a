// rooms_test.c: objects, their verbs, and the commands and actions of rooms.
#include "tests/sim/rig/yard.h"

#include <stdio.h>

// The hero starts within reach of the lamp, and nothing else.
#define THINGS                                                                                                         \
    POINT(3, "object", "lamp", 320, 300, "")                                                                           \
    POINT(4, "object", "chest", 100, 300, "")                                                                          \
    POINT(5, "object", "bucket", 100, 400, "")                                                                         \
    POINT(6, "object", "crank", 100, 500, "")                                                                          \
    AREA(2, "exit", 0, 0, 640, 100,                                                                                    \
         PROPERTY("map", "shed") PROPERTY("to", "start") PROPERTY("direction", "up") PROPERTY("open", "false"))

static rig *room_with(void **state, const char *rooms) {
    return yard_rig(
        state,
        (yard_desc){
            BARE_MAP(PROPERTY("title", "Yard") PROPERTY("description", "Mud.") PROPERTY("picture", "picture_keep"),
                     THINGS POINT(7, "arrival", "corner", 600, 600, "")),
            .objects = "object 'lamp' { name = 'Lampe', phrase = 'la lampe', gender = 'feminine', portable = true, "
                       "story = true, mode = 'off' }\n"
                       "object 'chest' { name = 'Chest', mode = 'closed', description = 'Oak.' }\n"
                       "object 'bucket' { name = 'Bucket', portable = true, mode = 'empty', needs_command = 'fill', "
                       "never = 'drop' }\n"
                       "object 'crank' { name = 'Crank', portable = true, hidden = true }",
            .rooms = rooms});
}

static const object_state *object(const rig *r, const char *id) {
    return progress_object(&rig_party(r, PARTY)->progress, id);
}

static void approach(rig_player *p, const char *id) {
    point at = resident_named(p->rig, "yard", id)->stance.at;
    carry(p, "yard", (point){at.x, at.y + PIXELS(20)});
    client_interact(p->client);
    AWAIT(p->rig, 2, state_of(p)->dialog.serial);
}

static void assert_offers(rig_player *p, const char *expected) {
    char offered[DIALOG_MAX_CHOICES * LABEL_BYTES] = "";
    for (int i = 0; i < state_of(p)->dialog.choice_count; i++) {
        size_t used = strlen(offered);
        snprintf(offered + used, sizeof offered - used, "%s;", state_of(p)->dialog.choices[i]);
    }
    assert_string_equal(offered, expected);
}

static void assert_told(rig_player *p, const char *words) {
    assert_contains(state_of(p)->dialog.words.id, words);
    finish_talk(p);
}

static void take(rig_player *p, const char *id) {
    approach(p, id);
    choose(p, "Take");
    assert_told(p, "You take");
}

static void pick_belonging(rig_player *p, const char *label) {
    client_request(p->client, REQUEST_BELONGINGS, 0);
    choose(p, label);
}

static void confirm_on_an_object_offers_the_verbs_that_suit_it(void **state) {
    rig_player *ada = join(room_with(state, ""), "Ada", PARTY);
    approach(ada, "chest");
    assert_offers(ada, "Examine;Open;Never mind;");
    choose(ada, "Open");
    assert_told(ada, "is open");
    approach(ada, "lamp");
    assert_offers(ada, "Examine;Take;Light;Never mind;");
    choose(ada, "Light");
    assert_told(ada, "is lit");
    take(ada, "lamp");

    approach(ada, "chest");
    assert_offers(ada, "Examine;Close;Use with...;Never mind;");
    choose(ada, "Examine");
    assert_told(ada, "Oak.");
    pick_belonging(ada, "Lampe");
    assert_offers(ada, "Examine;Put out;Use with...;Drop;Never mind;");
}

static void a_name_carries_its_gender_into_the_sentence(void **state) {
    rig_player *ada = join(room_with(state, ""), "Ada", PARTY);
    approach(ada, "lamp");
    choose(ada, "Light");
    assert_string_equal(state_of(ada)->dialog.words.args[0].words, "la lampe");
    assert_int_equal(state_of(ada)->dialog.words.args[0].gender, GENDER_FEMININE);
}

static void a_room_has_a_name_a_description_and_a_picture(void **state) {
    rig_player *ada = join(room_with(state, ""), "Ada", PARTY);
    pick_belonging(ada, "Look around");
    assert_string_equal(state_of(ada)->dialog.speaker, "Yard");
    assert_string_equal(state_of(ada)->dialog.picture, "picture_keep");
    assert_told(ada, "Mud.");
}

static void an_object_dropped_anywhere_is_there_later_and_the_journal_says_where(void **state) {
    rig *r = room_with(state, "");
    rig_player *ada = join(r, "Ada", PARTY);
    take(ada, "lamp");
    AWAIT(r, 1, !actor_seen(ada, actor_of(r, "yard", "lamp")).id);
    carry(ada, "shed", (point){PIXELS(200), PIXELS(200)});
    pick_belonging(ada, "Lampe");
    choose(ada, "Drop");
    finish_talk(ada);
    carry(ada, "yard", (point){PIXELS(500), PIXELS(500)});
    rig_stop_server(r);
    rig_start_server(r);
    AWAIT(r, 5, state_of(ada)->disconnects && is_playing(ada));

    client_request(ada->client, REQUEST_JOURNAL, 0);
    AWAIT(r, 1, state_of(ada)->journal_count == 2);
    assert_int_equal(state_of(ada)->journal[1].kind, JOURNAL_WHEREABOUTS);
    assert_string_equal(state_of(ada)->journal[1].words.args[1].words, "shed");
    carry(ada, "shed", (point){PIXELS(200), PIXELS(200)});
    client_interact(ada->client);
    choose(ada, "Take");
    assert_int_equal(object(r, "lamp")->place, OBJECT_CARRIED);
}

static void two_friends_cannot_both_take_one_object(void **state) {
    rig *r = room_with(state, "");
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    approach(ben, "lamp");
    take(ada, "lamp");
    choose(ben, "Take");
    assert_told(ben, "got there first");
}

static void a_command_needs_its_conditions_and_either_object_may_be_picked_first(void **state) {
    rig *r = room_with(
        state,
        "command 'yard' { verb = 'use', object = 'lamp', with = 'chest', if_modes = { lamp = 'lit' },\n"
        "  appear = 'crank', vanish = 'bucket', modes = { chest = 'open' }, flags = { burnt = 3 }, say = 'Whoosh.' }");
    rig_player *ada = join(r, "Ada", PARTY);
    take(ada, "lamp");
    approach(ada, "chest");
    choose(ada, "Use with...");
    choose(ada, "Lampe");
    assert_told(ada, "Nothing happens");
    pick_belonging(ada, "Lampe");
    choose(ada, "Light");
    finish_talk(ada);

    pick_belonging(ada, "Lampe");
    choose(ada, "Use with...");
    choose(ada, "Chest");

    assert_told(ada, "Whoosh.");
    assert_int_equal(flag(r, "burnt"), 3);
    AWAIT(r, 1, actor_seen(ada, actor_of(r, "yard", "crank")).id && !actor_seen(ada, actor_of(r, "yard", "bucket")).id);
    assert_string_equal(actor_seen(ada, actor_of(r, "yard", "chest")).action, "open");
}

static void a_verb_that_needs_a_command_works_only_in_the_room_that_has_one(void **state) {
    rig *r = room_with(
        state, "command 'shed' { verb = 'fill', object = 'bucket', modes = { bucket = 'full' }, say = 'Splash.' }");
    rig_player *ada = join(r, "Ada", PARTY);
    take(ada, "bucket");
    pick_belonging(ada, "Bucket");
    assert_offers(ada, "Examine;Fill;Use with...;Never mind;");
    choose(ada, "Fill");
    assert_told(ada, "nothing to fill");
    carry(ada, "shed", (point){PIXELS(200), PIXELS(200)});
    pick_belonging(ada, "Bucket");
    choose(ada, "Fill");
    assert_told(ada, "Splash.");
    pick_belonging(ada, "Bucket");
    choose(ada, "Empty");
    assert_int_equal(object(r, "bucket")->mode, OBJECT_EMPTY);
}

static void an_action_fires_once_its_flags_match_and_where_an_exit_leads_is_remembered(void **state) {
    rig *r = room_with(state, "command 'yard' { verb = 'open', object = 'chest', local_flags = { lever = true } }\n"
                              "command 'anywhere' { verb = 'light', object = 'lamp', flags = { power = true } }\n"
                              "action 'yard' { if_flags = { power = true }, if_local_flags = { lever = true },\n"
                              "  open = 'up', lead = { up = 'yard corner' }, say = 'Click.' }");
    rig_player *ada = join(r, "Ada", PARTY);
    approach(ada, "chest");
    choose(ada, "Open");
    carry(ada, "yard", (point){PIXELS(400), PIXELS(110)});
    hold(ada, BUTTON_UP, 1000);
    assert_true(notices(ada, "Click.") == 0 && hero_of(ada).at.y < PIXELS(100));

    approach(ada, "lamp");
    choose(ada, "Light");
    rig_run(r, 1000);
    rig_stop_server(r);
    rig_start_server(r);
    AWAIT(r, 5, state_of(ada)->disconnects && is_playing(ada));
    ada->buttons = BUTTON_UP;

    AWAIT(r, 5, is_on(ada, "yard") && hero_of(ada).at.x == PIXELS(600));
    assert_int_equal(notices(ada, "Click."), 1);
}

static void actions_that_undo_each_other_do_not_hang_the_server(void **state) {
    rig *r = room_with(state, "action 'yard' { if_flags = { a = false }, flags = { a = true } }\n"
                              "action 'yard' { if_flags = { a = true }, flags = { a = false } }");
    rig_player *ada = join(r, "Ada", PARTY);
    hold(ada, BUTTON_DOWN, 1000);
    assert_true(hero_of(ada).at.y > PIXELS(400));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(confirm_on_an_object_offers_the_verbs_that_suit_it),
        WITH_ITS_OWN_RIG(a_name_carries_its_gender_into_the_sentence),
        WITH_ITS_OWN_RIG(a_room_has_a_name_a_description_and_a_picture),
        WITH_ITS_OWN_RIG(an_object_dropped_anywhere_is_there_later_and_the_journal_says_where),
        WITH_ITS_OWN_RIG(two_friends_cannot_both_take_one_object),
        WITH_ITS_OWN_RIG(a_command_needs_its_conditions_and_either_object_may_be_picked_first),
        WITH_ITS_OWN_RIG(a_verb_that_needs_a_command_works_only_in_the_room_that_has_one),
        WITH_ITS_OWN_RIG(an_action_fires_once_its_flags_match_and_where_an_exit_leads_is_remembered),
        WITH_ITS_OWN_RIG(actions_that_undo_each_other_do_not_hang_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
