// autoplay.c: a hero that plays itself. It raises the fallen, heals the weak and cures the ailing; then it attacks,
// with a tech only when that does clearly more, and never with the MP that it may need for healing.
#include "server/battle/fight.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { WEAK_PERCENT = 45, ITEM_PERCENT = 30, RESERVE_PERCENT = 30, HEALER_RESERVE_PERCENT = 60, WORTH_PERCENT = 150 };

typedef struct {
    order order;
    int32_t worth;
} choice;

// Whether someone who acts sooner is already seeing to it.
static bool is_being_helped(battle *b, const fighter *ally) {
    FOR_EACH_HERO (f, b) {
        const move *m = f->state == TURN_QUEUED ? f->order.move : NULL;
        if (m && (move_is_a_remedy(m) || m->cures) && (f->order.target == ally || m->aim == AIM_ALL_ALLIES))
            return true;
    }
    return false;
}

// In HP, roughly.
static int32_t good_done(const party *p, const move *m, const fighter *ally, int32_t weak_percent) {
    if (is_being_helped(p->battle, ally)) return 0;
    if (!fighter_stands(ally)) return ally->full.hp;
    bool heals = m->kind != MOVE_REFRESH && move_is_a_remedy(m) && fighter_is_below(ally, weak_percent);
    return (heals ? min_int(m->points * HP_PER_POINT, ally->full.hp - ally->vitals->hp) : 0) +
           (m->cures & fighter_statuses(ally) ? HP_PER_POINT : 0);
}

static int32_t harm_done(const fighter *f, const move *m, const fighter *foe) {
    int32_t hp = 0;
    if (m->kind == MOVE_STRIKE)
        hp = max_int(1, rules_attack(&f->profile, m->points) - foe->profile.protection * HP_PER_POINT);
    if (m->kind == MOVE_SPELL || m->kind == MOVE_DRAIN) hp = rules_spell_power(&f->profile, m->points);
    if (m->element != NONE) hp = rules_scaled_damage(hp, foe->defences.taken_percent[m->element]);
    return hp >= foe->vitals->hp ? foe->vitals->hp * 5 / 4 : hp; // Felling one is worth a little more than its HP.
}

static choice best_use(party *p, const fighter *f, order o, int32_t weak_percent) {
    choice best = {o, 0};
    FOR_EACH_FIGHTER (target, p->battle) {
        if (!fighter_can_aim(f, o.move->aim, target)) continue;
        int32_t touched = fighter_reaches(p, f, o.move, target);
        int32_t worth = 0;
        FOR_EACH_FIGHTER (other, p->battle)
            if (touched & fighter_bit(p->battle, other))
                worth += other->seat ? good_done(p, o.move, other, weak_percent) : harm_done(f, o.move, other);
        bool is_weaker = best.order.target && target->vitals->hp < best.order.target->vitals->hp;
        if (worth < best.worth || (worth == best.worth && !is_weaker)) continue;
        best.worth = worth;
        best.order.target = aim_is_at_a_side(o.move->aim) ? NULL : target;
    }
    return best;
}

static choice best_tech(party *p, const fighter *f, bool at_foes, int32_t mp_to_keep) {
    choice best = {0};
    for (int slot = 0; slot < f->seat->def->tech_count; slot++) {
        const tech_def *tech = &p->adventure->techs[f->seat->def->techs[slot]];
        if (!orders_knows(p, f, tech) || aim_is_at_foes(tech->move.aim) != at_foes ||
            f->vitals->mp - tech->mp < mp_to_keep)
            continue;
        choice use = best_use(p, f, (order){VERB_TECH, &tech->move, tech->mp}, WEAK_PERCENT);
        if (use.worth > best.worth) best = use;
    }
    return best;
}

// Whether it leaves its target standing and no longer weak.
static bool is_enough(const order *o) {
    const fighter *ally = o->target;
    return ally && (!fighter_stands(ally) ||
                    (ally->vitals->hp + o->move->points * HP_PER_POINT) * 100 >= ally->full.hp * WEAK_PERCENT);
}

// The cheapest that is enough; failing that, the one that does most good.
static choice best_item(party *p, const fighter *f) {
    choice best = {0};
    int32_t price = 0;
    for (const tally *stack = p->progress.bag.all; stack < END_OF(p->progress.bag.all, p->progress.bag.count);
         stack++) {
        int index = adventure_item(p->adventure, stack->id);
        const item_def *item = index == NONE ? NULL : &p->adventure->items[index];
        if (!item || !move_is_a_remedy(&item->use)) continue;
        choice use = best_use(p, f, (order){VERB_ITEM, &item->use}, ITEM_PERCENT);
        bool is_better = is_enough(&best.order) ? is_enough(&use.order) && item->figures.price < price
                                                : is_enough(&use.order) || use.worth > best.worth;
        if (use.worth == 0 || !is_better) continue;
        best = use;
        price = item->figures.price;
    }
    return best;
}

static bool is_a_healer(const party *p, const fighter *f) {
    for (int slot = 0; slot < f->seat->def->tech_count; slot++)
        if (f->seat->techs >> slot & 1 && p->adventure->techs[f->seat->def->techs[slot]].move.kind == MOVE_HEAL)
            return true;
    return false;
}

order autoplay_decide(party *p, const fighter *hero, bool may_use_items) {
    choice help = best_tech(p, hero, false, 0);
    if (help.worth == 0 && may_use_items) help = best_item(p, hero);
    if (help.worth > 0) return help.order;
    int32_t mp_to_keep = hero->full.mp * (is_a_healer(p, hero) ? HEALER_RESERVE_PERCENT : RESERVE_PERCENT) / 100;
    choice tech = best_tech(p, hero, true, mp_to_keep);
    choice attack = best_use(p, hero, (order){VERB_ATTACK, &hero->seat->def->attack}, 0);
    return tech.worth > attack.worth * WORTH_PERCENT / 100 ? tech.order : attack.order;
}
