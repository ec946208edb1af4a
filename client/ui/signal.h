// signal.h: the connection indicator: four bars, and the round trip or how long the server has been silent.
#pragma once

#include "client/core/health.h"
#include "client/ui/skin.h"

enum { SIGNAL_BARS = 4 };

int signal_bars(link_health health); // How many are lit. None once the silence is more than a keepalive's.
int signal_draw(const ui *u, link_health health, int y); // On the screen's right. Returns the y below it.
