// fighter.c: how a fighter stands and moves, and whom it can reach.
#include "server/battle/fight.h"

#include "shared/rules/area.h"

void fighter_settle(party *p, fighter *f) {
    name_id hero_pose = f->guarding ? ACTION_GUARD : ACTION_READY;
    actor_act(f->actor, f->seat ? hero_pose : ACTION_STAND, p->clock);
    actor_face(f->actor, f->post.facing);
    f->settles_at = 0;
}

int32_t fighter_walk(party *p, fighter *f, point to, int32_t units_per_step) {
    point from = actor_position(f->actor, p->clock);
    f->settles_at = actor_walk(f->actor, to, units_per_step, f->seat ? ACTION_RUN : ACTION_WALK, p->clock);
    if (f->monster) actor_face(f->actor, sideways_towards(from, to));
    return f->settles_at;
}

static bool any_stands(const fighter *from, const fighter *to) {
    while (from < to && !fighter_stands(from)) from++;
    return from < to;
}

bool heroes_stand(const battle *b) { return any_stands(b->fighters, b->fighters + b->hero_count); }
bool monsters_stand(const battle *b) { return any_stands(b->fighters + b->hero_count, b->fighters + b->fighter_count); }

bool fighter_can_aim(const fighter *f, aim how, const fighter *target) {

    if (how == AIM_FALLEN_ALLY) return f->seat && target->seat && !fighter_stands(target);
    return how != AIM_NOTHING && fighter_stands(target) && fighters_are_foes(f, target) == aim_is_at_foes(how);
}

fighter *fighter_pick_target(party *p, const fighter *f, aim how) {
    battle *b = p->battle;
    fighter *fit[MAX_FIGHTERS];
    int count = 0;
    FOR_EACH_FIGHTER (target, b)
        if (fighter_can_aim(f, how, target)) fit[count++] = target;
    return count ? fit[dice_below(&p->dice, count)] : NULL;
}

int32_t fighter_reaches(party *p, const fighter *f, const move *m, const fighter *target) {
    int32_t touched = 0;
    FOR_EACH_FIGHTER (other, p->battle) {
        if (!fighter_can_aim(f, m->aim, other)) continue;
        if (aim_is_at_a_side(m->aim) || other == target ||
            (m->area.shape != AREA_ONE &&
             area_covers(m->area, actor_position(f->actor, p->clock), actor_position(target->actor, p->clock),
                         actor_position(other->actor, p->clock))))
            touched |= fighter_bit(p->battle, other);
    }
    return touched;
}
