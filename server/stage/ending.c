// ending.c: credits, last words and New Game+.
#include "server/stage/ending.h"

#include "server/party/save_points.h"

#define ENDING_FLAG "ending"

enum { ENDING_STEPS = SECONDS(60) };

// Always with the step of its first showing, by which a client knows one that it has seen.
static void send_ending(const party *p, player *who) {
    message m = {.type = MESSAGE_CUE, .cue = {.kind = CUE_CREDIT, .step = p->ending.step}};
    for (int i = 0; i < p->adventure->credit_count; i++) {
        m.cue.words = text_of(p->adventure->credits[i]);
        player_send(who, &m);
    }
    m.cue.kind = CUE_ENDING;
    m.cue.words = text_of(p->ending.last_words);
    TEXT_COPY(m.cue.name, p->ending.id);
    player_send(who, &m);
}

void ending_show(party *p, const char *id, const char *last_words) {
    p->ending = (shown_ending){p->clock, id, last_words};
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i]) send_ending(p, p->present[i]);
}

void ending_welcome(const party *p, player *who) {
    if (p->ending.step && p->clock < p->ending.step + ENDING_STEPS) send_ending(p, who);
}

void ending_note_arrival(party *p, const place *room) {
    if (room - p->adventure->places != p->adventure->last_place || tally_get(&p->progress.flags, ENDING_FLAG) ||
        !progress_set_flag(&p->progress, ENDING_FLAG, 1))
        return;
    ending_show(p, room->id, p->adventure->last_words);
    p->story_moved = p->wants_save = true;
}

void ending_begin_again(party *p) {
    progress fresh = progress_begin_again(&p->progress, p->adventure, &p->dice);
    save_points_replace_game(p, &fresh);
    progress_free(&fresh);
}
