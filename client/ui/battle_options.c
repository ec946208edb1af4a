// battle_options.c: draws a hero's lists from the catalogue and the bag.
#include "client/ui/battle_options.h"

#include <string.h>

#include "client/core/roster.h"
#include "shared/base/memory.h"

bool verb_has_options(verb which) { return which == VERB_TECH || which == VERB_ITEM || which == VERB_COMBO; }

const move_entry *verb_move(verb which, int32_t what, const client_state *state) {
    if (which == VERB_TECH && what < state->tech_count) return &state->techs[what];
    if (which == VERB_ITEM && what < state->item_count) return &state->items[what];
    return which == VERB_COMBO && what < state->combo_count ? &state->combos[what] : NULL;
}

int move_called(const move_entry *moves, int count, const char *label) {
    for (int i = 0; i < count; i++)
        if (strcmp(moves[i].label, label) == 0) return i;
    return -1;
}

static void offer(battle_options *list, battle_option option) {
    if (option.move->aim != AIM_NOTHING && list->count < MAX_OPTIONS) list->all[list->count++] = option;
}

static void list_techs(battle_options *list, const seat_view *hero, const client_state *state) {
    for (int i = 0; i < state->tech_count; i++) {
        const move_entry *tech = &state->techs[i];
        if (tech->hero == hero->hero && hero->techs >> tech->slot & 1)
            offer(list, (battle_option){i, tech, tech->mp, tech->mp <= hero->mp});
    }
}

static void list_items(battle_options *list, const client_state *state) {
    for (const bag_stack *stack = state->bag.stacks; stack < END_OF(state->bag.stacks, state->bag.count); stack++)
        if (stack->count > 0) offer(list, (battle_option){stack->item, &state->items[stack->item], stack->count, true});
}

static int32_t share_of(const seat_view *hero, const move_entry *combo, const client_state *state) {
    for (int i = 0; i < combo->tech_count; i++)
        if (state->techs[combo->techs[i]].hero == hero->hero) return state->techs[combo->techs[i]].mp;
    return 0;
}

static void list_combos(battle_options *list, int seat, const view *v, const client_state *state) {
    for (int i = 0; i < state->combo_count; i++) {
        const move_entry *combo = &state->combos[i];
        int32_t seats;
        bool can = roster_can_combine(state, v, seat, i, &seats);
        if (seats >> seat & 1)
            offer(list, (battle_option){i, combo, share_of(&v->seats[seat], combo, state), can, seats & ~(1 << seat)});
    }
}

battle_options battle_options_of(int seat, verb under, const view *v, const client_state *state) {
    battle_options list = {0};
    if (under == VERB_TECH) list_techs(&list, &v->seats[seat], state);
    if (under == VERB_ITEM) list_items(&list, state);
    if (under == VERB_COMBO) list_combos(&list, seat, v, state);
    return list;
}

int battle_options_find(const battle_options *list, int32_t what) {
    for (int row = 0; row < list->count; row++)
        if (list->all[row].what == what) return row;
    return -1;
}
