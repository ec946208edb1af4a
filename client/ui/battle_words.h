// battle_words.h: what a battle's windows call its verbs and its fighters.
#pragma once

#include "client/core/client.h"
#include "client/ui/ui.h"

const char *verb_label(verb which); // A message id ...
const char *verb_about(verb which); // ... and another, for the verbs of the menu.

const char *seat_name(const ui *u, const seat_view *hero);   // As renamed, or translated.
const char *player_name(const ui *u, const seat_view *hero); // The hero's, if nobody holds it.

// "Ada, Bo and Cy", from a bit for each seat.
typedef const char *seat_namer(const ui *u, const seat_view *hero);
phrase seats_named(const ui *u, const view *v, int32_t seats, seat_namer *name_of);

phrase fighter_described(const ui *u, const view *v, const client_state *state, const actor_view *a); // With statuses.
