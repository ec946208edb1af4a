// tasks.h: what players do through their menus, in shops and at trainers.
#pragma once

#include "server/party/party.h"

void tasks_take(party *p, player *from, const task_message *task); // Always answered. A refusal changes nothing.

void counter_open(party *p, player *who, const counter_def *counter); // For a player who can act.
void counter_close(player *who);                                      // Fine if they are at none.
