// news.h: what a table tells those who are at it.
#pragma once

#include "server/arena/table.h"

void news_send(player *to, const arena_message *m);
void news_send_moves(const table *t); // To those who know the wells.

// Once the moves are sent and forgotten: the table if it has changed, and whole wells to those who lack them.
void news_send_changes(table *t);
