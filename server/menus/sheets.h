// sheets.h: keeping each client's sheets of the heroes up to date.
#pragma once

#include "server/party/party.h"

void sheets_send_changes(party *p);              // If `sheets_are_due`: those that differ from what was last sent.
void sheets_welcome(party *p, player *newcomer); // All of them, as they were last sent.
