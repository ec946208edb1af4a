// seating.c: arrivals, departures and the fourth seat.
#include "server/party/seating.h"

#include <string.h>

#include "server/field/actor.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/party/ballot.h"
#include "server/party/commons.h"
#include "server/party/interrupt.h"
#include "server/party/journal.h"
#include "server/stage/story.h"

enum { USUAL_SEATS = 3, SETTLING_STEPS = SECONDS(10), RETURNING_STEPS = SECONDS(3) };

// Seats the next hero of the roster that this adventure knows, without a place to stand.
static seat *add_seat(party *p) {
    int hero = p->seat_count ? p->seats[p->seat_count - 1].hero + 1 : 0;
    for (; hero < p->progress.hero_count; hero++) {
        int def = adventure_hero(p->adventure, p->progress.heroes[hero].id);
        if (def == NONE) continue;
        seat *s = &p->seats[p->seat_count];
        *s = (seat){.def = &p->adventure->heroes[def], .hero = hero};
        s->actor = actor_make(RECORD_FIRST_ACTOR + p->seat_count++, s->def->sprite, s->def->label, 0);
        party_refresh_seats(p);
        return s;
    }
    return NULL;
}

static void remove_last_seat(party *p) { instance_leave(p->seats[--p->seat_count].where); }

void seating_begin(party *p) {
    for (seat *s = NULL; p->seat_count < USUAL_SEATS && (s = add_seat(p));) heroes_return(p, s);
}

void seating_end(party *p) {
    while (p->seat_count > 0) remove_last_seat(p);
}

static void add_fourth_seat(party *p) {
    const seat *leader = party_leader(p) ? party_leader(p) : p->seats;
    seat *added = add_seat(p);
    if (!added) return;
    heroes_line_up_behind(p, leader);
    heroes_place(p, added, leader->where->place, trail_behind(&p->trail, USUAL_SEATS).stance);
    added->is_leaving = leader->is_leaving; // It must not be left behind in an area that the party is leaving.
    added->bound_for = leader->bound_for;
    added->held_until = leader->held_until;
}

static bool is_claimed(const party *p, const seat *s) {
    for (int i = 0; i < p->roll->member_count; i++)
        if (strcmp(p->roll->members[i].hero, s->def->id) == 0) return true;
    return false;
}

// One that no member will come back for, if there is one.
static seat *free_seat(party *p) {
    seat *found = NULL;
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (!s->holder && (!found || (is_claimed(p, found) && !is_claimed(p, s)))) found = s;
    return found;
}

static player *longest_watcher(const party *p) {
    player *found = NULL;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        player *who = p->present[i];
        if (who && !who->seat && (!found || who->arrival < found->arrival)) found = who;
    }
    return found;
}

static void take_seat(party *p, player *who, seat *s) {
    who->seat = s;
    s->holder = who;
    s->dropped_at = 0;
    TEXT_COPY(p->roll->members[who->member].hero, s->def->id);
    player_void_input(who);
    if (party_is_held(p) || s->is_leaving) return;
    heroes_settle(p, s);
    if (s == party_leader(p)) heroes_assemble(p);
}

static void take_own_seat(party *p, player *who) {
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (who && !who->seat && !s->holder && strcmp(s->def->id, p->roll->members[who->member].hero) == 0)
            take_seat(p, who, s);
}

void seating_update(party *p) {
    if (!party_is_held(p) && p->seat_count == USUAL_SEATS && p->present_count > USUAL_SEATS) add_fourth_seat(p);
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) take_own_seat(p, p->present[i]);
    while (longest_watcher(p) && free_seat(p)) take_seat(p, longest_watcher(p), free_seat(p));
    if (!party_is_held(p) && p->seat_count == PARTY_SEATS && !p->seats[USUAL_SEATS].holder) remove_last_seat(p);
}

static void vacate(player *who) {
    who->seat->holder = NULL;
    who->seat->caught_up_with = 0;
    who->seat = NULL;
    player_void_input(who);
}

// Friends come back from a restart in any order. One who has only just had to make do with another hero chooses again.
static void reopen_choices(party *p) {
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        player *who = p->present[i];
        if (!who || !who->came_for[0] || p->clock > who->arrived_at + SETTLING_STEPS || !party_can_act(p, who))
            continue;
        if (strcmp(who->seat->def->id, who->came_for) == 0) continue;
        TEXT_COPY(p->roll->members[i].hero, who->came_for);
        vacate(who);
    }
}

static void send_members(party *p) {
    message m = {.type = MESSAGE_MEMBERS, .members.count = p->roll->member_count};
    for (int i = 0; i < p->roll->member_count; i++) {
        TEXT_COPY(m.members.all[i].name, p->roll->members[i].name);
        m.members.all[i].online = p->present[i];
    }
    party_send(p, &m);
}

void seating_arrive(party *p, player *who) {
    party_announce(p, NOTICE_ARRIVAL, MESSAGE_ID("{1} is here."), who);
    who->party = p;
    who->member = roll_find(p->roll, &who->key);
    who->arrival = ++p->arrivals;
    who->arrived_at = p->clock;
    TEXT_COPY(who->came_for, p->roll->members[who->member].hero);
    reopen_choices(p);
    for (seat *s = p->seats; s < p->seats + p->seat_count && p->present_count == 0; s++)
        if (is_claimed(p, s)) s->awaits_holder_until = p->clock + RETURNING_STEPS;
    p->present[who->member] = who;
    p->present_count++;
    player_void_input(who);

    message joined = {.type = MESSAGE_JOINED, .joined.member = who->member};
    TEXT_COPY(joined.joined.party, p->roll->name);
    memcpy(joined.joined.code, p->roll->code, PARTY_CODE_BYTES);
    player_send(who, &joined);
    send_members(p);
    party_send_bag(p);
    seating_update(p);
    ballot_show(p, who);
    journal_welcome(p, who);
}

void seating_hand_over(party *p, player *from, player *watcher) {
    seat *s = from->seat;
    vacate(from);
    p->roll->members[from->member].hero[0] = watcher->came_for[0] = '\0';
    take_seat(p, watcher, s);
    heroes_line_up(p);
    party_announce(p, NOTICE_NEWS, MESSAGE_ID("{1} takes a turn."), watcher);
}

void seating_leave(party *p, player *who, bool on_purpose) {
    player_interrupt(p, who);
    commons_leave(p, who);
    story_vote_to_skip(p, who, false);
    seat *s = who->seat;
    bool led = s && s == party_leader(p);
    if (s) {
        s->dropped_at = on_purpose ? 0 : p->clock;
        vacate(who);
    }
    p->present[who->member] = NULL;
    p->present_count--;
    who->party = NULL;
    party_announce(p, NOTICE_NEWS,
                   on_purpose ? MESSAGE_ID("{1} has left.") : MESSAGE_ID("{1} has lost the connection."), who);
    send_members(p);
    if (p->present_count == 0) {
        p->wants_save = true;
        p->paused_by = NONE;
        p->countdown = (countdown){0};
        return;
    }
    seating_update(p);
    if (led && !party_is_held(p)) heroes_line_up(p);
}
