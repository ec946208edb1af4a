// migrations.h: brings a game that was read from an older format up to the present one.
#pragma once

#include "server/campaign/save.h"

void save_migrate(saved_game *game, int from_format);
