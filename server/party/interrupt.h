// interrupt.h: ending what players are doing on their own, without loss, when something else needs their heroes.
#pragma once

#include "server/party/party.h"

void player_interrupt(party *p, player *who); // Their conversation or menu.
void party_interrupt(party *p);               // Everyone's, every walk and journey, and the countdown.
