// save.h: a whole campaign as one msgpack record. docs/architecture.md gives the format.
#pragma once

#include "server/campaign/progress.h"
#include "server/campaign/roll.h"

enum { SAVE_FORMAT = 2 };

// Replaces what `out` held. `kept` is NULL to leave the slots out.
void save_encode(const adventure *a, const roll *r, const progress *p, const slots *kept, buffer *out);

typedef struct {
    roll roll;
    progress progress;
    slots slots;
} saved_game;

void saved_game_free(saved_game *game);

typedef enum { SAVE_OK, SAVE_DAMAGED, SAVE_TOO_NEW, SAVE_OTHER_ADVENTURE } save_verdict;

// Fills `out`, settled for this adventure. Otherwise leaves it empty, and `err` names the cause.
save_verdict save_decode(unpacker *u, bytes body, const adventure *a, saved_game *out, error *err);
bool save_is_damaged(unpacker *u, bytes body); // It would open in no adventure, and in no later version.
