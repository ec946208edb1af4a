// action.c: one order played out: the approach, the blow, what it does, and the way back.
#include "server/battle/fight.h"

#include "shared/base/number.h"

// Sprites and effects land their blow IMPACT_STEPS after they start.
enum {
    IMPACT_STEPS = 12,
    CHARGE_STEPS = 33,
    RECOVERY_STEPS = 24,
    FLINCH_STEPS = 18,
    ARMS_LENGTH = PIXELS(20),
    HERO_GIRTH = PIXELS(10)
};

static bool is_target(const fighter *f, const fighter *other) {
    return f->order.target ? other == f->order.target : fighter_can_aim(f, f->order.move->aim, other);
}

static void show_banner(party *p, const char *sentence) {
    party_cue(p, (cue_message){.kind = CUE_BANNER, .words = text_of(sentence)});
}

static void show_effect(party *p, const char *name, const fighter *on, facing way) {
    cue_message cue = {.kind = CUE_EFFECT, .actor = on->actor->id, .amount = way};
    TEXT_COPY(cue.name, name);
    if (name[0]) party_cue(p, cue);
}

static void show_number(party *p, cue_kind kind, const fighter *on, int32_t amount) {
    party_cue(p, (cue_message){.kind = kind, .actor = on->actor->id, .amount = min_int(amount, STAT_MAX)});
}

static void fall(party *p, fighter *f) {
    orders_cancel(p, f);
    f->state = TURN_FALLEN;
    f->guarding = false;
    f->settles_at = 0;
    actor_set_flags(f->actor, ACTOR_IS_FALLEN, true);
    actor_act(f->actor, ACTION_FALLEN, p->clock);
    fight_sound(p, f->seat ? "hero_fall" : "fall", f);
}

static void hurt(party *p, fighter *target, blow b) {
    if (b.missed) {
        show_number(p, CUE_MISS, target, 0);
        fight_sound(p, "miss", target);
        return;
    }
    int32_t hp = target->guarding ? rules_guarded(b.hp) : b.hp;
    target->vitals->hp = max_int(0, target->vitals->hp - hp);
    show_number(p, b.critical ? CUE_CRITICAL : CUE_DAMAGE, target, hp);
    if (b.critical) fight_sound(p, "critical", target);
    if (!fighter_stands(target)) {
        fall(p, target);
    } else if (!target->guarding) {
        actor_act(target->actor, ACTION_HURT, p->clock);
        target->settles_at = p->clock + FLINCH_STEPS;
    }
}

static void heal(party *p, fighter *target, int32_t hp) {
    bool revives = !fighter_stands(target);
    hp = min_int(hp, target->full.hp - target->vitals->hp);
    target->vitals->hp += hp;
    show_number(p, CUE_HEALING, target, hp);
    if (!revives) return;
    actor_set_flags(target->actor, ACTOR_IS_FALLEN, false);
    fighter_restart_gauge(p, target);
    fighter_settle(p, target);
}

static void refresh(party *p, fighter *target, int32_t mp) {
    mp = min_int(mp, target->full.mp - target->vitals->mp);
    target->vitals->mp += mp;
    show_number(p, CUE_MP_GAIN, target, mp);
}

static void apply(party *p, const fighter *f, fighter *target) {
    const move *m = f->order.move;
    switch (m->kind) {
    case MOVE_STRIKE: hurt(p, target, rules_strike(&p->dice, f->profile, m->points, target->profile)); break;
    case MOVE_SPELL: hurt(p, target, rules_spell(&p->dice, f->profile, m->points)); break;
    case MOVE_HEAL: heal(p, target, rules_healing(&p->dice, f->profile, m->points)); break;
    case MOVE_RESTORE: heal(p, target, m->points * HP_PER_POINT); break;
    case MOVE_REFRESH: refresh(p, target, m->points); break;
    }
}

static void try_to_flee(party *p, const fighter *f) {
    battle *b = p->battle;
    int32_t fastest = 0;
    for (const fighter *foe = b->fighters + b->hero_count; foe < b->fighters + b->fighter_count; foe++)
        if (fighter_stands(foe)) fastest = max_int(fastest, foe->profile->is.dexterity);
    b->fled = !p->story && dice_check(&p->dice, rules_flee_percent(f->profile, fastest));
    show_banner(p, b->fled ? MESSAGE_ID("The party gets away!") : MESSAGE_ID("No way out!"));
    fight_sound(p, b->fled ? "flee" : "miss", f);
    fight_enter(p, PHASE_RETURN, p->clock + CHARGE_STEPS + RECOVERY_STEPS);
}

// False if the move has nobody left to be used on.
static bool find_target(party *p, fighter *f) {
    order *o = &f->order;
    if (o->target && fighter_can_aim(f, o->move->aim, o->target)) return true;
    fighter *any = fighter_pick_target(p, f, o->move->aim);
    o->target = o->move->aim == AIM_ALL_FOES || o->move->aim == AIM_ALL_ALLIES ? NULL : any;
    return any;
}

static int32_t girth(const fighter *f) { return f->monster ? f->monster->monster->girth : HERO_GIRTH; }

static int32_t approach(party *p, fighter *f) {
    const fighter *target = f->order.target;
    if (f->order.move->ranged) {
        if (f->seat) actor_act(f->actor, ACTION_CAST, p->clock);
        if (f->seat && f->order.verb == VERB_TECH) {
            show_effect(p, "circle", f, f->post.facing);
            fight_sound(p, "cast", f);
        }
        return p->clock + CHARGE_STEPS;
    }
    point to = p->battle->group->post;
    if (target) {
        stance beside = {actor_position(target->actor, p->clock), f->post.facing};
        to = motion_reach(&p->battle->where->place->map->ground, beside.at,
                          point_ahead(beside, -(girth(f) + girth(target) + ARMS_LENGTH)));
    }
    return fighter_walk(p, f, to, DASH_UNITS_PER_STEP);
}

void action_begin(party *p, fighter *f) {
    f->guarding = f->order.verb == VERB_GUARD;
    fighter_settle(p, f);
    if (f->guarding || (f->order.move && !find_target(p, f))) { // Neither takes anyone's time.
        if (f->guarding) fight_sound(p, "guard", f);
        orders_cancel(p, f);
        fighter_restart_gauge(p, f);
        return;
    }
    p->battle->acting = f;
    if (!f->order.move) {
        try_to_flee(p, f);
        return;
    }
    f->vitals->mp -= f->order.mp;
    if (f->order.move->label[0]) show_banner(p, f->order.move->label);
    fight_enter(p, PHASE_APPROACH, approach(p, f));
    f->settles_at = 0;
}

static void wind_up(party *p, fighter *f) {
    battle *b = p->battle;
    const move *m = f->order.move;
    if (f->monster || m->kind == MOVE_STRIKE || !m->ranged) actor_act(f->actor, ACTION_ATTACK, p->clock);
    actor_face(f->actor, f->post.facing);
    for (const fighter *target = b->fighters; target < b->fighters + b->fighter_count; target++)
        if (is_target(f, target)) show_effect(p, m->effect, target, f->post.facing);
    fight_sound(p, m->sound, f);
    fight_enter(p, PHASE_WIND_UP, p->clock + IMPACT_STEPS);
}

bool action_continue(party *p) {
    battle *b = p->battle;
    fighter *f = b->acting;
    switch (b->phase) {
    case PHASE_APPROACH: wind_up(p, f); return true;
    case PHASE_WIND_UP:
        for (fighter *target = b->fighters; target < b->fighters + b->fighter_count; target++)
            if (is_target(f, target)) apply(p, f, target);
        fight_enter(p, PHASE_RECOVERY, p->clock + RECOVERY_STEPS);
        return true;
    case PHASE_RECOVERY:
        fight_enter(p, PHASE_RETURN,
                    f->order.move->ranged ? p->clock : fighter_walk(p, f, f->post.at, DASH_UNITS_PER_STEP));
        return true;
    default:
        if (f->order.verb != VERB_ATTACK) show_banner(p, "");
        f->order = (order){0};
        b->acting = NULL;
        fighter_settle(p, f);
        fighter_restart_gauge(p, f);
        return false;
    }
}
