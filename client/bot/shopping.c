// shopping.c: one sale or one purchase at a time.
#include "client/bot/shopping.h"

#include "client/bot/upkeep.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { HEALINGS_KEPT = 2, REVIVALS_KEPT = 2, CURES_KEPT = 1 }; // A healing is all of one hero's HP, or MP.

static int32_t best_gain(const client_state *state, const view *v, int item) {
    int32_t best = 0;
    for (const seat_view *s = v->seats; s < v->seats + PARTY_SEATS; s++)
        if (s->taken) best = max_int(best, upkeep_gear_gain(state, s->hero, item));
    return best;
}

bool shopping_is_unworn(const client_state *state, const view *v) {
    for (int i = 0; i < state->bag.count; i++)
        if (best_gain(state, v, state->bag.stacks[i].item) > 0) return true;
    return false;
}

static bool find_sale(const client_state *state, task_message *out) {
    for (const bag_stack *stack = state->bag.stacks; stack < END_OF(state->bag.stacks, state->bag.count); stack++) {
        const item_figures *item = &state->items[stack->item].figures;
        int32_t price = rules_selling_price(item, state->counter.appraising);
        if (price == 0 || (!item_class_is_worn(item->class) && item->class != ITEM_VALUABLE)) continue;
        *out = (task_message){TASK_SELL, .what = stack->item, .count = stack->count, .price = price};
        return true;
    }
    return false;
}

static bool do_the_same(const move_entry *a, const move_entry *b) {
    return a->figures.class == b->figures.class && a->aim == b->aim && a->restores_hp == b->restores_hp &&
           a->restores_mp == b->restores_mp && a->cures == b->cures;
}

// Weak remedies are for between fights, and do not count towards the stock of stronger ones.
static bool is_short_of(const client_state *state, const seat_view *first, const move_entry *ware) {
    int32_t count = 0;
    int64_t points = 0;
    for (const bag_stack *stack = state->bag.stacks; stack < END_OF(state->bag.stacks, state->bag.count); stack++) {
        const move_entry *held = &state->items[stack->item];
        if (!do_the_same(held, ware) || held->points < ware->points) continue;
        count += stack->count;
        points += (int64_t)stack->count * held->points;
    }
    if (ware->aim == AIM_FALLEN_ALLY) return count < REVIVALS_KEPT;
    if (ware->restores_mp) return points < first->mp_max;
    if (ware->restores_hp) return points * HP_PER_POINT < (int64_t)HEALINGS_KEPT * first->hp_max;
    return ware->cures && count < CURES_KEPT;
}

// Gear by what it adds for its price; but first supplies, the strongest before the others.
static int64_t appeal_of(const client_state *state, const view *v, int item) {
    const move_entry *ware = &state->items[item];
    if (ware->figures.class == ITEM_MEDICINE || ware->figures.class == ITEM_DRINK)
        return is_short_of(state, &v->seats[0], ware) ? (int64_t)INT32_MAX + ware->points : 0;
    int64_t gain = best_gain(state, v, item);
    return gain > 1 ? 1 + gain * gain * 1000 / (ware->figures.price + 1) : 0;
}

bool shopping_next(const client_state *state, const view *v, task_message *out) {
    if (find_sale(state, out)) return true;
    int64_t best = 0;
    for (const int32_t *ware = state->counter.wares; ware < END_OF(state->counter.wares, state->counter.count);
         ware++) {
        int32_t price = state->items[*ware].figures.price;
        int64_t appeal = price <= v->gold ? appeal_of(state, v, *ware) : 0;
        if (appeal <= best) continue;
        best = appeal;
        *out = (task_message){TASK_BUY, .what = *ware, .count = 1, .price = price};
    }
    return best > 0;
}
