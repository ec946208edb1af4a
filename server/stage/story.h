// story.h: a cutscene, which gathers the whole party. It happens once, and wholly or not at all: until it ends, saves
// hold the checkpoint from before it, and its end sets the flag that bears its script's name.
#pragma once

#include "server/field/instance.h"
#include "server/party/party.h"

bool story_is_due(const party *p, const cutscene *c);
void story_begin(party *p, seat *starter, const cutscene *c, extra *talked_to); // `talked_to` may be NULL.

// These are fine when there is none.
void story_tick(party *p);
void story_vote_to_skip(party *p, const player *who, bool skip);
void story_cancel(party *p); // Back to its checkpoint, so that it can happen again.
