// impact.c: what a move does to one of its targets.
#include "server/battle/fight.h"

#include "server/campaign/effects.h"
#include "shared/base/number.h"

enum { FLINCH_STEPS = 18, PICKPOCKET_BONUS = 25, GOLD_PER_POINT = 10 };

static void fall(party *p, fighter *f) {
    orders_cancel(p, f);
    f->state = TURN_FALLEN;
    f->guarding = false;
    f->settles_at = 0;
    f->actor->field[ACTOR_STATUSES] = 0;
    actor_set_flags(f->actor, ACTOR_IS_FALLEN, true);
    actor_act(f->actor, ACTION_FALLEN, p->clock);
    show_sound(p, f->seat ? "hero_fall" : "fall", f);
    if (f->monster) spoils_note_fall(p, f);
}

static void miss(party *p, const fighter *target) {
    show_number(p, CUE_MISS, target, 0);
    show_sound(p, "miss", target);
}

// Returns the HP that it cost.
static int32_t hurt(party *p, fighter *target, blow b) {
    int32_t lost = min_int(b.hp, target->vitals->hp);
    target->vitals->hp -= lost;
    show_number(p, b.critical ? CUE_CRITICAL : CUE_DAMAGE, target, b.hp);
    if (b.critical) show_sound(p, "critical", target);
    if (!fighter_stands(target)) {
        fall(p, target);
        return lost;
    }
    if (lost > 0) statuses_note_hurt(p, target);
    if (lost > 0 && !target->guarding) {
        actor_act(target->actor, ACTION_HURT, p->clock);
        target->settles_at = p->clock + FLINCH_STEPS;
    }
    return lost;
}

// A strike without an element of its own has the weapon's.
static int element_of(const party *p, const fighter *f, const move *m) {
    if (m->element != NONE || m->kind != MOVE_STRIKE || !f->seat) return m->element;
    int weapon = hero_gear(seat_hero(p, f->seat), p->adventure, GEAR_WEAPON);
    return weapon == NONE ? NONE : p->adventure->items[weapon].use.element;
}

// Each hero of a combo deals a share, and it misses only if they all do.
static blow shares(party *p, const move *m, const fighter *target) {
    blow all = {.missed = true};
    FOR_EACH_FIGHTER (f, p->battle) {
        if (!fighter_performs(p->battle, f)) continue;
        blow one = m->kind == MOVE_STRIKE
                       ? rules_strike(&p->dice, &f->profile, m->points, &target->profile, target->pace_percent == 0)
                       : rules_spell(&p->dice, &f->profile, m->points);
        if (one.missed) continue;
        all = (blow){.critical = all.critical || one.critical,
                     .hp = all.hp + min_int(statuses_scale_damage(p, f, target, one.hp), STAT_MAX)};
    }
    return all;
}

static void restore(party *p, fighter *target, vitals offered) {
    bool revives = target->vitals->hp == 0;
    vitals gained = remedy_take(target->vitals, target->full, offered);
    if (offered.hp) show_number(p, CUE_HEALING, target, gained.hp);
    if (offered.mp) show_number(p, CUE_MP_GAIN, target, gained.mp);
    if (!revives || !fighter_stands(target)) return;
    actor_set_flags(target->actor, ACTOR_IS_FALLEN, false);
    gauge_restart(p, target);
    fighter_walk(p, target, target->post.at, DASH_UNITS_PER_STEP);
}

// Each of these returns whether it landed, and so whether the move's status may follow.

static bool wound(party *p, fighter *f, const move *m, fighter *target) {
    blow b = shares(p, m, target);
    if (b.missed) {
        miss(p, target);
        return false;
    }
    int element = element_of(p, f, m);
    int32_t percent = element == NONE ? 100 : target->defences.taken_percent[element];
    if (percent != 100) show_word(p, percent > 100 ? MESSAGE_ID("Weak point!") : MESSAGE_ID("Resists"), target);
    b.hp = rules_scaled_damage(b.hp, percent);
    if (target->guarding) b.hp = rules_guarded(b.hp);
    int32_t lost = hurt(p, target, b);
    if (m->kind == MOVE_DRAIN) restore(p, f, (vitals){.hp = lost});
    return true;
}

static bool heal(party *p, const move *m, fighter *target) {
    vitals offered = {0};
    FOR_EACH_FIGHTER (f, p->battle) {
        vitals share = fighter_performs(p->battle, f) ? remedy_offered(&p->dice, m, &f->profile) : (vitals){0};
        offered = (vitals){offered.hp + share.hp, offered.mp + share.mp};
    }
    restore(p, target, offered);
    return true;
}

static bool sap(party *p, fighter *f, const move *m, fighter *target) {
    if (rules_spell(&p->dice, &f->profile, 1).missed) {
        miss(p, target);
        return false;
    }
    int32_t mp = min_int(m->points, target->vitals->mp);
    target->vitals->mp -= mp;
    show_number(p, CUE_MP_LOSS, target, mp);
    if (f->seat) restore(p, f, (vitals){.mp = mp});
    return true;
}

static bool poison(party *p, const move *m, fighter *target) {
    if (dice_check(&p->dice, rules_poison_resistance(&target->profile))) {
        show_word(p, MESSAGE_ID("Resists"), target);
        return false;
    }
    hurt(p, target, (blow){.hp = m->points * HP_PER_POINT});
    return true;
}

// It comes back with the spoils, once the thief falls.
static bool cut_purse(party *p, fighter *thief, const move *m, const fighter *target) {
    if (!dice_check(&p->dice, rules_hit_percent(&thief->profile))) {
        miss(p, target);
        return false;
    }
    int32_t gold = min_int(m->points * GOLD_PER_POINT, p->progress.gold);
    progress_add_gold(&p->progress, -gold);
    thief->monster->stolen_gold += gold;
    text news = show_about(p, MESSAGE_ID("{1} snatches *{2} gold*!"), thief);
    text_add_number(&news, gold);
    show_banner(p, news);
    return true;
}

// A victim who notices strikes back at once.
static bool pick_pocket(party *p, const fighter *thief, fighter *victim) {
    int pocket = victim->monster->robbed ? NONE : victim->monster->monster->pocket;
    const move *item = pocket == NONE ? NULL : &p->adventure->items[pocket].use;
    if (!item) {
        show_banner(p, show_about(p, MESSAGE_ID("{1} has nothing to steal."), victim));
    } else if (!dice_check(&p->dice, rules_skill_percent(&thief->profile, SKILL_STEALING, PICKPOCKET_BONUS))) {
        show_banner(p, show_about(p, MESSAGE_ID("{1} notices!"), victim));
        statuses_note_hurt(p, victim);
        if (victim->state == TURN_FILLING && victim->gauge_steps) gauge_fill(p, victim);
    } else if (!progress_add_items(&p->progress, item->id, 1)) {
        show_banner(p, text_of(MESSAGE_ID("The bag has no room.")));
    } else {
        text news = show_about(p, MESSAGE_ID("{1} steals: *{2}*."), thief);
        text_add_message(&news, item->label);
        show_banner(p, news);
        show_sound(p, "item", thief);
        victim->monster->robbed = true;
        party_send_bag(p);
        return true;
    }
    return false;
}

static bool land(party *p, fighter *f, const move *m, fighter *target) {
    switch (m->kind) {
    case MOVE_STRIKE:
    case MOVE_SPELL:
    case MOVE_DRAIN: return wound(p, f, m, target);
    case MOVE_SAP: return sap(p, f, m, target);
    case MOVE_POISON: return poison(p, m, target);
    case MOVE_STEAL: return f->seat ? pick_pocket(p, f, target) : cut_purse(p, f, m, target);
    default: return heal(p, m, target);
    }
}

static void afflict(party *p, const move *m, fighter *target) {
    if (dice_check(&p->dice, m->status_percent) &&
        !status_is_resisted(&p->dice, p->adventure, m->status, &target->profile, &target->defences)) {
        statuses_give(p, target, 1 << m->status);
        show_word(p, p->adventure->statuses[m->status].shown.label, target);
    } else if (m->kind == MOVE_CHARM) {
        show_word(p, MESSAGE_ID("Resists"), target);
    }
}

void impact_apply(party *p, fighter *f, fighter *target) {
    const move *m = f->order.move;
    if (!land(p, f, m, target) || !fighter_stands(target)) return;
    if (m->cures & fighter_statuses(target)) {
        statuses_lift(p, target, m->cures);
        show_word(p, MESSAGE_ID("Cured"), target);
    }
    if (m->status != NONE) afflict(p, m, target);
}
