// maps.c: the mistakes on a map that it loads with: blocked exits, and misspelt classes, properties and flags.
#include "server/review/parts.h"

#include "server/adventure/map_objects.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

#define MOTION "facing action rate route length route_mode speed rest "
#define CONDITION "when unless "

static const char map_properties[] =
    CONDITION "title music battle_music description picture area world public scene ambience ambience_x ambience_y";

// Authors may have classes and properties of their own, so only a near miss of these is remarked on.
static const struct {
    const char *name, *properties;
} classes[] = {
    {"arrival", "facing"},
    {"exit", "map to direction open"},
    {"place", "map to direction open title"},
    {"npc", MOTION CONDITION "sprite title portrait script lines talk scene scene_when hidden"},
    {"object", MOTION "title " OBJECT_FIELDS},
    {"save_point", MOTION "sprite"},
    {"monsters", MOTION CONDITION "kinds flag hunts sight hidden music wave move_on"},
    {"cache", MOTION CONDITION "items gold sprite skill bonus renews solid"},
    {"trap", MOTION CONDITION "points status bonus sprite"},
    {"table", MOTION "sprite"},
    {"trigger", CONDITION "scene"},
    {"region", "music"},
};

static void review_property(review *r, const property *p, const char *known) {
    guess meant = {.written = p->name};
    char name[LABEL_BYTES];
    bool is_known = false;
    while (!is_known && list_next(&known, name)) {
        is_known = strcmp(name, p->name) == 0;
        guess_offer(&meant, name);
    }
    if (!is_known && meant.best[0])
        loading_warning(r->loading, p->written_at, "the game ignores the property '%s'%s", p->name, meant.hint);
    if (is_known && (strcmp(name, "when") == 0 || strcmp(name, "unless") == 0 || strcmp(name, "scene_when") == 0))
        review_flag_test(r, p->written_at, p->value);
}

static void review_properties(review *r, const properties *all, const char *known) {
    for (int i = 0; i < all->count; i++) review_property(r, &all->all[i], known);
}

static void review_class(review *r, const map_object *o) {
    guess meant = {.written = o->kind};
    for (int i = 0; i < COUNT_OF(classes); i++) {
        if (map_object_is(o, classes[i].name)) {
            review_properties(r, &o->properties, classes[i].properties);
            return;
        }
        guess_offer(&meant, classes[i].name);
    }
    if (meant.best[0])
        loading_warning(r->loading, o->written_at, "the game ignores the class '%s'%s", o->kind, meant.hint);
    else if (!o->kind[0] &&
             (object_string(o, "map")[0] || object_string(o, "script")[0] || object_string(o, "kinds")[0]))
        loading_warning(r->loading, o->written_at, "the game ignores an object without a class, such as exit or npc");
}

// In the object's bounds and, with `tests`, in its shape too: one that needs more tests than that is taken to have
// some.
static bool has_free_ground(const map *m, const map_object *o, int tests) {
    box area = o->bounds;
    int last_row = min_int((area.y + area.height - 1) / CELL_UNITS, m->ground.rows - 1);
    int last_column = min_int((area.x + area.width - 1) / CELL_UNITS, m->ground.columns - 1);
    for (int row = max_int(area.y / CELL_UNITS, 0); row <= last_row; row++) {
        for (int column = max_int(area.x / CELL_UNITS, 0); column <= last_column; column++) {
            if (ground_blocked(&m->ground, column, row)) continue;
            point centre = {column * CELL_UNITS + CELL_UNITS / 2, row * CELL_UNITS + CELL_UNITS / 2};
            if ((tests -= o->rim_count) <= 0 || map_object_covers(o, centre)) return true;
        }
    }
    return false;
}

static void review_footing(loading *l, const map *m, const map_object *o) {
    enum { SHAPE_TESTS = 1 << 16 };
    if (!has_free_ground(m, o, 0))
        loading_problem(l, o->written_at, "nobody can step into this %s: it is all on blocked tiles, or off the map",
                        o->kind);
    else if (o->rim && !has_free_ground(m, o, SHAPE_TESTS))
        loading_warning(l, o->written_at, "this %s is hard to step into: its shape has next to no free ground",
                        o->kind);
}

static void review_text(loading *l, const map_object *o) {
    loading_text(l, o->written_at, o->text.words);
    if (o->text.names_font && o->visible)
        loading_warning(l, o->written_at, "players may not have this text's font family, so the game's own is used");
}

static void review_draw_order(loading *l, const map *m) {
    if (m->actors_layer < m->layer_count && m->layers[m->actors_layer].keeps_order)
        loading_warning(l, m->layers[m->actors_layer].written_at,
                        "the layer 'actors' is drawn from the top down, with the heroes: a manual drawing order works "
                        "only on other layers");
}

static void review_landing(loading *l, const place *there, const char *arrival, source_pos named_at) {
    const map *m = there->map;
    for (const map_object *o = m->objects; o && o < END_OF(m->objects, m->object_count); o++) {
        if (strcmp(o->name, arrival) != 0 || !map_object_is(o, "arrival")) continue;
        point foot = map_object_foot(o);
        bool is_inside = box_contains((box){0, 0, PIXELS(m->width_pixels), PIXELS(m->height_pixels)}, foot);
        if (is_inside && ground_blocked(&m->ground, foot.x / CELL_UNITS, foot.y / CELL_UNITS))
            loading_problem(l, named_at, "this leads to a blocked tile: move the arrival '%s' (%s:%d) onto free ground",
                            arrival, o->written_at.file, o->written_at.line);
        return;
    }
}

static void review_way(loading *l, const place *p, const map_object *o) {
    bool is_stepped_in = object_is_exit(o) || map_object_is(o, "trigger");
    if (is_stepped_in && o->bounds.width > 0 && o->bounds.height > 0) review_footing(l, p->map, o);
    int to = object_is_exit(o) ? adventure_place(l->adventure, object_string(o, "map")) : NONE;
    if (to != NONE) review_landing(l, &l->adventure->places[to], object_string(o, "to"), o->written_at);
}

void review_maps(review *r) {
    loading *l = r->loading;
    for (const place *p = l->adventure->places; p && p < END_OF(l->adventure->places, l->adventure->place_count); p++) {
        review_properties(r, &p->map->properties, map_properties);
        review_draw_order(l, p->map);
        for (const map_object *o = p->map->objects; o && o < END_OF(p->map->objects, p->map->object_count); o++) {
            object_blame(l, p, o);
            review_class(r, o);
            review_way(l, p, o);
            if (o->text.words) review_text(l, o);
        }
        object_blame(l, NULL, NULL);
    }
}
