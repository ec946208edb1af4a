// battle.h: an active-time battle, fought on the map where the monsters stand. A party has at most one.
#pragma once

#include "protocol/game/snapshot.h"
#include "server/party/party.h"

// Takes a checkpoint, interrupts everyone and gathers the party around a group on the starter's map. The member
// `tie_breaker` breaks the ties of its votes.
void battle_begin(party *p, seat *starter, int tie_breaker, const group_def *group);
void battle_tick(party *p);     // Ends the battle when it is over.
void battle_destroy(battle *b); // Only to drop a whole party. Accepts NULL.

// The progress from before the fight, until its outcome has been applied; otherwise NULL. Accepts NULL.
const progress *battle_checkpoint(const battle *b);

// Both are fine outside battle. False, with no change, if the rules forbid the command.
bool battle_command(party *p, const player *from, const command_message *command);
void battle_point(party *p, const player *from, point_message pointing);

// Fill in the fields that concern a battle.
void battle_describe_view(const party *p, int32_t *field);
void battle_describe_party(party *p, int32_t *field);
void battle_describe_seat(party *p, const seat *s, int32_t *field);
void battle_describe_proposals(const party *p, snapshot *out);
