// ending.c: credits, last words and New Game+.
#include "server/stage/ending.h"

#include "server/party/save_points.h"

#define ENDING_FLAG "ending"

void ending_show(party *p, const char *id, const char *last_words) {
    for (int i = 0; i < p->adventure->credit_count; i++)
        party_cue(p, (cue_message){.kind = CUE_CREDIT, .words = text_of(p->adventure->credits[i])});
    cue_message cue = {.kind = CUE_ENDING, .words = text_of(last_words)};
    TEXT_COPY(cue.name, id);
    party_cue(p, cue);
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
