// play.c: hands each tick and each message to the part of the game that it concerns.
#include "server/party/play.h"

#include "server/battle/battle.h"
#include "server/field/roaming.h"
#include "server/field/walking.h"
#include "server/menus/sheets.h"
#include "server/menus/tasks.h"
#include "server/party/ballot.h"
#include "server/party/commons.h"
#include "server/party/requests.h"
#include "server/party/save_points.h"
#include "server/party/seating.h"
#include "server/rooms/handling.h"
#include "server/stage/staging.h"
#include "server/stage/story.h"
#include "server/stage/talk.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { MAX_BANKED_STEPS = 30 };

party *party_create(const party_desc *desc) {
    party *p = memory_alloc(1, sizeof *p);
    *p = (party){.adventure = desc->adventure,
                 .roll = desc->roll,
                 .commons = desc->commons,
                 .progress = desc->progress,
                 .slots = desc->slots,
                 .paused_by = NONE,
                 .log = desc->log,
                 .dice = {desc->seed},
                 .clock = STEPS_PER_TICK,
                 .sheets = memory_alloc(desc->adventure->hero_count, sizeof *p->sheets)};
    seating_begin(p);
    sheets_send_changes(p);
    return p;
}

void party_destroy(party *p) {
    if (!p) return;
    ballot_close(p);
    battle_destroy(p->battle);
    if (p->story) staging_destroy(p, p->story);
    seating_end(p);
    progress_free(&p->progress);
    slots_free(&p->slots);
    free(p->sheets);
    free(p);
}

// Steps are applied as they arrive, for as long as the bank lasts; the client repeats the rest.
void party_take_input(party *p, player *from, const input_frame *input) {
    if (input->epoch != from->epoch || input->first_step > from->input_ack) return;
    int32_t applied = from->input_ack - input->first_step;
    for (const input_run *run = input->runs; run < END_OF(input->runs, input->run_count); run++) {
        for (int32_t step = applied; step < run->steps; step++) {
            if (from->banked_steps == 0 || !party_can_walk(p, from)) return;
            from->banked_steps--;
            from->input_ack++;
            from->idle_turns = 0;
            walking_step(p, from->seat, run->buttons);
        }
        applied = max_int(0, applied - run->steps);
    }
}

void party_take_message(party *p, player *from, const message *m) {
    from->idle_turns = 0;
    switch (m->type) {
    case MESSAGE_INTERACT:
        if (party_can_act(p, from)) walking_interact(p, from->seat);
        break;
    case MESSAGE_ANSWER:
        talk_answer(from, m->answer);
        handling_answer(p, from, m->answer);
        ballot_vote(p, from, m->answer);
        break;
    case MESSAGE_COMMAND:
        if (!battle_command(p, from, &m->command))
            player_send(from, &(message){.type = MESSAGE_REJECTED, .command = m->command});
        break;
    case MESSAGE_POINT: battle_point(p, from, m->point); break;
    case MESSAGE_TASK: tasks_take(p, from, &m->task); break;
    case MESSAGE_CHAT: requests_chat(p, from, m->chat.line); break;
    case MESSAGE_REQUEST: requests_take(p, from, m->request); break;
    default: break;
    }
}

static void advance(party *p, int speed) {
    p->clock += STEPS_PER_TICK;
    if (p->clock % SECONDS(speed) == 0 && p->roll->play_seconds < INT32_MAX) p->roll->play_seconds++;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (party_is_first_on_its_map(p, s)) roaming_tick(s->where, p->clock, &p->dice);
    seating_tick(p);
    if (p->battle)
        battle_tick(p);
    else if (p->story)
        story_tick(p);
    else if (p->ballot)
        save_points_count_votes(p);
    else
        walking_tick(p, speed);
}

void party_tick(party *p, int ticks) {
    for (int tick = 0; tick < ticks && p->paused_by == NONE; tick++) advance(p, ticks);
    sheets_send_changes(p);
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        player *who = p->present[i];
        if (!who) continue;
        who->banked_steps = min_int(who->banked_steps + ticks * STEPS_PER_TICK, ticks * MAX_BANKED_STEPS);
        who->chat_debt = max_int(0, who->chat_debt - STEPS_PER_TICK);
        commons_update(p, who);
    }
}

const progress *party_progress_to_save(party *p) {
    if (!p->story && !p->battle) party_note_positions(p);
    return party_settled_progress(p);
}
