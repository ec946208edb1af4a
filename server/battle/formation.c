// formation.c: where fighters stand. The two sides face each other across the group's post.
#include "server/battle/fight.h"

enum { SHIFT_UNITS = PIXELS(12), SHIFT_UNITS_PER_STEP = 8 };

// In pixels from the post, for heroes who come from the left. No fighter hides another.
static const point hero_spots[PARTY_SEATS] = {{-62, 4}, {-122, -34}, {-104, 52}, {-158, 16}};
static const point monster_spots[GROUP_MAX_MONSTERS] = {{78, -4}, {152, -30}, {118, 54}, {168, 26}};

static point spot_for(const party *p, const fighter *f, int side) {
    const battle *b = p->battle;
    int index = (int)(f - b->fighters);
    point offset = f->seat ? hero_spots[index] : monster_spots[index - b->hero_count];
    point post = b->group->post;
    return instance_reach(b->where, post, (point){post.x + side * PIXELS(offset.x), post.y + PIXELS(offset.y)},
                          p->clock);
}

void formation_choose(party *p) {
    battle *b = p->battle;
    bool from_left = actor_position(&p->seats[b->starter].actor, p->clock).x <= b->group->post.x;
    for (fighter *f = b->fighters; f < b->fighters + b->fighter_count; f++) {
        bool stands_left = (f->seat != NULL) == from_left;
        f->post = (stance){spot_for(p, f, from_left ? 1 : -1), stands_left ? FACING_RIGHT : FACING_LEFT};
    }
}

void formation_shift(party *p, fighter *monster) {
    const battle *b = p->battle;
    point spot = spot_for(p, monster, monster->post.facing == FACING_LEFT ? 1 : -1);
    point wanted = spot;
    wanted.x += dice_between(&p->dice, -SHIFT_UNITS, SHIFT_UNITS);
    wanted.y += dice_between(&p->dice, -SHIFT_UNITS, SHIFT_UNITS) / 2;
    monster->post.at = motion_reach(&b->where->place->map->ground, spot, wanted);
    fighter_walk(p, monster, monster->post.at, SHIFT_UNITS_PER_STEP);
    actor_face(monster->actor, monster->post.facing);
}
