// walker.c: floods the map again whenever the goal or the obstacles change.
#include "client/bot/walker.h"

#include "shared/base/memory.h"
#include "shared/motion/motion.h"

enum {
    STUCK_MS = 1500,
    WRIGGLE_MS = 400,
    ROAMING = PIXELS(240),
    SURE_SIGHT = PIXELS(SCREEN_HEIGHT),
    BERTH_ACROSS = PIXELS(20), // Round a solid.
    BERTH_DOWN = PIXELS(13),
};

bool wriggle_is_due(wriggle *w, point at, uint64_t game_ms, dice *d) {
    if (!point_is_within(at, w->at, PIXELS(16))) {
        w->at = at;
        w->moved_ms = game_ms;
    } else if (game_ms >= w->moved_ms + STUCK_MS) {
        w->moved_ms = game_ms;
        w->until_ms = game_ms + WRIGGLE_MS;
        w->buttons = dice_below(d, BUTTON_RUN);
    }
    return game_ms < w->until_ms;
}

const actor_view *walker_hero(const view *v) { return view_actor(v, RECORD_FIRST_ACTOR + v->my_seat); }

const actor_view *walker_foe_near(const view *v, point post) {
    const actor_view *nearest = NULL;
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++)
        if (a->flags & ACTOR_IS_FOE &&
            point_is_within(a->at, post, nearest ? point_distance(nearest->at, post) : ROAMING))
            nearest = a;
    return nearest;
}

void walker_free(walker *w) {
    free(w->distances);
    w->distances = NULL;
}

static bool sees_solid_at(const view *v, point at) {
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++)
        if (a->flags & ACTOR_IS_SOLID && point_is_within(a->at, at, 0)) return true;
    return false;
}

static bool remembers(const walker *w, point at) {
    for (int i = 0; i < w->solid_count; i++)
        if (point_is_within(w->solids[i], at, 0)) return true;
    return false;
}

// A gate out of sight is still in the way, or the hero would turn back to it for ever.
static bool note_solids(walker *w, const view *v, point hero) {
    bool changed = w->map != v->map;
    if (changed) w->solid_count = 0;
    w->map = v->map;
    for (int i = w->solid_count - 1; i >= 0; i--) {
        if (!point_is_within(w->solids[i], hero, SURE_SIGHT) || sees_solid_at(v, w->solids[i])) continue;
        w->solids[i] = w->solids[--w->solid_count];
        changed = true;
    }
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++) {
        if (!(a->flags & ACTOR_IS_SOLID) || w->solid_count == WALKER_MAX_SOLIDS || remembers(w, a->at)) continue;
        w->solids[w->solid_count++] = a->at;
        changed = true;
    }
    return changed;
}

static bool same_box(box a, box b) { return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height; }

static bool *find_open_cells(const walker *w, point hero) {
    const ground *g = &w->map->ground;
    bool *open = paths_copy_cells(g, atlas_chart(w->atlas, w->map)->floor);
    for (const point *s = w->solids; s < END_OF(w->solids, w->solid_count); s++)
        paths_close_zone(g, open, (zone){{s->x - BERTH_ACROSS, s->y - BERTH_DOWN, 2 * BERTH_ACROSS, 2 * BERTH_DOWN}});
    for (const map_object *o = w->map->objects; o < END_OF(w->map->objects, w->map->object_count); o++) {
        if (!map_object_is(o, "exit") || same_box(o->bounds, w->goal.bounds) || map_object_covers(o, hero)) continue;
        paths_close_zone(g, open, zone_contains(paths_round_exit(o), hero) ? zone_of(o) : paths_round_exit(o));
    }
    return open;
}

// Next to it if possible, lest something else answer; else from across a counter.
static void find_way(walker *w, point hero) {
    static const int32_t ranges[] = {PIXELS(22), PIXELS(32), REACH_UNITS - PIXELS(2)};
    const ground *g = &w->map->ground;
    bool *open = find_open_cells(w, hero);
    for (int i = 0; i < (w->goal.bounds.width ? 1 : COUNT_OF(ranges)); i++) {
        walker_free(w);
        w->reached = (zone){w->goal.bounds, ranges[i], w->goal.shape};
        w->distances = paths_flood(g, open, w->reached);
        if (paths_distance(g, w->distances, hero) != UNREACHABLE) break;
    }
    free(open);
}

walk_state walker_go(walker *w, const view *v, zone goal, uint64_t game_ms, dice *d, int *buttons) {
    const ground *g = &v->map->ground;
    point at = walker_hero(v)->at;
    *buttons = 0;
    if (note_solids(w, v, at) || !same_box(goal.bounds, w->goal.bounds)) walker_free(w);
    w->goal = goal;
    if (!w->distances) find_way(w, at);
    if (zone_contains(w->reached, at)) {
        w->wriggle.moved_ms = game_ms;
        return WALK_ARRIVED;
    }
    int distance = paths_distance(g, w->distances, at);
    if (wriggle_is_due(&w->wriggle, at, game_ms, d)) {
        *buttons = w->wriggle.buttons;
        if (distance == UNREACHABLE) walker_free(w);
    } else if (distance != UNREACHABLE) {
        *buttons = buttons_towards(at, paths_heading(g, w->distances, at));
        box b = goal.bounds;
        if (!*buttons) *buttons = buttons_towards(at, (point){b.x + b.width / 2, b.y + b.height / 2});
        *buttons |= BUTTON_RUN;
    }
    return distance == UNREACHABLE ? WALK_BLOCKED : WALK_GOES_ON;
}
