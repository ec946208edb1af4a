// requests.h: what a player can say to their party, and ask of it from the party panel.
#pragma once

#include "server/party/party.h"

void requests_chat(party *p, player *from, const char *line);
void requests_take(party *p, player *from, request_message request); // One that makes no sense now changes nothing.
