// battle_proposal.c: finds the player's heroes among those that a proposal names.
#include "client/ui/battle_proposal.h"

// A player answers once for all their heroes, so one whose command has gone means that the answer is on its way.
static proposal_role role_in(const view *v, int proposer) {
    const proposal_view *made = &v->seats[proposer].proposal;
    proposal_role role = {made->open ? PART_ONLOOKER : PART_NONE, proposer};
    for (int i = 0; i < PARTY_SEATS; i++) {
        if (!v->seats[i].is_mine) continue;
        if (made->asked >> i & 1 && !v->seats[i].awaits_me) return (proposal_role){PART_ONLOOKER, proposer};
        if (made->asked >> i & 1) role = (proposal_role){PART_ASKED, proposer, i};
        if (made->agreed >> i & 1 && role.part != PART_ASKED) role = (proposal_role){PART_AGREED, proposer, i};
    }
    return role;
}

proposal_role proposal_role_of(const view *v) {
    proposal_role chief = {PART_NONE};
    for (int i = 0; i < PARTY_SEATS && v->mode == MODE_BATTLE; i++) {
        proposal_role role = role_in(v, i);
        if (role.part > chief.part) chief = role;
    }
    return chief;
}
