// seats.h: single steps on seats, shared by seating.c, attendance.c and ranks.c.
#pragma once

#include "server/party/seating.h"

void seat_put_hero(party *p, seat *s, int hero); // An index in the progress.
void seat_note_holder(party *p, const seat *s);  // The roll remembers their hero, and who took it first.
void seat_vacate(player *who);
bool seat_is_claimed(const party *p, const seat *s); // Its hero is the last that some member held.

// Each hero takes its holder and its place on the map along. Neither is in a conversation, which points at its seat.
void seat_exchange(seat *a, seat *b);
