// register_test.c: choosing the start, and renaming and deleting maps.
#include "client/editor/tools/register.h"
#include "tests/unit/editor/desk.h"

#define LEADING_TO(id)                                                                                                 \
    MAP_OF("width='2' height='2'", "<objectgroup><object id='1' type='exit' name='wood'><properties>"                  \
                                   "<property name=\"map\" value=\"" id "\"/></properties></object></objectgroup>")

static const char *file(desk *k, const char *name) { return desk_read(k, desk_path(k, name)); }

static bool is_made(changeset *c) {
    bool exists = c != NULL;
    changeset_destroy(c);
    return exists;
}

static bool rename_map(desk *k, const char *from, const char *to) {
    workplace *w = workplace_open(k->folder, &k->err);
    bool ok = is_made(register_rename_map(w, from, to, &k->err));
    workplace_close(w);
    return ok;
}

static void the_start_is_changed_in_place_however_it_was_written(void **state) {
    static const char *const cases[][2] = {
        {"\xEF\xBB\xBF-- start = \"x\"\r\nadventure 'a' { goal = \"start = 'y'\", start='old' }\r\n",
         "\xEF\xBB\xBF-- start = \"x\"\r\nadventure 'a' { goal = \"start = 'y'\", start=\"wood\", at = \"gate\" }\r\n"},
        {"--[[\nat = 'x' ]] { at = 'y', start = { 'a', -- }\n 'b' }, maps = { 'c' } }",
         "--[[\nat = 'x' ]] { at = \"gate\", start = \"wood\", maps = { 'c' } }"},
    };
    desk *k = *state;
    workplace *w = workplace_open(k->folder, &k->err);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        desk_put(k, "adventure.lua", cases[i][0]);
        SUCCEEDS(k, is_made(register_set_start(w, "wood", "gate", &k->err)));
        assert_string_equal(file(k, "adventure.lua"), cases[i][1]);
    }
    assert_false(is_made(register_set_start(w, "wood", "a\"b", &k->err)));
    desk_put(k, "adventure.lua", "{ start = first_map }");
    assert_false(is_made(register_set_start(w, "wood", "gate", &k->err)));
    assert_string_equal(file(k, "adventure.lua"), "{ start = first_map }");
    workplace_close(w);
}

static void what_names_a_map_follows_it_and_namesakes_do_not(void **state) {
    desk *k = *state;
    desk_put(k, "maps/wood.tmx", LEADING_TO("wood"));
    desk_put(k, "maps/town.tmx", LEADING_TO("wood"));
    desk_put(k, "adventure.lua", "{ start = 'wood', maps = { 'woods', 'wood' }, music = { 'wood' } }");
    desk_put(k, "data/rooms.lua", "command \"wood\" { object = 'wood', lead = { up = 'wood a', down = 'wood b' } }");
    desk_put(k, "data/empty.lua", "");
    desk_put(k, "scripts/s.lua", "s:travel('wood', 'wood') s:say(\"travel 'wood'\") -- travel('wood')");

    SUCCEEDS(k, rename_map(k, "wood", "copse"));

    assert_false(file_exists(desk_path(k, "maps/wood.tmx")));
    assert_string_equal(file(k, "maps/copse.tmx"), LEADING_TO("copse"));
    assert_string_equal(file(k, "maps/town.tmx"), LEADING_TO("copse"));
    assert_string_equal(file(k, "adventure.lua"),
                        "{ start = 'copse', maps = { 'woods', 'copse' }, music = { 'wood' } }");
    assert_string_equal(file(k, "data/rooms.lua"),
                        "command \"copse\" { object = 'wood', lead = { up = 'copse a', down = 'copse b' } }");
    assert_string_equal(file(k, "scripts/s.lua"),
                        "s:travel('copse', 'wood') s:say(\"travel 'wood'\") -- travel('wood')");
}

static void a_renaming_that_a_crash_cut_short_is_finished_by_another(void **state) {
    desk *k = *state;
    desk_put(k, "maps/town.tmx", LEADING_TO("copse"));
    desk_put(k, "maps/wood.tmx", LEADING_TO("wood"));
    desk_put(k, "adventure.lua", "{ start = 'wood' }");

    SUCCEEDS(k, rename_map(k, "wood", "copse"));

    assert_string_equal(file(k, "maps/town.tmx"), LEADING_TO("copse"));
    assert_string_equal(file(k, "maps/copse.tmx"), LEADING_TO("copse"));
    assert_string_equal(file(k, "adventure.lua"), "{ start = 'copse' }");
}

static void a_renaming_that_cannot_be_whole_changes_nothing(void **state) {
    desk *k = *state;
    desk_put(k, "maps/wood.tmx", LEADING_TO("town"));
    desk_put(k, "maps/town.tmx", LEADING_TO("wood"));
    assert_false(rename_map(k, "wood", "town"));
    assert_false(rename_map(k, "wood", "../out"));
    desk_put(k, "maps/zoo.tmx", "<map");
    assert_false(rename_map(k, "wood", "copse"));
    assert_contains(k->err.message, "zoo.tmx");
    assert_string_equal(file(k, "maps/wood.tmx"), LEADING_TO("town"));
    assert_string_equal(file(k, "maps/town.tmx"), LEADING_TO("wood"));
    assert_false(file_exists(desk_path(k, "maps/copse.tmx")));
}

static void every_deleted_map_is_kept(void **state) {
    desk *k = *state;
    workplace *w = workplace_open(k->folder, &k->err);
    for (int i = 0; i < 2; i++) {
        desk_put(k, "maps/wood.tmx", i ? "second" : "first");
        SUCCEEDS(k, is_made(register_delete_map(w, "wood", &k->err)));
    }
    assert_false(file_exists(desk_path(k, "maps/wood.tmx")));
    assert_string_equal(file(k, "maps/wood.tmx.deleted"), "first");
    assert_string_equal(file(k, "maps/wood.tmx.deleted2"), "second");
    workplace_close(w);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_start_is_changed_in_place_however_it_was_written),
        DESK_TEST(what_names_a_map_follows_it_and_namesakes_do_not),
        DESK_TEST(a_renaming_that_a_crash_cut_short_is_finished_by_another),
        DESK_TEST(a_renaming_that_cannot_be_whole_changes_nothing),
        DESK_TEST(every_deleted_map_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
