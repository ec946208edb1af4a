// tiled_features_test.c: what the game gets from the rarer things that Tiled saves. test_render.py compares pictures.
#include <locale.h>
#include <stdio.h>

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
                                              {"e", "up"},   {"n", "3"},         {"b", "true"},       {"cleared", "?"}};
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

static bool covers(const map *m, int index, int x, int y) {
    return map_object_covers(&m->objects[index], (point){PIXELS(x), PIXELS(y)});
}

TEST(an_object_covers_its_own_shape_on_an_infinite_map_too) {
    map *m = load_map(INFINITE_MAP(SHEET("") CHUNKS(CHUNK("-1", "0", "1,0,0,0")) OBJECTS(
        "<object width='100' height='10' rotation='45'/><object width='40' height='20'><ellipse/></object>"
        "<object><polygon points='0,0 40,0 40,40 20,10 0,40'/></object><object width='-10' height='-10'/>"
        "<object gid='1' width='100' height='10' rotation='45'/>")));
    const int zero = 32;
    assert_true(covers(m, 0, zero + 48, 52) && !covers(m, 0, zero + 52, 48) && !covers(m, 0, zero + 10, 60));
    assert_true(covers(m, 1, zero + 1, 10) && !covers(m, 1, zero + 3, 3));
    assert_true(covers(m, 2, zero + 2, 30) && !covers(m, 2, zero + 20, 30) && covers(m, 2, zero + 38, 30));
    assert_true(covers(m, 3, zero - 10, -10) && !covers(m, 3, zero, 0));
    assert_true(covers(m, 4, zero + 52, 48) && !covers(m, 4, zero + 48, 52));
    map_destroy(m);
}

// The game's whole numbers against the real ones that collision shapes use. They may differ along the edge.
TEST(any_turned_shape_covers_what_its_outline_does) {
    static const char *const markers[] = {"", "<ellipse/>", "<polygon points='0,0 90,-20 30,25 70,80 -40,10'/>"};
    real_point corners[] = {{0, 0}, {90, -20}, {30, 25}, {70, 80}, {-40, 10}};
    dice d = {11};
    int inside = 0;
    for (int turn = 0; turn < 300; turn++) {
        outline o = {(shape[]){SHAPE_RECTANGLE, SHAPE_ELLIPSE, SHAPE_POLYGON}[turn % 3],
                     {dice_between(&d, -9, 9), 3, dice_between(&d, -90, 90), dice_between(&d, -90, 90)},
                     dice_between(&d, -400, 400),
                     corners,
                     COUNT_OF(corners)};
        char tmx[400];
        snprintf(tmx, sizeof tmx, MAP(OBJECTS("<object x='%g' y='3' width='%g' height='%g' rotation='%g'>%s</object>")),
                 o.area.x, o.area.width, o.area.height, o.rotation, markers[turn % 3]);
        map *m = load_map(tmx);
        for (int i = 0; i < 200; i++) {
            point p = {dice_between(&d, -90, 90), dice_between(&d, -90, 90)};
            int near = 0;
            for (int k = 0; k < 9; k++) {
                div_t side = div(k, 3);
                near += outline_covers(&o, (real_point){p.x + (side.rem - 1) / 2.0, p.y + (side.quot - 1) / 2.0});
            }
            if (near % 9 == 0) assert_int_equal(covers(m, 0, p.x, p.y), near == 9);
            inside += near == 9;
        }
        map_destroy(m);
    }
    assert_true(inside > 1000);
}

#define CLASS(name, members) "<property name='" name "' type='class'>" PROPERTIES(members) "</property>"

TEST(an_instance_replaces_a_class_whole_and_keeps_the_name_and_size_that_it_leaves_empty) {
    const char *base = "<template><object name='urn' width='6' height='8'>" PROPERTIES(
        CLASS("a", PROPERTY("x", "1") PROPERTY("y", "1")) CLASS("b", PROPERTY("x", "1")) PROPERTY("c.x", "1")
            PROPERTY("c.y", "1") PROPERTY("c.z", "1")) "</object></template>";
    map *m = load_map_with(MAP(OBJECTS("<object template='t.tx' name='' width='20'>" PROPERTIES(
                               CLASS("a", PROPERTY("x", "2")) PROPERTY("c.x", "") PROPERTY("c.y", "2")) "</object>")),
                           (test_file){"maps/t.tx", base});
    error all = {""};
    int next = 0;
    for (const property *p = NULL; (p = properties_next(&m->objects[0].properties, "", &next));)
        error_set(&all, "%s%s=%s ", all.message, p->name, p->value);

    assert_string_equal(all.message, "a.x=2 c.y=2 b.x=1 c.z=1 ");
    assert_string_equal(m->objects[0].name, "urn");
    assert_int_equal(m->objects[0].bounds.width, PIXELS(6));
    map_destroy(m);
}

TEST(an_animation_stays_on_a_frame_of_no_length) {
    map *m =
        load_map(MAP(SHEET("<tile id='0'><animation><frame tileid='1' duration='50'/><frame tileid='2' duration='0'/>"
                           "<frame tileid='3' duration='50'/></animation></tile>")));
    const tile_entry *lid = map_tile(m, 1).entry;
    assert_int_equal(tile_frame_at(lid, 49), 1);
    assert_int_equal(tile_frame_at(lid, 50), 2);
    assert_int_equal(tile_frame_at(lid, 1010), 2);
    map_destroy(m);
}

TEST(equals_signs_in_a_text_are_not_attributes) {
    char rule[1500] = "";
    memset(rule, '=', sizeof rule - 1);
    char tmx[4000];
    snprintf(
        tmx, sizeof tmx,
        MAP("<!-- It's --><properties><property name='a' value='\">%s'/><property name='b'>%s</property></properties>"),
        rule, rule);
    map *m = load_map(tmx);
    assert_string_equal(properties_string(&m->properties, "b", ""), rule);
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
        cmocka_unit_test(an_object_covers_its_own_shape_on_an_infinite_map_too),
        cmocka_unit_test(any_turned_shape_covers_what_its_outline_does),
        cmocka_unit_test(an_instance_replaces_a_class_whole_and_keeps_the_name_and_size_that_it_leaves_empty),
        cmocka_unit_test(an_animation_stays_on_a_frame_of_no_length),
        cmocka_unit_test(equals_signs_in_a_text_are_not_attributes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
