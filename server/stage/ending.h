// ending.h: the end of an adventure, and beginning it again.
#pragma once

#include "server/party/party.h"

void ending_show(party *p, const char *id, const char *last_words); // After the credits.
void ending_welcome(const party *p, player *who);      // Shows them one of the last minute, which they may have missed.
void ending_note_arrival(party *p, const place *room); // The first time in the arrival room, it is reached.
void ending_begin_again(party *p);                     // The game that this replaces is kept, as by loading a slot.
