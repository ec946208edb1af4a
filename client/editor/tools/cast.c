// cast.c: finds an object's sprites, and poses them.
#include "client/editor/tools/cast.h"

#include <glib.h>

#include "client/editor/tools/geometry.h"
#include "shared/base/memory.h"

facing facing_of(const map_object *o) {
    static const char *const names[FACING_COUNT] = {
        [FACING_DOWN] = "down", [FACING_LEFT] = "left", [FACING_RIGHT] = "right", [FACING_UP] = "up"};
    for (facing f = 0; f < FACING_COUNT; f++)
        if (strcmp(properties_string(&o->properties, "facing", ""), names[f]) == 0) return f;
    return FACING_DOWN;
}

// What is hidden at first is shown faint. An object may have only the animations of its modes.
static figure figure_of(const sprite *s, const map_object *o) {
    static const char *const fallbacks[] = {"stand", "closed", "off", "full", "lit", "open", "empty"};
    real_point feet = pixels_of(map_object_foot(o));
    figure f = {{s, properties_string(&o->properties, "action", "stand"), facing_of(o)}, {(int)feet.x, (int)feet.y}};
    for (int i = 0; i < COUNT_OF(fallbacks) && !sprite_has(s, f.pose.action); i++) f.pose.action = fallbacks[i];
    if (strcmp(properties_string(&o->properties, "hidden", ""), "true") == 0) f.pose.fade = 128;
    return f;
}

// The first stands on the group's point, and the others behind it.
static int monsters_of(const map_object *o, sprites *from, const workplace *around, figure out[CAST_MAX]) {
    static const SDL_Point places[CAST_MAX] = {{0, 0}, {-26, -10}, {26, -10}, {0, -24}};
    g_auto(GStrv) kinds = g_strsplit(properties_string(&o->properties, "kinds", ""), ",", 0);
    int count = 0;
    for (char **kind = kinds; *kind && count < CAST_MAX; kind++) {
        const sprite *s = sprites_get(from, workplace_sprite(around, "monsters", g_strstrip(*kind)));
        if (!s) continue;
        out[count] = figure_of(s, o);
        out[count].feet.x += places[count].x;
        out[count].feet.y += places[count].y;
        count++;
    }
    return count;
}

static const char *sprite_name(const map_object *o, const workplace *around) {
    static const char *const usual[][2] = {
        {"npc", ""}, {"save_point", "save_point"}, {"cache", "chest"}, {"trap", "spikes"}, {"table", "dewdrops_table"}};
    const char *fallback = map_object_is(o, "object") ? workplace_sprite(around, "objects", o->name) : NULL;
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (map_object_is(o, usual[i][0])) fallback = usual[i][1];
    return fallback ? properties_string(&o->properties, "sprite", fallback) : "";
}

int cast_of(const map_object *o, sprites *from, const workplace *around, figure out[CAST_MAX]) {
    if (!around || !*o->kind) return 0;
    if (map_object_is(o, "monsters")) return monsters_of(o, from, around, out);
    const sprite *s = sprites_get(from, sprite_name(o, around));
    if (s) out[0] = figure_of(s, o);
    return s != NULL;
}
