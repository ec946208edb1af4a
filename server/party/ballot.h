// ballot.h: a dialog that the whole party answers. Text goes on when all have confirmed, or 8 s after the first unless
// the party has chosen to wait. A choice goes by majority, and closes 20 s after its first vote. Watchers, and players
// who are idle or absent, are not waited for.
#pragma once

#include "server/party/party.h"

void ballot_open(party *p, const dialog_message *dialog, int tie_breaker); // A member's index. Replaces any other.
void ballot_close(party *p);                                               // Fine if there is none.
void ballot_show(party *p, player *newcomer);
void ballot_vote(party *p, const player *voter, answer_message answer); // Ignored unless it answers this ballot.
int ballot_result(const party *p);                                      // The choice, or NONE while it is undecided.
