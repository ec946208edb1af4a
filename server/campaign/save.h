// save.h: a whole campaign as one msgpack record. docs/architecture.md gives the format.
#pragma once

#include "server/campaign/progress.h"
#include "server/campaign/roll.h"

enum { SAVE_FORMAT = 1 };

void save_encode(const adventure *a, const roll *r, const progress *p, buffer *out); // Replaces what `out` held.

typedef enum { SAVE_OK, SAVE_DAMAGED, SAVE_TOO_NEW, SAVE_OTHER_ADVENTURE } save_verdict;

// Fills the empty `r` and `p`, settled for this adventure. Otherwise leaves them empty, and `err` names the cause.
save_verdict save_decode(unpacker *u, bytes body, const adventure *a, roll *r, progress *p, error *err);
