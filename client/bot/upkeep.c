// upkeep.c: gear first, then healing by tech, then from the bag.
#include "client/bot/upkeep.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { HURT_PERCENT = 70, DRAINED_PERCENT = 25, RESTED_PERCENT = 85, DRINKS_FOR_THE_HEALER = 2 };

static int32_t worth_of(const client_state *state, int item) {
    if (item == NO_ITEM) return 0;
    const item_figures *gear = &state->items[item].figures;
    int32_t worth = gear->points * (gear->class == ITEM_WEAPON ? 12 : 10) + (gear->class == ITEM_RING);
    for (int i = 0; i < ROLLED_CHARACTERISTICS; i++) worth += 2 * gear->bonus.all[i];
    return worth;
}

int32_t upkeep_gear_gain(const client_state *state, int hero, int item) {
    if (!roster_can_wear(state, hero, item)) return 0;
    int worn = state->sheets[hero].gear[state->items[item].figures.class];
    return max_int(0, worth_of(state, item) - worth_of(state, worn));
}

static bool leads(const client_state *state, const view *v) { return v->party.leader == state->joined.member; }

static bool is_mine(const client_state *state, const view *v, const seat_view *s) {
    return s->taken && (s->member == state->joined.member || (s->member < 0 && leads(state, v)));
}

static bool find_gear(const client_state *state, const view *v, task_message *out) {
    int32_t best = 0;
    for (const seat_view *s = v->seats; s < v->seats + PARTY_SEATS; s++) {
        for (int i = 0; is_mine(state, v, s) && i < state->bag.count; i++) {
            int32_t gain = upkeep_gear_gain(state, s->hero, state->bag.stacks[i].item);
            if (gain > best) *out = (task_message){TASK_EQUIP, s->hero, state->bag.stacks[i].item};
            best = max_int(best, gain);
        }
    }
    return best > 0;
}

// The sheets are newer than the seats, so nobody is healed twice.
static bool would_help(const move_entry *remedy, const sheet_message *sheet, const seat_view *s) {
    if (remedy->use != USE_ON_HERO || remedy->aim != AIM_ALLY) return false;
    return remedy->cures & sheet->statuses ||
           (remedy->restores_hp && is_below(sheet->vitals.hp, s->hp_max, HURT_PERCENT));
}

static int tech_to_help(const client_state *state, const seat_view *caster, const seat_view *patient) {
    for (int i = 0; caster->taken && i < state->tech_count; i++) {
        const move_entry *tech = &state->techs[i];
        if (tech->hero == caster->hero && roster_knows(state, i) && tech->mp <= state->sheets[caster->hero].vitals.mp &&
            would_help(tech, &state->sheets[patient->hero], patient))
            return i;
    }
    return -1;
}

bool upkeep_can_heal(const client_state *state, int hero) {
    for (int i = 0; i < state->tech_count; i++)
        if (state->techs[i].hero == hero && state->techs[i].restores_hp) return true;
    return false;
}

static int cheapest_remedy(const client_state *state, const seat_view *patient) {
    const sheet_message *sheet = &state->sheets[patient->hero];
    bool is_drained = is_below(sheet->vitals.mp, patient->mp_max, DRAINED_PERCENT);
    int32_t kept = upkeep_can_heal(state, patient->hero) ? 0 : DRINKS_FOR_THE_HEALER;
    int best = NO_ITEM;
    for (const bag_stack *stack = state->bag.stacks; stack < END_OF(state->bag.stacks, state->bag.count); stack++) {
        const move_entry *item = &state->items[stack->item];
        bool refreshes = is_drained && item->restores_mp && stack->count > kept;
        if (item->figures.class != ITEM_FOOD && (would_help(item, sheet, patient) || refreshes) &&
            (best == NO_ITEM || item->figures.price < state->items[best].figures.price))
            best = stack->item;
    }
    return best;
}

static bool find_care(const client_state *state, const view *v, const seat_view *patient, task_message *out) {
    for (const seat_view *caster = v->seats; caster < v->seats + PARTY_SEATS; caster++) {
        int tech = tech_to_help(state, caster, patient);
        if (tech < 0) continue;
        *out = (task_message){TASK_CAST, caster->hero, tech, patient->hero};
        return is_mine(state, v, caster);
    }
    *out = (task_message){TASK_USE, .what = cheapest_remedy(state, patient), .other = patient->hero};
    return leads(state, v) && out->what != NO_ITEM;
}

bool upkeep_next(const client_state *state, const view *v, task_message *out) {
    if (find_gear(state, v, out)) return true;
    for (const seat_view *s = v->seats; s < v->seats + PARTY_SEATS; s++)
        if (s->taken && find_care(state, v, s, out)) return true;
    return false;
}

bool upkeep_needs_rest(const view *v) {
    for (const seat_view *s = v->seats; s < v->seats + PARTY_SEATS; s++)
        if (is_below(s->hp, s->hp_max, RESTED_PERCENT) || is_below(s->mp, s->mp_max, RESTED_PERCENT)) return true;
    return false;
}
