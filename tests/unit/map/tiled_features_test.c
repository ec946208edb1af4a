// tiled_features_test.c: what the game gets from the rarer things that Tiled saves. test_render.py compares pictures.
#include <locale.h>

#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "tests/unit/map/tmx.h"

#define WALL "<tile id='1'>" PROPERTIES(PROPERTY("solid", "true")) "</tile>"

// The start of a PNG file of 96 x 32 pixels.
static const char wide_png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x60\0\0\0\x20";

static bool is_blocked(const map *m, int x, int y) { return ground_blocked(&m->ground, x / 8, y / 8); }

TEST(an_infinite_map_is_cut_to_its_tiles_and_all_else_moves_with_them) {
    map *m =
        load_map("<map infinite='1' width='30' height='20' tilewidth='32' tileheight='32' parallaxoriginx='8'>"   //
                 SHEET(WALL) "<group>" CHUNKS(CHUNK("-4", "-2", "0,0,0,1") CHUNK("0", "0", "0,2,0,0")) "</group>" //
                 CHUNKS("") OBJECTS("<object x='-90' y='-30'><polyline points='0,0 4,4'/></object>"
                                    "<object gid='2' x='-32' y='0'/>") "</map>");

    assert_memory_equal(((int[]){m->first_column, m->first_row, m->columns, m->rows}), ((int[]){-3, -1, 5, 2}),
                        4 * sizeof(int));
    assert_memory_equal(m->layers[0].gids, ((uint32_t[]){1, 0, 0, 0, 0, 0, 0, 0, 0, 2}), 10 * sizeof(uint32_t));
    assert_int_equal(m->objects[0].points[1].x, PIXELS(10));
    assert_int_equal(m->objects[0].points[1].y, PIXELS(6));
    assert_int_equal(m->parallax_origin.x, 104);
    assert_true(is_blocked(m, 128, 32));
    assert_true(is_blocked(m, 64, 0));
    assert_false(is_blocked(m, 96, 0));
    map_destroy(m);
}

TEST(an_infinite_map_without_tiles_has_the_size_that_it_states) {
    map *m = load_map(INFINITE_MAP(CHUNKS(CHUNK("-16", "0", "0,0,0,0"))));
    assert_int_equal(m->width_pixels, 64);
    assert_int_equal(m->first_column, 0);
    map_destroy(m);
}

TEST(a_picture_is_measured_whatever_its_tileset_states) {
    map *m =
        load_map_with(MAP(SHEET("") "<tileset firstgid='9'><tile id='0'><image source='sheet.png'/></tile></tileset>"),
                      (test_file){"maps/sheet.png", wide_png, sizeof wide_png});
    assert_non_null(map_tile(m, 3).set);
    assert_null(map_tile(m, 4).set);
    assert_int_equal(map_tile(m, 9).entry->width, 96);
    map_destroy(m);
}

TEST(a_collision_shape_may_come_from_a_template) {
    map *m = load_map_with(MAP(SHEET("<tile id='0'>" OBJECTS("<object template='rock.tx' x='16'/>") "</tile>") //
                               CSV("1,0,0,0")),
                           (test_file){"maps/rock.tx", "<template><object width='8' height='16'/></template>"});
    assert_true(is_blocked(m, 16, 8));
    assert_false(is_blocked(m, 24, 8));
    assert_false(is_blocked(m, 0, 0));
    assert_int_equal(m->object_count, 0);
    map_destroy(m);
}

TEST(heroes_walk_in_the_first_of_two_layers_named_actors) {
    map *m = load_map(MAP("<imagelayer name='actors'/><objectgroup name='actors'/><objectgroup name='actors'/>"));
    assert_int_equal(m->actors_layer, 1);
    map_destroy(m);
}

TEST(every_shape_is_told_apart_and_either_spelling_of_a_class_is_read) {
    map *m = load_map(MAP(
        SHEET("") OBJECTS("<object type='exit'/><object class='exit'><point/></object><object><ellipse/></object>"
                          "<object><polygon points='0,0 1,1'/></object><object><polyline points='0,0 1,1'/></object>"
                          "<object gid='1' visible='0'/><object><text>Hello</text></object>")));
    for (int i = SHAPE_RECTANGLE; i <= SHAPE_TEXT; i++) assert_int_equal(m->objects[i].shape, i);
    assert_true(map_object_is(&m->objects[0], "exit") && map_object_is(&m->objects[1], "exit"));
    assert_false(m->objects[SHAPE_TILE].visible);
    map_destroy(m);
}

TEST(every_type_of_property_is_kept_and_an_empty_one_is_unset) {
    map *m = load_map(MAP(PROPERTIES(
        "<property name='f' type='float' value='-1.5'/><property name='c' type='color' value='#80ff0000'/>"
        "<property name='p' type='file' value='../a b.ogg'/><property name='o' type='object' value='7'/>"
        "<property name='e' propertytype='Facing' value='up'/><property name='n' type='int' propertytype='E' "
        "value='3'/><property name='b' type='bool' value='true'/><property name='cleared' value=''/>")));
    static const char *const expected[][2] = {{"f", "-1.5"}, {"c", "#80ff0000"}, {"p", "../a b.ogg"}, {"o", "7"},
                                              {"e", "up"},   {"n", "3"},         {"b", "true"},       {"cleared", ""}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(properties_string(&m->properties, expected[i][0], "?"), expected[i][1]);
    assert_null(properties_find(&m->properties, "cleared"));
    assert_true(properties_int(&m->properties, "cleared", 0, 1, &(int){0}, &(error){0}));
    map_destroy(m);
}

// CTest builds the locale, where the system has its source.
TEST(a_french_locale_does_not_change_how_numbers_read) {
    if (!setlocale(LC_NUMERIC, "fr_FR")) skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    map *m = load_map(MAP(OBJECTS("<object x='2.5' y='-1.25e1'><polyline points='0.5,1.23e-06'/></object>")));
    setlocale(LC_NUMERIC, "C");

    assert_int_equal(m->objects[0].points[0].x, PIXELS(3));
    assert_int_equal(m->objects[0].points[0].y, PIXELS(-25) / 2);
    map_destroy(m);
}

TEST(a_refreshed_ground_is_the_ground_that_a_load_would_give) {
    error err;
    map *loaded = map_load(folder_resolver(BUNDLED_ADVENTURE), "maps/village.tmx", &err);
    map *m = map_load(folder_resolver(BUNDLED_ADVENTURE), "maps/village.tmx", &err);
    assert_true(loaded && m);
    size_t size = (size_t)m->ground.columns * m->ground.rows / 8;
    dice d = {5};
    for (size_t i = 0; i < size; i++) m->ground.blocked[i] = (uint8_t)dice_between(&d, 0, 255);

    for (int row = -2; row < m->rows; row += 5)
        for (int column = -3; column < m->columns; column += 7) map_refresh_ground(m, column, row, 7, 5);

    assert_memory_equal(m->ground.blocked, loaded->ground.blocked, size);
    map_destroy(loaded);
    map_destroy(m);
}

TEST(a_refresh_sees_a_tile_that_reaches_in_from_afar) {
    map *m = load_map(MAP(SHEET(WALL "<tileoffset x='32' y='0'/>") "<group offsety='32'>" CSV("0,0,0,0") "</group>"));
    m->layers[0].gids[0] = 2;
    map_refresh_ground(m, 1, 1, 1, 1);
    assert_true(is_blocked(m, 40, 40));
    map_destroy(m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_infinite_map_is_cut_to_its_tiles_and_all_else_moves_with_them),
        cmocka_unit_test(an_infinite_map_without_tiles_has_the_size_that_it_states),
        cmocka_unit_test(a_picture_is_measured_whatever_its_tileset_states),
        cmocka_unit_test(a_collision_shape_may_come_from_a_template),
        cmocka_unit_test(heroes_walk_in_the_first_of_two_layers_named_actors),
        cmocka_unit_test(every_shape_is_told_apart_and_either_spelling_of_a_class_is_read),
        cmocka_unit_test(every_type_of_property_is_kept_and_an_empty_one_is_unset),
        cmocka_unit_test(a_french_locale_does_not_change_how_numbers_read),
        cmocka_unit_test(a_refreshed_ground_is_the_ground_that_a_load_would_give),
        cmocka_unit_test(a_refresh_sees_a_tile_that_reaches_in_from_afar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
