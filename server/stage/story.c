// story.c: the life of a cutscene.
#include "server/stage/story.h"

#include "server/field/heroes.h"
#include "server/party/ballot.h"
#include "server/party/interrupt.h"
#include "server/party/seating.h"
#include "server/stage/ending.h"
#include "server/stage/staging.h"
#include "shared/base/memory.h"

bool story_is_due(const party *p, const cutscene *c) {
    return c->script != NONE && !tally_get(&p->progress.flags, p->adventure->scripts[c->script].id) &&
           progress_meets(&p->progress, &c->condition);
}

void story_begin(party *p, seat *starter, const cutscene *c, extra *talked_to) {
    party_interrupt(p);
    party_note_positions(p);
    p->story = staging_create(p, starter, c->script, false);
    progress_copy(&p->story->checkpoint, &p->progress);
    if (talked_to) staging_meet(p, p->story, talked_to);
    staging_gather(p, p->story);
}

// One that has not happened must not start again under the heroes' feet.
static void end(party *p, bool happened, const progress *back_to) {
    int script = (int)(p->story->script - p->adventure->scripts);
    progress restored = {0};
    if (back_to) progress_copy(&restored, back_to);
    ballot_close(p);
    staging_destroy(p, p->story);
    p->story = NULL;
    if (back_to) heroes_restore(p, &restored);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count) && !happened; s++) {
        s->in_trigger = true;
        s->where->scene_was_tried |= s->where->place->on_entry.script == script;
    }
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) instance_calm_packs(s->where, p->clock);
    progress_free(&restored);
    party_send_bag(p);
    heroes_line_up(p);
    seating_update(p);
    p->wants_save = true;
}

void story_cancel(party *p) {
    if (p->story) end(p, false, &p->story->checkpoint);
}

static void end_well(party *p, bool happened) {
    sequel next = scene_sequel(p->story->scene);
    end(p, happened, NULL);
    if (next.ending) ending_show(p, next.ending->id, next.ending->words);
    if (next.begins_again) ending_begin_again(p);
}

static bool all_want_to_skip(const party *p) {
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (party_waits_for(p, p->present[i]) && !(p->story->skippers >> i & 1)) return false;
    return p->story->skippers != 0;
}

void story_tick(party *p) {
    if (!p->story) return;
    p->story->skipping |= all_want_to_skip(p);
    scene_state state = staging_tick(p, p->story);
    if (state == SCENE_FINISHED && !progress_set_flag(&p->progress, p->story->script->id, 1)) state = SCENE_FAILED;
    if (state == SCENE_FAILED)
        story_cancel(p);
    else if (state != SCENE_DIRECTS)
        end_well(p, state == SCENE_FINISHED);
}

void story_vote_to_skip(party *p, const player *who, bool skip) {
    if (p->story) p->story->skippers = (p->story->skippers & ~(1 << who->member)) | (skip && who->seat) << who->member;
}
