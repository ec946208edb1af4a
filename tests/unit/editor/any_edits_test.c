// any_edits_test.c: whatever is done to whichever map, undo gives its bytes back and the game loads what was shown.
#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "tests/unit/editor/desk.h"

#define SMALL(data) MAP_OF("width=\"2\" height=\"2\"", " <layer name=\"a\" width=\"2\" height=\"2\">" data "</layer>\n")
#define INFINITE(data)                                                                                                 \
    MAP_OF("width=\"9\" height=\"9\" infinite=\"1\"",                                                                  \
           " <layer name=\"a\">" data "</layer>\n <layer name=\"b\"><data encoding=\"csv\"/></layer>\n"                \
           " <objectgroup><object id=\"1\" x=\"-9\" y=\"5\"/></objectgroup>\n")

static const char *const samples[] = {
    "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map [<!-- it's > -->]>\r\n<map  tilewidth = '32' tileheight='32' "
    "width='3' height='2' orientation='orthogonal' odd='a>b'>\r\n\t<unknown><layer/></unknown>\r\n"
    "\t<tileset firstgid='5' source='../art/a.tsx' />\r\n\t<!-- a <layer> -->\r\n\t<group name='g' offsetx='7'>\r\n"
    "\t\t<layer name='a' width='3' height='2'><data encoding='csv'>\r\n5, 6 "
    ",7,\r\n0,0,2147483653\r\n</data></layer>\r\n"
    "\t\t<objectgroup name='things' offsety='-2.5'><!-- first --><object template='../art/o.tx' x='1e1' y='40'/>"
    "<object id='4' name='n' x='3' y='4' width='9' height='9'><properties><property name='t'><![CDATA[<a>]]></property>"
    "</properties ></object><object id='4' x='1' y='1'><polygon points='0,0 5,5 9,0'/></object></objectgroup>\r\n"
    "\t</group>\r\n\t<imagelayer name='sky'/>\r\n</map>\r\n<!-- end -->",
    "<?xml version='1.0' encoding='ISO-8859-1'?>\n<map tilewidth='32' tileheight='32' width='3' height='2' "
    "orientation='orthogonal'><objectgroup name='caf\xe9'/></map>",
    SMALL("<data><tile gid=\"1\"/><tile/><!-- c --><tile/><tile gid=\"3\"/></data>"),
    SMALL("<data encoding=\"csv\">1,<!-- 7 -->2,3,4</data>"),
    SMALL("<data encoding=\"base64\">\n AQAAAAAAAAADAACABAAA8A==\n</data>"),
    SMALL("<data encoding=\"base64\" compression=\"zlib\">eJxjZIAAZgaGBhYGhg8AA7gBeQ==</data>"),
    SMALL("<data encoding=\"base64\" compression=\"gzip\">H4sIAAAAAAACA2NkgABmBoYGFgaGDwD+CGVPEAAAAA==</data>"),
    SMALL("<data encoding=\"base64\" compression=\"zstd\">KLUv/QRYgQAAAQAAAAAAAAADAACABAAA8HSPm68=</data>"),
    MAP_OF("width=\"4\" height=\"3\"",
           "<layer x=\"1\" width=\"2\" height=\"1\"><data encoding=\"csv\">1,2</data></layer>"),
    INFINITE("<data encoding=\"csv\"><chunk x=\"-4\" y=\"-2\" width=\"2\" height=\"2\">0,2,3,4</chunk>"
             "<chunk x=\"4\" y=\"2\" width=\"2\" height=\"2\">1,2,3,4</chunk></data>"),
    INFINITE("<data encoding=\"base64\"><chunk x=\"-2\" y=\"6\" width=\"2\" "
             "height=\"2\">AQAAAAAAAAADAACABAAA8A==</chunk></data>"),
};

static const char *any_words(dice *r) {
    static const char *const words[] = {"a",    "actors", "l'été \"<&>\" ]]>", "two\nlines & <more>\n", " \t",
                                        "lake", "12"};
    return words[dice_below(r, COUNT_OF(words))];
}

static uint32_t any_gid(const document *d, dice *r) {
    const map *m = document_map(d);
    if (m->tileset_count == 0) return 1;
    uint32_t gid = m->tilesets[dice_below(r, m->tileset_count)].first_gid + dice_below(r, 34);
    return gid | (uint32_t)dice_below(r, 8) << (GID_FLAG_SHIFT + 1);
}

static int any_object(const document *d, dice *r) {
    const map *m = document_map(d);
    return m->object_count ? m->objects[dice_below(r, m->object_count)].id : THE_MAP;
}

static cell_box any_area(const document *d, dice *r) {
    const map *m = document_map(d);
    return (cell_box){dice_between(r, -1, m->columns), dice_between(r, -1, m->rows), dice_below(r, 5),
                      dice_below(r, 5)};
}

static int any_layer(const document *d, dice *r) { return dice_between(r, 0, document_map(d)->layer_count); }
static real_point any_point(dice *r) { return (real_point){dice_between(r, -99, 400) / 4.0, dice_between(r, -9, 99)}; }

static void edit_cells(desk *k, dice *r) {
    document *d = k->document;
    uint32_t gids[] = {any_gid(d, r), any_gid(d, r)};
    stamp s = {2, 1, gids};
    cell_box a = any_area(d, r);
    int layer = any_layer(d, r);
    int terrain_index = dice_below(r, document_terrain_count(d) + 1);
    switch (dice_below(r, 7)) {
    case 0: document_stamp(d, layer, a.column, a.row, s); break;
    case 1: document_rectangle(d, layer, a, s); break;
    case 2: document_fill(d, layer, a.column, a.row, s); break;
    case 3: document_erase(d, layer, a); break;
    case 4: document_paint_terrain(d, layer, terrain_index, a); break;
    case 5: document_erase_terrain(d, layer, terrain_index, a); break;
    default: SUCCEEDS(k, document_set_walkability(d, a, dice_below(r, 3), &k->err));
    }
}

// Here and below, a refusal is a fair outcome.
static void edit_layers(desk *k, dice *r) {
    document *d = k->document;
    int layer = any_layer(d, r);
    point size = {dice_between(r, 1, 9), dice_between(r, 1, 9)};
    bool either = dice_check(r, 50);
    switch (dice_below(r, 9)) {
    case 0: document_resize(d, size.x, size.y, size.y % 3, dice_below(r, 3), &k->err); break;
    case 1: document_add_tileset(d, desk_path(k, either ? "art/a.tsx" : "art/b.tsx"), &k->err); break;
    case 2: document_remove_layer(d, layer, &k->err); break;
    case 3: document_rename_layer(d, layer, any_words(r), &k->err); break;
    case 4: document_show_layer(d, layer, either, &k->err); break;
    case 5: document_move_layer(d, layer, any_layer(d, r), &k->err); break;
    case 6: document_set_layer_above(d, layer, either, &k->err); break;
    default: document_add_layer(d, either ? LAYER_TILES : LAYER_OBJECTS, any_words(r), layer, &k->err);
    }
}

static void edit_objects(desk *k, dice *r) {
    document *d = k->document;
    int id = any_object(d, r);
    real_point p[] = {any_point(r), any_point(r), any_point(r)};
    real_box area = {p[0].x, p[0].y, dice_below(r, 2) * 40, 24};
    const char *words = any_words(r);
    switch (dice_below(r, 12)) {
    case 0: document_add_object(d, "npc", words, area, &k->err); break;
    case 1: document_add_prop(d, -1, any_gid(d, r), p[0], &k->err); break;
    case 2: document_move_objects(d, &id, 1, p[0], &k->err); break;
    case 3: document_delete_objects(d, &id, 1, &k->err); break;
    case 4: document_resize_object(d, id, area, &k->err); break;
    case 5: document_rename_object(d, id, words, &k->err); break;
    case 6: document_set_points(d, id, p, 3, &k->err); break;
    case 7: document_set_route(d, id, p, dice_below(r, 4), area.width > 0, &k->err); break;
    case 8: document_flip_prop(d, id, FLIP_HORIZONTAL, &k->err); break;
    case 9: SUCCEEDS(k, document_set_property(d, id, "t", PROPERTY_TEXT, NULL, &k->err)); break;
    default:
        SUCCEEDS(k, document_set_property(d, id, "t", PROPERTY_TEXT, words, &k->err));
        assert_string_equal(properties_string(document_properties(d, id), "t", ""), words);
    }
}

static void copy_and_paste(desk *k, dice *r) {
    document *d = k->document;
    int id = any_object(d, r);
    int layer = any_layer(d, r) - 1;
    clip *c = dice_check(r, 50) ? document_copy_objects(d, &id, 1) : document_copy_cells(d, layer, any_area(d, r));
    cell_box to = any_area(d, r);
    if (c) document_paste(d, c, layer, to.column, to.row, NULL, &k->err);
    clip_destroy(c);
}

static void edit_anyhow(desk *k, dice *r, int depth) {
    int roll = dice_below(r, depth < 2 ? 13 : 11);
    if (roll < 11) {
        (roll < 4 ? edit_cells : roll < 6 ? edit_layers : roll < 9 ? edit_objects : copy_and_paste)(k, r);
        return;
    }
    const char *before = desk_text(k);
    document_begin(k->document, "Several");
    for (int i = 0; i < 3; i++) edit_anyhow(k, r, depth + 1);
    (roll == 11 ? document_end : document_cancel)(k->document);
    if (roll != 11) assert_string_equal(desk_text(k), before);
}

// In Tiled's numbering, since an infinite map is cut anew each time that it is loaded.
static void describe_cells(const map *m, const map_layer *layer, GString *out) {
    for (int i = 0; layer->gids && i < m->columns * m->rows; i++)
        if (layer->gids[i] & GID_MASK)
            g_string_append_printf(out, " %d,%d=%u", m->first_column + i % m->columns, m->first_row + i / m->columns,
                                   layer->gids[i]);
}

static const char *describe(desk *k, const map *m) {
    GString *out = g_string_new("");
    if (!m->is_infinite) g_string_append_printf(out, "%d x %d", m->columns, m->rows);
    for (const map_layer *l = m->layers; l && l < m->layers + m->layer_count; l++) {
        g_string_append_printf(out, "\n%s %d %d %g", l->name, l->kind, l->look.visible, l->look.offset.x);
        describe_cells(m, l, out);
    }
    for (const map_object *o = m->objects; o && o < m->objects + m->object_count; o++)
        g_string_append_printf(out, "\n%s %s %d,%d %d %d %d %s", o->name, o->kind,
                               o->bounds.x + PIXELS(m->first_column * m->tile_width),
                               o->bounds.y + PIXELS(m->first_row * m->tile_height), o->bounds.width, o->point_count,
                               o->placement.tile.id, properties_string(&o->properties, "t", ""));
    return desk_keep(k, g_string_free(out, FALSE));
}

static void assert_loads_as_shown(desk *k) {
    document *d = k->document;
    const map *shown = document_map(d);
    test_file saved[] = {{shown->file, desk_text(k)}, {0}};
    const char *root = document_adventure(d) ? document_adventure(d) : "/";
    map *loaded = map_load(test_files_resolver(&(test_files){saved, root}), shown->file, &k->err);
    if (!loaded) {
        fail_msg("%s in\n%s", k->err.message, saved[0].content);
        return;
    }
    assert_string_equal(describe(k, loaded), describe(k, shown));
    const ground *g = document_ground(d, (cell_box){0, 0, shown->columns, shown->rows});
    if (!shown->is_infinite) assert_memory_equal(g->blocked, loaded->ground.blocked, (g->columns * g->rows + 7) / 8);
    map_destroy(loaded);
}

static void try_edits(desk *k, uint64_t seed, int count, int between_checks) {
    document *d = k->document;
    const char *original = desk_read(k, document_path(d));
    assert_string_equal(desk_text(k), original);
    dice r = {seed};
    for (int i = 1; i <= count; i++) {
        edit_anyhow(k, &r, 0);
        if (dice_check(&r, 10)) document_undo(d);
        if (i % between_checks == 0) assert_loads_as_shown(k);
    }
    while (document_redo_name(d)) document_redo(d);
    const char *edited = desk_text(k);
    while (document_undo_name(d)) document_undo(d);
    assert_string_equal(desk_text(k), original);
    assert_false(document_is_modified(d));
    while (document_redo_name(d)) document_redo(d);
    assert_string_equal(desk_text(k), edited);
    assert_loads_as_shown(k);
}

static void any_edits_to_any_form_of_map_undo_to_its_bytes_and_load_as_shown(void **state) {
    const char *wanted = g_getenv("WHENFOLK_SEEDS");
    int seeds = wanted ? (int)g_ascii_strtoll(wanted, NULL, 10) : 5 * COUNT_OF(samples);
    for (int seed = 0; seed < seeds; seed++) {
        desk_open(*state, samples[seed % COUNT_OF(samples)]);
        try_edits(*state, seed, 40, 4);
    }
}

// One map in `stride` is edited too. Returns how many there were.
static int try_maps_under(desk *k, const char *folder, int stride) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        count += try_maps_under(k, path, stride);
        if (!g_str_has_suffix(name, ".tmx")) continue;
        desk_open_path(k, path);
        assert_string_equal(desk_text(k), desk_read(k, path));
        if (g_str_hash(name) % stride == 0) try_edits(k, g_str_hash(name), 12, 12);
        count++;
    }
    return count;
}

static void so_do_the_bundled_maps(void **state) {
    assert_true(try_maps_under(*state, BUNDLED_ADVENTURE "/maps", 8) > 40);
}

static void so_do_maps_that_tiled_wrote(void **state) {
    char folder[PATH_BYTES];
    if (!reference_path(folder, "tiled")) skip();
    assert_true(try_maps_under(*state, folder, 1) > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(any_edits_to_any_form_of_map_undo_to_its_bytes_and_load_as_shown),
        DESK_TEST(so_do_the_bundled_maps),
        DESK_TEST(so_do_maps_that_tiled_wrote),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
