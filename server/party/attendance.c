// attendance.c: members who arrive, leave or are removed, and what everyone is told of it.
#include "server/party/seats.h"

#include <string.h>

#include "server/field/heroes.h"
#include "server/menus/sheets.h"
#include "server/party/ballot.h"
#include "server/party/commons.h"
#include "server/party/interrupt.h"
#include "server/party/journal.h"
#include "server/stage/ending.h"
#include "server/stage/story.h"
#include "shared/base/memory.h"

enum { RETURNING_STEPS = SECONDS(3) };

static void send_members(party *p) {
    message m = {.type = MESSAGE_MEMBERS, .members.count = p->roll->member_count};
    for (int i = 0; i < p->roll->member_count; i++) {
        TEXT_COPY(m.members.all[i].name, p->roll->members[i].name);
        m.members.all[i].online = p->present[i];
    }
    party_send(p, &m);
}

static void send_joined(const party *p, player *who) {
    message m = {.type = MESSAGE_JOINED, .joined.member = who->member};
    TEXT_COPY(m.joined.party, p->roll->name);
    memcpy(m.joined.code, p->roll->code, PARTY_CODE_BYTES);
    player_send(who, &m);
}

void party_forget_member(party *p, int index) {
    roll_remove(p->roll, index);
    memmove(&p->present[index], &p->present[index + 1], (PARTY_MAX_MEMBERS - 1 - index) * sizeof *p->present);
    p->present[PARTY_MAX_MEMBERS - 1] = NULL;
    p->paused_by = p->paused_by == index ? NONE : p->paused_by - (p->paused_by > index);
    p->countdown = (countdown){0};
    p->wants_save = p->sheets_are_due = true;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        if (!p->present[i]) continue;
        p->present[i]->member = i;
        send_joined(p, p->present[i]);
        player_void_input(p->present[i]);
    }
    send_members(p);
}

void seating_arrive(party *p, player *who) {
    party_announce(p, NOTICE_ARRIVAL, MESSAGE_ID("{1} is here."), who);
    who->party = p;
    who->member = roll_find(p->roll, &who->key);
    who->arrival = ++p->arrivals;

    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count) && p->present_count == 0; s++)
        if (seat_is_claimed(p, s)) s->awaits_holder_until = p->clock + RETURNING_STEPS;
    p->present[who->member] = who;
    p->present_count++;
    player_void_input(who);

    send_joined(p, who);
    send_members(p);
    party_send_bag(p);
    sheets_welcome(p, who);
    seating_update(p);
    sheets_send_changes(p);
    ballot_show(p, who);
    journal_welcome(p, who);
    ending_welcome(p, who);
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
        seat_vacate(who);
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
        if (on_purpose) p->ending = (shown_ending){0};
        return;
    }
    seating_update(p);
    if (led && !party_is_held(p)) heroes_line_up(p);
}
