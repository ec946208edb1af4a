// seating.c: which heroes are on the field, and who holds each.
#include "server/party/seats.h"

#include <string.h>

#include "server/campaign/hero.h"
#include "server/field/actor.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "shared/base/memory.h"

enum { USUAL_SEATS = 3 };

static bool is_seated(const party *p, const char *hero) {
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (strcmp(s->def->id, hero) == 0) return true;
    return false;
}

// Of the heroes who have been recruited and are not on the field: the one wanted, else the first; or NONE.
static int hero_in_reserve(const party *p, const char *wanted) {
    int found = NONE;
    for (int i = 0; i < p->progress.hero_count; i++) {
        const char *id = p->progress.heroes[i].id;
        if (hero_is_recruited(&p->progress.heroes[i], p->adventure, &p->progress) && !is_seated(p, id) &&
            (found == NONE || strcmp(id, wanted) == 0))
            found = i;
    }
    return found;
}

void seat_put_hero(party *p, seat *s, int hero) {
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
    seat_put_hero(p, s, hero);
    return s;
}

static void remove_last_seat(party *p) {
    const seat *last = &p->seats[--p->seat_count];
    p->sheets_are_due = true;
    instance_leave(last->where);
    instance_leave(last->kept);
}

void seating_begin(party *p) {
    for (seat *s = NULL; p->seat_count < USUAL_SEATS && (s = add_seat(p));) heroes_return(p, s);
}

void seating_end(party *p) {
    while (p->seat_count > 0) remove_last_seat(p);
}

// Behind the leader. False if no hero is left.
static bool bring_on_one_more(party *p) {
    const seat *leader = party_leader(p) ? party_leader(p) : p->seats;
    seat *added = add_seat(p);
    if (!added) return false;
    heroes_line_up_behind(p, leader);
    heroes_place(p, added, leader->where->place, trail_behind(&p->trail, p->seat_count - 1).stance);
    added->is_leaving = leader->is_leaving; // It must not be left behind in an area that the party is leaving.
    added->bound_for = leader->bound_for;
    added->held_until = leader->held_until;
    return true;
}

bool seat_is_claimed(const party *p, const seat *s) {
    for (int i = 0; i < p->roll->member_count; i++)
        if (strcmp(p->roll->members[i].hero, s->def->id) == 0) return true;
    return false;
}

static bool is_kept(const party *p, const seat *s) { return s->dropped_at && p->clock < s->dropped_at + ABSENCE_STEPS; }

// One that no member will come back for, if there is one. A player who is cut off keeps theirs a while, unless that
// would leave nobody to lead.
static seat *free_seat(party *p) {
    seat *found = NULL;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (!s->holder && !(is_kept(p, s) && party_leader(p)) &&
            (!found || (seat_is_claimed(p, found) && !seat_is_claimed(p, s))))
            found = s;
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

void seat_note_holder(party *p, const seat *s) {
    if (!s->holder) return;
    TEXT_COPY(p->roll->members[s->holder->member].hero, s->def->id);
    roll_claim(p->roll, s->holder->member, s->def->id);
    s->holder->wants_hero = NULL;
    p->sheets_are_due = true;
}

static void take_seat(party *p, player *who, seat *s) {
    who->seat = s;
    s->holder = who;
    s->dropped_at = 0;
    seat_note_holder(p, s);
    player_void_input(who);
    if (party_is_held(p) || s->is_leaving) return;
    heroes_settle(p, s);
    if (s == party_leader(p)) heroes_assemble(p);
}

static void take_own_seat(party *p, player *who) {
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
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
    seat_put_hero(p, spare, hero);
    heroes_settle(p, spare);
}

void seat_exchange(seat *a, seat *b) {
    seat was_a = *a;
    *a = *b;
    *b = was_a;
    b->actor.id = a->actor.id;
    a->actor.id = was_a.actor.id;
    for (seat *s = a; s; s = s == a ? b : NULL) {
        s->caught_up_with = 0;
        if (!s->holder) continue;
        s->holder->seat = s;
        player_void_input(s->holder);
    }
}

// With three players or fewer, the hero of one who has gone goes into reserve, and the fourth takes that seat.
static void retire_spare_hero(party *p) {
    seat *last = &p->seats[USUAL_SEATS];
    seat *spare = last;
    while (spare->holder || is_kept(p, spare)) {
        if (spare == p->seats) return;
        spare--;
    }
    if (spare != last) {
        if (!last->holder || !party_can_act(p, last->holder)) return;
        seat_exchange(spare, last);
    }
    remove_last_seat(p);
}

void seating_tick(party *p) {
    if (longest_watcher(p) || (p->seat_count == PARTY_SEATS && p->present_count < PARTY_SEATS)) seating_update(p);
}

void seating_update(party *p) {
    bool is_held = party_is_held(p);
    int wanted = p->present_count > USUAL_SEATS ? PARTY_SEATS : USUAL_SEATS;
    while (!is_held && p->seat_count < wanted && bring_on_one_more(p)) continue;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        if (!is_held && p->present[i] && !p->present[i]->seat) bring_on_own_hero(p, p->present[i]);
        take_own_seat(p, p->present[i]);
    }
    while (longest_watcher(p) && free_seat(p)) take_seat(p, longest_watcher(p), free_seat(p));
    if (!is_held && p->seat_count == PARTY_SEATS && p->present_count < PARTY_SEATS) retire_spare_hero(p);
}

void seat_vacate(player *who) {
    who->seat->holder = NULL;
    who->seat->caught_up_with = 0;
    who->seat = NULL;
    player_void_input(who);
}

void seating_hand_over(party *p, player *from, player *watcher) {
    seat *s = from->seat;
    seat_vacate(from);
    p->roll->members[from->member].hero[0] = '\0';
    take_seat(p, watcher, s);
    heroes_line_up(p);
    party_announce(p, NOTICE_NEWS, MESSAGE_ID("{1} takes a turn."), watcher);
}

void seating_exchange(party *p, player *who, seat *wanted) {
    seat *own = who->seat;
    player *holder = wanted->holder;
    seat_vacate(who);
    if (holder) seat_vacate(holder);
    if (holder) take_seat(p, holder, own);
    take_seat(p, who, wanted);
    heroes_line_up(p);
}

void seating_begin_again(party *p) {
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (s->holder) seat_vacate(s->holder);
    seating_end(p);
    seating_begin(p);
    seating_update(p);
}
