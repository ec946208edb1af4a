// document_test.c: what each edit does to a map and to its text, and how a document keeps its file.
#include <utime.h>

#include <glib/gstdio.h>

#include "tests/unit/editor/desk.h"

#define PLAIN(cells, objects)                                                                                          \
    MAP_OF("width=\"3\" height=\"2\" nextobjectid=\"9\"",                                                              \
           " <layer name=\"ground\" width=\"3\" height=\"2\">\n  <data encoding=\"csv\">\n" cells                      \
           "\n</data>\n </layer>\n" objects)
#define CELLS "1,1,2,\n2,1,1"
#define NOBODY " <objectgroup name=\"actors\"/>\n"
#define ACTORS(objects) " <objectgroup name=\"actors\">\n" objects " </objectgroup>\n"

static const char *replaced(desk *k, const char *text, const char *old, const char *new) {
    GString *changed = g_string_new(text);
    assert_true(g_string_replace(changed, old, new, 0) > 0);
    return desk_keep(k, g_string_free(changed, FALSE));
}

static const map_object *object(const document *d, int id) { return map_object_by_id(document_map(d), id); }

static void one_cell_changes_one_number(void **state) {
    paint(desk_open(*state, PLAIN("1 , 1,2,\n\t2,001,1 ", NOBODY)), 0, 1, 0, 21);
    assert_string_equal(desk_text(*state), PLAIN("1 , 21,2,\n\t2,001,1 ", NOBODY));
}

static void what_is_added_is_laid_out_as_tiled_would_with_the_files_line_ends(void **state) {
    desk *k = *state;
    document *d = desk_open(k, replaced(k, PLAIN(CELLS, NOBODY), "\n", "\r\n"));
    int id = document_add_object(d, "npc", NULL, (real_box){8.5, 40}, &k->err);
    SUCCEEDS(k, document_set_property(d, id, "speed", PROPERTY_NUMBER, "70", &k->err));
    SUCCEEDS(k, document_set_property(d, id, "lines", PROPERTY_TEXT, "Salt & <pepper>.\nBye.", &k->err));
    const char *expected =
        PLAIN(CELLS, ACTORS("  <object id=\"9\" name=\"npc\" type=\"npc\" x=\"8.5\" y=\"40\">\n"
                            "   <properties>\n"
                            "    <property name=\"lines\">Salt &amp; &lt;pepper&gt;.\nBye.</property>\n"
                            "    <property name=\"speed\" type=\"int\" value=\"70\"/>\n"
                            "   </properties>\n   <point/>\n  </object>\n"));
    assert_string_equal(desk_text(k),
                        replaced(k, replaced(k, expected, "objectid=\"9", "objectid=\"10"), "\n", "\r\n"));
}

static void a_comment_outlives_the_object_below_it(void **state) {
    desk *k = *state;
    document *d =
        desk_open(k, PLAIN(CELLS, ACTORS("  <!-- note -->\n  <object id=\"1\"/>\n  <object y='2' id='2' odd='x'/>\n")));
    SUCCEEDS(k, document_delete_objects(d, (int[]){1}, 1, &k->err));
    SUCCEEDS(k, document_move_objects(d, (int[]){2}, 1, (real_point){0, 3}, &k->err));
    assert_string_equal(desk_text(k), PLAIN(CELLS, ACTORS("  <!-- note -->\n  <object y='5' id='2' odd='x'/>\n")));
}

static void fill_stops_at_other_tiles_and_corners(void **state) {
    document_fill(desk_open(*state, PLAIN(CELLS, NOBODY)), 0, 2, 0, (stamp){1, 1, (uint32_t[]){5}});
    assert_string_equal(desk_text(*state), PLAIN("1,1,5,\n2,1,1", NOBODY));
    document_fill(((desk *)*state)->document, 0, 0, 0, (stamp){2, 1, (uint32_t[]){1, 7}});
    assert_string_equal(desk_text(*state), PLAIN("1,7,5,\n2,7,1", NOBODY));
}

static void modified_follows_the_place_in_the_history(void **state) {
    desk *k = *state;
    document *d = desk_open(k, PLAIN(CELLS, NOBODY));
    paint(d, 0, 0, 0, 1);
    assert_null(document_undo_name(d));
    document_begin(d, "Stroke");
    paint(d, 0, 0, 0, 5);
    paint(d, 0, 1, 0, 5);
    document_end(d);
    assert_string_equal(document_undo_name(d), "Stroke");
    SUCCEEDS(k, document_save(d, &k->err));
    assert_false(document_is_modified(d));
    document_undo(d);
    assert_true(document_is_modified(d));
    assert_int_equal(gid_at(d, 0, 0, 0), 1);
    document_redo(d);
    assert_false(document_is_modified(d));
    document_undo(d);
    paint(d, 0, 2, 1, 5);
    assert_true(document_is_modified(d));
    assert_null(document_redo_name(d));
}

static void note_change(void *last, const document_change *change) { *(document_change *)last = *change; }

static void a_stroke_on_a_large_map_neither_reloads_it_nor_reports_more_than_it_touched(void **state) {
    document *d = desk_blank(*state, 512, 512);
    const map *before = document_map(d);
    document_change last = {0};
    document_watch(d, note_change, &last);
    document_paint_terrain(d, 0, 0, (cell_box){300, 400, 1, 1});
    assert_memory_equal(&last.cells, &((cell_box){299, 399, 3, 3}), sizeof(cell_box));
    document_undo(d);
    assert_false(last.replaced);
    assert_ptr_equal(document_map(d), before);
    document_unwatch(d, &last);
}

static void terrain_gets_its_transitions_and_gives_them_back(void **state) {
    document *d = desk_blank(*state, 3, 3);
    assert_string_equal(document_terrain(d, 0).name, "water");
    document_paint_terrain(d, 0, 0, (cell_box){1, 1, 1, 1});
    static const int corners[] = {8, 12, 4, 10, 15, 5, 2, 3, 1};
    for (int i = 0; i < 9; i++) assert_int_equal(MIN(gid_at(d, 0, i % 3, i / 3) - 1, 15), corners[i]);
    document_erase_terrain(d, 0, 0, (cell_box){1, 1, 0, 0});
    assert_int_equal(gid_at(d, 0, 0, 0), 0);
    assert_int_equal(gid_at(d, 0, 1, 1), 14 + 1);
}

static void variants_come_by_their_probability_and_stay_when_painted_again(void **state) {
    document *d = desk_blank(*state, 50, 50);
    document_paint_terrain(d, 0, 0, (cell_box){0, 0, 50, 50});
    int counts[32] = {0};
    for (int i = 0; i < 2500; i++) counts[gid_at(d, 0, i % 50, i / 50) - 1]++;
    assert_in_range(counts[16], 420, 580);
    assert_int_equal(counts[15] + counts[16], 2500);
    const char *once = desk_text(*state);
    document_paint_terrain(d, 0, 0, (cell_box){0, 0, 50, 50});
    assert_string_equal(desk_text(*state), once);
}

static bool is_blocked(document *d, int column) {
    return ground_blocked(document_ground(d, (cell_box){column, 0, 1, 1}), column * 4 + 3, 3);
}

static void walkability_marks_overrule_tiles_on_any_layer(void **state) {
    desk *k = *state;
    document *d = desk_blank(k, 2, 1);
    SUCCEEDS(k, document_set_walkability(d, (cell_box){0, 0, 1, 1}, WALK_BLOCKED, &k->err));
    SUCCEEDS(k, document_add_layer(d, LAYER_TILES, "top", 3, &k->err));
    paint(d, 3, 1, 0, 21);
    assert_true(is_blocked(d, 0) && is_blocked(d, 1));
    SUCCEEDS(k, document_set_walkability(d, (cell_box){1, 0, 1, 1}, WALK_FREE, &k->err));
    assert_false(is_blocked(d, 1));
    SUCCEEDS(k, document_set_walkability(d, (cell_box){0, 0, 2, 1}, WALK_AS_TILES, &k->err));
    assert_true(!is_blocked(d, 0) && is_blocked(d, 1));
}

static void resizing_carries_tiles_and_objects_to_the_anchor(void **state) {
    desk *k = *state;
    document *d = desk_open(k, PLAIN(CELLS, ACTORS("  <object id=\"1\" x=\"40\" y=\"8\"/>\n")));
    SUCCEEDS(k, document_resize(d, 2, 4, ANCHOR_END, ANCHOR_MIDDLE, &k->err));
    assert_contains(desk_text(k), "\n0,0,\n1,2,\n1,1,\n0,0\n");
    assert_contains(desk_text(k), "x=\"8\" y=\"40\"");
}

static void a_change_past_a_limit_is_refused_and_leaves_no_trace(void **state) {
    desk *k = *state;
    document *d = desk_open(k, PLAIN(CELLS, NOBODY));
    assert_false(document_resize(d, 1025, 1, ANCHOR_START, ANCHOR_START, &k->err));
    assert_contains(k->err.message, "1024");
    assert_false(document_add_layer(d, LAYER_OBJECTS, desk_keep(k, g_strnfill(256, 'a')), 0, &k->err));
    assert_contains(k->err.message, "limit of 255");
    assert_null(strstr(k->err.message, ".tmx"));
    assert_int_equal(document_add_tileset(d, desk_path(k, "../outside.tsx"), &k->err), -1);
    assert_contains(k->err.message, "outside the adventure");
    assert_false(document_set_property(d, THE_MAP, "title", PROPERTY_TEXT, "a\1", &k->err));
    assert_null(document_undo_name(d));
    assert_string_equal(desk_text(k), PLAIN(CELLS, NOBODY));
}

static void a_tileset_can_be_mended_and_tried_again_and_undo_does_not_need_it(void **state) {
    desk *k = *state;
    document *d = desk_open(k, PLAIN(CELLS, NOBODY));
    desk_put(k, "art/b.tsx", "<tileset");
    assert_int_equal(document_add_tileset(d, desk_path(k, "art/b.tsx"), &k->err), -1);
    assert_contains(k->err.message, "art/b.tsx:1: ");
    desk_put_tileset(k, "art/b.tsx");
    assert_int_equal(document_add_tileset(d, desk_path(k, "art/b.tsx"), &k->err), 1);
    desk_remove(desk_path(k, "art"));
    document_undo(d);
    document_redo(d);
    assert_int_equal(document_terrain_count(d), 2);
}

static int add_walker(desk *k) {
    int id = document_add_object(k->document, "npc", "ada", (real_box){8, 8}, &k->err);
    SUCCEEDS(k, document_set_route(k->document, id, (real_point[]){{8, 8}, {40, 8}}, 2, false, &k->err));
    return id;
}

static void a_route_goes_with_its_walker(void **state) {
    desk *k = *state;
    document *d = desk_blank(k, 4, 4);
    int id = add_walker(k);
    SUCCEEDS(k, document_move_objects(d, &id, 1, (real_point){0, 16}, &k->err));
    assert_int_equal(document_route(d, id)->points[1].y, PIXELS(24));
    SUCCEEDS(k, document_delete_objects(d, &id, 1, &k->err));
    assert_int_equal(document_map(d)->object_count, 0);
    document_undo(d);
    SUCCEEDS(k, document_delete_objects(d, (int[]){document_route(d, id)->id}, 1, &k->err));
    assert_null(properties_find(document_properties(d, id), "route"));
}

static void pasting_in_another_map_renumbers_tiles_and_objects(void **state) {
    desk *k = *state;
    document *d = desk_blank(k, 4, 4);
    uint32_t flipped = (uint32_t)FLIP_HORIZONTAL << GID_FLAG_SHIFT;
    paint(d, 0, 1, 0, 3 | flipped);
    add_walker(k);
    document_add_prop(d, -1, 21, (real_point){0, 32}, &k->err);
    clip *c = document_copy_cells(d, EVERY_LAYER, (cell_box){0, 0, 2, 1});
    d = desk_open(k, replaced(k, PLAIN(CELLS, ACTORS("  <object id=\"2\" name=\"ada\"/>\n")), "a.tsx", "b.tsx"));
    int ids[3];
    assert_int_equal(clip_object_count(c), 3);
    SUCCEEDS(k, document_paste(d, c, 0, 1, 1, ids, &k->err));
    clip_destroy(c);

    assert_contains(desk_text(k), " <tileset firstgid=\"33\" source=\"../art/a.tsx\"/>\n");
    assert_int_equal(gid_at(d, 0, 2, 1), 35 | flipped);
    assert_int_equal(gid_at(d, 0, 1, 1), 1);
    assert_string_equal(object(d, ids[0])->name, "ada_2");
    assert_int_equal(document_route(d, ids[0])->points[1].x, PIXELS(72));
    assert_string_equal(object(d, ids[2])->placement.tile.set->file, "art/a.tsx");
    document_undo(d);
    assert_false(document_is_modified(d));
}

// Of one cell. Each word is a layer from the bottom up, as "NAME=GID".
static document *open_stack(desk *k, const char *layers) {
    g_auto(GStrv) words = g_strsplit_set(layers, " =", 0);
    GString *body = g_string_new("");
    for (char **word = words; *word; word += 2)
        g_string_append_printf(body, "<layer name='%s'><data encoding='csv'>%s</data></layer>", word[0], word[1]);
    const char *all = desk_keep(k, g_string_free(body, FALSE));
    return desk_open(k, desk_keep(k, g_strdup_printf(MAP_OF("width='1' height='1'", "%s" NOBODY), all)));
}

static void pasted_layers_keep_their_order_whatever_the_other_map_has(void **state) {
    static const char *const cases[][3] = {
        {"grass=1 water=2", "ground=3 water=0", "ground=1 water=2"},
        {"grass=1 path=2 water=4", "grass=3 water=0", "grass=1 path=2 water=4"},
        {"grass=1 path=2 water=0", "grass=3 water=4 mud=5", "grass=1 path=2 water=4 mud=5"},
        {"grass=1 water=2", "water=0", "grass=1 water=2"},
        {"grass=1 path=0 water=2", "grass=3 mud=5", "grass=1 mud=5 water=2"},
        {"twin=0 twin=2", "twin=3 twin=0", "twin=3 twin=2"},
    };
    desk *k = *state;
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        clip *c = document_copy_cells(open_stack(k, cases[i][0]), EVERY_LAYER, (cell_box){0, 0, 1, 1});
        document *d = open_stack(k, cases[i][1]);
        SUCCEEDS(k, document_paste(d, c, 0, 0, 0, NULL, &k->err));
        clip_destroy(c);

        const map *m = document_map(d);
        g_autoptr(GString) stack = g_string_new("");
        for (int layer = 0; layer < m->actors_layer; layer++)
            g_string_append_printf(stack, " %s=%u", m->layers[layer].name, gid_at(d, layer, 0, 0));
        assert_string_equal(stack->str + 1, cases[i][2]);
    }
}

static void saving_keeps_links_and_permissions_and_a_failure_keeps_the_work(void **state) {
    desk *k = *state;
    desk_put(k, "maps/real.tmx", PLAIN(CELLS, NOBODY));
    assert_int_equal(g_chmod(desk_path(k, "maps/real.tmx"), 0640) | symlink("real.tmx", desk_path(k, "maps/link.tmx")),
                     0);
    document *d = desk_open_path(k, desk_path(k, "maps/link.tmx"));
    paint(d, 0, 0, 0, 5);
    SUCCEEDS(k, document_save(d, &k->err));
    GStatBuf status;
    assert_int_equal(g_stat(desk_path(k, "maps/real.tmx"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_string_equal(desk_read(k, desk_path(k, "maps/real.tmx")), desk_text(k));

    paint(d, 0, 0, 0, 6);
    desk_remove(desk_path(k, "maps"));
    assert_false(document_save(d, &k->err));
    assert_contains(k->err.message, "link.tmx");
    assert_true(document_is_modified(d));
}

static void only_other_bytes_on_disk_count_as_a_change(void **state) {
    desk *k = *state;
    document *d = desk_open(k, PLAIN(CELLS, NOBODY));
    desk_put(k, "maps/m.tmx", PLAIN(CELLS, NOBODY));
    assert_false(document_changed_on_disk(d));
    desk_put(k, "maps/m.tmx", "<map");
    assert_true(document_changed_on_disk(d));
    assert_false(document_revert(d, &k->err));
    assert_contains(k->err.message, "maps/m.tmx:1: ");
    desk_put(k, "maps/m.tmx", PLAIN("19,1,2,2,1,1", NOBODY));
    SUCCEEDS(k, document_revert(d, &k->err));
    assert_false(document_changed_on_disk(d));
    assert_int_equal(gid_at(d, 0, 0, 0), 19);
}

// The first document stands for a run that crashed.
static void unsaved_work_is_offered_to_the_next_opening_until_it_is_saved(void **state) {
    desk *k = *state;
    document *crashed = desk_open(k, PLAIN(CELLS, NOBODY));
    paint(crashed, 0, 0, 0, 5);
    SUCCEEDS(k, document_keep_recovery(crashed, &k->err));
    k->document = NULL;
    for (int run = 0; run < 2; run++) assert_true(document_has_recovery(desk_open_path(k, document_path(crashed))));
    SUCCEEDS(k, document_recover(k->document, &k->err));
    assert_true(document_is_modified(k->document));
    assert_int_equal(gid_at(k->document, 0, 0, 0), 5);
    SUCCEEDS(k, document_save(k->document, &k->err));
    assert_false(document_has_recovery(desk_open_path(k, document_path(crashed))));
    document_close(crashed);
}

static void new_work_is_kept_even_if_an_earlier_offer_went_unanswered(void **state) {
    desk *k = *state;
    desk_put(k, "maps/m.tmx", PLAIN(CELLS, NOBODY));
    document *crashed[2];
    for (int run = 0; run < 2; run++) {
        SUCCEEDS(k, crashed[run] = document_open(desk_path(k, "maps/m.tmx"), &k->err));
        paint(crashed[run], 0, 0, 0, 5 + run);
        SUCCEEDS(k, document_keep_recovery(crashed[run], &k->err));
    }
    SUCCEEDS(k, document_recover(desk_open_path(k, document_path(crashed[0])), &k->err));
    assert_int_equal(gid_at(k->document, 0, 0, 0), 6);
    for (int run = 0; run < 2; run++) document_close(crashed[run]);
}

static void recovered_work_does_not_silently_replace_what_was_saved_since(void **state) {
    desk *k = *state;
    for (int is_newer = 0; is_newer < 2; is_newer++) {
        desk_put(k, "maps/m.tmx", PLAIN(CELLS, NOBODY));
        document *crashed = NULL;
        SUCCEEDS(k, crashed = document_open(desk_path(k, "maps/m.tmx"), &k->err));
        paint(crashed, 0, 0, 0, 5);
        SUCCEEDS(k, document_keep_recovery(crashed, &k->err));
        time_t written = time(NULL) + (is_newer ? 60 : -60);
        assert_int_equal(utime(document_path(crashed), &(struct utimbuf){written, written}), 0);

        SUCCEEDS(k, document_recover(desk_open_path(k, document_path(crashed)), &k->err));

        assert_int_equal(document_changed_on_disk(k->document), is_newer);
        SUCCEEDS(k, document_save(k->document, &k->err));
        assert_false(document_changed_on_disk(k->document));
        document_close(crashed);
    }
}

int main(void) {
    g_autofree char *state_folder = g_dir_make_tmp("whenfolk-state-XXXXXX", NULL);
    g_setenv("XDG_STATE_HOME", state_folder, TRUE);
    const struct CMUnitTest tests[] = {
        DESK_TEST(one_cell_changes_one_number),
        DESK_TEST(recovered_work_does_not_silently_replace_what_was_saved_since),
        DESK_TEST(new_work_is_kept_even_if_an_earlier_offer_went_unanswered),
        DESK_TEST(what_is_added_is_laid_out_as_tiled_would_with_the_files_line_ends),
        DESK_TEST(a_comment_outlives_the_object_below_it),
        DESK_TEST(fill_stops_at_other_tiles_and_corners),
        DESK_TEST(modified_follows_the_place_in_the_history),
        DESK_TEST(a_stroke_on_a_large_map_neither_reloads_it_nor_reports_more_than_it_touched),
        DESK_TEST(terrain_gets_its_transitions_and_gives_them_back),
        DESK_TEST(variants_come_by_their_probability_and_stay_when_painted_again),
        DESK_TEST(walkability_marks_overrule_tiles_on_any_layer),
        DESK_TEST(resizing_carries_tiles_and_objects_to_the_anchor),
        DESK_TEST(a_change_past_a_limit_is_refused_and_leaves_no_trace),
        DESK_TEST(a_tileset_can_be_mended_and_tried_again_and_undo_does_not_need_it),
        DESK_TEST(a_route_goes_with_its_walker),
        DESK_TEST(pasting_in_another_map_renumbers_tiles_and_objects),
        DESK_TEST(pasted_layers_keep_their_order_whatever_the_other_map_has),
        DESK_TEST(saving_keeps_links_and_permissions_and_a_failure_keeps_the_work),
        DESK_TEST(only_other_bytes_on_disk_count_as_a_change),
        DESK_TEST(unsaved_work_is_offered_to_the_next_opening_until_it_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) | desk_remove(state_folder);
}
