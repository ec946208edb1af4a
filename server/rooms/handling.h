// handling.h: the menus through which one player looks around and handles objects. They hold that hero, and nobody
// else.
#pragma once

#include "server/party/party.h"

// For a player who can walk.
void handling_open_object(party *p, player *who, int object); // Offers its verbs.
void handling_open_belongings(party *p, player *who);

// These are fine when the player has none open.
void handling_answer(party *p, player *who, answer_message answer);
void handling_close(player *who);
