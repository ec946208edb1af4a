// talk.h: one player's private conversation with an NPC. It holds both of them, and nobody else.
#pragma once

#include "server/field/instance.h"
#include "server/party/party.h"

void talk_begin(party *p, player *who, extra *npc);
void talk_answer(party *p, player *who, answer_message answer); // Ignored unless it answers their open dialog.
void talk_abandon(party *p, player *who);                       // Ends it without its effects. Fine if there is none.
