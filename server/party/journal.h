// journal.h: the story so far, the next goal, and what a returning player missed.
#pragma once

#include "server/party/party.h"

void journal_welcome(party *p, player *who);       // On arrival.
void journal_announce(party *p);                   // Tells those present if it has grown.
void journal_cut_off(party *p, const player *who); // News from just before a connection was found lost never arrived.
void journal_send(party *p, player *who);
