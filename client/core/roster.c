// roster.c: the rules, applied to what the client has been told.
#include "client/core/roster.h"

int roster_in_order(const client_state *state, int heroes[MAX_HEROES]) {
    int count = 0;
    for (int hero = 0; hero < state->hero_count; hero++) {
        if (!state->sheets[hero].is_recruited) continue;
        int at = count++;
        for (; at > 0 && state->sheets[heroes[at - 1]].rank > state->sheets[hero].rank; at--)
            heroes[at] = heroes[at - 1];
        heroes[at] = hero;
    }
    return count;
}

profile roster_profile(const client_state *state, const sheet_message *sheet) {
    profile p = {.is = sheet->is, .profession = sheet->profession, .level = rules_level(sheet->xp)};
    for (int i = 0; i < SKILLS; i++) p.trained[i] = sheet->trained[i];
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        if (sheet->gear[slot] != NO_ITEM) rules_put_on(&p, &state->items[sheet->gear[slot]].figures);
    return p;
}

bool roster_can_wear(const client_state *state, int hero, int item) {
    return item_class_is_worn(state->items[item].figures.class) && state->items[item].wearers >> hero & 1;
}

bool roster_knows(const client_state *state, int tech) {
    const sheet_message *sheet = &state->sheets[state->techs[tech].hero];
    return sheet->is_recruited && sheet->tech_points >= state->techs[tech].tech_points;
}

int32_t roster_count(const client_state *state, int item) {
    for (int i = 0; i < state->bag.count; i++)
        if (state->bag.stacks[i].item == item) return state->bag.stacks[i].count;
    return 0;
}

static int seat_that_knows(const view *v, const move_entry *tech) {
    for (int i = 0; i < PARTY_SEATS; i++)
        if (v->seats[i].taken && v->seats[i].hero == tech->hero && v->seats[i].techs >> tech->slot & 1) return i;
    return -1;
}

bool roster_can_combine(const client_state *state, const view *v, int seat, int combo, int32_t *seats) {
    const move_entry *entry = &state->combos[combo];
    int32_t needed = 0;
    bool all_can = true;
    *seats = 0;
    for (int i = 0; i < entry->tech_count; i++) {
        const move_entry *tech = &state->techs[entry->techs[i]];
        int partner = seat_that_knows(v, tech);
        if (partner < 0) return false;
        needed |= 1 << partner;
        all_can &= v->seats[partner].state == TURN_READY && v->seats[partner].mp >= tech->mp;
    }
    for (int i = 0; i < PARTY_SEATS; i++)
        all_can &= !((v->seats[i].proposal.asked | v->seats[i].proposal.agreed) & needed);
    *seats = needed;
    return all_can && needed >> seat & 1;
}
