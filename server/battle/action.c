// action.c: one order played out: the approach, the blow, and the way back.
#include "server/battle/fight.h"

#include "shared/base/number.h"

enum {
    CHARGE_STEPS = 33,
    RECOVERY_STEPS = 24,
    ARMS_LENGTH = PIXELS(20),
    HERO_GIRTH = PIXELS(10),
    ABREAST_UNITS = PIXELS(22), // Between partners who strike one target.
};

#define FOR_EACH_PERFORMER(f, b)                                                                                       \
    FOR_EACH_FIGHTER (f, b)                                                                                            \
        if (fighter_performs((b), f))

static void try_to_flee(party *p, const fighter *f) {
    battle *b = p->battle;
    int32_t fastest = 0;
    FOR_EACH_MONSTER (foe, b)
        if (fighter_stands(foe)) fastest = max_int(fastest, foe->profile.is.dexterity);
    b->fled = !p->story && dice_check(&p->dice, rules_flee_percent(&f->profile, fastest));
    show_banner(p, text_of(b->fled ? MESSAGE_ID("The party gets away!") : MESSAGE_ID("No way out!")));
    show_sound(p, b->fled ? "flee" : "miss", f);
    fight_enter(p, PHASE_RETURN, p->clock + NEWS_STEPS);
}

static void run_away(party *p, fighter *monster) {
    monster->escaped = true;
    monster->actor->field[ACTOR_STATUSES] = 0;
    actor_set_flags(monster->actor, ACTOR_IS_FIGHTING, false);
    monster->monster->hp_left = monster->vitals->hp;
    show_banner(p, show_about(p, MESSAGE_ID("{1} runs away!"), monster));
    show_sound(p, "flee", monster);
    monster->monster->wake_at = fighter_walk(p, monster, formation_offstage(p, monster), RUN_UNITS_PER_STEP);
    fight_enter(p, PHASE_RETURN, p->clock + NEWS_STEPS);
}

// False if the move has nobody left to be used on.
static bool find_target(party *p, fighter *f) {
    order *o = &f->order;
    if (o->target && fighter_can_aim(f, o->move->aim, o->target)) return true;
    fighter *any = fighter_pick_target(p, f, o->move->aim);
    o->target = aim_is_at_a_side(o->move->aim) ? NULL : any;
    return any;
}

static bool all_can_pay(battle *b, const fighter *leader) {
    FOR_EACH_FIGHTER (f, b)
        if ((f == leader || f->order.leader == leader) && f->order.mp > f->vitals->mp) return false;
    return true;
}

static int32_t girth(const fighter *f) { return f->monster ? f->monster->monster->girth : HERO_GIRTH; }

static int32_t run_up(party *p, fighter *f, const fighter *target, int rank) {
    static const int32_t abreast[COMBO_MAX_TECHS] = {0, -ABREAST_UNITS, ABREAST_UNITS};
    stance goal = {target ? actor_position(target->actor, p->clock) : p->battle->centre, f->post.facing};
    point beside = point_ahead(goal, target ? -(girth(f) + girth(target) + ARMS_LENGTH) : 0);
    beside.y += abreast[rank];
    return fighter_walk(p, f, motion_reach(&p->battle->where->place->map->ground, goal.at, beside),
                        DASH_UNITS_PER_STEP);
}

static int32_t charge(party *p, fighter *f) {
    if (f->seat) actor_act(f->actor, ACTION_CAST, p->clock);
    if (f->seat && f->order.verb != VERB_ITEM) show_effect(p, "circle", f, f->post.facing);
    return p->clock + CHARGE_STEPS;
}

static void approach(party *p, const fighter *leader) {
    const move *m = leader->order.move;
    int32_t there_at = p->clock;
    int rank = 0;
    FOR_EACH_PERFORMER (f, p->battle) {
        f->vitals->mp -= f->order.mp;
        f->guarding = false;
        fighter_settle(p, f);
        there_at = max_int(there_at, m->ranged ? charge(p, f) : run_up(p, f, leader->order.target, rank++));
        f->settles_at = 0;
    }
    if (m->ranged && leader->seat && leader->order.verb != VERB_ITEM) show_sound(p, "cast", leader);
    if (m->label[0]) show_banner(p, text_of(m->label));
    fight_enter(p, PHASE_APPROACH, there_at);
}

// Guarding takes nobody's time. Nor does an order that can no longer be carried out, which gives its turn back.
void action_begin(party *p, fighter *f) {
    battle *b = p->battle;
    const order *o = &f->order;
    bool was_guarding = f->guarding;
    f->guarding = o->verb == VERB_GUARD;
    fighter_settle(p, f);
    if (f->guarding || (o->move && !(find_target(p, f) && all_can_pay(b, f)))) {
        if (f->guarding && !was_guarding) show_word(p, MESSAGE_ID("Guard"), f);
        if (f->guarding) show_sound(p, "guard", f);
        orders_cancel(p, f);
        (f->seat && !f->guarding ? gauge_fill : gauge_restart)(p, f);
        return;
    }
    b->acting = f;
    b->acting_since = p->clock;
    if (o->move) {
        b->targets = fighter_reaches(p, f, o->move, o->target);
        approach(p, f);
    } else if (f->seat) {
        try_to_flee(p, f);
    } else {
        run_away(p, f);
    }
}

static void show_monster_attack(party *p, const fighter *f) {
    const monster_def *def = f->monster->monster;
    cue_message picture = {.kind = CUE_PICTURE, .actor = f->actor->id, .amount = def->attack_display_time};
    TEXT_COPY(picture.name, p->adventure->names[def->attack_picture]);
    if (def->attack_picture) party_cue(p, picture);
    show_sound(p, p->adventure->names[def->attack_sound], f);
}

static void wind_up(party *p, const fighter *leader) {
    battle *b = p->battle;
    const move *m = leader->order.move;
    FOR_EACH_PERFORMER (f, b) {
        if (f->monster || m->kind == MOVE_STRIKE || !m->ranged) actor_act(f->actor, ACTION_ATTACK, p->clock);
        actor_face(f->actor, f->post.facing);
    }
    FOR_EACH_FIGHTER (target, b)
        if (b->targets & fighter_bit(b, target)) show_effect(p, m->effect, target, leader->post.facing);
    if (leader->monster) show_monster_attack(p, leader);
    show_sound(p, m->sound, leader->order.target ? leader->order.target : leader);
    fight_enter(p, PHASE_WIND_UP, p->clock + ATTACK_IMPACT_STEPS);
}

static void strike(party *p, fighter *leader) {
    battle *b = p->battle;
    const move *m = leader->order.move;
    if (m->shakes) show_shake(p);
    FOR_EACH_FIGHTER (target, b)
        if (b->targets & fighter_bit(b, target)) impact_apply(p, leader, target);
    int32_t steps =
        leader->monster ? leader->monster->monster->attack_display_time - ATTACK_IMPACT_STEPS : RECOVERY_STEPS;
    if (m->kind == MOVE_STEAL || leader->order.leader) steps = max_int(steps, NEWS_STEPS);
    fight_enter(p, PHASE_RECOVERY, p->clock + steps);
}

static void go_back(party *p, const fighter *leader) {
    int32_t back_at = p->clock;
    FOR_EACH_PERFORMER (f, p->battle)
        if (!leader->order.move->ranged)
            back_at = max_int(back_at, fighter_walk(p, f, f->post.at, DASH_UNITS_PER_STEP));
    fight_enter(p, PHASE_RETURN, back_at);
}

static void finish(party *p, const fighter *leader) {
    battle *b = p->battle;
    if (leader->order.verb != VERB_ATTACK) show_banner(p, text_of(""));
    FOR_EACH_PERFORMER (f, b) {
        f->order = (order){0};
        if (f->escaped) {
            f->state = TURN_FALLEN;
            continue;
        }
        fighter_settle(p, f);
        gauge_restart(p, f);
    }
    b->acting = NULL;
}

bool action_continue(party *p) {
    battle *b = p->battle;
    switch (b->phase) {
    case PHASE_APPROACH: wind_up(p, b->acting); return true;
    case PHASE_WIND_UP: strike(p, b->acting); return true;
    case PHASE_RECOVERY: go_back(p, b->acting); return true;
    default: finish(p, b->acting); return false;
    }
}
