// drafter_test.c: what each tool makes of the pointer.
#include "client/editor/tools/drafter.h"
#include "shared/base/dice.h"
#include "tests/unit/editor/desk.h"

enum { SOLID = 21, FULL_OF_WATER = 16 }; // Gids of the desk's tileset.

static drafter begin(desk *k) {
    drafter d = {0};
    drafter_open(&d, desk_blank(k, 16, 12));
    return d;
}

static pointer at(double column, double row) {
    return (pointer){{column * TILE_PIXELS, row * TILE_PIXELS}, .reach = 6};
}

static pointer right_button(pointer p) {
    p.secondary = true;
    return p;
}

static void drag(drafter *d, pointer from, pointer to) {
    drafter_press(d, from);
    drafter_move(d, to);
    drafter_release(d);
}

static void click(drafter *d, pointer p) { drag(d, p, p); }
static void take_tile(drafter *d, uint32_t gid) { drafter_take_tiles(d, (stamp){1, 1, &gid}); }
static uint32_t laid(const drafter *d, int column, int row) { return gid_at(d->document, d->layer, column, row); }
static const map_object *object(const drafter *d, int id) { return map_object_by_id(document_map(d->document), id); }

static int place(drafter *d, const char *kind, pointer from, pointer to) {
    for (int i = 0; i < object_class_count(); i++)
        if (strcmp(object_class_at(i)->kind, kind) == 0) drafter_take_class(d, object_class_at(i));
    drag(d, from, to);
    assert_string_equal(object(d, drafter_subject(d))->kind, kind);
    return drafter_subject(d);
}

static void assert_bounds(const map_object *o, real_box tiles) {
    real_box b = object_bounds(o);
    assert_int_equal(b.x, tiles.x * TILE_PIXELS);
    assert_int_equal(b.y, tiles.y * TILE_PIXELS);
    assert_int_equal(b.width, tiles.width * TILE_PIXELS);
    assert_int_equal(b.height, tiles.height * TILE_PIXELS);
}

static void a_fast_stroke_leaves_no_gap_and_is_undone_at_once(void **state) {
    drafter d = begin(*state);
    const char *before = desk_text(*state);
    take_tile(&d, 30);

    drag(&d, at(0.5, 2.5), at(15.5, 2.5));

    for (int column = 0; column < 16; column++) assert_int_equal(laid(&d, column, 2), 30);
    assert_int_equal(laid(&d, 0, 1) | laid(&d, 0, 3), 0);
    document_undo(d.document);
    assert_string_equal(desk_text(*state), before);
    drafter_free(&d);
}

static void a_flipped_stamp_repeats_side_by_side_along_a_stroke(void **state) {
    drafter d = begin(*state);
    drafter_take_tiles(&d, (stamp){2, 1, (const uint32_t[]){30, 31}});
    drafter_flip(&d);

    drag(&d, at(1, 0.5), at(7, 0.5));

    for (int column = 0; column < 8; column++) assert_int_equal(laid(&d, column, 0), 0x80000000U | (31 - column % 2));
    drafter_free(&d);
}

static void escape_takes_back_a_stroke_under_way(void **state) {
    drafter d = begin(*state);
    take_tile(&d, 30);
    drafter_press(&d, at(1.5, 1.5));
    assert_int_equal(laid(&d, 1, 1), 30);

    drafter_escape(&d);
    drafter_move(&d, at(2.5, 1.5));
    drafter_release(&d);

    assert_int_equal(laid(&d, 1, 1) | laid(&d, 2, 1), 0);
    drafter_free(&d);
}

static void painting_on_a_hidden_layer_says_so_and_changes_nothing(void **state) {
    drafter d = begin(*state);
    assert_true(document_show_layer(d.document, d.layer, false, &d.failure));
    take_tile(&d, 30);

    click(&d, at(1.5, 1.5));

    assert_string_equal(d.failure.message, "The layer 'ground' is hidden.");
    assert_int_equal(laid(&d, 1, 1), 0);
    drafter_free(&d);
}

static void a_terrain_fill_stays_inside_the_ring_around_it(void **state) {
    drafter d = begin(*state);
    drafter_take_tool(&d, TOOL_RECTANGLE);
    drafter_take_terrain(&d, 0);
    drag(&d, at(2, 2), at(12, 9));
    drag(&d, right_button(at(3, 3)), at(11, 8));
    assert_int_equal(laid(&d, 6, 5), 0);

    drafter_take_tool(&d, TOOL_FILL);
    click(&d, at(6.5, 5.5));

    for (int cell = 0; cell < 10 * 7; cell++)
        assert_in_range(laid(&d, 2 + cell % 10, 2 + cell / 10), FULL_OF_WATER, 17);
    assert_int_equal(laid(&d, 0, 0) | laid(&d, 14, 5), 0);
    drafter_free(&d);
}

static void the_eraser_takes_a_terrain_away_with_its_edges(void **state) {
    drafter d = begin(*state);
    drafter_take_terrain(&d, 0);
    click(&d, at(5, 5));
    assert_int_not_equal(laid(&d, 4, 4), 0);

    drafter_take_tool(&d, TOOL_ERASER);
    click(&d, at(5, 5));

    for (int cell = 0; cell < 16 * 12; cell++) assert_int_equal(laid(&d, cell % 16, cell / 16), 0);
    drafter_free(&d);
}

static void the_picker_takes_the_tiles_that_it_is_dragged_over(void **state) {
    drafter d = begin(*state);
    paint(d.document, 0, 3, 3, 30);
    paint(d.document, 0, 4, 3, 31);
    drafter_take_tool(&d, TOOL_PICKER);

    drag(&d, at(3.5, 3.5), at(4.5, 3.5));
    click(&d, at(9, 7.5));

    assert_int_equal(laid(&d, 8, 7), 30);
    assert_int_equal(laid(&d, 9, 7), 31);
    drafter_free(&d);
}

static void the_walkability_brush_turns_over_the_ground_that_it_starts_on(void **state) {
    drafter d = begin(*state);
    paint(d.document, 0, 3, 3, SOLID);
    d.brush_size = 1;
    drafter_take_tool(&d, TOOL_WALK);

    click(&d, at(3.5, 3.5));
    drag(&d, at(5.5, 3.5), at(6.5, 3.5));
    click(&d, right_button(at(6.5, 3.5)));

    assert_int_equal(document_walkability(d.document, 3, 3), WALK_FREE);
    assert_int_equal(document_walkability(d.document, 5, 3), WALK_BLOCKED);
    assert_int_equal(document_walkability(d.document, 6, 3), WALK_AS_TILES);
    drafter_free(&d);
}

static void dragging_a_prop_lays_a_row_which_the_right_button_clears(void **state) {
    drafter d = begin(*state);
    drafter_take_prop(&d, SOLID);

    drag(&d, at(1, 2), at(8.1, 2));
    assert_int_equal(document_map(d.document)->object_count, 11); // One every 0.7 of its width.

    drag(&d, right_button(at(0, 2)), at(10, 2));
    assert_int_equal(document_map(d.document)->object_count, 0);
    drafter_free(&d);
}

static void an_exit_is_drawn_moved_and_resized_but_never_turned_inside_out(void **state) {
    drafter d = begin(*state);
    int id = place(&d, "exit", at(6, 4), at(2, 2));
    assert_bounds(object(&d, id), (real_box){2, 2, 4, 2});

    drag(&d, at(3, 3), at(4, 6));
    assert_bounds(object(&d, id), (real_box){3, 5, 4, 2});
    drag(&d, at(7, 7), at(9, 0));
    assert_bounds(object(&d, id), (real_box){3, 5, 6, 0.25});
    drafter_free(&d);
}

static void a_click_that_shakes_selects_the_smallest_thing_and_moves_nothing(void **state) {
    drafter d = begin(*state);
    int npc = place(&d, "npc", at(5, 5), at(5, 5));
    place(&d, "region", at(1, 1), at(12, 10));

    drag(&d, at(5, 4.5), at(5.05, 4.5));

    assert_int_equal(drafter_subject(&d), npc);
    assert_bounds(object(&d, npc), (real_box){5, 5, 0, 0});
    drafter_free(&d);
}

static void a_route_is_closed_on_its_start_and_its_corners_come_and_go(void **state) {
    drafter d = begin(*state);
    int npc = place(&d, "npc", at(2, 2), at(2, 2));
    drafter_take_tool(&d, TOOL_ROUTE);
    click(&d, at(8, 2));
    click(&d, at(8, 8));
    click(&d, at(2, 2));
    assert_int_equal(document_route(d.document, npc)->shape, SHAPE_POLYGON);

    drag(&d, at(8, 5), at(12, 5));
    assert_int_equal(document_route(d.document, npc)->point_count, 4);
    assert_int_equal(document_route(d.document, npc)->points[2].x, PIXELS(12 * TILE_PIXELS));

    click(&d, right_button(at(8, 2)));
    assert_int_equal(document_route(d.document, npc)->point_count, 3);
    assert_int_equal(document_route(d.document, npc)->points[1].x, PIXELS(12 * TILE_PIXELS));
    drafter_free(&d);
}

static void a_cut_area_follows_the_pointer_and_lands_only_where_it_is_put_down(void **state) {
    drafter d = begin(*state);
    paint(d.document, 0, 2, 2, 30);
    place(&d, "npc", at(2.5, 2.5), at(2.5, 2.5));
    drafter_take_tool(&d, TOOL_AREA);
    drag(&d, at(1.5, 1.5), at(3.5, 3.5));
    assert_true(drafter_copy(&d, false));
    drafter_delete(&d, false);

    drafter_paste(&d);
    drafter_move(&d, at(6.5, 6.5));
    assert_int_equal(laid(&d, 6, 6), 30);
    click(&d, at(10.5, 8.5));

    assert_int_equal(laid(&d, 2, 2) | laid(&d, 6, 6), 0);
    assert_int_equal(laid(&d, 10, 8), 30);
    assert_int_equal(document_map(d.document)->object_count, 1);
    assert_bounds(object(&d, drafter_subject(&d)), (real_box){10.5, 8.5, 0, 0});
    drafter_free(&d);
}

static void do_anything(drafter *d, dice *luck) {
    pointer p = at(dice_below(luck, 80) / 4.0 - 2, dice_below(luck, 64) / 4.0 - 2);
    p.secondary = dice_below(luck, 6) == 0;
    p.shift = dice_below(luck, 6) == 0;
    p.twice = dice_below(luck, 6) == 0;
    switch (dice_below(luck, 24)) {
    case 0: drafter_take_tool(d, (tool)dice_below(luck, TOOL_PASTE)); break;
    case 1: drafter_take_class(d, object_class_at((int)dice_below(luck, object_class_count()))); break;
    case 2: take_tile(d, SOLID); break;
    case 3: drafter_take_prop(d, SOLID); break;
    case 4: drafter_copy(d, p.shift); break;
    case 5: drafter_paste(d); break;
    case 6: drafter_delete(d, p.shift); break;
    case 7: drafter_escape(d); break;
    case 8: drafter_select_all(d); break;
    case 9: drafter_finish_route(d, p.shift); break;
    case 10: drafter_leave(d); break;
    case 11:
        drafter_settle(d);
        document_undo(d->document);
        drafter_catch_up(d);
        break;
    default: p.at.x < 150 ? drafter_press(d, p) : drafter_move(d, p);
    }
    if (dice_below(luck, 3) == 0) drafter_release(d);
}

static void whatever_is_done_with_the_tools_can_be_undone(void **state) {
    drafter d = begin(*state);
    desk *k = *state;
    SUCCEEDS(k, document_save(d.document, &k->err) && document_revert(d.document, &k->err));
    const char *before = desk_text(k);
    dice luck = {8};
    for (int i = 0; i < 4000; i++) do_anything(&d, &luck);
    drafter_settle(&d);
    assert_string_not_equal(desk_text(k), before);

    while (document_undo_name(d.document)) document_undo(d.document);

    assert_string_equal(desk_text(k), before);
    drafter_free(&d);
}

static void a_click_finds_an_area_by_its_shape_and_a_route_by_its_line(void **state) {
    const map *m = document_map(
        desk_open(*state, MAP_OF("width='9' height='9'",
                                 "<objectgroup><object id='1' type='exit' width='100' height='10' rotation='45'/>"
                                 "<object id='2' type='region' x='100'><polygon points='0,0 90,0 0,90'/></object>"
                                 "<object id='4' type='mine' x='200'><polygon points='0,0 90,0 0,90'/></object>"
                                 "<object id='3' y='100'><polygon points='0,0 90,0 0,90'/></object></objectgroup>")));
    assert_int_equal(object_at(m, (real_point){48, 52}, 3, false)->id, 1);
    assert_null(object_at(m, (real_point){10, 60}, 3, false));
    assert_int_equal(object_at(m, (real_point){120, 20}, 3, false)->id, 2);
    assert_null(object_at(m, (real_point){20, 120}, 3, false));
    assert_null(object_at(m, (real_point){220, 20}, 3, false));
    assert_int_equal(object_at(m, (real_point){20, 101}, 3, false)->id, 3);
}

static void a_turned_object_has_no_handles_and_cannot_be_resized(void **state) {
    desk *k = *state;
    desk_put(k, "art/slant.tx", "<template><object width='64' height='32' rotation='30'/></template>");
    drafter d = {0};
    drafter_open(
        &d, desk_open(k, MAP_OF("width='9' height='9'", "<objectgroup><object id='1' width='64' height='32'/>"
                                                        "<object id='2' width='64' height='32' rotation='30'/>"
                                                        "<object id='3' template='../art/slant.tx'/></objectgroup>")));
    drafter_take_tool(&d, TOOL_SELECT);
    for (int id = 1; id <= 3; id++) {
        handle *all = NULL;
        drafter_select(&d, id);
        assert_int_equal(drafter_handles(&d, 6, &all), id == 1 ? 8 : 0);
        assert_int_equal(document_resize_object(d.document, id, (real_box){0, 0, 9, 9}, &k->err), id == 1);
        free(all);
    }
    drafter_free(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_fast_stroke_leaves_no_gap_and_is_undone_at_once),
        DESK_TEST(a_flipped_stamp_repeats_side_by_side_along_a_stroke),
        DESK_TEST(escape_takes_back_a_stroke_under_way),
        DESK_TEST(painting_on_a_hidden_layer_says_so_and_changes_nothing),
        DESK_TEST(a_terrain_fill_stays_inside_the_ring_around_it),
        DESK_TEST(the_eraser_takes_a_terrain_away_with_its_edges),
        DESK_TEST(the_picker_takes_the_tiles_that_it_is_dragged_over),
        DESK_TEST(the_walkability_brush_turns_over_the_ground_that_it_starts_on),
        DESK_TEST(dragging_a_prop_lays_a_row_which_the_right_button_clears),
        DESK_TEST(an_exit_is_drawn_moved_and_resized_but_never_turned_inside_out),
        DESK_TEST(a_click_that_shakes_selects_the_smallest_thing_and_moves_nothing),
        DESK_TEST(a_route_is_closed_on_its_start_and_its_corners_come_and_go),
        DESK_TEST(a_cut_area_follows_the_pointer_and_lands_only_where_it_is_put_down),
        DESK_TEST(whatever_is_done_with_the_tools_can_be_undone),
        DESK_TEST(a_click_finds_an_area_by_its_shape_and_a_route_by_its_line),
        DESK_TEST(a_turned_object_has_no_handles_and_cannot_be_resized),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
