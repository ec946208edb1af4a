// tileset.c: reads tilesets.
#include "shared/map/tileset.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/map/parts.h"

static void read_tile_image(reading *r, const xml_element *e, tile_entry *entry) {
    entry->image = image_read(r, e);
    entry->image.clear_colour = 0; // Tiled keeps `trans` for sheets and image layers.
    const map_image *image = &entry->image;
    if (!image->name) return;
    if (!image->width || !image->height)
        reading_fail(r, image->written_at, "cannot read %s as a PNG or JPEG image", image->name);
    entry->x = read_whole(r, e, "x", 0, image->width - 1, 0);
    entry->y = read_whole(r, e, "y", 0, image->height - 1, 0);
    entry->width = read_whole(r, e, "width", 1, image->width - entry->x, image->width - entry->x);
    entry->height = read_whole(r, e, "height", 1, image->height - entry->y, image->height - entry->y);
}

static void read_frames(reading *r, const xml_element *animation, tile_entry *entry) {
    int end_ms = 0;
    for (int i = 0; animation && i < animation->child_count && !r->failed; i++) {
        const xml_element *e = &animation->children[i];
        if (!xml_is(e, "frame")) continue;
        int duration_ms = read_required(r, e, "duration", 0, ANIMATION_MAX_MS);
        end_ms += duration_ms;
        if (entry->frame_count == ANIMATION_MAX_FRAMES || end_ms > ANIMATION_MAX_MS)
            reading_fail(r, e->at, "the animation is past the limit of %d frames or %d ms", ANIMATION_MAX_FRAMES,
                         ANIMATION_MAX_MS);
        *APPEND(entry->frames, entry->frame_count) = (tile_frame){read_required(r, e, "tileid", 0, GID_MASK), end_ms};
        entry->halts = duration_ms == 0;
        if (entry->halts) return;
    }
}

// `base` gives what the object leaves out.
static tile_collider read_collider(reading *r, const xml_element *e, const tile_collider *base) {
    char *kind = read_kind(r, e, base->is_bridge ? "bridge" : "");
    tile_collider collider = {outline_read(r, e, &base->outline), strcmp(kind, "bridge") == 0};
    free(kind);
    return collider;
}

static tile_collider read_collider_template(reading *r, const xml_element *instance) {
    tile_collider base = {0};
    if (!xml_attribute(instance, "template", NULL)) return base;
    if (++r->shapes_from_templates > MAP_MAX_OBJECTS)
        reading_fail(r, instance->at, "past the limit of %d collision shapes from templates", MAP_MAX_OBJECTS);
    char *file = read_path(r, instance, "template");
    xml_element root;
    const xml_element *e = template_open(r, file, instance, &root);
    if (e) base = read_collider(r, e, &(tile_collider){0});
    xml_free(&root);
    free(file);
    return base;
}

static void read_colliders(reading *r, const xml_element *group, tile_entry *entry) {
    for (int i = 0; group && i < group->child_count && !r->failed; i++) {
        const xml_element *e = &group->children[i];
        if (!xml_is(e, "object")) continue;
        tile_collider base = read_collider_template(r, e);
        *APPEND(entry->colliders, entry->collider_count) = read_collider(r, e, &base);
        free(base.outline.points);
    }
}

static void read_game_properties(reading *r, tile_entry *entry) {
    enum { FAR = IMAGE_MAX_PIXELS };
    const properties *p = &entry->properties;
    bool solid = false;
    r->failed = r->failed || !properties_bool(p, "solid", &solid, r->err) ||
                !properties_int(p, "shadow", NO_TILE, GID_MASK, &entry->shadow_id, r->err) ||
                !properties_int(p, "shadow_x", -FAR, FAR, &entry->shadow_x, r->err) ||
                !properties_int(p, "shadow_y", -FAR, FAR, &entry->shadow_y, r->err) ||
                !properties_int(p, "depth", -FAR, FAR, &entry->depth, r->err);
    outline whole = {.shape = SHAPE_RECTANGLE, .area = {0, 0, entry->width, entry->height}};
    if (solid) *APPEND(entry->colliders, entry->collider_count) = (tile_collider){whole};
}

static void read_entry(reading *r, const xml_element *e, tileset *t) {
    tile_entry *entry = APPEND(t->entries, t->entry_count);
    *entry = (tile_entry){.width = t->tile_width, .height = t->tile_height, .shadow_id = NO_TILE, .written_at = e->at};
    entry->id = read_required(r, e, "id", 0, GID_MASK);
    entry->kind = read_kind(r, e, "");
    entry->properties = properties_read(r, e);
    if (!t->sheet.name) read_tile_image(r, e, entry);
    read_frames(r, xml_child(e, "animation"), entry);
    if (r->skips_rules) return;
    read_colliders(r, xml_child(e, "objectgroup"), entry);
    read_game_properties(r, entry);
}

static void read_layout(reading *r, const xml_element *e, tileset *t) {
    static const char *const anchors[] = {"unspecified", "topleft",    "top",    "topright",    "left", "center",
                                          "right",       "bottomleft", "bottom", "bottomright", NULL};
    enum { BOTTOM_LEFT = 6 };
    t->sheet = image_read(r, e);
    if (t->sheet.name) {
        t->tile_width = read_required(r, e, "tilewidth", 1, IMAGE_MAX_PIXELS);
        t->tile_height = read_required(r, e, "tileheight", 1, IMAGE_MAX_PIXELS);
    }
    t->margin = read_whole(r, e, "margin", 0, IMAGE_MAX_PIXELS, 0);
    t->spacing = read_whole(r, e, "spacing", 0, IMAGE_MAX_PIXELS, 0);
    const xml_element *offset = xml_child(e, "tileoffset");
    t->offset_x = offset ? read_whole(r, offset, "x", -IMAGE_MAX_PIXELS, IMAGE_MAX_PIXELS, 0) : 0;
    t->offset_y = offset ? read_whole(r, offset, "y", -IMAGE_MAX_PIXELS, IMAGE_MAX_PIXELS, 0) : 0;
    int choice = read_choice(r, e, "objectalignment", anchors);
    div_t place = div(choice ? choice - 1 : BOTTOM_LEFT, 3);
    t->anchor = (real_point){place.rem / 2.0, place.quot / 2.0};
    t->fits_grid = read_choice(r, e, "tilerendersize", (const char *const[]){"tile", "grid", NULL}) == 1;
    t->keeps_aspect = read_choice(r, e, "fillmode", (const char *const[]){"stretch", "preserve-aspect-fit", NULL}) == 1;
}

static int compare_entries(const void *a, const void *b) {
    return ((const tile_entry *)a)->id - ((const tile_entry *)b)->id;
}

static void check_reference(reading *r, const tileset *t, const tile_entry *from, const char *role, int id) {
    if (tileset_has(t, id)) return;
    reading_fail(r, from->written_at, "tile %d has tile %d as %s, and the tileset has no such tile", from->id, id,
                 role);
}

static void check_entries(reading *r, const tileset *t) {
    for (int i = 0; i < t->entry_count; i++) {
        const tile_entry *e = &t->entries[i];
        if (i > 0 && e[-1].id == e->id) reading_fail(r, e->written_at, "tile %d is described twice", e->id);
        if (e->shadow_id != NO_TILE) check_reference(r, t, e, "its shadow", e->shadow_id);
        for (int k = 0; k < e->frame_count; k++) check_reference(r, t, e, "a frame", e->frames[k].tile_id);
    }
}

static tileset *tileset_create(const char *file) {
    tileset *t = memory_alloc(1, sizeof *t);
    t->holders = 1;
    t->file = memory_copy_string(file);
    return t;
}

static void read_tileset(reading *r, const xml_element *e, tileset *t) {
    t->written_at = e->at;
    t->properties = properties_read(r, e);
    read_layout(r, e, t);
    for (int i = 0; i < e->child_count && !r->failed; i++)
        if (xml_is(&e->children[i], "tile")) read_entry(r, &e->children[i], t);
    if (r->failed || t->entry_count == 0) return;
    qsort(t->entries, t->entry_count, sizeof *t->entries, compare_entries);
    check_entries(r, t);
}

tileset *tileset_read_embedded(reading *r, const xml_element *e) {
    tileset *t = tileset_create(e->at.file);
    read_tileset(r, e, t);
    return t;
}

tileset *tileset_read_file(reading *r, const char *name, const xml_element *referrer) {
    tileset *t = r->shelf ? lookup_find(&r->shelf->by_file, bytes_of_string(name)) : NULL;
    if (t) {
        t->holders++;
        return t;
    }
    t = tileset_create(name);
    xml_element root;
    if (reading_open(r, t->file, referrer, "tileset", &root)) read_tileset(r, &root, t);
    xml_free(&root);
    if (r->shelf && !r->failed) {
        t->holders++;
        lookup_add(&r->shelf->by_file, bytes_of_string(t->file), t);
    }
    return t;
}

void tileset_shelf_free(tileset_shelf *shelf) {
    for (int i = 0; i < shelf->by_file.count; i++) tileset_destroy(shelf->by_file.all[i].value);
    lookup_free(&shelf->by_file);
}

tileset *tileset_load(resolver files, const char *name, error *err) {
    reading r = {.files = files, .err = err};
    tileset *t = tileset_read_file(&r, name, NULL);
    images_forget(&r);
    if (!r.failed) return t;
    tileset_destroy(t);
    return NULL;
}

void tileset_destroy(tileset *t) {
    if (!t || --t->holders > 0) return;
    for (int i = 0; i < t->entry_count; i++) {
        tile_entry *e = &t->entries[i];
        for (int k = 0; k < e->collider_count; k++) free(e->colliders[k].outline.points);
        free(e->colliders);
        free(e->frames);
        image_free(&e->image);
        free(e->kind);
        properties_free(&e->properties);
    }
    free(t->entries);
    image_free(&t->sheet);
    free(t->file);
    properties_free(&t->properties);
    free(t);
}

const tile_entry *tileset_entry(const tileset *t, int id) {
    if (t->entry_count == 0) return NULL;
    tile_entry wanted;
    wanted.id = id;
    return bsearch(&wanted, t->entries, t->entry_count, sizeof *t->entries, compare_entries);
}

// Tiled counts the margin on one side only.
int tileset_fit(const tileset *t, int sheet_size, int tile_size) {
    return max_int(0, (sheet_size - t->margin + t->spacing) / (tile_size + t->spacing));
}

bool tileset_has(const tileset *t, int id) {
    if (!t->sheet.name) {
        const tile_entry *e = tileset_entry(t, id);
        return e && e->image.name;
    }
    if (!t->sheet.width || !t->sheet.height) return true;
    return id < tileset_fit(t, t->sheet.width, t->tile_width) * tileset_fit(t, t->sheet.height, t->tile_height);
}

int tile_duration_ms(const tile_entry *e) { return e->frame_count ? e->frames[e->frame_count - 1].end_ms : 0; }

int tile_frame_at(const tile_entry *e, uint64_t time_ms) {
    if (e->frame_count == 0) return e->id;
    int duration_ms = tile_duration_ms(e);
    if (e->halts && time_ms >= (uint64_t)duration_ms) return e->frames[e->frame_count - 1].tile_id;
    int into_ms = (int)(time_ms % (uint64_t)duration_ms);
    const tile_frame *shown = e->frames;
    while (shown->end_ms <= into_ms) shown++;
    return shown->tile_id;
}
