// ballot.c: counting a party's answers.
#include "server/party/ballot.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { TEXT_PATIENCE_STEPS = SECONDS(8), VOTE_PATIENCE_STEPS = SECONDS(20) };

struct ballot {
    message shown;
    int tie_breaker;
    int votes[PARTY_MAX_MEMBERS];
    int32_t closes_at; // 0 until the first answer.
};

void ballot_open(party *p, const dialog_message *dialog, int tie_breaker) {
    if (!p->ballot) p->ballot = memory_alloc(1, sizeof *p->ballot);
    ballot *b = p->ballot;
    *b = (ballot){.shown = {.type = MESSAGE_DIALOG, .dialog = *dialog}, .tie_breaker = tie_breaker};
    b->shown.dialog.serial = ++p->dialogs;
    b->shown.dialog.shared = true;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) b->votes[i] = NONE;
    party_send(p, &b->shown);
}

void ballot_close(party *p) {
    if (!p->ballot) return;
    party_send(p, &(message){.type = MESSAGE_DIALOG});
    free(p->ballot);
    p->ballot = NULL;
}

void ballot_show(party *p, player *newcomer) {
    if (!p->ballot) return;
    p->ballot->votes[newcomer->member] = NONE;
    player_send(newcomer, &p->ballot->shown);
}

void ballot_vote(party *p, const player *voter, answer_message answer) {
    ballot *b = p->ballot;
    if (!b || answer.serial != b->shown.dialog.serial) return;
    int choices = b->shown.dialog.choice_count;
    if (answer.choice >= max_int(choices, 1)) return;
    b->votes[voter->member] = answer.choice;
    if (!b->closes_at && voter->seat) b->closes_at = p->clock + (choices ? VOTE_PATIENCE_STEPS : TEXT_PATIENCE_STEPS);
}

int ballot_result(const party *p) {
    const ballot *b = p->ballot;
    int weights[DIALOG_MAX_CHOICES] = {0};
    bool all_in = true;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        if (!party_waits_for(p, p->present[i])) continue;
        if (b->votes[i] == NONE)
            all_in = false;
        else
            weights[b->votes[i]] += i == b->tie_breaker ? 3 : 2; // The extra half vote only ever breaks a tie.
    }
    int winner = 0;
    for (int choice = 1; choice < DIALOG_MAX_CHOICES; choice++)
        if (weights[choice] > weights[winner]) winner = choice;
    bool is_late =
        b->closes_at && p->clock >= b->closes_at && (b->shown.dialog.choice_count > 0 || !p->roll->waits_for_all);
    return weights[winner] > 0 && (all_in || is_late) ? winner : NONE;
}
