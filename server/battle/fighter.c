// fighter.c: what every part of a battle does with its fighters and its clock.
#include "server/battle/fight.h"

int32_t fight_time(const party *p) {
    const battle *b = p->battle;
    return b->time + (b->running_since ? p->clock - b->running_since : 0);
}

void fight_enter(party *p, battle_phase phase, int32_t ends_at) {
    battle *b = p->battle;
    b->time = fight_time(p);
    b->running_since = phase == PHASE_RUNNING ? p->clock : 0;
    b->phase = phase;
    b->phase_ends_at = ends_at;
}

void fight_sound(party *p, const char *name, const fighter *from) {
    cue_message cue = {.kind = CUE_SOUND, .actor = from ? from->actor->id : 0};
    TEXT_COPY(cue.name, name);
    if (name[0]) party_cue(p, cue);
}

void fighter_restart_gauge(party *p, fighter *f) {
    f->state = TURN_FILLING;
    f->gauge_start = fight_time(p);
    f->gauge_steps = f->seat ? rules_hero_gauge(f->profile)
                             : rules_monster_gauge(&p->dice, f->monster->monster->time_between_attacks);
}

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

bool fighter_can_aim(const fighter *f, aim how, const fighter *target) {
    bool wants_foe = how == AIM_FOE || how == AIM_ALL_FOES;
    if (how == AIM_FALLEN_ALLY) return f->seat && target->seat && !fighter_stands(target);
    return how != AIM_NOTHING && fighter_stands(target) && fighters_are_foes(f, target) == wants_foe;
}

fighter *fighter_pick_target(party *p, const fighter *f, aim how) {
    battle *b = p->battle;
    fighter *fit[MAX_FIGHTERS];
    int count = 0;
    for (fighter *target = b->fighters; target < b->fighters + b->fighter_count; target++)
        if (fighter_can_aim(f, how, target)) fit[count++] = target;
    return count ? fit[dice_below(&p->dice, count)] : NULL;
}
