// save_points.h: slots, which stand beside the automatic save: filled at a save point, and loaded by a vote.
#pragma once

#include "server/party/party.h"

bool save_points_under(const party *p, const seat *s);
void save_points_note_step(party *p, const seat *s, point from); // Chimes, if the step has reached one.
void save_points_show(const party *p, player *who, bool opens);

slot_entry save_points_describe(const progress *kept, const adventure *a);

void save_points_save(party *p, player *who, int slot); // For a player who can act. Refused away from a save point.
void save_points_propose_load(party *p, player *who, int slot); // Someone who is alone needs no vote.
void save_points_count_votes(party *p);                         // Each tick, while that vote is open.

// Outside battles and cutscenes. The game as it is goes into the last slot first.
void save_points_load(party *p, int slot); // One that is used.
void save_points_replace_game(party *p, const progress *with);
