// tactics.c: every move at every target is given a worth in HP, less what it costs, and the best is taken.
#include "client/bot/tactics.h"

#include "client/bot/upkeep.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/rules/area.h"

enum { HURT_PERCENT = 55, DYING_PERCENT = 33, DRAINED_PERCENT = 20, NEARLY_READY = GAUGE_FULL * 6 / 10 };

typedef struct {
    const client_state *state;
    const view *view;
    const wits *mind;
    const seat_view *hero;
    int64_t blow; // The party's mean attack: what a turn is worth.
    tactic best;
    int64_t best_worth;
} weighing;

// A move, and what it does to one target before armour and weak points.
typedef struct {
    verb verb;
    int32_t what;
    const move_entry *entry;
    int32_t damage, healing;
    int64_t cost;
} option;

static profile profile_of(const weighing *w, const seat_view *s) {
    return roster_profile(w->state, &w->state->sheets[s->hero]);
}

static bool heals(const weighing *w, const seat_view *s) { return upkeep_can_heal(w->state, s->hero); }

static bool is_helpful(const weighing *w, int32_t statuses) {
    for (int i = 0; i < w->state->status_count; i++)
        if (statuses >> i & 1 && w->state->statuses[i].helps) return true;
    return false;
}

static int64_t worth_to_ally(const weighing *w, const option *o, const actor_view *a) {
    if (a->id >= RECORD_FIRST_ACTOR + PARTY_SEATS) return 0;
    const seat_view *s = &w->view->seats[a->id - RECORD_FIRST_ACTOR];
    const move_entry *m = o->entry;
    if (m->aim == AIM_FALLEN_ALLY) return 12 * w->blow + o->healing;
    int64_t worth = m->cures & a->statuses ? w->blow : 0;
    if (w->mind->goes_all_out && is_helpful(w, m->inflicts & ~a->statuses)) worth += w->blow * 3 / 4;
    if (m->restores_mp && w->mind->goes_all_out && is_below(s->mp, s->mp_max, DRAINED_PERCENT))
        worth += w->blow * min_int(m->points, s->mp_max) / (heals(w, s) ? 4 : 6);
    if (!m->restores_hp || !is_below(s->hp, s->hp_max, m->aim == AIM_ALLY ? HURT_PERCENT : 100)) return worth;
    int urgency = is_below(s->hp, s->hp_max, DYING_PERCENT) ? 12 : is_below(s->hp, s->hp_max, HURT_PERCENT) ? 6 : 2;
    return worth + w->blow * urgency * min_int(o->healing, s->hp_max - s->hp) / max_int(1, s->hp_max);
}

static int64_t worth_at(const weighing *w, const option *o, const actor_view *target) {
    const view *v = w->view;
    const move_entry *m = o->entry;
    const actor_view *hero = view_actor(v, w->hero->actor);
    bool is_for_a_side = aim_is_at_a_side(m->aim);
    int64_t worth = -o->cost;
    for (const actor_view *a = v->actors; hero && a < END_OF(v->actors, v->actor_count); a++) {
        bool is_touched = is_for_a_side || a == target || area_covers(m->area, hero->at, target->at, a->at);
        if (!view_can_aim(a, m->aim) || !is_touched) continue;
        worth += a->flags & ACTOR_IS_FOE ? lore_damage(&w->mind->lore, m, a, o->damage) : worth_to_ally(w, o, a);
    }
    return worth;
}

// Of equal targets it takes the last, so that the party fells one at a time, and a boss's helpers before the boss.
static void weigh(weighing *w, option o) {
    for (int i = w->view->actor_count - 1; i >= 0; i--) {
        const actor_view *target = &w->view->actors[i];
        int64_t worth = view_can_aim(target, o.entry->aim) ? worth_at(w, &o, target) : 0;
        if (worth <= w->best_worth) continue;
        w->best = (tactic){o.verb, o.what, target->id};
        w->best_worth = worth;
    }
}

// MP grow dearer as they run out, and a healer's are dearest.
static int64_t mp_cost(const weighing *w, const seat_view *s, const move_entry *tech, const move_entry *used) {
    bool is_low = is_below(s->mp - tech->mp, s->mp_max, heals(w, s) ? 45 : 25);
    if (used->restores_hp) return tech->mp;
    if (is_low && heals(w, s)) return w->blow * tech->mp;
    return w->blow * tech->mp / (w->mind->goes_all_out ? 24 : is_low ? 4 : 6);
}

// The menus do not say whether a tech is a blow or a spell, so it hopes for the better until it has seen it land.
static void add_share(const weighing *w, const seat_view *s, const move_entry *tech, option *o) {
    profile p = profile_of(w, s);
    int32_t points = o->entry->points;
    o->healing += rules_spell_power(&p, points);
    if (points > 0) o->damage += max_int(rules_attack(&p, points), rules_spell_power(&p, points));
    o->cost += mp_cost(w, s, tech, o->entry);
}

static void weigh_techs(weighing *w) {
    for (int i = 0; i < w->state->tech_count; i++) {
        const move_entry *tech = &w->state->techs[i];
        if (tech->hero != w->hero->hero || !(w->hero->techs >> tech->slot & 1) || tech->mp > w->hero->mp) continue;
        option o = {VERB_TECH, i, tech};
        add_share(w, w->hero, tech, &o);
        weigh(w, o);
    }
}

static void weigh_items(weighing *w) {
    for (const bag_stack *stack = w->state->bag.stacks; stack < END_OF(w->state->bag.stacks, w->state->bag.count);
         stack++) {
        const move_entry *item = &w->state->items[stack->item];
        if (item->figures.class == ITEM_MEDICINE || item->figures.class == ITEM_DRINK)
            weigh(w, (option){VERB_ITEM, stack->item, item, .healing = item->points * HP_PER_POINT,
                              .cost = w->mind->goes_all_out ? w->blow / 2 : w->blow});
    }
}

// False unless all its heroes can pay, and are ready or nearly so. It costs each partner a turn.
static bool price_combo(const weighing *w, int32_t seats, option *o) {
    for (int i = 0; i < o->entry->tech_count; i++) {
        const move_entry *tech = &w->state->techs[o->entry->techs[i]];
        for (int seat = 0; seat < PARTY_SEATS; seat++) {
            const seat_view *s = &w->view->seats[seat];
            if (!(seats >> seat & 1) || s->hero != tech->hero) continue;
            if (s->mp < tech->mp || s->state > TURN_READY || s->gauge < NEARLY_READY) return false;
            add_share(w, s, tech, o);
            if (s != w->hero) o->cost += w->blow * 5 / 4;
        }
    }
    return true;
}

static void weigh_combos(weighing *w, int seat) {
    weighing later = *w;
    for (int i = 0; i < w->state->combo_count; i++) {
        int32_t seats;
        bool is_ready = roster_can_combine(w->state, w->view, seat, i, &seats);
        option o = {VERB_COMBO, i, &w->state->combos[i]};
        if (seats >> seat & 1 && price_combo(w, seats, &o)) weigh(is_ready ? w : &later, o);
    }
    w->best.can_wait = later.best_worth > w->best_worth;
}

static int64_t mean_attack(const weighing *w) {
    int64_t sum = 0;
    int count = 0;
    for (const seat_view *s = w->view->seats; s < w->view->seats + PARTY_SEATS; s++) {
        if (!s->taken) continue;
        profile p = profile_of(w, s);
        sum += rules_attack(&p, 0);
        count++;
    }
    return sum / max_int(1, count);
}

tactic tactics_choose(const client_state *state, const view *v, int seat, const wits *m) {
    for (int i = 0; i < PARTY_SEATS; i++)
        if (v->seats[i].proposal.asked >> seat & 1) return (tactic){VERB_ACCEPT, i};
    weighing w = {state, v, m, &v->seats[seat], .best = {VERB_GUARD}};
    w.blow = mean_attack(&w);
    profile hero = profile_of(&w, w.hero);
    weigh(&w, (option){VERB_ATTACK, .entry = &(move_entry){.aim = AIM_FOE}, .damage = 1 + rules_attack(&hero, 0)});
    if (m->attacks_only) return w.best;
    weigh_techs(&w);
    weigh_items(&w);
    weigh_combos(&w, seat);
    return w.best;
}
