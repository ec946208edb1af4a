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

enum { USUAL_SEATS = 3, GONE_STEPS = SECONDS(15), RETURNING_STEPS = SECONDS(3) };

static bool is_seated(const party *p, const char *hero) {
    for (const seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (strcmp(s->def->id, hero) == 0) return true;
    return false;
}

// Of the heroes that this adventure knows and who are not on the field: the one wanted, else the first; or NONE.
static int hero_in_reserve(const party *p, const char *wanted) {
    int found = NONE;
    for (int i = 0; i < p->progress.hero_count; i++) {
        const char *id = p->progress.heroes[i].id;
        if (adventure_hero(p->adventure, id) != NONE && !is_seated(p, id) && (found == NONE || strcmp(id, wanted) == 0))
            found = i;
    }
    return found;
}

static void put_in_seat(party *p, seat *s, int hero) {
    s->hero = hero;
    s->def = &p->adventure->heroes[adventure_hero(p->adventure, p->progress.heroes[hero].id)];
    s->actor.field[ACTOR_LABEL] = s->def->label;
    party_refresh_seats(p);
}

// Without a place to stand yet. NULL if no hero is left.
static seat *add_seat(party *p) {
    int hero = hero_in_reserve(p, "");
    if (hero == NONE) return NULL;
    seat *s = &p->seats[p->seat_count];
    *s = (seat){.actor = actor_make(RECORD_FIRST_ACTOR + p->seat_count, NAME_NONE, NAME_NONE, 0)};
    p->seat_count++;
    put_in_seat(p, s, hero);
    return s;
}

static void remove_last_seat(party *p) {
    const seat *last = &p->seats[--p->seat_count];
    instance_leave(last->where);
    instance_leave(last->kept);
}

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

// A player whose own hero is in reserve brings it on, in place of the last that nobody holds.
static void bring_on_own_hero(party *p, const player *who) {
    const char *own = p->roll->members[who->member].hero;
    int hero = hero_in_reserve(p, own);
    seat *spare = p->seats + p->seat_count - 1;
    while (spare > p->seats && spare->holder) spare--;
    if (hero == NONE || strcmp(p->progress.heroes[hero].id, own) != 0 || spare->holder || spare->is_leaving) return;
    put_in_seat(p, spare, hero);
    heroes_settle(p, spare);
}

// With three players or fewer, the hero of one who has gone goes into reserve, and the fourth takes that seat.
static void retire_spare_hero(party *p) {
    seat *last = &p->seats[USUAL_SEATS];
    seat *spare = last;
    while (spare->holder || (spare->dropped_at && p->clock < spare->dropped_at + GONE_STEPS)) {
        if (spare == p->seats) return;
        spare--;
    }
    if (spare != last) {
        if (!last->holder || !party_can_act(p, last->holder)) return;
        seat retiring = *spare;
        *spare = *last;
        *last = retiring;
        spare->actor.id = retiring.actor.id;
        spare->holder->seat = spare;
        player_void_input(spare->holder);
    }
    remove_last_seat(p);
}

void seating_update(party *p) {
    bool is_held = party_is_held(p);
    if (!is_held && p->seat_count == USUAL_SEATS && p->present_count > USUAL_SEATS) add_fourth_seat(p);
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        if (!is_held && p->present[i] && !p->present[i]->seat) bring_on_own_hero(p, p->present[i]);
        take_own_seat(p, p->present[i]);
    }
    while (longest_watcher(p) && free_seat(p)) take_seat(p, longest_watcher(p), free_seat(p));
    if (!is_held && p->seat_count == PARTY_SEATS && p->present_count < PARTY_SEATS) retire_spare_hero(p);
}

static void vacate(player *who) {
    who->seat->holder = NULL;
    who->seat->caught_up_with = 0;
    who->seat = NULL;
    player_void_input(who);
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
    p->roll->members[from->member].hero[0] = '\0';
    take_seat(p, watcher, s);
    heroes_line_up(p);
    party_announce(p, NOTICE_NEWS, MESSAGE_ID("{1} takes a turn."), watcher);
}

void seating_leave(party *p, player *who, bool on_purpose) {
    player_interrupt(p, who);
    commons_leave(p, who);
    story_vote_to_skip(p, who, false);
    if (!on_purpose) journal_cut_off(p, who);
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
