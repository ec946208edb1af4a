// talk.h: one player's private conversation with an NPC. What it changes reaches the party together, when it ends.
#pragma once

#include "server/field/instance.h"
#include "server/party/party.h"

void talk_begin(party *p, player *who, extra *npc);

// These are fine when the player is in none.
void talk_tick(party *p, player *who);
void talk_answer(player *who, answer_message answer); // Ignored unless it answers their open dialog.
void talk_abandon(party *p, player *who);             // Ends it now: with all of its effects, or none.
