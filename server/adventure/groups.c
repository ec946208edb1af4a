// groups.c: the monsters of a map.
#include "server/adventure/map_objects.h"

#include "shared/base/memory.h"

static bool read_kinds(loading *l, const map_object *o, group_def *group) {
    const adventure *a = l->adventure;
    source_pos where = object_position(o, "kinds");
    char id[LABEL_BYTES];
    for (const char *rest = object_string(o, "kinds"); list_next(&rest, id);) {
        int monster = FIND(a->monsters, a->monster_count, id);
        if (monster == NONE) return error_at(l->err, where, "unknown monster '%s'", id);
        if (group->count == GROUP_MAX_MONSTERS)
            return error_at(l->err, where, "a group has at most %d monsters", GROUP_MAX_MONSTERS);
        group->monsters[group->count++] = monster;
        group->has_phases |= a->monsters[monster].phase_count > 0;
    }
    return group->count > 0 || error_at(l->err, where, "'kinds' must name at least one monster");
}

bool read_group(loading *l, place *p, const map_object *o) {
    if (p->is_world) return error_at(l->err, o->written_at, "a world map cannot have monsters");
    group_def *group = APPEND(p->groups, p->group_count);
    TEXT_COPY(group->id, o->name);
    const properties *from = &o->properties;
    stance post = {0};
    int sight = 150;
    bool ok = place_is_private(l, p, o->written_at, "monsters") && read_flag_name(l, from, "flag", group->flag) &&
              read_condition(l, from, &group->presence) && object_free_stance(l, p->map, o, &post) &&
              read_kinds(l, o, group) && object_route(l, p->map, o, post, &group->route) &&
              read_asset(l, from, "music", ASSET_MUSIC, &group->music) &&
              properties_bool(from, "hunts", &group->hunts, l->err) &&
              properties_bool(from, "hidden", &group->hidden, l->err) &&
              properties_int(from, "sight", TILE_PIXELS, SIGHT_MAX_PIXELS, &sight, l->err);
    group->post = post.at;
    group->sight = PIXELS(sight);
    return ok;
}

static bool link_group(loading *l, place *p, const map_object *o, group_def *group) {
    const char *wave = object_string(o, "wave");
    const char *move_on = object_string(o, "move_on");
    if (wave[0] && move_on[0]) return error_at(l->err, o->written_at, "a group has a 'wave' or a 'move_on', not both");
    if (!wave[0] && !move_on[0]) return true;
    group->moves_on = move_on[0];
    group->next = FIND_ELEMENT(p->groups, p->group_count, wave[0] ? wave : move_on);
    return (group->next && group->next != group) ||
           error_at(l->err, object_position(o, wave[0] ? "wave" : "move_on"),
                    "this map has no other monsters named '%s'", wave[0] ? wave : move_on);
}

bool link_groups(loading *l, place *p) {
    int index = 0;
    for (const map_object *o = p->map->objects; o < p->map->objects + p->map->object_count; o++)
        if (map_object_is(o, "monsters") && !link_group(l, p, o, &p->groups[index++])) return false;
    return true;
}
