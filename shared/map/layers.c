// layers.c: reads a map's layers, opening up its groups.
#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/map/parts.h"

enum { MAX_PARALLAX = 100 };

typedef struct {
    reading *r;
    map *map;
    int count; // Groups included.
    size_t gid_bytes;
} layer_reading;

static uint32_t multiply_tints(uint32_t a, uint32_t b, double opacity) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double channel = (a >> shift & 0xff) * (b >> shift & 0xff) / 255.0;
        product |= (uint32_t)lround(shift == 24 ? channel * opacity : channel) << shift;
    }
    return product;
}

static layer_look read_look(reading *r, const xml_element *e, layer_look look) {
    if (!read_whole(r, e, "visible", 0, 1, 1)) look.visible = false;
    bool is_old = xml_is(e, "imagelayer") && !xml_attribute(e, "offsetx", NULL); // It has x and y instead.
    look.offset.x += read_coordinate(r, e, is_old ? "x" : "offsetx", 0);
    look.offset.y += read_coordinate(r, e, is_old ? "y" : "offsety", 0);
    look.parallax.x *= read_real(r, e, "parallaxx", -MAX_PARALLAX, MAX_PARALLAX, 1);
    look.parallax.y *= read_real(r, e, "parallaxy", -MAX_PARALLAX, MAX_PARALLAX, 1);
    if (fmax(fabs(look.offset.x), fabs(look.offset.y)) > MAP_MAX_COORDINATE ||
        fmax(fabs(look.parallax.x), fabs(look.parallax.y)) > MAX_PARALLAX)
        reading_fail(r, e->at, "with its groups, the layer is past the limit of %d for offsets or %d for parallax",
                     MAP_MAX_COORDINATE, MAX_PARALLAX);
    uint32_t tint = read_colour(r, e, "tintcolor", UINT32_MAX);
    double opacity = read_real(r, e, "opacity", 0, 1, 1);
    look.tint = multiply_tints(look.tint, tint, opacity);
    look.opacity *= opacity;
    read_choice(r, e, "mode", (const char *const[]){"normal", NULL});
    return look;
}

static void read_tile_layer(layer_reading *in, const xml_element *e, map_layer *layer) {
    const map *m = in->map;
    layer->kind = LAYER_TILES;
    in->gid_bytes += sizeof *layer->gids * m->columns * m->rows;
    if (in->gid_bytes > MAP_MAX_BYTES)
        reading_fail(in->r, e->at, "the tile layers together pass the limit of %d MiB", MAP_MAX_BYTES >> 20);
    if (!in->r->failed) layer->gids = cells_read(in->r, e, m);
}

static void read_object_layer(layer_reading *in, const xml_element *e, map_layer *layer) {
    layer->kind = LAYER_OBJECTS;
    layer->keeps_order = read_choice(in->r, e, "draworder", (const char *const[]){"topdown", "index", NULL}) == 1;
    layer->first_object = in->map->object_count;
    objects_read(in->r, e, map_from_tiled(in->map, layer->look.offset), in->map);
    layer->object_count = in->map->object_count - layer->first_object;
}

static void read_image_layer(layer_reading *in, const xml_element *e, map_layer *layer) {
    layer->kind = LAYER_IMAGE;
    layer->image = image_read(in->r, e);
    layer->repeats_x = read_whole(in->r, e, "repeatx", 0, 1, 0);
    layer->repeats_y = read_whole(in->r, e, "repeaty", 0, 1, 0);
}

static void read_layer(layer_reading *in, const xml_element *e, layer_look look) {
    map_layer *layer = APPEND(in->map->layers, in->map->layer_count);
    layer->name = read_name(in->r, e, "name", "");
    layer->look = look;
    layer->properties = properties_read(in->r, e);
    layer->written_at = e->at;
    if (xml_is(e, "layer")) read_tile_layer(in, e, layer);
    if (xml_is(e, "objectgroup")) read_object_layer(in, e, layer);
    if (xml_is(e, "imagelayer")) read_image_layer(in, e, layer);
}

static void read_group(layer_reading *in, const xml_element *group, layer_look outer) {
    for (int i = 0; i < group->child_count && !in->r->failed; i++) {
        const xml_element *e = &group->children[i];
        if (!xml_is(e, "group") && !xml_is(e, "layer") && !xml_is(e, "objectgroup") && !xml_is(e, "imagelayer"))
            continue;
        if (++in->count > MAP_MAX_LAYERS) reading_fail(in->r, e->at, "past the limit of %d layers", MAP_MAX_LAYERS);
        layer_look look = read_look(in->r, e, outer);
        if (xml_is(e, "group"))
            read_group(in, e, look);
        else
            read_layer(in, e, look);
    }
}

void layers_read(reading *r, const xml_element *root, map *m) {
    layer_look plain = {.visible = true, .parallax = {1, 1}, .tint = UINT32_MAX, .opacity = 1};
    read_group(&(layer_reading){.r = r, .map = m}, root, plain);
    m->actors_layer = m->layer_count;
    for (int i = m->layer_count - 1; i >= 0; i--)
        if (m->layers[i].kind == LAYER_OBJECTS && strcmp(m->layers[i].name, "actors") == 0) m->actors_layer = i;
}
