// ground_test.c: which cells a map's tiles block.
#include "shared/base/dice.h"
#include "tests/unit/map/tmx.h"

#define SOLID(id) "<tile id='" id "'>" PROPERTIES(PROPERTY("solid", "true")) "</tile>"
#define SHAPED(id, shapes) "<tile id='" id "'>" OBJECTS(shapes) "</tile>"
#define HOOK SHAPED("0", "<object width='24' height='8'/><object width='8' height='16'/>")

// `expected` draws the top four rows of the map's eight cells by eight.
static void assert_ground(const char *tmx, const char *expected) {
    map *m = load_map(tmx);
    char drawn[4 * 9] = "";
    for (int i = 0; i < (int)sizeof drawn - 1; i++)
        drawn[i] = (char)(i % 9 == 8 ? ' ' : ground_blocked(&m->ground, i % 9, i / 9) ? '#' : '.');
    map_destroy(m);
    assert_string_equal(drawn, expected);
}

TEST(a_solid_tile_blocks_all_its_cells_even_when_hidden) {
    assert_ground(MAP(SHEET(SOLID("1")) "<group visible='0'>" CSV("1,2,0,0") "</group>"),
                  "....#### ....#### ....#### ....####");
}

TEST(a_shape_blocks_the_cells_whose_centres_it_covers) {
    assert_ground(MAP(SHEET(SHAPED("0", "<object width='32' height='32'><ellipse/></object>") SHAPED(
                      "1", "<object y='32'><polygon points='0,0 30,0 0,-30'/></object>")) CSV("1,2,0,0")),
                  ".##..... #####... ######.. .##.###.");
}

TEST(a_centre_on_an_edge_counts_only_at_the_top_and_left_however_the_tile_is_flipped) {
    assert_ground(MAP(SHEET(SHAPED("0", "<object x='4' y='4' width='24' height='8'/>")) CSV("1,2147483649,0,0")),
                  "###.###. ........ ........ ........");
}

TEST(shapes_flip_with_their_tile_diagonal_first) {
    assert_ground(MAP(SHEET(HOOK) CSV("1,2147483649,0,0")), "###..### #......# ........ ........");
    assert_ground(MAP(SHEET(HOOK) CSV("1073741825,2684354561,0,0")), "......## .......# #......# ###.....");
}

TEST(shapes_move_stretch_and_turn_with_a_tile_object) {
    assert_ground(MAP(SHEET(HOOK) OBJECTS("<object gid='1' x='8' y='40' width='64' height='32' visible='0'/>")),
                  "........ .######. .##..... ........");
    assert_ground(MAP(SHEET(HOOK) OBJECTS("<object gid='1' x='8' y='0' rotation='90'/>")),
                  "...##... ....#... ....#... ........");
}

#define JETTY SHAPED("1", "<object width='8' height='16'/><object type='bridge' y='8' width='32' height='16'/>")

TEST(a_bridge_frees_only_what_earlier_layers_blocked) {
    assert_ground(MAP(SHEET(SOLID("0") JETTY) CSV("1,1,0,0") CSV("2,2,0,0") CSV("0,1,0,0")),
                  "######## #...#### ....#### ########");
}

TEST(a_point_taken_onto_the_map_and_back_is_where_it_was) {
    dice d = {7};
    tileset set = {.tile_width = 20, .tile_height = 50, .offset_x = 3, .offset_y = -4};
    for (int i = 0; i < 1000; i++) {
        tile_ref tile = {.set = &set, .flips = 2 * (unsigned)dice_below(&d, 8)};
        real_point size = {dice_between(&d, 1, 99), dice_between(&d, 1, 99)};
        tile_placement p = placement_make(tile, (real_point){dice_below(&d, 500), dice_below(&d, 500)}, size);
        placement_turn(&p, (real_point){40, 60}, dice_below(&d, 360));
        real_box spot = {dice_below(&d, 20), dice_below(&d, 50), 0, 0};

        real_box there = placement_to_map(&p, spot);
        real_point back = placement_to_tile(&p, (real_point){there.x, there.y});

        assert_float_equal(back.x, spot.x, 1e-3);
        assert_float_equal(back.y, spot.y, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solid_tile_blocks_all_its_cells_even_when_hidden),
        cmocka_unit_test(a_shape_blocks_the_cells_whose_centres_it_covers),
        cmocka_unit_test(a_centre_on_an_edge_counts_only_at_the_top_and_left_however_the_tile_is_flipped),
        cmocka_unit_test(shapes_flip_with_their_tile_diagonal_first),
        cmocka_unit_test(shapes_move_stretch_and_turn_with_a_tile_object),
        cmocka_unit_test(a_bridge_frees_only_what_earlier_layers_blocked),
        cmocka_unit_test(a_point_taken_onto_the_map_and_back_is_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
