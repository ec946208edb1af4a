// party.c: what every part of the game asks of a party, and tells its players.
#include "server/party/party.h"

#include "server/battle/battle.h"
#include "server/campaign/hero.h"
#include "server/field/actor.h"
#include "server/field/instance.h"
#include "server/stage/staging.h"
#include "shared/base/memory.h"

static bool outranks(const party *p, const player *a, const player *b) {
    return party_is_idle(p, a) == party_is_idle(p, b) ? a->arrival < b->arrival : party_is_idle(p, b);
}

seat *party_leader(party *p) {
    seat *leader = NULL;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (s->holder && (!leader || outranks(p, s->holder, leader->holder))) leader = s;
    return leader;
}

const seat *party_watched(party *p, const player *who) { return who->seat ? who->seat : party_leader(p); }

bool party_can_walk(const party *p, const player *who) {
    return who->seat && !party_is_held(p) && p->paused_by == NONE && !who->seat->held_until && !who->handling &&
           !who->counter && !who->is_at_table && (!who->talk || who->talk->is_free);
}

bool party_can_act(const party *p, const player *who) { return party_can_walk(p, who) && !who->talk; }
bool party_is_idle(const party *p, const player *who) { return who->idle_turns >= IDLE_TURNS && p->present_count > 1; }
bool party_waits_for(const party *p, const player *who) { return who && who->seat && !party_is_idle(p, who); }

bool party_wishes_wait(const party *p, const player *who) {
    pace_wish wish = p->roll->members[who->member].pace;
    return wish == WISH_UNSAID ? p->present_count == 1 : wish == WISH_WAIT;
}

bool party_is_in_wait_mode(const party *p) {
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (party_waits_for(p, p->present[i]) && !party_wishes_wait(p, p->present[i])) return false;
    return true;
}

seat *party_seat_of(party *p, const hero_state *hero) {
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (seat_hero(p, s) == hero) return s;
    return NULL;
}

bool party_may_direct(party *p, const player *who, const hero_state *hero) {
    const seat *s = party_seat_of(p, hero);
    return !s || !s->holder || s->holder == who;
}

bool party_is_first_on_its_map(const party *p, const seat *s) {
    const seat *first = p->seats;
    while (first->where != s->where) first++;
    return first == s;
}

const seat *party_best_at(const party *p, skill which, const instance *on) {
    const seat *best = NULL;
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if ((!on || s->where == on) && (!best || rules_skill(&s->profile, which) > rules_skill(&best->profile, which)))
            best = s;
    return best;
}

const progress *party_settled_progress(const party *p) {
    const progress *checkpoint = p->story ? &p->story->checkpoint : battle_checkpoint(p->battle);
    return checkpoint ? checkpoint : &p->progress;
}

void party_refresh_seats(party *p) {
    p->sheets_are_due = true;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        s->profile = hero_profile(seat_hero(p, s), p->adventure);
        s->full = rules_full_vitals(&s->profile);
        s->techs = hero_techs(seat_hero(p, s), p->adventure);
    }
}

void party_send(party *p, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    bytes encoded = message_encode(m, space);
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i]) session_send_message(p->present[i]->session, encoded);
}

void party_notify(party *p, notice_kind kind, text words) {
    party_send(p, &(message){.type = MESSAGE_NOTICE, .notice = {kind, words}});
}

void party_announce(party *p, notice_kind kind, const char *sentence, const player *who) {
    text words = text_of(sentence);
    text_add_literal(&words, who->name);
    party_notify(p, kind, words);
}

void party_cue(party *p, cue_message cue) {
    cue.step = p->clock;
    party_send(p, &(message){.type = MESSAGE_CUE, .cue = cue});
}

void party_cue_on_map(party *p, const instance *on, cue_message cue) {
    cue.step = p->clock;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i] && party_watched(p, p->present[i])->where == on)
            player_send(p->present[i], &(message){.type = MESSAGE_CUE, .cue = cue});
}

void party_show_on_map(party *p, const instance *on, cue_kind kind, const char *name, const record *actor) {
    cue_message cue = {.kind = kind, .actor = actor->id, .amount = actor->field[ACTOR_FACING]};
    TEXT_COPY(cue.name, name);
    if (name[0]) party_cue_on_map(p, on, cue);
}

void party_send_bag(party *p) {
    message m = {.type = MESSAGE_BAG};
    for (int i = 0; i < p->progress.bag.count; i++) {
        const tally *stack = &p->progress.bag.all[i];
        int item = adventure_item(p->adventure, stack->id);
        if (item != NONE) m.bag.stacks[m.bag.count++] = (bag_stack){item, stack->count};
    }
    party_send(p, &m);
}

// Heroes in reserve go with the first, so that a party is always all in one area.
void party_note_positions(party *p) {
    const seat *first = p->seats;
    progress_put_heroes(
        &p->progress, p->adventure,
        (destination){(int)(first->where->place - p->adventure->places), actor_stance(&first->actor, p->clock)});
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        hero_state *hero = seat_hero(p, s);
        TEXT_COPY(hero->map, s->where->place->id);
        hero->stance = actor_stance(&s->actor, p->clock);
        motion_nearest_fit(&s->where->place->map->ground, &hero->stance.at); // A follower may be cutting a corner.
    }
}
