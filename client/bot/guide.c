// guide.c: a goal's steps are taken in order, and again from the top if the goal outlasts them.
#include "client/bot/guide.h"

#include "client/bot/escort.h"
#include "client/bot/shopping.h"
#include "client/bot/upkeep.h"
#include "client/bot/ways.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { MAX_LAPS = 4, MAX_LEGS = 60, MAX_TRIES = 3, REFUSAL_MS = 3000, AWAIT_FRIEND_MS = 3000 };

struct guide {
    const walkthrough *route;
    const route_line *ending;
    walker walker;
    escort escort;

    const route_line *goal, *step; // No step once the goal's have run out.
    const route_line *failed_step; // The last since the goal changed.
    int laps;                      // Of this goal ...
    int legs, tries, answers;      // ... and of this step.
    leg leg;
    const map *leg_map;

    bool knows_journal, has_retreated;
    bool awaits_outcome, was_refused;
    uint64_t tasks_resume_ms, waits_since_ms;
    error failure;
};

guide *guide_create(const walkthrough *r, const route_line *ending, atlas *maps) {
    guide *g = memory_alloc(1, sizeof *g);
    g->route = r;
    g->ending = ending;
    g->walker.atlas = maps;
    return g;
}

void guide_destroy(guide *g) {
    if (!g) return;
    walker_free(&g->walker);
    free(g);
}

int guide_line(const guide *g) { return g->step ? g->step->number : 0; }
const char *guide_failure(const guide *g) { return g->failure.message[0] ? g->failure.message : NULL; }

void guide_note_retreat(guide *g) { g->has_retreated = true; }

void guide_see(guide *g, const message *event) {
    if (event->type != MESSAGE_OUTCOME) return;
    g->awaits_outcome = false;
    g->was_refused = !event->outcome.done;
}

// Whatever holds the hero may move the story on, and a restart may move it back.
void guide_watch(guide *g, const client_state *state, const view *v) {
    if (v && !v->locked && !state->dialog.serial) return;
    g->knows_journal = false;
    g->escort = (escort){0};
    leg_hold(&g->leg, v ? v->mode : MODE_FIELD);
    if (v && v->mode == MODE_BATTLE) g->answers = 0;
    if (v) return;
    g->goal = NULL;
    g->awaits_outcome = false;
}

static int choice_labelled(const dialog_message *dialog, const char *label) {
    for (int i = 0; i < dialog->choice_count; i++)
        if (route_words_are_in(label, dialog->choices[i])) return i;
    return -1;
}

static bool is_at_step(const guide *g) {
    return g->step && g->leg.object && g->leg_map == atlas_map(g->walker.atlas, g->step->map);
}

// The last choice is the one that leaves. An object's menu can be cancelled, and is if it is another object's.
int guide_answer(guide *g, const dialog_message *dialog) {
    int last = max_int(0, dialog->choice_count - 1);
    for (int i = 0; dialog->shared && i < g->ending->word_count; i++)
        if (choice_labelled(dialog, g->ending->words[i]) >= 0) return choice_labelled(dialog, g->ending->words[i]);
    if (dialog->shared) return 0;
    if (dialog->cancellable && (!g->leg.object || strcmp(dialog->speaker, g->leg.label) != 0) && !g->leg.answered)
        return last;
    g->leg.answered = g->leg.tries > 0;
    if (dialog->choice_count == 0 || !is_at_step(g) || g->answers >= g->step->word_count)
        return dialog->cancellable ? last : 0;
    int choice = choice_labelled(dialog, g->step->words[g->answers++]);
    return choice >= 0 ? choice : last;
}

static bool is_told(const client_state *state, const char *words) {
    for (int i = 0; i < state->journal_count; i++)
        if (state->journal[i].kind >= JOURNAL_EVENT && route_words_are_in(words, state->journal[i].words.id))
            return true;
    return false;
}

static bool is_due(const route_line *step, const client_state *state, const view *v) {
    if (step->if_told[0] && !is_told(state, step->if_told)) return false;
    if (step->unless_told[0] && is_told(state, step->unless_told)) return false;
    return step->kind != LINE_REST || upkeep_needs_rest(v);
}

static void take_step_after(guide *g, const route_line *line, const client_state *state, const view *v) {
    do line = route_step_after(g->route, line);
    while (line && !is_due(line, state, v));
    g->step = line;
    g->legs = g->tries = 0;
    g->leg = (leg){0};
}

static bool give_up(guide *g, const char *goal) {
    error *err = &g->failure;
    if (!g->goal) return error_at(err, (source_pos){ROUTE_FILE}, "no goal matches the journal's: %s", goal);
    if (!g->failed_step)
        return error_at(err, (source_pos){ROUTE_FILE, g->goal->number}, "these steps do not get past: %s", goal);
    return error_at(err, (source_pos){ROUTE_FILE, g->failed_step->number}, "this step cannot be taken, towards: %s",
                    goal);
}

static bool find_step(guide *g, const client_state *state, const view *v) {
    const char *words = state->journal_count > 0 ? state->journal[0].words.id : "";
    const route_line *goal = route_goal(g->route, words);
    const route_line *defeat = route_defeat(g->route);
    if (g->has_retreated) {
        g->has_retreated = false;
        g->goal = defeat;
        if (defeat) take_step_after(g, defeat, state, v);
    }
    if (defeat && g->goal == defeat && g->step) return true;
    if (goal != g->goal) {
        g->goal = goal;
        g->step = g->failed_step = NULL;
        g->laps = 0;
    }
    if (g->step && goal) return true;
    if (!goal || g->laps++ == MAX_LAPS) return give_up(g, words);
    take_step_after(g, goal, state, v);
    return g->step;
}

static leg_aim aim_for_way(const map_object *way) {
    return map_object_is(way, "exit") || map_object_is(way, "trigger") ? LEG_ENTER : LEG_CONFIRM;
}

static leg_state begin_leg(guide *g, const view *v) {
    const route_line *step = g->step;
    const map *there = atlas_map(g->walker.atlas, step->map);
    if (there == v->map && !step->name[0]) return LEG_DONE;
    const map_object *o = there == v->map ? map_object_named(there, step->name)
                                          : ways_first(g->walker.atlas, g->route, v->map, walker_hero(v)->at, there);
    if (!o || g->legs++ == MAX_LEGS) return LEG_FAILED;
    leg_aim at_the_end = step->kind == LINE_FIGHT ? LEG_FIGHT : step->kind == LINE_WALK ? LEG_ENTER : LEG_CONFIRM;
    g->leg = (leg){o, there == v->map ? at_the_end : aim_for_way(o)};
    g->leg_map = v->map;
    g->walker.map = NULL; // The last leg may have opened a gate out of sight.
    g->answers = 0;
    return LEG_GOES_ON;
}

static int lead(guide *g, client *c, const view *v, instant now, dice *d) {
    const client_state *state = client_state_of(c);
    if (guide_failure(g) || !find_step(g, state, v) || v->party.leaves_by >= 0) return 0;
    int buttons = 0;
    leg_state result = LEG_DONE;
    if (!g->leg.object)
        result = begin_leg(g, v);
    else if (g->leg_map == v->map)
        result = leg_advance(&g->leg, &g->walker, c, v, now, d, &buttons);
    if (result == LEG_GOES_ON) return buttons;
    bool was_travelling = g->leg.object && !is_at_step(g);
    bool tries_again = was_travelling && (result == LEG_DONE || ++g->tries < MAX_TRIES);
    if (!tries_again && (was_travelling || result == LEG_FAILED)) g->failed_step = g->step;
    g->leg = (leg){0};
    if (!tries_again) take_step_after(g, g->step, state, v);
    return 0;
}

static int send_task(guide *g, client *c, task_message task) {
    client_task(c, task);
    g->awaits_outcome = true;
    g->waits_since_ms = 0;
    return 0;
}

// Before it buys or sells any more, friends put on what it has bought for them.
static int stand_at_counter(guide *g, client *c, const view *v, instant now) {
    const client_state *state = client_state_of(c);
    task_message task = {TASK_LEAVE};
    if (!g->waits_since_ms) g->waits_since_ms = now.game_ms;
    bool is_patient = now.game_ms < g->waits_since_ms + AWAIT_FRIEND_MS + 4 * now.lag_ms;
    if (state->counter.kind == COUNTER_SHOP && now.game_ms >= g->tasks_resume_ms) {
        if (!shopping_is_unworn(state, v))
            shopping_next(state, v, &task);
        else if (is_patient)
            return 0;
    }
    return send_task(g, c, task);
}

int guide_act(guide *g, client *c, const view *v, instant now, dice *d) {
    const client_state *state = client_state_of(c);
    bool is_at_counter = state->counter.kind != COUNTER_CLOSED;
    bool leads = v->party.leader == state->joined.member;
    if (g->was_refused) g->tasks_resume_ms = now.game_ms + REFUSAL_MS;
    g->was_refused = false;
    if (!walker_hero(v) || g->awaits_outcome || (v->locked && !is_at_counter)) return 0;
    task_message task;
    if (now.game_ms >= g->tasks_resume_ms && upkeep_next(state, v, &task)) return send_task(g, c, task);
    if (is_at_counter) return stand_at_counter(g, c, v, now);
    g->has_retreated &= leads;
    if (!leads) return escort_follow(&g->escort, c, v, now);
    if (g->knows_journal) return lead(g, c, v, now, d);
    // The journal has no last line, but it is whole once a task that was sent after it has been answered.
    client_request(c, REQUEST_JOURNAL, 0);
    g->knows_journal = true;
    return send_task(g, c, (task_message){TASK_LEAVE});
}
