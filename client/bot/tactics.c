// tactics.c: raise the fallen, heal the weak, and otherwise fell one foe at a time.
#include "client/bot/tactics.h"

enum { WEAK_PERCENT = 40, TECH_PERCENT = 40 };

static int32_t first_target(const view *v, aim how) {
    for (int i = 0; i < v->actor_count; i++)
        if (view_can_aim(&v->actors[i], how)) return v->actors[i].id;
    return 0;
}

static int32_t weak_ally(const view *v) {
    for (const seat_view *s = v->seats; s < v->seats + PARTY_SEATS; s++)
        if (s->taken && s->hp > 0 && s->hp * 100 < s->hp_max * WEAK_PERCENT) return s->actor;
    return 0;
}

static bool find_tech(const client_state *state, const seat_view *hero, aim how, tactic *out) {
    for (int i = 0; i < state->tech_count; i++) {
        const move_entry *tech = &state->techs[i];
        if (tech->aim != how || tech->hero != hero->hero || !(hero->techs >> tech->slot & 1) || tech->mp > hero->mp)
            continue;
        *out = (tactic){VERB_TECH, i, out->target};
        return true;
    }
    return false;
}

static bool find_item(const client_state *state, aim how, tactic *out) {
    for (const bag_stack *stack = state->bag.stacks; stack < state->bag.stacks + state->bag.count; stack++) {
        if (state->items[stack->item].aim != how) continue;
        *out = (tactic){VERB_ITEM, stack->item, out->target};
        return true;
    }
    return false;
}

static bool find_help(const client_state *state, const seat_view *hero, aim how, int32_t target, tactic *out) {
    out->target = target;
    return target && (find_tech(state, hero, how, out) || find_item(state, how, out));
}

tactic tactics_choose(const client_state *state, const view *v, int seat, dice *d) {
    const seat_view *hero = &v->seats[seat];
    tactic t = {0};
    if (find_help(state, hero, AIM_FALLEN_ALLY, first_target(v, AIM_FALLEN_ALLY), &t)) return t;
    if (find_help(state, hero, AIM_ALLY, weak_ally(v), &t)) return t;
    t = (tactic){.verb = VERB_ATTACK, .target = first_target(v, AIM_FOE)};
    if (dice_check(d, TECH_PERCENT) && !find_tech(state, hero, AIM_ALL_FOES, &t)) find_tech(state, hero, AIM_FOE, &t);
    return t;
}
