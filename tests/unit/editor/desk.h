// desk.h: a scratch adventure with a small tileset, in which the document's tests open maps.
#pragma once

#include <ftw.h>
#include <glib.h>

#include "client/editor/document/cells.h"
#include "client/editor/document/clipboard.h"
#include "client/editor/document/layers.h"
#include "client/editor/document/objects.h"
#include "client/editor/document/terrain.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

typedef struct {
    char *folder;
    document *document; // The last one opened.
    GPtrArray *strings;
    error err;
} desk;

#define DESK_TEST(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)
#define SUCCEEDS(k, call) ((call) ? (void)0 : desk_fail(k))

#define MAP_OF(attributes, body)                                                                                       \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map orientation=\"orthogonal\" tilewidth=\"32\" "                    \
    "tileheight=\"32\" " attributes ">\n <tileset firstgid=\"1\" source=\"../art/a.tsx\"/>\n" body "</map>\n"

static inline void desk_fail(const desk *k) { fail_msg("%s", k->err.message); }

static inline char *desk_keep(desk *k, char *string) {
    g_ptr_array_add(k->strings, string);
    return string;
}

static inline const char *desk_path(desk *k, const char *name) {
    return desk_keep(k, g_build_filename(k->folder, name, NULL));
}

static inline void desk_put(desk *k, const char *name, const char *text) {
    SUCCEEDS(k, folder_make(desk_keep(k, g_path_get_dirname(desk_path(k, name))), &k->err));
    remove(desk_path(k, name)); // To replace it would wait for the disk.
    assert_true(g_file_set_contents(desk_path(k, name), text, -1, NULL));
}

static inline const char *desk_read(desk *k, const char *path) {
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return desk_keep(k, text);
}

// Tile N, up to 15, has "water" on the corners that its bits name; 16 and 17 are rarer variants of 15. 20 is solid.
static inline void desk_put_tileset(desk *k, const char *name) {
    GString *text = g_string_new("<tileset name='a' tilewidth='32' tileheight='32'><image source='a.png' width='256' "
                                 "height='128'/><tile id='16' probability='0.25'/><tile id='17' probability='0'/>"
                                 "<tile id='20'><properties><property name='solid' value='true'/></properties></tile>"
                                 "<wangsets><wangset name='lake' type='corner'><wangcolor name='water'/>");
    for (int id = 1; id <= 17; id++) {
        int bits = MIN(id, 15);
        g_string_append_printf(text, "<wangtile tileid='%d' wangid='0,%d,0,%d,0,%d,0,%d'/>", id, bits >> 1 & 1,
                               bits >> 3 & 1, bits >> 2 & 1, bits & 1);
    }
    g_string_append(text, "</wangset></wangsets></tileset>");
    desk_put(k, name, desk_keep(k, g_string_free(text, FALSE)));
}

static inline int desk_set_up(void **state) {
    desk *k = *state = g_new0(desk, 1);
    k->folder = g_dir_make_tmp("whenfolk-desk-XXXXXX", NULL);
    k->strings = g_ptr_array_new_with_free_func(g_free);
    desk_put(k, "adventure.lua", "");
    desk_put_tileset(k, "art/a.tsx");
    desk_put_tileset(k, "art/b.tsx");
    desk_put(k, "art/o.tx", "<template><tileset firstgid='1' source='a.tsx'/><object name='urn' gid='21'/></template>");
    desk_put(k, "maps/notes.txt", "");
    return 0;
}

static inline int desk_remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static inline int desk_remove(const char *folder) { return nftw(folder, desk_remove_one, 8, FTW_DEPTH | FTW_PHYS); }

static inline int desk_tear_down(void **state) {
    desk *k = *state;
    document_close(k->document);
    int result = desk_remove(k->folder);
    g_ptr_array_unref(k->strings);
    g_free(k->folder);
    g_free(k);
    return result;
}

static inline document *desk_open_path(desk *k, const char *path) {
    document_close(k->document);
    SUCCEEDS(k, k->document = document_open(path, &k->err));
    return k->document;
}

static inline document *desk_open(desk *k, const char *text) {
    desk_put(k, "maps/m.tmx", text);
    return desk_open_path(k, desk_path(k, "maps/m.tmx"));
}

// With the tileset a.tsx, whose tile N has the gid N + 1.
static inline document *desk_blank(desk *k, int columns, int rows) {
    document_close(k->document);
    SUCCEEDS(k, k->document = document_create(desk_path(k, "maps/new.tmx"), columns, rows, &k->err));
    SUCCEEDS(k, document_add_tileset(k->document, desk_path(k, "art/a.tsx"), &k->err) == 0);
    return k->document;
}

// What saving would write.
static inline const char *desk_text(desk *k) {
    buffer text = {0};
    document_write(k->document, &text);
    char *copy = g_strndup((const char *)text.data, text.size);
    buffer_free(&text);
    return desk_keep(k, copy);
}

static inline void paint(document *d, int layer, int column, int row, uint32_t gid) {
    document_stamp(d, layer, column, row, (stamp){1, 1, &gid});
}

static inline uint32_t gid_at(const document *d, int layer, int column, int row) {
    return document_map(d)->layers[layer].gids[row * document_map(d)->columns + column];
}
