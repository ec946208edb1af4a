// walkability.c: marks that block or free a cell, as a solid tile and a bridge on a hidden layer above all others.
//
// The game and Tiled need to know nothing of them, and their tileset is embedded, so no other file is touched.
#include "client/editor/document/cells.h"

#include "client/editor/document/inside.h"
#include "client/editor/document/layers.h"

#define NAME "walkability"

// PNG files of one translucent colour, 32 pixels square, for Tiled to show.
#define RED                                                                                                            \
    "iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEXgMDD3B+slAAAAAX"                                           \
    "RSTlOArV5bRgAAAAxJREFUeNpjYBjcAAAAoAABjvuxtAAAAABJRU5ErkJggg=="
#define GREEN                                                                                                          \
    "iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEUwyGDNgORUAAAAAX"                                           \
    "RSTlOArV5bRgAAAAxJREFUeNpjYBjcAAAAoAABjvuxtAAAAABJRU5ErkJggg=="
#define PICTURE(digits)                                                                                                \
    "<image format=\"png\" width=\"32\" height=\"32\"><data encoding=\"base64\">" digits "</data></image>"

// The tiles are in the order of `walkability`.
static const char marks[] =
    "<tileset firstgid=\"1\" name=\"" NAME "\" tilewidth=\"32\" tileheight=\"32\" tilecount=\"2\" columns=\"0\" "
    "tilerendersize=\"grid\">"
    "<properties><property name=\"" NAME "\" type=\"bool\" value=\"true\"/></properties>"
    "<tile id=\"0\"><properties><property name=\"solid\" type=\"bool\" value=\"true\"/></properties>" PICTURE(
        RED) "</tile>"
             "<tile id=\"1\">" PICTURE(GREEN) "<objectgroup draworder=\"index\">"
                                              "<object id=\"1\" type=\"bridge\" x=\"0\" y=\"0\" width=\"32\" "
                                              "height=\"32\"/></objectgroup></tile></tileset>";

bool tileset_is_walkability(const tileset *set) { return properties_find(&set->properties, NAME) != NULL; }

int document_walkability_layer(const document *d) { return layer_named(document_map(d), LAYER_TILES, NAME); }

walkability document_walkability(const document *d, int column, int row) {
    const map *m = document_map(d);
    int layer = document_walkability_layer(d);
    if (layer < 0 || column < 0 || row < 0 || column >= m->columns || row >= m->rows) return WALK_AS_TILES;
    tile_ref t = map_tile(m, m->layers[layer].gids[row * m->columns + column]);
    if (!t.set || !tileset_is_walkability(t.set)) return WALK_AS_TILES;
    return t.id == 0 ? WALK_BLOCKED : WALK_FREE;
}

static int marks_tileset(document *d, error *err) {
    for (guint i = 0; i < d->now->tilesets->len; i++)
        if (tileset_is_walkability(document_map(d)->tilesets[i].set)) return (int)i;
    return tileset_insert(d, markup_adopt(&d->now->markup, marks), err);
}

// A bridge frees only what earlier layers block, so theirs must be the last.
static bool raise_layer(document *d, error *err) {
    int count = document_map(d)->layer_count;
    int layer = document_walkability_layer(d);
    if (layer >= 0) return document_move_layer(d, layer, count - 1, err);
    return document_add_layer(d, LAYER_TILES, NAME, count, err) && document_show_layer(d, count, false, err);
}

bool document_set_walkability(document *d, cell_box area, walkability mark, error *err) {
    const map *m = document_map(d);
    area = cell_box_within(area, m->columns, m->rows);
    if (area.columns == 0 || area.rows == 0) return true;
    document_begin(d, "Walkability");
    if (mark == WALK_AS_TILES) {
        document_erase(d, document_walkability_layer(d), area);
        return document_finish(d, true, err);
    }
    int set = marks_tileset(d, err);
    if (set < 0 || !raise_layer(d, err)) return document_finish(d, false, err);
    uint32_t gid = document_map(d)->tilesets[set].first_gid + (mark - WALK_BLOCKED);
    document_rectangle(d, document_walkability_layer(d), area, (stamp){1, 1, &gid});
    return document_finish(d, true, err);
}
