// board_text.h: a board written down: up to 13 lines of 6 of `.RGBYPO`, top row first. O is garbage.
#pragma once

#include "shared/base/error.h"
#include "shared/puzzle/board.h"

enum { BOARD_TEXT_MAX_BYTES = 4096 };

// Blank lines, spaces, letter case and a byte-order mark make no difference. A drop with nothing under it is an error.
bool board_parse(bytes written, const char *file, board *out, error *err);
