// formation.c: where fighters stand. The two sides face each other across the battle's centre.
#include "server/battle/fight.h"

#include "shared/base/number.h"

enum {
    SHIFT_UNITS = PIXELS(22),
    SHIFT_UNITS_PER_STEP = 10,
    GIANT_GIRTH = PIXELS(50), // A first monster this wide would hide others, who stand in front of it instead.
    OFFSTAGE_UNITS = PIXELS(120),
    SQUEEZE_UNITS = PIXELS(24), // How far short of its spot a fighter may have to stand.
    CENTRE_TRIES = 4,
};

// In pixels from the centre, for heroes who come from the left. No fighter hides another.
static const point hero_spots[PARTY_SEATS] = {{-62, 4}, {-122, -34}, {-104, 52}, {-158, 16}};
static const point monster_spots[GROUP_MAX_MONSTERS] = {{70, -6}, {150, -40}, {128, 52}, {200, 14}};
static const point giant_spots[GROUP_MAX_MONSTERS] = {{124, 14}, {26, -42}, {32, 60}, {196, 64}};

static point wanted_spot(const battle *b, point centre, point offset) {
    return (point){centre.x + (b->heroes_on_left ? 1 : -1) * PIXELS(offset.x), centre.y + PIXELS(offset.y)};
}

static bool has_room(const party *p, point centre) {
    const battle *b = p->battle;
    for (int i = 0; i < p->seat_count + b->group->count; i++) {
        point wanted = wanted_spot(b, centre, i < p->seat_count ? hero_spots[i] : monster_spots[i - p->seat_count]);
        if (!point_is_within(instance_reach(b->where, centre, wanted, p->clock), wanted, SQUEEZE_UNITS)) return false;
    }
    return true;
}

// Monsters that roam are fought where they were met, or as near it as there is room; the others, on their own ground.
void formation_choose(party *p, point heroes_at) {
    battle *b = p->battle;
    const group_def *group = b->group;
    bool roams = group == b->first_group && (group->hunts || group->route.corners);
    point monsters_at = roams ? instance_group_position(b->where, group, p->clock) : group->post;
    b->heroes_on_left = heroes_at.x <= monsters_at.x;
    b->centre = roams ? heroes_at : group->post;
    for (int part = 0; roams && part <= CENTRE_TRIES; part++) {
        point nearer = point_between(heroes_at, group->post, part, CENTRE_TRIES);
        b->centre = instance_reach(b->where, heroes_at, nearer, p->clock); // Never past a gate that is shut.
        if (has_room(p, b->centre)) return;
    }
}

// Rather than crowd the centre, a fighter whose spot is blocked tries the one across from it.
static point reachable_spot(const party *p, point offset) {
    const battle *b = p->battle;
    point wanted = wanted_spot(b, b->centre, offset);
    point reached = instance_reach(b->where, b->centre, wanted, p->clock);
    if (point_is_within(reached, wanted, 2 * SQUEEZE_UNITS)) return reached;
    point across =
        instance_reach(b->where, b->centre, wanted_spot(b, b->centre, (point){offset.x, -offset.y}), p->clock);
    return point_distance(b->centre, across) > point_distance(b->centre, reached) ? across : reached;
}

stance formation_post(const party *p, const fighter *f) {
    const battle *b = p->battle;
    int index = (int)(f - b->fighters);
    const point *spots =
        p->adventure->monsters[b->group->monsters[0]].girth >= GIANT_GIRTH ? giant_spots : monster_spots;
    point at = reachable_spot(p, f->seat ? hero_spots[index] : spots[index - b->hero_count]);
    bool stands_left = (f->seat != NULL) == b->heroes_on_left;
    return (stance){at, stands_left ? FACING_RIGHT : FACING_LEFT};
}

point formation_offstage(const party *p, const fighter *monster) {
    stance post = formation_post(p, monster);
    return motion_reach(&p->battle->where->place->map->ground, post.at, point_ahead(post, -OFFSTAGE_UNITS));
}

void formation_shift(party *p, fighter *monster) {
    point spot = formation_post(p, monster).at;
    point wanted = spot;
    wanted.x += dice_between(&p->dice, -SHIFT_UNITS, SHIFT_UNITS);
    wanted.y += dice_between(&p->dice, -SHIFT_UNITS, SHIFT_UNITS) / 2;
    monster->post.at = motion_reach(&p->battle->where->place->map->ground, spot, wanted);
    fighter_walk(p, monster, monster->post.at, SHIFT_UNITS_PER_STEP);
    actor_face(monster->actor, monster->post.facing);
}
