// groups.c: the monsters of a map.
#include "server/adventure/map_objects.h"

#include "shared/base/memory.h"

static void read_kinds(loading *l, const map_object *o, group_def *group) {
    const adventure *a = l->adventure;
    source_pos where = object_position(o, "kinds");
    char id[LABEL_BYTES];
    int named = 0;
    for (const char *rest = object_string(o, "kinds"); named <= GROUP_MAX_MONSTERS && list_next(&rest, id); named++) {
        int monster = FIND(a->monsters, a->monster_count, id);
        if (monster == NONE) report_unknown(l, where, "monster", GUESS(id, a->monsters, a->monster_count));
        if (monster == NONE || group->count == GROUP_MAX_MONSTERS) continue;
        group->monsters[group->count++] = monster;
        group->has_phases |= a->monsters[monster].phase_count > 0;
    }
    if (named > GROUP_MAX_MONSTERS) loading_problem(l, where, "a group has at most %d monsters", GROUP_MAX_MONSTERS);
    if (named == 0) loading_problem(l, where, "'kinds' must name at least one monster");
}

void read_group(loading *l, place *p, const map_object *o) {
    if (p->is_world) loading_problem(l, o->written_at, "a world map cannot have monsters");
    place_must_be_private(l, p, o->written_at, "monsters, since no battle can be fought there");
    group_def *group = APPEND(p->groups, p->group_count);
    TEXT_COPY(group->id, o->name);
    const properties *from = &o->properties;
    stance post = {0};
    int sight = 150;
    read_flag_name(l, from, "flag", group->flag);
    read_condition(l, from, &group->presence);
    object_free_stance(l, p->map, o, &post);
    read_kinds(l, o, group);
    object_route(l, p->map, o, post, &group->route);
    read_asset(l, from, "music", ASSET_MUSIC, &group->music);
    read_switch(l, from, "hunts", &group->hunts);
    read_switch(l, from, "hidden", &group->hidden);
    read_number(l, from, "sight", TILE_PIXELS, SIGHT_MAX_PIXELS, &sight);
    group->post = post.at;
    group->sight = PIXELS(sight);
}

static void link_group(loading *l, place *p, const map_object *o, group_def *group) {
    group->moves_on = object_string(o, "move_on")[0];
    const char *link = group->moves_on ? "move_on" : "wave";
    const char *next = object_string(o, link);
    if (!next[0]) return;
    if (group->moves_on && object_string(o, "wave")[0])
        loading_problem(l, o->written_at, "a group has a 'wave' or a 'move_on', not both");
    group->next = FIND_ELEMENT(p->groups, p->group_count, next);
    if (!group->next || group->next == group)
        loading_problem(l, object_position(o, link), "this map has no other monsters named '%s'%s", next,
                        GUESS(next, p->groups, p->group_count).hint);
}

void link_groups(loading *l, place *p) {
    int index = 0;
    for (const map_object *o = p->map->objects; o && o < END_OF(p->map->objects, p->map->object_count); o++) {
        if (!map_object_is(o, "monsters")) continue;
        object_blame(l, p, o);
        link_group(l, p, o, &p->groups[index++]);
    }
}
