// play.c: hands each tick and each message to the part of the game that it concerns.
#include "server/party/play.h"

#include "server/battle/battle.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/field/talk.h"
#include "server/party/ballot.h"
#include "server/party/seating.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    MAX_BANKED_STEPS = 30,
    CHAT_COST_STEPS = SECONDS(1),
    CHAT_MAX_DEBT_STEPS = 5 * CHAT_COST_STEPS,
};

party *party_create(const party_desc *desc) {
    party *p = memory_alloc(1, sizeof *p);
    *p = (party){.adventure = desc->adventure,
                 .roll = desc->roll,
                 .progress = desc->progress,
                 .log = desc->log,
                 .dice = {desc->seed},
                 .clock = STEPS_PER_TICK};
    seating_begin(p);
    return p;
}

void party_destroy(party *p) {
    if (!p) return;
    ballot_close(p);
    battle_destroy(p->battle);
    seating_end(p);
    progress_free(&p->progress);
    free(p);
}

// Steps are applied as they arrive, for as long as the bank lasts; the client repeats the rest.
void party_take_input(party *p, player *from, const input_frame *input) {
    if (input->epoch != from->epoch || input->first_step > from->input_ack) return;
    int32_t applied = from->input_ack - input->first_step;
    for (const input_run *run = input->runs; run < input->runs + input->run_count; run++) {
        for (int32_t step = applied; step < run->steps; step++) {
            if (from->banked_steps == 0 || !party_can_walk(p, from)) return;
            from->banked_steps--;
            from->input_ack++;
            heroes_step(p, from->seat, run->buttons);
        }
        applied = max_int(0, applied - run->steps);
    }
}

static void chat(party *p, player *from, const char *line) {
    if (from->chat_debt >= CHAT_MAX_DEBT_STEPS) {
        player_notify(from, NOTICE_TROUBLE, text_of(MESSAGE_ID("Not sent: you are chatting too fast.")));
        return;
    }
    from->chat_debt += CHAT_COST_STEPS;
    message heard = {.type = MESSAGE_HEARD};
    TEXT_COPY(heard.chat.from, from->name);
    TEXT_COPY(heard.chat.line, line);
    party_send(p, &heard);
}

void party_take_message(party *p, player *from, const message *m) {
    switch (m->type) {
    case MESSAGE_INTERACT:
        if (party_can_walk(p, from)) heroes_interact(p, from->seat);
        break;
    case MESSAGE_ANSWER:
        talk_answer(p, from, m->answer);
        ballot_vote(p, from, m->answer);
        break;
    case MESSAGE_COMMAND:
        if (!battle_command(p, from, &m->command))
            player_send(from, &(message){.type = MESSAGE_REJECTED, .command = m->command});
        break;
    case MESSAGE_POINT: battle_point(p, from, m->point); break;
    case MESSAGE_CHAT: chat(p, from, m->chat.line); break;
    default: break;
    }
}

static bool is_first_on_its_map(const party *p, const seat *s) {
    const seat *first = p->seats;
    while (first->where != s->where) first++;
    return first == s;
}

void party_tick(party *p, int ticks) {
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        player *who = p->present[i];
        if (!who) continue;
        who->banked_steps = min_int(who->banked_steps + ticks * STEPS_PER_TICK, ticks * MAX_BANKED_STEPS);
        who->chat_debt = max_int(0, who->chat_debt - STEPS_PER_TICK);
    }
    for (int tick = 0; tick < ticks; tick++) {
        p->clock += STEPS_PER_TICK;
        for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
            if (is_first_on_its_map(p, s)) instance_tick(s->where, p->clock, &p->dice);
        if (p->battle)
            battle_tick(p);
        else
            heroes_tick(p, ticks);
    }
}

const progress *party_progress_to_save(party *p) {
    const progress *checkpoint = battle_checkpoint(p->battle);
    if (checkpoint) return checkpoint;
    if (!p->battle) party_note_positions(p);
    return &p->progress;
}
