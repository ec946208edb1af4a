// battle_options.h: the techs, items and combos that a hero can pick from in battle.
#pragma once

#include "client/core/client.h"

enum { MAX_OPTIONS = BAG_MAX_STACKS };

typedef struct {
    int32_t what; // Its index in the catalogue.
    const move_entry *move;
    int32_t figure;   // The MP that this hero would pay, or how many of an item there are.
    bool affordable;  // For a combo, all its heroes are ready and can pay.
    int32_t partners; // Of a combo: a bit for the seat of each of its other heroes.
} battle_option;

typedef struct {
    int count;
    battle_option all[MAX_OPTIONS];
} battle_options;

bool verb_has_options(verb which);
const move_entry *verb_move(verb which, int32_t what, const client_state *state); // NULL if there is none such.

int move_called(const move_entry *moves, int count, const char *label); // Its index, or -1.

// Items are in the bag's order. What has no use in battle is left out.
battle_options battle_options_of(int seat, verb under, const view *v, const client_state *state);
int battle_options_find(const battle_options *list, int32_t what); // Its row, or -1.
