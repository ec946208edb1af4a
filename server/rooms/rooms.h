// rooms.h: the rules of rooms: what a deed on an object does, and the actions that follow from it.
#pragma once

#include "server/party/party.h"

enum { MAX_CARRIED = DIALOG_MAX_CHOICES - 2 }; // A menu lists them all, with two more choices.

text rooms_about(const party *p, const char *sentence, int object); // With the object as {1}.
bool rooms_carried(const party *p, int object);
bool rooms_at_hand(const party *p, const seat *s, int object); // Carried, or in the hero's reach.
bool rooms_offers(const party *p, const seat *s, int object, deed what);

// Does an offered deed, by the room's command if one applies, and returns what to tell the player. `with` is NONE
// unless it is DEED_USE.
dialog_message rooms_do(party *p, const seat *s, deed what, int object, int with);

// After the story has moved: fires the actions of every map that a hero is on, and brings those maps up to date.
void rooms_settle(party *p);
