// signs.h: the little animated pictures of statuses.
#pragma once

#include "client/ui/ui.h"
#include "protocol/game/catalog.h"

enum { SIGN_SIZE = 18 };

// A row centred on `bottom`, for the statuses of `known` whose bits are set. More than `room` take turns.
void signs_draw(const ui *u, const status_entry *known, int32_t statuses, int room, SDL_Point bottom);
