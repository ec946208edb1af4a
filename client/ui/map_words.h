// map_words.h: writes a map's text objects, in the game's font.
#pragma once

#include "client/render/scene.h"
#include "client/ui/ui.h"

scribe map_words_scribe(const ui *u); // Borrows it.
