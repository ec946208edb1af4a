// shopping.h: what a bot does at a shop's counter: sell what is of no use, stock up, and spend the rest on gear.
#pragma once

#include "client/core/roster.h"

bool shopping_next(const client_state *state, const view *v, task_message *out); // False, and no change, when done.
bool shopping_is_unworn(const client_state *state, const view *v); // The bag has gear that a hero should put on.
