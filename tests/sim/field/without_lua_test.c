// without_lua_test.c: lines, objects and commands that a map gives by its properties; and a start of the host's choice.
#include "tests/sim/rig/yard.h"

#define AWKWARD "\") error(\"x\") --[[ \\ %s été"

static void confirm_on(rig_player *p, const char *id) {
    point at = resident_named(p->rig, "yard", id)->stance.at;
    carry(p, "yard", (point){at.x, at.y + PIXELS(20)});
    client_interact(p->client);
    AWAIT(p->rig, 2, state_of(p)->dialog.serial);
}

static void an_npc_says_its_lines_as_they_were_typed(void **state) {
    const char *yard = BARE_MAP("", POINT(3, "npc", "miller", 320, 300,
                                          PROPERTY("title", "Miller") PROPERTY("lines", " Hello. &#10;&#10;" AWKWARD)));
    rig_player *ada = join(yard_rig(state, (yard_desc){yard}), "Ada", PARTY);
    confirm_on(ada, "miller");
    assert_string_equal(state_of(ada)->dialog.speaker, "Miller");
    assert_string_equal(state_of(ada)->dialog.words.id, "Hello.");
    answer(ada, 0);
    AWAIT(ada->rig, 2, state_of(ada)->dialog.serial);
    assert_string_equal(state_of(ada)->dialog.words.id, AWKWARD);
    answer(ada, 0);
    assert_int_equal(state_of(ada)->dialog.serial, 0);
}

#define KEY                                                                                                            \
    POINT(3, "object", "key", 320, 300,                                                                                \
          PROPERTY("title", "Key") PROPERTY("sprite", "crank") PROPERTY("portable", "true"))
#define COMMAND(field, value) PROPERTY("command2." field, value)
#define LOCK(more)                                                                                                     \
    POINT(4, "object", "chest", 100, 300,                                                                              \
          PROPERTY("title", "Box") PROPERTY("mode", "closed") PROPERTY("needs_command", "open, close")                 \
              COMMAND("verb", "use") COMMAND("with", "key") more)

static void a_key_and_its_lock_need_only_the_map(void **state) {
    rig *r = yard_rig(state,
                      (yard_desc){BARE_MAP("", KEY LOCK(COMMAND("modes", "chest = open") COMMAND("say", "true") COMMAND(
                                                   "flags", " rings=3 ,bell") COMMAND("if_flags", "bell = false")))});
    rig_player *ada = join(r, "Ada", PARTY);
    confirm_on(ada, "key");
    choose(ada, "Take");
    finish_talk(ada);
    confirm_on(ada, "chest");
    choose(ada, "Use with...");
    choose(ada, "Key");

    assert_string_equal(state_of(ada)->dialog.words.id, "true");
    assert_int_equal(flag(r, "rings"), 3);
    assert_int_equal(flag(r, "bell"), 1);
    assert_int_equal(progress_object(&rig_party(r, PARTY)->progress, "chest")->mode, OBJECT_OPEN);
}

static adventure *load_yard(const char *yard, const char *start, error *err) {
    const test_file files[] = {{"adventure.lua", "adventure 'farm' { title = 'Farm', start = 'yard' }"},
                               {"maps/yard.tmx", yard},
                               {"maps/shed.tmx", BARE_MAP("", "")},
                               {"maps/lock.tx", "<template>" LOCK("") "</template>"},
                               {"data/objects.lua", ""},
                               {"data/rooms.lua", ""},
                               {NULL}};
    return adventure_load_from(test_files_resolver(&(test_files){files, BUNDLED_ADVENTURE}), start, err);
}

static void assert_refused(const char *yard, const char *start, const char *words) {
    error err;
    assert_null(load_yard(yard, start, &err));
    assert_contains(err.message, words);
}

TEST(mistakes_in_them_name_the_map) {
    assert_refused(BARE_MAP("", LOCK("")), NULL, "maps/yard.tmx:1: command 'yard': unknown object 'key'");
    assert_refused(BARE_MAP("", KEY LOCK(COMMAND("sya", "Hm."))), NULL, "unknown field 'sya'");
    assert_refused(BARE_MAP("", POINT(3, "npc", "a", 9, 9, PROPERTY("lines", "a&#9;b"))), NULL, "plain text");
    assert_refused(BARE_MAP("", POINT(3, "npc", "a", 9, 9, PROPERTY("lines", "a") PROPERTY("script", "nino"))), NULL,
                   "not both");
}

TEST(a_game_can_start_on_any_tile_of_a_map_that_no_exit_leads_to) {
    error err;
    adventure *a = load_yard(BARE_MAP("", ""), "shed:3,4", &err);
    assert_non_null(a);
    assert_string_equal(a->places[a->starts[0].place].id, "shed");
    assert_true(same_point(a->starts[0].stance.at, (point){PIXELS(112), PIXELS(144)}));
    adventure_destroy(a);
    assert_refused(BARE_MAP("", ""), "shed:3,20", "outside this map");
    assert_refused(BARE_MAP("", ""), "shed", "MAP:COLUMN,ROW");
    assert_refused(BARE_MAP("", ""), "barn:1,1", "barn");
}

#define FROM_TEMPLATE(properties)                                                                                      \
    "<object id='4' template='lock.tx' x='9' y='9'><properties>" properties "</properties></object>"

TEST(a_cleared_field_is_unset_whatever_the_template_or_class_gives) {
    error err;
    assert_refused(BARE_MAP("", FROM_TEMPLATE("")), NULL, "unknown object 'key'");
    adventure *a = load_yard(BARE_MAP("", FROM_TEMPLATE(COMMAND("verb", "open") COMMAND("with", ""))
                                              POINT(5, "save_point", "light", 50, 50, PROPERTY("sprite", ""))
                                                  POINT(6, "save_point", "usual", 90, 50, "")),
                             NULL, &err);
    assert_non_null(a);
    assert_int_equal(a->places[0].residents[1].sprite, a->places[0].residents[2].sprite);
    adventure_destroy(a);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(an_npc_says_its_lines_as_they_were_typed),
        WITH_ITS_OWN_RIG(a_key_and_its_lock_need_only_the_map),
        cmocka_unit_test(mistakes_in_them_name_the_map),
        cmocka_unit_test(a_game_can_start_on_any_tile_of_a_map_that_no_exit_leads_to),
        cmocka_unit_test(a_cleared_field_is_unset_whatever_the_template_or_class_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
