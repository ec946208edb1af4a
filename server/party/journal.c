// journal.c: the journal's lines.
#include "server/party/journal.h"

#include "server/rooms/rooms.h"

enum { UNHEARD_STEPS = SECONDS(SILENCE_MS / 1000 + 1) };

// A cutscene's entries do not count until it has happened.
static const tallies *entries(const party *p) { return &party_settled_progress(p)->journal; }

void journal_welcome(party *p, player *who) {
    int seen = p->roll->members[who->member].events_seen;
    int count = entries(p)->count;
    who->marks = (journal_marks){
        .missed_from = seen, .missed_to = count, .unread = count > seen, .told = count, .seen_before = seen};
    if (who->marks.unread)
        player_notify(who, NOTICE_NEWS,
                      text_of(MESSAGE_ID("The story went on while you were away: see the *journal*.")));
}

void journal_announce(party *p) {
    int count = entries(p)->count;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        journal_marks *marks = p->present[i] ? &p->present[i]->marks : NULL;
        if (!marks || marks->told == count) continue;
        if (count > marks->told)
            player_notify(p->present[i], NOTICE_NEWS, text_of(MESSAGE_ID("New in the *journal*.")));
        marks->told = count;
        marks->told_at = p->clock;
        marks->seen_before = p->roll->members[i].events_seen;
        if (!marks->unread) p->roll->members[i].events_seen = count;
    }
}

void journal_cut_off(party *p, const player *who) {
    if (who->marks.told_at && p->clock <= who->marks.told_at + UNHEARD_STEPS)
        p->roll->members[who->member].events_seen = who->marks.seen_before;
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

// The author lists events in the story's order, which a party need not meet them in.
static const char *next_goal(const party *p) {
    const adventure *a = p->adventure;
    for (int i = a->event_count - 1; i >= 0; i--)
        if (a->events[i].goal[0] && tally_get(entries(p), a->events[i].id)) return a->events[i].goal;
    return a->first_goal;
}

void journal_send(party *p, player *who) {
    send_line(who, JOURNAL_GOAL, text_of(next_goal(p)));
    send_whereabouts(p, who);
    for (int i = 0; i < entries(p)->count; i++) {
        bool missed = i >= who->marks.missed_from && i < who->marks.missed_to;
        if (event_at(p, i)) send_line(who, missed ? JOURNAL_MISSED : JOURNAL_EVENT, text_of(event_at(p, i)->words));
    }
    who->marks.unread = false;
    p->roll->members[who->member].events_seen = who->marks.seen_before = entries(p)->count;
}
