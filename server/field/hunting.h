// hunting.h: the minds of the monster groups that hunt: wander, pursue, fight, flee.
#pragma once

#include "server/party/party.h"

void hunting_tick(party *p); // While the party is free to walk. It may begin a battle.
