// primer.h: the page that teaches Dewdrops.
#pragma once

#include "client/ui/skin.h"

void primer_draw(const ui *u);
