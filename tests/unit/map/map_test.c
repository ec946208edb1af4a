// map_test.c: what the loader makes of good maps.
#include "tests/unit/map/tmx.h"

#define DATA(attributes, content) MAP(SHEET("") "<layer><data " attributes ">" content "</data></layer>")

static void assert_box(box b, int x, int y, int width, int height) {
    assert_int_equal(b.x, PIXELS(x));
    assert_int_equal(b.y, PIXELS(y));
    assert_int_equal(b.width, PIXELS(width));
    assert_int_equal(b.height, PIXELS(height));
}

TEST(all_six_forms_of_tile_data_read_alike) {
    static const char *const forms[] = {
        DATA("encoding='csv'", "\r\n1, 0,\r\n2147483651,4026531844\r\n"),
        DATA("", "<tile gid='1'/><tile/><tile gid='2147483651'/><tile gid='4026531844'/>"),
        DATA("encoding='base64'", "\n  AQAAAAAAAAADAACABAAA8A==\n "),
        DATA("encoding='base64' compression='zlib'", "eJxjZIAAZgaGBhYGhg8AA7gBeQ=="),
        DATA("encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkgABmBoYGFgaGDwD+CGVPEAAAAA=="),
        DATA("encoding='base64' compression='zstd'", "KLUv/QRYgQAAAQAAAAAAAAADAACABAAA8HSPm68="),
    };
    static const uint32_t expected[] = {1, 0, 0x80000003, 0xf0000004};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        map *m = load_map(forms[i]);
        assert_memory_equal(m->layers[0].gids, expected, sizeof expected);
        map_destroy(m);
    }
}

TEST(a_gid_belongs_to_the_last_tileset_that_starts_before_it) {
    map *m = load_map_with(MAP(SHEET("") "<tileset firstgid='10' source='../art/./d\xc3\xa9 cor.tsx'/>"),
                           (test_file){"art/d\xc3\xa9 cor.tsx", "<tileset><tile id='7'><image source='props/oak.png' "
                                                                "width='9' height='5'/></tile></tileset>"});
    tile_ref oak = map_tile(m, 0xd0000000 | 17);

    assert_int_equal(oak.id, 7);
    assert_int_equal(oak.flips, FLIP_HORIZONTAL | FLIP_VERTICAL);
    assert_string_equal(oak.entry->image.name, "art/props/oak.png");
    assert_string_equal(map_tile(m, 4).set->sheet.name, "maps/sheet.png");
    assert_null(map_tile(m, 5).set);
    assert_null(map_tile(m, 16).set);
    map_destroy(m);
}

TEST(groups_add_offsets_multiply_opacity_and_hide_what_they_hold) {
    map *m = load_map(MAP("<group offsetx='4' opacity='0.5' visible='0'><group offsetx='1.5e1' tintcolor='#ff8000'>"
                          "<objectgroup name='actors' offsety='-2' opacity='.5'><object x='1' y='10'><point/></object>"
                          "</objectgroup></group></group><imagelayer/>"));

    assert_int_equal(m->layer_count, 2);
    assert_int_equal(m->actors_layer, 0);
    assert_int_equal(m->layers[0].look.tint, 0x40ff8000);
    assert_false(m->layers[0].look.visible);
    assert_true(m->layers[1].look.visible);
    assert_box(m->objects[0].bounds, 20, 8, 0, 0);
    map_destroy(m);
}

TEST(shapes_are_measured_in_units_after_turning) {
    map *m = load_map(MAP(OBJECTS("<object id='3' x='10' y='20' width='8' height='4' rotation='90'/>"
                                  "<object id='9' x='10' y='20'><polyline points='0,0 -2.5,6 4,1'/></object>")));
    const map_object *route = map_object_by_id(m, 9);

    assert_box(map_object_by_id(m, 3)->bounds, 6, 20, 4, 8);
    assert_int_equal(route->shape, SHAPE_POLYLINE);
    assert_int_equal(route->point_count, 3);
    assert_int_equal(route->points[1].x, 120);
    assert_int_equal(route->points[1].y, PIXELS(26));
    assert_null(map_object_by_id(m, 4));
    map_destroy(m);
}

TEST(a_tile_object_stands_on_its_position_unless_its_tileset_says_otherwise) {
    map *m =
        load_map(MAP(SHEET("") "<tileset firstgid='5' objectalignment='center' tilewidth='8' tileheight='8'>"
                               "<tileoffset x='1' y='0'/><image source='a.png'/></tileset>" //
                     OBJECTS("<object gid='1' x='5' y='40'/><object gid='5' x='20' y='20' width='16' height='4'/>")));

    assert_box(m->objects[0].bounds, 5, 8, 32, 32);
    assert_box(m->objects[1].bounds, 14, 18, 16, 4);
    map_destroy(m);
}

#define SIGN "<tile id='1' class='npc'>" PROPERTIES(PROPERTY("title", "Sign") PROPERTY("script", "read")) "</tile>"

TEST(a_tile_object_inherits_the_kind_and_properties_that_it_lacks) {
    map *m = load_map(MAP(
        SHEET(SIGN) OBJECTS("<object gid='2'>" PROPERTIES(PROPERTY("title", "Map")) "</object>"
                                                                                    "<object gid='2' type='exit'/>")));

    assert_string_equal(m->objects[0].kind, "npc");
    assert_string_equal(properties_string(&m->objects[0].properties, "title", ""), "Map");
    assert_string_equal(properties_string(&m->objects[0].properties, "script", ""), "read");
    assert_string_equal(m->objects[1].kind, "exit");
    map_destroy(m);
}

TEST(an_instance_takes_what_it_lacks_from_a_template_with_its_own_tileset) {
    const test_file files[] = {
        {"m.tmx", MAP(SHEET("") OBJECTS("<object template='t/post.tx' x='3' y='50' width='7' height='10'/>"))},
        {"t/post.tx", "<template><tileset firstgid='1' source='signs.tsx'/><object name='post' gid='2' width='6' "
                      "height='6'>\n" PROPERTIES(PROPERTY("title", "Post")) "</object></template>"},
        {"t/signs.tsx", SHEET(SIGN)},
        {0}};
    error err;
    map *m = map_load(test_files_resolver(&(test_files){files}), "m.tmx", &err);
    assert_non_null(m);
    const map_object *post = &m->objects[0];
    const property *title = properties_find(&post->properties, "title");

    assert_string_equal(post->name, "post");
    assert_string_equal(post->kind, "npc");
    assert_box(post->bounds, 3, 40, 7, 10);
    assert_string_equal(title->value, "Post");
    assert_string_equal(title->written_at.file, "t/post.tx");
    assert_int_equal(title->written_at.line, 2);
    map_destroy(m);
}

TEST(properties_survive_windows_entities_and_classes) {
    map *m = load_map("\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" MAP(
        PROPERTIES("<property name='poem'>one\r\n<![CDATA[<two>]]></property>" PROPERTY("shop", "A &amp; B&#10;") //
                   "<property name='loot' type='class'>" PROPERTIES(PROPERTY("gold", "12")) "</property>")));
    int gold = 0;
    error err;

    assert_string_equal(properties_string(&m->properties, "poem", ""), "one\n<two>");
    assert_string_equal(properties_string(&m->properties, "shop", ""), "A & B\n");
    assert_true(properties_int(&m->properties, "loot.gold", 0, 12, &gold, &err));
    assert_int_equal(gold, 12);
    assert_false(properties_int(&m->properties, "loot.gold", 0, 11, &gold, &err));
    assert_string_equal(err.message, "maps/m.tmx:5: 'loot.gold' must be a whole number from 0 to 11, not '12'");
    map_destroy(m);
}

TEST(an_animation_loops_through_frames_of_unequal_length) {
    map *m = load_map(MAP(SHEET("<tile id='0'><animation><frame tileid='2' duration='100'/><frame tileid='1' "
                                "duration='1'/><frame tileid='3' duration='49'/></animation></tile>")));
    const tile_entry *water = map_tile(m, 1).entry;

    assert_int_equal(tile_frame_at(water, 99), 2);
    assert_int_equal(tile_frame_at(water, 100), 1);
    assert_int_equal(tile_frame_at(water, 101), 3);
    assert_int_equal(tile_frame_at(water, 150), 2);
    map_destroy(m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_six_forms_of_tile_data_read_alike),
        cmocka_unit_test(a_gid_belongs_to_the_last_tileset_that_starts_before_it),
        cmocka_unit_test(groups_add_offsets_multiply_opacity_and_hide_what_they_hold),
        cmocka_unit_test(shapes_are_measured_in_units_after_turning),
        cmocka_unit_test(a_tile_object_stands_on_its_position_unless_its_tileset_says_otherwise),
        cmocka_unit_test(a_tile_object_inherits_the_kind_and_properties_that_it_lacks),
        cmocka_unit_test(an_instance_takes_what_it_lacks_from_a_template_with_its_own_tileset),
        cmocka_unit_test(properties_survive_windows_entities_and_classes),
        cmocka_unit_test(an_animation_loops_through_frames_of_unequal_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
