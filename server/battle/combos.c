// combos.c: a dual or triple tech, from its proposal to the order that all its heroes share. Until then each stays
// ready and free to do something else, which drops the proposal.
#include "server/battle/fight.h"

enum { PROPOSAL_STEPS = SECONDS(5) };

static fighter *proposer_for(battle *b, const fighter *hero) {
    FOR_EACH_HERO (f, b)
        if ((f->proposal.asked | f->proposal.agreed) & fighter_bit(b, hero)) return f;
    return NULL;
}

// The tech that this hero brings to the combo, if it can bring one.
static const tech_def *part_of(const party *p, const fighter *hero, const combo_def *combo) {
    for (int i = 0; i < combo->tech_count; i++)
        if (orders_knows(p, hero, &p->adventure->techs[combo->techs[i]])) return &p->adventure->techs[combo->techs[i]];
    return NULL;
}

// Those who had agreed have spent their turn's command on that, and so get a new turn.
static void drop(party *p, fighter *proposer) {
    FOR_EACH_HERO (f, p->battle) {
        if (!(proposer->proposal.agreed & fighter_bit(p->battle, f)) || f->state != TURN_READY) continue;
        int32_t ready_at = f->ready_at;
        gauge_fill(p, f);
        f->ready_at = ready_at;
    }
    proposer->proposal = (proposal){0};
}

void combos_withdraw(party *p, const fighter *f) {
    fighter *proposer = proposer_for(p->battle, f);
    if (proposer) drop(p, proposer);
}

static void order_if_agreed(party *p, fighter *proposer) {
    proposal made = proposer->proposal;
    if (made.asked) return;
    FOR_EACH_HERO (f, p->battle) {
        if (!(made.agreed & fighter_bit(p->battle, f)) || part_of(p, f, made.combo)) continue;
        drop(p, proposer); // It has lost the MP meanwhile.
        return;
    }
    proposer->proposal = (proposal){0};
    FOR_EACH_HERO (f, p->battle)
        if (made.agreed & fighter_bit(p->battle, f))
            orders_give(p, f,
                        (order){VERB_COMBO, &made.combo->move, part_of(p, f, made.combo)->mp, made.target, proposer});
}

// A player answers for all the heroes that they command.
static void agree(party *p, fighter *proposer, const fighter *answering) {
    proposal *made = &proposer->proposal;
    FOR_EACH_HERO (f, p->battle) {
        int32_t bit = fighter_bit(p->battle, f);
        const player *commander = orders_commander(p, f);
        if (!(made->asked & bit) || (commander && commander != orders_commander(p, answering))) continue;
        made->asked &= ~bit;
        made->agreed |= bit;
        f->pointing_at = f->browser = 0;
    }
    order_if_agreed(p, proposer);
}

bool combos_propose(party *p, fighter *f, const combo_def *combo, fighter *target) {
    battle *b = p->battle;
    int32_t heroes = 0;
    int count = 0;
    FOR_EACH_HERO (partner, b) {
        if (partner->state != TURN_READY || !part_of(p, partner, combo) || proposer_for(b, partner)) continue;
        heroes |= fighter_bit(b, partner);
        count++;
    }
    if (count < combo->tech_count || !(heroes & fighter_bit(b, f))) return false;
    f->proposal = (proposal){combo, target, p->clock + PROPOSAL_STEPS, .asked = heroes};
    agree(p, f, f);
    return true;
}

bool combos_accept(party *p, fighter *f, fighter *proposer) {
    if (!(proposer->proposal.asked & fighter_bit(p->battle, f))) return false;
    agree(p, proposer, f);
    return true;
}

bool combos_decline(party *p, fighter *f, fighter *proposer) {
    if (proposer_for(p->battle, f) != proposer) return false;
    drop(p, proposer);
    return true;
}

void combos_tick(party *p) {
    FOR_EACH_HERO (f, p->battle)
        if (f->proposal.combo && p->clock >= f->proposal.ends_at) drop(p, f);
}
