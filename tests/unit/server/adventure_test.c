// adventure_test.c: the bundled adventure loads, and each mistake in one is reported where it was made.
#include "server/adventure/adventure.h"

#include "tests/support/check.h"
#include "tests/support/files.h"

// The objects begin on line 3.
#define VILLAGE(objects)                                                                                               \
    "<map orientation='orthogonal' width='8' height='8' tilewidth='32' tileheight='32'>\n"                             \
    "<objectgroup><object id='1' name='start' type='arrival' x='64' y='64'><point/></object>\n" objects                \
    "</objectgroup></map>"
#define OBJECT(kind, name, value)                                                                                      \
    "<object id='2' name='thing' type='" kind "' x='96' y='96' width='8' height='8'>\n"                                \
    "<properties><property name='" name "' value='" value "'/></properties></object>"

#define PUBLIC "</objectgroup><properties><property name='public' value='true'/></properties><objectgroup>"

static adventure *load_with(const char *file, const char *content, error *err) {
    const test_file changed[] = {{file, content}, {NULL}};
    return adventure_load(test_files_resolver(&(test_files){changed, BUNDLED_ADVENTURE}), err);
}

static void assert_refused(const char *file, const char *content, const char *says) {
    error err;
    assert_null(load_with(file, content, &err));
    assert_contains(err.message, says);
}

TEST(the_bundled_adventure_offers_four_heroes_and_reaches_every_map) {
    error err;
    adventure *a = adventure_load(folder_resolver(BUNDLED_ADVENTURE), &err);
    assert_non_null(a);
    assert_true(a->hero_count >= PARTY_SEATS && adventure_place(a, "forest") != NONE);
    adventure_destroy(a);
}

TEST(lua_saved_on_windows_reads_the_same) {
    error err;
    const test_file files[] = {{"adventure.lua", "\xef\xbb\xbf"
                                                 "adventure 'x' {\r\n title = 'Été',\r\n start = 'village',\r\n}\r\n"},
                               {"data/rooms.lua", ""},
                               {NULL}};
    adventure *a = adventure_load(test_files_resolver(&(test_files){files, BUNDLED_ADVENTURE}), &err);
    assert_non_null(a);
    assert_string_equal(a->title, "Été");
    adventure_destroy(a);
}

TEST(a_mistake_in_the_data_names_its_line_and_its_field) {
    const char *const cases[][3] = {
        {"data/techs.lua", "\ntech 'a' { hero = 'aubin', name = 'A', mp = 1, pionts = 2 }",
         "data/techs.lua:2: tech 'a': unknown field 'pionts'"},
        {"data/techs.lua", "tech 'a' {\n hero = 'aubin',\n name = 'A' }",
         "data/techs.lua:1: tech 'a': 'mp' is missing"},
        {"data/techs.lua", "tech 'a' { hero = 'aubin', name = 'A', mp = 1.5 }", "'mp' must be a whole number"},
        {"data/techs.lua", "tech 'a' { hero = 'obin', name = 'A', mp = 1 }", "unknown hero 'obin'"},
        {"data/techs.lua", "tech 'a' { hero = 'aubin', name = 'A', mp = 1, aim = 'all' }",
         "must be one of: nothing, foe"},
        {"data/techs.lua", "tech 'a' { hero = 'aubin', name = 'A', mp = 1, aim = 'ally' }",
         "a strike cannot aim at 'ally'"},
        {"data/techs.lua", "tech 'a' { hero = 'aubin', name = 'A', mp = 1, effect = 'boom' }", "unknown sprite 'boom'"},
        {"data/techs.lua", "tech 'a b' {}", "data/techs.lua:1: 'a b' is not an id"},
        {"data/techs.lua", "tech 'a' 'b'", "expected its fields between { and }"},
        {"data/techs.lua", "\n\ntech 'a' { name = }", "data/techs.lua:3: unexpected symbol"},
        {"data/techs.lua", "while true do end", "data/techs.lua:1: ran for more than"},
        {"data/techs.lua", "hero 'aubin' { name = 'Again' }", "hero 'aubin': it is defined twice"},
        {"data/techs.lua", "hero 'x' { name = 'X', sprite = 'aubin', weapon = 'tonic' }",
         "'weapon' must be an item of that class"},
        {"data/monsters.lua", "monster 'boar' { name = 'B', weapon = 1, moves = { 'bite' } }", "unknown move 'bite'"},
        {"data/techs.lua", "tech 'a' { hero = 'aubin', name = 'A', mp = 1, aim = 'all_foes', area = 'line' }",
         "a line must aim at one"},
        {"data/techs.lua", "tech 'a' { hero = 'aubin', name = 'A', mp = 1, status = 'wet' }", "unknown status 'wet'"},
        {"data/techs.lua", "tech 'a' { hero = 'aubin', name = 'A', mp = 1, kind = 'charm' }", "a charm needs"},
        {"data/techs.lua",
         "tech 'a' { hero = 'aubin', name = 'A', mp = 1 } combo 'b' { name = 'B', techs = { 'a', 'a' } }",
         "must be another hero's"},
        {"data/techs.lua", "hero 'x' { name = 'X', sprite = 'aubin', weapon = 'claws' }",
         "nobody can carry, buy or wear it"},
        {"data/techs.lua", "shop 'x' { name = 'X', wares = 'scales' }", "nobody can carry, buy or wear it"},
        {"data/techs.lua", "trainer 'x' { name = 'X', skills = 'juggling' }", "must be one of: combat"},
        {"data/techs.lua", "status 'x' { name = 'X', pace = 0 }", "needs 'seconds'"},
        {"data/techs.lua", "item 'x' { name = 'X', class = 'ring', takes = { acid = 50 } }", "unknown element 'acid'"},
        {"data/techs.lua", "item 'x' { name = 'X', class = 'document' }", "'text' is missing"},
        {"data/techs.lua", "\ninclude 'nothing'", "data/nothing.lua"},
        {"data/techs.lua", "include '../adventure'", "data/techs.lua:1: include needs the id"},
        {"data/statuses.lua", "\ninclude 'statuses'", "data/statuses.lua:2: an included file cannot include"},
        {"data/objects.lua", "phase 'cuckoo' { below = 90 }", "'below' must be a whole number from 1 to"},
        {"data/objects.lua", "phase 'boar' { below = 50, summons = 'boar' }", "only monsters defined above it"},
        {"data/rooms.lua", "\ncommand 'attic' { verb = 'open', object = 'chest' }",
         "data/rooms.lua:2: command 'attic': unknown map"},
        {"data/rooms.lua", "command 'keep_hall' { verb = 'eat', object = 'chest' }",
         "'verb' is 'eat', but must be one of: examine"},
        {"data/rooms.lua", "command 'keep_hall' { verb = 'use', object = 'lamp' }", "'with' is missing"},
        {"data/rooms.lua", "action 'keep_hall' { modes = { lamb = 'lit' } }", "unknown object 'lamb'"},
        {"data/rooms.lua", "action 'keep_hall' { modes = { lamp = 'on' } }",
         "'lamp' is 'on', but must be one of: none"},
        {"data/rooms.lua", "action 'keep_hall' { flags = { 'bell' } }", "'flags' must be written { id = value }"},
        {"data/rooms.lua", "action 'keep_hall' { open = 'east' }", "no exit of this map has the direction 'east'"},
        {"data/rooms.lua", "action 'keep_hall' { lead = { north = 'forest gate' } }", "has no arrival named 'gate'"},
        {"data/rooms.lua", "action 'anywhere' { local_flags = { a = true } }", "local flags and exits need a map"},
        {"data/rooms.lua", "action 'keep_hall' { say = 'Boo.' }", "it needs a result"},
        {"adventure.lua", "", "adventure.lua:1: expected: adventure"},
        {"adventure.lua", "\nadventure 'x' { title = 'X', start = 'celar' }", "adventure.lua:2: unknown map 'celar'"},
        {"adventure.lua", "adventure 'x' { title = 'X', start = 'village', maps = 'between', at = 'gate' }",
         "has no arrival named 'gate'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) assert_refused(cases[i][0], cases[i][1], cases[i][2]);
}

TEST(a_mistake_in_a_map_names_its_line) {
    const char *const cases[][2] = {
        {VILLAGE(OBJECT("exit", "map", "celar")), "maps/village.tmx:4: unknown map 'celar'"},
        {VILLAGE(OBJECT("exit", "map", "../village")), "maps/village.tmx:4: unknown map '../village'"},
        {VILLAGE(OBJECT("exit", "map", "village")), "maps/village.tmx:3: this exit needs a 'to'"},
        {VILLAGE(OBJECT("object", "facing", "up")), "maps/village.tmx:3: unknown object 'thing'"},
        {VILLAGE(OBJECT("trigger", "when", "bell")), "maps/village.tmx:3: a trigger needs a 'scene'"},
        {VILLAGE(OBJECT("exit", "direction", "left")), "maps/village.tmx:4: 'direction' cannot be 'left'"},
        {VILLAGE(PUBLIC OBJECT("monsters", "kinds", "boar")), "a public map cannot have monsters"},
        {VILLAGE(PUBLIC OBJECT("trigger", "scene", "amberback")), "a public map cannot have a cutscene"},
        {VILLAGE(OBJECT("npc", "script", "nobody")), "maps/village.tmx:4: unknown script 'nobody'"},
        {VILLAGE(OBJECT("npc", "sprite", "nobody")), "maps/village.tmx:4: unknown sprite 'nobody'"},
        {VILLAGE(OBJECT("npc", "facing", "north")), "maps/village.tmx:4: 'facing' cannot be 'north'"},
        {VILLAGE(OBJECT("npc", "route", "1")), "maps/village.tmx:4: 'route' must be a polyline"},
        {VILLAGE(OBJECT("monsters", "kinds", "boar, bore")), "maps/village.tmx:4: unknown monster 'bore'"},
        {VILLAGE(OBJECT("monsters", "kinds", "boar,boar,boar,boar,boar")), "at most 4 monsters"},
        {VILLAGE(OBJECT("cache", "bonus", "5")), "maps/village.tmx:3: a cache needs 'items' or 'gold'"},
        {VILLAGE(OBJECT("cache", "items", "tonic, claws")),
         "maps/village.tmx:4: 'claws' is not an item that can be found"},
        {VILLAGE(OBJECT("trap", "status", "sleep")), "maps/village.tmx:4: 'sleep' is not a status that lingers"},
        {VILLAGE(OBJECT("table", "facing", "up")), "maps/village.tmx:3: only a public map can have a table"},
        {VILLAGE(OBJECT("monsters", "wave", "next'/><property name='kinds' value='boar")),
         "maps/village.tmx:4: this map has no other monsters named 'next'"},
        {VILLAGE("<object id='2' name='start' type='arrival' x='9' y='9'/>"),
         "maps/village.tmx:3: another arrival is already named 'start'"},
        {VILLAGE("<object id='2' name='far' type='npc' x='-9' y='9'/>"),
         "maps/village.tmx:3: object 2 lies outside the map"},
        {"<map orientation='orthogonal' width='8' height='8' tilewidth='16' tileheight='16'/>",
         "needs tiles of 32 x 32"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused("maps/village.tmx", cases[i][0], cases[i][1]);
}

TEST(a_script_that_cannot_start_is_found_before_anyone_plays) {
    assert_refused("scripts/dial.lua", "return function(scene)\n scene:say('a'\nend",
                   "scripts/dial.lua:3: ')' expected");
    assert_refused("scripts/dial.lua", "local x = 1", "scripts/dial.lua:1: a script must end with: return function");
    assert_refused("scripts/dial.lua", "\x1bLua", "scripts/dial.lua:1: attempt to load a binary chunk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bundled_adventure_offers_four_heroes_and_reaches_every_map),
        cmocka_unit_test(lua_saved_on_windows_reads_the_same),
        cmocka_unit_test(a_mistake_in_the_data_names_its_line_and_its_field),
        cmocka_unit_test(a_mistake_in_a_map_names_its_line),
        cmocka_unit_test(a_script_that_cannot_start_is_found_before_anyone_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
