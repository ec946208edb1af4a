// seating.c: arrivals, departures and the fourth seat.
#include "server/party/seating.h"

#include <string.h>

#include "server/field/actor.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/field/talk.h"
#include "server/party/ballot.h"

enum { USUAL_SEATS = 3 };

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

static seat *free_seat_for(party *p, const player *who) {
    seat *found = NULL;
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (!s->holder && (!found || strcmp(s->def->id, p->roll->members[who->member].hero) == 0)) found = s;
    if (found || p->battle || p->seat_count == PARTY_SEATS) return found;
    const seat *leader = party_leader(p);
    found = add_seat(p);
    if (found) heroes_place(p, found, leader->where->place, trail_behind(&p->trail, USUAL_SEATS).stance);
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
    if (!p->battle) heroes_place(p, s, s->where->place, actor_stance(&s->actor, p->clock));
    if (s == party_leader(p) && !p->battle) heroes_assemble(p);
}

void seating_update(party *p) {
    for (player *who = longest_watcher(p); who; who = longest_watcher(p)) {
        seat *s = free_seat_for(p, who);
        if (!s) break;
        take_seat(p, who, s);
    }
    if (!p->battle && p->seat_count == PARTY_SEATS && !p->seats[USUAL_SEATS].holder) remove_last_seat(p);
}

static void send_members(party *p) {
    message m = {.type = MESSAGE_MEMBERS, .members.count = p->roll->member_count};
    for (int i = 0; i < p->roll->member_count; i++) {
        TEXT_COPY(m.members.all[i].name, p->roll->members[i].name);
        m.members.all[i].online = p->present[i];
    }
    party_send(p, &m);
}

static void announce(party *p, notice_kind kind, const char *sentence, const player *who) {
    text words = text_of(sentence);
    text_add_literal(&words, who->name);
    party_notify(p, kind, words);
}

void seating_arrive(party *p, player *who) {
    announce(p, NOTICE_ARRIVAL, MESSAGE_ID("{1} is here."), who);
    who->party = p;
    who->member = roll_find(p->roll, &who->key);
    who->arrival = ++p->arrivals;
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
}

void seating_leave(party *p, player *who, bool on_purpose) {
    talk_abandon(p, who);
    seat *s = who->seat;
    bool led = s && s == party_leader(p);
    if (s) {
        s->holder = NULL;
        s->dropped_at = on_purpose ? 0 : p->clock;
        s->leaving_by = NULL;
        s->held_until = s->caught_up_with = 0;
    }
    p->present[who->member] = NULL;
    p->present_count--;
    who->party = NULL;
    who->seat = NULL;
    announce(p, NOTICE_NEWS, on_purpose ? MESSAGE_ID("{1} has left.") : MESSAGE_ID("{1} has lost the connection."),
             who);
    send_members(p);
    if (p->present_count == 0) {
        p->wants_save = true;
        return;
    }
    seating_update(p);
    if (led && !p->battle) heroes_line_up(p);
}
