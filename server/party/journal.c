// journal.c: the journal's lines.
#include "server/party/journal.h"

#include "server/rooms/rooms.h"

// A cutscene's entries do not count until it has happened.
static const tallies *entries(const party *p) { return &party_settled_progress(p)->journal; }

void journal_welcome(party *p, player *who) {
    member *m = &p->roll->members[who->member];
    who->missed_from = m->events_seen;
    who->missed_to = m->events_seen = entries(p)->count;
    if (who->missed_to > who->missed_from)
        player_notify(who, NOTICE_NEWS,
                      text_of(MESSAGE_ID("The story went on while you were away: see the *journal*.")));
}

void journal_announce(party *p) {
    int count = entries(p)->count;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        if (!p->present[i]) continue;
        if (count > p->roll->members[i].events_seen)
            player_notify(p->present[i], NOTICE_NEWS, text_of(MESSAGE_ID("New in the *journal*.")));
        p->roll->members[i].events_seen = count;
    }
}

static const event_def *event_at(const party *p, int index) {
    int def = FIND(p->adventure->events, p->adventure->event_count, entries(p)->all[index].id);
    return def == NONE ? NULL : &p->adventure->events[def];
}

static void send_line(player *who, journal_kind kind, text words) {
    player_send(who, &(message){.type = MESSAGE_JOURNAL, .journal = {kind, words}});
}

static void send_whereabouts(const party *p, player *who) {
    const adventure *a = p->adventure;
    int room = JOURNAL_MAX_LINES - ADVENTURE_MAX_EVENTS - 1;
    for (int i = 0; i < a->object_count && room > 0; i++) {
        const object_state *o = progress_object(&p->progress, a->objects[i].id);
        if (!a->objects[i].is_story || o->place != OBJECT_DROPPED) continue;
        text words = rooms_about(p, MESSAGE_ID("*{2}*: {1} was left there."), i);
        text_add_message(&words, a->names[a->places[adventure_place(a, o->map)].title]);
        send_line(who, JOURNAL_WHEREABOUTS, words);
        room--;
    }
}

void journal_send(party *p, player *who) {
    const char *goal = p->adventure->first_goal;
    for (int i = 0; i < entries(p)->count; i++)
        if (event_at(p, i) && event_at(p, i)->goal[0]) goal = event_at(p, i)->goal;
    send_line(who, JOURNAL_GOAL, text_of(goal));
    send_whereabouts(p, who);
    for (int i = 0; i < entries(p)->count; i++) {
        bool missed = i >= who->missed_from && i < who->missed_to;
        if (event_at(p, i)) send_line(who, missed ? JOURNAL_MISSED : JOURNAL_EVENT, text_of(event_at(p, i)->words));
    }
}
