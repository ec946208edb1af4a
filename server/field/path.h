// path.h: finding a way round obstacles, nearby.
#pragma once

#include "shared/motion/motion.h"

// The spot to walk straight to next. That is `from` itself if no way within PATH_REACH_PIXELS leads any nearer.
enum { PATH_REACH_PIXELS = 320 };
point path_next(const ground *g, point from, point to);
