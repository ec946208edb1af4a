// review_test.c: each kind of problem is reported once, at its line, and stops a server only if it must.
#include "server/review/review.h"

#include <stdio.h>

#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

// Lines 1 to 4. The tile at the top left is blocked, and the arrival "start" is free.
#define MAP_WITH(properties, objects)                                                                                  \
    "<map orientation='orthogonal' width='3' height='1' tilewidth='32' tileheight='32'><properties>" properties        \
    "</properties>\n<tileset firstgid='1' source='../art/tiles/rock.tsx'/>\n"                                          \
    "<layer width='3' height='1'><data encoding='csv'>1,0,0</data></layer>\n"                                          \
    "<objectgroup><object id='1' name='start' type='arrival' x='64' y='16'/>\n" objects "</objectgroup></map>"
#define MAP(objects) MAP_WITH("", objects)
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PUBLIC PROPERTY("public", "true")

// One line each.
#define OBJECT_AT(x, kind, name, properties)                                                                           \
    "<object id='7' name='" name "' type='" kind "' x='" x "' y='8' width='8' height='8'><properties>" properties      \
    "</properties></object>\n"
#define OBJECT(kind, name, properties) OBJECT_AT("72", kind, name, properties)
#define EXIT(map, to) OBJECT("exit", "", PROPERTY("map", map) PROPERTY("to", to))
#define MILLER OBJECT("npc", "miller", PROPERTY("script", "miller"))
#define HOME(objects) MAP(EXIT("cave", "start") MILLER objects) // They begin on line 7.
#define CAVE(objects)                                                                                                  \
    MAP(EXIT("home", "start") OBJECT("trigger", "", PROPERTY("scene", "echo")) objects) // So do these.

#define SCRIPT(line_2) "return function(scene)\n" line_2 "\nend"
#define TILESET(image, tiles)                                                                                          \
    "<tileset tilewidth='32' tileheight='32'>\n<image source='" image "' width='32' height='32'/>" tiles "</tileset>"
#define PNG_HEADER "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0 \0\0\0 "
#define HERO "hero 'aubin' { name = 'Aubin' }\n"

static const test_file sound_adventure[] = {
    {"adventure.lua", "adventure 'tale' { title = 'Tale', start = 'home', bag = 'tonic' }"},
    {"data/items.lua", "item 'tonic' { name = 'Tonic', class = 'medicine' }"},
    {"data/heroes.lua", HERO},
    {"data/techs.lua", ""},
    {"data/monsters.lua", "move 'bite' { name = 'Bite' }\n"
                          "monster 'boar' { name = 'Boar', sprite = 'aubin', weapon = 1, moves = 'bite' }"},
    {"data/journal.lua", ""},
    {"data/objects.lua", ""},
    {"data/rooms.lua", "action 'cave' { flags = { visited = true } }"},
    {"maps/home.tmx", HOME(OBJECT("monsters", "herd", PROPERTY("kinds", "boar")))},
    {"maps/cave.tmx", CAVE("")},
    {"scripts/miller.lua", SCRIPT("scene.party:give('tonic')")},
    {"scripts/echo.lua", SCRIPT("")},
    {"art/tiles/rock.tsx",
     TILESET("rock.png", "<tile id='0'><properties>" PROPERTY("solid", "true") "</properties></tile>")},
    {"art/tiles/rock.png", PNG_HEADER, sizeof PNG_HEADER},
    {"art/sprites/aubin.tsx", TILESET("../tiles/rock.png", "")},
    {"audio/sounds/chime.ogg", ""},
    {"audio/music/waltz.ogg", ""},
};

enum { MAX_CHANGES = 4 };

typedef struct {
    test_file all[MAX_CHANGES + COUNT_OF(sound_adventure) + 1];
    test_files files;
    name_set listing;
    review *review;
} trial;

// The changes come before the files that they replace.
static void run(trial *t, const test_file *changed) {
    *t = (trial){.files = {t->all}};
    int count = 0;
    for (; changed[count].name; count++) t->all[count] = changed[count];
    memcpy(t->all + count, sound_adventure, sizeof sound_adventure);
    for (const test_file *f = t->all; f->name; f++) names_add(&t->listing, f->name);
    t->review = review_create(test_files_resolver(&t->files), &t->listing);
}

static void finish(trial *t) {
    review_destroy(t->review);
    names_free(&t->listing);
}

// `expected` has a line for each problem: "!" if it is fatal, and then how it begins; a '*' skips to how it ends.
static void assert_report(const test_file *changed, const char *expected) {
    trial t;
    run(&t, changed);
    const problems *found = &t.review->problems;
    for (const problem *p = found->all; p && p < found->all + found->count; p++) {
        error line;
        error_set(&line, "%s%s", p->severity == PROBLEM_FATAL ? "!" : "", problem_describe(p).message);
        size_t size = strcspn(expected, "\n");
        size_t start = strcspn(expected, "*\n");
        size_t end = start < size ? size - start - 1 : 0;
        if (size == 0 || strncmp(line.message, expected, start) != 0 || strlen(line.message) < end ||
            strncmp(line.message + strlen(line.message) - end, expected + size - end, end) != 0)
            fail_msg("expected \"%.*s\", not \"%s\"", (int)size, expected, line.message);
        expected += size + (expected[size] == '\n');
    }
    assert_string_equal(expected, "");
    error err;
    adventure *served = review_take_adventure(t.review, &err);
    assert_int_equal(served != NULL, found->found[PROBLEM_FATAL] == 0);
    adventure_destroy(served);
    finish(&t);
}

#define FILES(...) ((const test_file[]){__VA_ARGS__, {NULL}})
static void assert_one_file(const char *file, const char *content, const char *expected) {
    assert_report(FILES({file, content}), expected);
}

TEST(a_sound_adventure_has_no_problem) { assert_one_file("notes.txt", "", ""); }

TEST(a_broken_exit_is_one_problem_although_it_cuts_a_map_and_its_rules_off) {
    assert_one_file("maps/home.tmx", MAP(EXIT("cove", "start")),
                    "!maps/home.tmx:5: unknown map 'cove'*; did you mean 'cave'?");
    assert_one_file("maps/home.tmx", MAP(EXIT("nowhere", "start")), "!maps/home.tmx:5: unknown map 'nowhere'");
    assert_one_file("maps/home.tmx", MAP(EXIT("cave", "strat")),
                    "!maps/home.tmx:5: the map 'cave' has no arrival named 'strat'; did you mean 'start'?");
    assert_one_file("maps/home.tmx", MAP(OBJECT("exit", "", "")), "!maps/home.tmx:5: this exit needs a 'map'");
}

TEST(blocked_ground_at_either_end_of_an_exit_is_an_error_that_can_be_played_with) {
    assert_one_file("maps/cave.tmx", CAVE(OBJECT_AT("8", "arrival", "ledge", "") EXIT("cave", "ledge")),
                    "maps/cave.tmx:8: this leads to a blocked tile: move the arrival 'ledge' (maps/cave.tmx:7)");
    assert_one_file("maps/cave.tmx", CAVE(OBJECT_AT("8", "exit", "", PROPERTY("map", "home") PROPERTY("to", "start"))),
                    "maps/cave.tmx:7: nobody can step into this exit");
}

TEST(an_unreachable_map_is_checked_too_and_stops_no_server) {
    assert_one_file("maps/attic.tmx", MAP(EXIT("home", "start") OBJECT("npc", "ghost", PROPERTY("sprite", "ghost"))),
                    "maps/attic.tmx:1: the map 'attic' is unreachable\nmaps/attic.tmx:6: unknown sprite 'ghost'");
    assert_one_file("maps/attic.tmx", "<map\n<", "maps/attic.tmx:2: ");
    assert_one_file("maps/home copy.tmx", HOME(""), "maps/home copy.tmx:1: warning: nothing can use this map");
}

TEST(a_server_does_not_load_an_unreachable_map) {
    trial t;
    run(&t, FILES({"maps/attic.tmx", MAP("")}));
    assert_int_equal(t.review->loading->adventure->place_count, 3);
    adventure *served = review_take_adventure(t.review, &(error){0});
    assert_int_equal(served->place_count, 2);
    adventure_destroy(served);
    finish(&t);
}

TEST(a_listed_map_is_reachable_only_if_something_leads_there) {
    const test_file attic = {"maps/attic.tmx", MAP("")};
    const test_file listed = {"adventure.lua", "adventure 'tale' { title = 'Tale', start = 'home', maps = 'attic' }"};
    const test_file travels = {"scripts/echo.lua", SCRIPT("scene:travel('attic', 'start')")};
    assert_report(FILES(attic, listed), "maps/attic.tmx:1: the map 'attic' is unreachable");
    assert_report(FILES(attic, listed, travels), "");
    assert_report(FILES(attic, travels), "scripts/echo.lua:2: only scripts use 'attic', so list it in the 'maps'");
}

TEST(every_wrong_property_of_an_object_is_reported) {
    assert_one_file("maps/cave.tmx",
                    CAVE(OBJECT("npc", "bat", PROPERTY("sprite", "aubn") "\n" PROPERTY("script", "miler"))
                             OBJECT("cache", "", PROPERTY("sprite", "aubin") PROPERTY("items", "tonik, rope"))),
                    "!maps/cave.tmx:7: unknown sprite 'aubn'*did you mean 'aubin'?\n"
                    "!maps/cave.tmx:8: unknown script 'miler'*did you mean 'miller'?\n"
                    "!maps/cave.tmx:9: unknown item 'tonik'; did you mean 'tonic'?\n"
                    "!maps/cave.tmx:9: unknown item 'rope'");
}

TEST(a_public_map_can_have_no_battle) {
    assert_one_file("maps/cave.tmx", MAP_WITH(PUBLIC, OBJECT("monsters", "", PROPERTY("kinds", "boar"))),
                    "!maps/cave.tmx:5: a public map cannot have monsters");
    assert_report(FILES({"maps/home.tmx", MAP_WITH(PUBLIC, EXIT("cave", "start") MILLER)},
                        {"scripts/miller.lua", SCRIPT("scene:battle('herd')")}),
                  "scripts/miller.lua:2: only a cutscene can call 'battle'*and is public");
}

TEST(a_near_miss_of_a_class_a_property_or_a_flag_warns) {
    assert_one_file("maps/cave.tmx",
                    CAVE(OBJECT("arival", "a", "") OBJECT("npc", "b", PROPERTY("scirpt", "miller"))
                             OBJECT("npc", "c", PROPERTY("when", "visted") PROPERTY("my_own_note", "x"))),
                    "maps/cave.tmx:7: warning: the game ignores the class 'arival'; did you mean 'arrival'?\n"
                    "maps/cave.tmx:8: warning: the game ignores the property 'scirpt'; did you mean 'script'?\n"
                    "maps/cave.tmx:9: warning: nothing sets the flag 'visted'; did you mean 'visited'?");
}

TEST(a_file_that_does_not_load_is_not_held_against_those_that_use_it) {
    assert_one_file("maps/home.tmx", "<map\n<", "!maps/home.tmx:2: ");
    assert_one_file("maps/cave.tmx", "<map\n<", "!maps/cave.tmx:2: ");
    assert_one_file("art/tiles/rock.tsx", "<tileset\n<", "!art/tiles/rock.tsx:2: ");
    assert_one_file("data/items.lua", "\nitem 'tonic' { name = }", "!data/items.lua:2: unexpected symbol");
    assert_one_file("data/items.lua", "itme 'tonic' {}", "!data/items.lua:1: attempt to call a nil value");
    assert_one_file("data/items.lua", "\ninclude 'more'", "!data/items.lua:2: *No such file or directory");
    assert_one_file("data/heroes.lua", "hero 'aubin' {", "!data/heroes.lua:1: ");
    assert_one_file("adventure.lua", "\nadventure 'tale' { title = 'Tale' start = 'home' }",
                    "!adventure.lua:2: '}' expected");
    assert_report(
        FILES({"data/items.lua", "oops(\ninclude 'more' )) "}, {"data/more.lua", "item 'tonic' { name = 'T' }"}),
        "!data/items.lua:2: \n!data/more.lua:1: item 'tonic': 'class' is missing");
}

TEST(each_wrong_field_of_each_definition_is_reported_at_its_own_line) {
    assert_one_file("data/items.lua",
                    "item 'tonic' {\n nmae = 'Tonic',\n class = 'medicine',\n pionts = 2,\n sound = 'chme',\n}\n"
                    "item 'rope' { name = 'Rope', class = 'tool' }\n"
                    "shop 'stall' { name = 'Stall',\n wares = { 'rope', 'tonic', 'tonix' } }",
                    "!data/items.lua:2: item 'tonic': unknown field 'nmae'; did you mean 'name'?\n"
                    "!data/items.lua:4: item 'tonic': unknown field 'pionts'; did you mean 'points'?\n"
                    "!data/items.lua:5: item 'tonic': unknown sound 'chme'*did you mean 'chime'?\n"
                    "!data/items.lua:7: item 'rope': 'class' is 'tool', but must be one of\n"
                    "!data/items.lua:9: shop 'stall': unknown item 'tonix'; did you mean 'tonic'?");
}

TEST(a_syntax_error_is_fatal_only_in_a_script_that_is_used) {
    assert_one_file("scripts/echo.lua", SCRIPT("scene:sound('boom'"), "!scripts/echo.lua:3: ')' expected");
    assert_one_file("scripts/draft.lua", SCRIPT("if then"), "scripts/draft.lua:2: unexpected symbol");
    assert_one_file("scripts/draft.lua", SCRIPT("scene:say(“Hello”)"),
                    "scripts/draft.lua:2: unexpected symbol near '<\\226>': curly quotes");
    assert_one_file("scripts/draft.lua", "\xff\xfer",
                    "scripts/draft.lua:1: unexpected symbol near '<\\255>': save the file as UTF-8");
}

TEST(a_wrong_name_in_a_script_is_found_without_running_it) {
    const char *const cases[][2] = {
        {"scene.party:give('tonik', 2)", "unknown item 'tonik'; did you mean 'tonic'?"},
        {"scene:sound 'chme'", "unknown sound 'chme'*did you mean 'chime'?"},
        {"scene.hero:effect([[boom]])", "unknown sprite 'boom'"},
        {"scene:music('polka')", "unknown music 'polka'"},
        {"scene:music('waltz')", "only scripts use 'waltz', so list it in the 'music'"},
        {"scene:actor('miller')", "the map 'cave' has no npc or hero named 'miller'"},
        {"scene:gather('stort')", "the map 'cave' has no arrival named 'stort'; did you mean 'start'?"},
        {"scene:battle('herd')", "the map 'cave' has no monsters named 'herd'"},
        {"scene:travel('hoem', 'start')", "unknown map 'hoem'*did you mean 'home'?"},
        {"scene:travel('home', 'door')", "the map 'home' has no arrival named 'door'"},
        {"scene:journal('won')", "unknown event 'won'"},
        {"scene:ending('won')", "unknown ending 'won'"},
        {"scene.party:carries('lamp')", "unknown object 'lamp'"},
        {"scene.hero:pose('victroy')", "unknown pose 'victroy'; did you mean 'victory'?"},
        {"scene.hero:face('north')", "unknown facing 'north'"},
        {"scene:shop('stall')", "only a conversation can call 'shop'"},
        {"scene:wiat(5)", "unknown method 'wiat'; did you mean 'wait'?"},
        {"scene.say('Hello')", "call this with a colon, as in scene:say(...)"},
        {"scene.wait(500)", "call this with a colon, as in scene:wait(...)"},
        {"scene.hero.move_by(32, 0)", "call this with a colon, as in hero:move_by(...)"},
        {"local a = scene.hero a.face(scene.hero)", "call this with a colon, as in a:face(...)"},
        {"scene:actor('aubin').pose('victory')", "call this with a colon, as in actor:pose(...)"},
        {"secne:wait(5)", "unknown variable 'secne'; did you mean 'scene'?"},
        {"scene:say('Caf\xe9')", "a text must be one line"},
        {"scene:flag('visted')", "warning: nothing sets the flag 'visted'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char source[LABEL_BYTES];
        char expected[LABEL_BYTES];
        snprintf(source, sizeof source, SCRIPT("%s"), cases[i][0]);
        snprintf(expected, sizeof expected, "scripts/echo.lua:2: %s", cases[i][1]);
        assert_one_file("scripts/echo.lua", source, expected);
    }
}

TEST(what_a_script_only_mentions_or_works_out_is_left_alone) {
    assert_one_file("scripts/echo.lua",
                    SCRIPT("-- scene:sound('boom')\n--[==[ ]] \nscene:sound('boom') ]==]\n"
                           "scene:say(\"It's \\\" :sound('boom')\")\n"
                           "scene.party:give('ton' .. 'ic') scene:sound('ch\\105\\x6d\\u{65}')\n"
                           "local own = {} function own:give() end own:give('boom') scene:say(('a'):upper())\n"
                           "scene.camera(scene) scene.party.gold(scene.party) local s = scene scene.wait(s, 5)\n"
                           "scene:travel('home', 'start') scene:battle('herd') ::last::"),
                    "");
}

TEST(lines_are_counted_the_same_in_a_script_saved_on_windows) {
    assert_one_file("scripts/echo.lua", "\xef\xbb\xbf--[[\r\n]] return function(scene)\r\n\r\nscene:sound('boom') end",
                    "scripts/echo.lua:4: unknown sound 'boom'");
}

TEST(a_missing_picture_is_reported_where_it_is_named) {
    assert_one_file("art/sprites/aubin.tsx", TILESET("aubin.png", ""),
                    "art/sprites/aubin.tsx:2: cannot read art/sprites/aubin.png");
}

TEST(a_picture_that_players_could_not_read_or_download_is_an_error) {
    assert_one_file("art/tiles/rock.png", "GIF89a", "art/tiles/rock.tsx:2: art/tiles/rock.png is not a PNG or JPEG");
    assert_report(FILES({"art/sprites/aubin.tsx", TILESET("aubin.pic", "")},
                        {"art/sprites/aubin.pic", PNG_HEADER, sizeof PNG_HEADER}),
                  "art/sprites/aubin.tsx:2: players cannot download art/sprites/aubin.pic");
}

TEST(nothing_can_name_a_file_outside_the_adventure) {
    assert_one_file("art/tiles/rock.tsx", TILESET("../../../rock.png", ""),
                    "!art/tiles/rock.tsx:2: *outside the adventure's folder");
    assert_one_file("art/sprites/aubin.tsx", TILESET("/aubin.png", ""),
                    "art/sprites/aubin.tsx:2: '/aubin.png' must be a relative path");
    assert_one_file("scripts/echo.lua", SCRIPT("scene:sound('../chime')"),
                    "scripts/echo.lua:2: unknown sound '../chime': an id has");
}

#define TRANSLATED(words) "msgid \"" words "\"\nmsgstr \"x\"\n"
#define CATALOGUE TRANSLATED("Tonic") TRANSLATED("Aubin") TRANSLATED("Bite") TRANSLATED("Yes")

TEST(a_missing_translation_only_warns) {
    assert_report(
        FILES({"locale/fr.po", CATALOGUE "#, fuzzy\n" TRANSLATED("Boar")},
              {"scripts/echo.lua", SCRIPT("scene:choose('Well?', { 'Yes',\n'No' }, scene.party:count('tonic'))")}),
        "data/monsters.lua:2: warning: locale/fr.po has no translation of \"Boar\"\n"
        "scripts/echo.lua:2: warning: locale/fr.po has no translation of \"Well?\"\n"
        "scripts/echo.lua:3: warning: locale/fr.po has no translation of \"No\"");
    assert_one_file("locale/fr.po", CATALOGUE "msgid \"Boar\nmsgstr",
                    "locale/fr.po:9: the string has no closing quote");
}

TEST(a_problem_about_an_object_says_which_and_on_what_tile) {
    trial t;
    run(&t, FILES({"maps/cave.tmx", CAVE(EXIT("nowhere", "start"))}));
    problem_subject about = t.review->problems.all[0].subject;
    assert_string_equal(about.map, "cave");
    assert_true(about.object == 7 && about.column == 2 && about.row == 0);
    finish(&t);
}

TEST(a_loop_of_faulty_definitions_is_cut_short) {
    trial t;
    run(&t, FILES({"data/techs.lua", "for i = 1, 99999 do tech('t' .. i) { hero = 'aubin', name = 'T' } end"}));
    assert_int_equal(t.review->problems.count, PROBLEMS_MAX_LISTED);
    assert_in_range(t.review->problems.found[PROBLEM_FATAL], PROBLEMS_MAX_LISTED, 2 * PROBLEMS_MAX_LISTED);
    finish(&t);
}

TEST(an_adventure_with_any_byte_of_a_file_changed_is_reviewed_and_served_as_the_loader_would) {
    dice chance = {7};
    for (int round = 0; round < 1500; round++) {
        test_file changed = sound_adventure[dice_between(&chance, 0, COUNT_OF(sound_adventure) - 1)];
        char *content = memory_copy_string(changed.content);
        if (content[0])
            content[dice_between(&chance, 0, (int)strlen(content) - 1)] = (char)dice_between(&chance, ' ', '~');
        trial t;
        run(&t, FILES({changed.name, content}));
        adventure *loaded = adventure_load(test_files_resolver(&t.files), &(error){0});
        assert_int_equal(loaded != NULL, t.review->problems.found[PROBLEM_FATAL] == 0);
        adventure_destroy(loaded);
        finish(&t);
        free(content);
    }
}

TEST(a_shape_that_misses_the_free_ground_in_its_bounds_warns) {
    assert_one_file("maps/cave.tmx",
                    CAVE("<object type='trigger'><properties>" PROPERTY(
                        "scene", "echo") "</properties>"
                                         "<polygon points='0,0 40,0 0,9'/></object>"),
                    "maps/cave.tmx:7: warning: this trigger is hard to step into");
}

TEST(a_text_in_a_font_of_the_authors_warns) {
    assert_one_file(
        "maps/cave.tmx",
        CAVE("<object><text bold='1'>Inn</text></object>\n<object><text fontfamily='Papyrus'>Inn</text></object>"),
        "maps/cave.tmx:8: warning: players may not have this text's font family");
}

TEST(a_manual_order_warns_on_the_actors_layer_alone) {
    assert_one_file("maps/cave.tmx",
                    CAVE("</objectgroup><objectgroup name='rugs' draworder='index'/>\n"
                         "<objectgroup name='actors' draworder='index'>"),
                    "maps/cave.tmx:8: warning: the layer 'actors' is drawn from the top down");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_adventure_has_no_problem),
        cmocka_unit_test(a_broken_exit_is_one_problem_although_it_cuts_a_map_and_its_rules_off),
        cmocka_unit_test(blocked_ground_at_either_end_of_an_exit_is_an_error_that_can_be_played_with),
        cmocka_unit_test(an_unreachable_map_is_checked_too_and_stops_no_server),
        cmocka_unit_test(a_server_does_not_load_an_unreachable_map),
        cmocka_unit_test(a_listed_map_is_reachable_only_if_something_leads_there),
        cmocka_unit_test(every_wrong_property_of_an_object_is_reported),
        cmocka_unit_test(a_public_map_can_have_no_battle),
        cmocka_unit_test(a_near_miss_of_a_class_a_property_or_a_flag_warns),
        cmocka_unit_test(a_file_that_does_not_load_is_not_held_against_those_that_use_it),
        cmocka_unit_test(each_wrong_field_of_each_definition_is_reported_at_its_own_line),
        cmocka_unit_test(a_syntax_error_is_fatal_only_in_a_script_that_is_used),
        cmocka_unit_test(a_wrong_name_in_a_script_is_found_without_running_it),
        cmocka_unit_test(what_a_script_only_mentions_or_works_out_is_left_alone),
        cmocka_unit_test(lines_are_counted_the_same_in_a_script_saved_on_windows),
        cmocka_unit_test(a_missing_picture_is_reported_where_it_is_named),
        cmocka_unit_test(a_picture_that_players_could_not_read_or_download_is_an_error),
        cmocka_unit_test(nothing_can_name_a_file_outside_the_adventure),
        cmocka_unit_test(a_missing_translation_only_warns),
        cmocka_unit_test(a_problem_about_an_object_says_which_and_on_what_tile),
        cmocka_unit_test(a_loop_of_faulty_definitions_is_cut_short),
        cmocka_unit_test(an_adventure_with_any_byte_of_a_file_changed_is_reviewed_and_served_as_the_loader_would),
        cmocka_unit_test(a_shape_that_misses_the_free_ground_in_its_bounds_warns),
        cmocka_unit_test(a_text_in_a_font_of_the_authors_warns),
        cmocka_unit_test(a_manual_order_warns_on_the_actors_layer_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
