// well.c: a well's phases: steering, settling and popping, and the garbage that passes through its tray.
#include "shared/puzzle/well.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    FREE_FALL_UNITS = 1, // A step.
    SOFT_DROP_UNITS = 8,
    REPEAT_EVERY_STEPS = 2,
    ALL_CLEAR_GARBAGE = 30,
    MARGIN_STAGE_STEPS = 16 * 60,
};

well well_begin(uint32_t seed, int seat) {
    return (well){.pair = pair_entering(), .columns = {(uint64_t)(seat + 1) << 32 | seed}};
}

int32_t well_points_per_garbage(int32_t at_step) {
    static const int32_t stages[] = {52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1};
    if (at_step < MARGIN_STEPS) return WELL_POINTS_PER_GARBAGE;
    return stages[min_int((at_step - MARGIN_STEPS) / MARGIN_STAGE_STEPS, COUNT_OF(stages) - 1)];
}

int32_t well_fall_height(int32_t steps) { return steps * (steps + 8) / 6; }

int32_t well_fall_steps(int rows) {
    int32_t steps = 0;
    while (well_fall_height(steps) < rows * ROW_UNITS) steps++;
    return steps;
}

static void add_garbage(int32_t *count, int32_t more) { *count = min_int(*count + more, GARBAGE_MAX); }
static void add_score(well *w, int32_t points) { w->score = min_int(w->score + points, WELL_MAX_SCORE); }

void well_threaten(well *w, int from_seat, int32_t garbage) { add_garbage(&w->tray.looming[from_seat], garbage); }

void well_release(well *w, int from_seat) {
    add_garbage(&w->tray.arriving[w->step % GARBAGE_DELAY_STEPS], w->tray.looming[from_seat]);
    w->tray.looming[from_seat] = 0;
}

int32_t well_waiting_garbage(const well *w) {
    int32_t all = w->tray.ready;
    for (int i = 0; i < GARBAGE_DELAY_STEPS; i++) all += w->tray.arriving[i];
    for (int i = 0; i < MATCH_SEATS; i++) all += w->tray.looming[i];
    return all;
}

static void cancel(int32_t *waiting, int32_t *garbage) {
    int32_t both = min_int(*waiting, *garbage);
    *waiting -= both;
    *garbage -= both;
}

// Returns the excess. What would fall soonest goes first, so news of later garbage never changes what falls before it.
static int32_t offset(well *w, int32_t garbage) {
    cancel(&w->tray.ready, &garbage);
    for (int i = 1; i <= GARBAGE_DELAY_STEPS; i++)
        cancel(&w->tray.arriving[(w->step + i) % GARBAGE_DELAY_STEPS], &garbage);
    for (int i = 0; i < MATCH_SEATS; i++) cancel(&w->tray.looming[i], &garbage);
    return garbage;
}

static void enter_phase(well *w, well_phase phase) {
    w->phase = phase;
    w->phase_steps = 0;
    if (phase != WELL_SETTLING) w->fallen = (cell_grid){0};
    if (phase != WELL_POPPING) w->popping = (cell_set){0};
}

static void eliminate(well *w, well_events *events) {
    enter_phase(w, WELL_OUT);
    events->amount[WELL_ELIMINATED] = 1;
}

static void let_fall(well *w, board_cell to, int kind, int from_row) {
    if (to.row >= BOARD_ROWS) return;
    w->drops.at[to.column][to.row] = (uint8_t)kind;
    w->fallen.at[to.column][to.row] = (uint8_t)(1 + max_int(from_row - to.row, 0));
}

static void land(well *w, drop_pair colours, well_events *events) {
    board_cell cells[2];
    pair_landing(&w->drops, w->pair.column, w->pair.side, cells);
    int row = w->pair.height / ROW_UNITS;
    let_fall(w, cells[0], colours.pivot, row);
    let_fall(w, cells[1], colours.partner, row + partner_offset(w->pair.side).row);
    w->took_garbage = false;
    enter_phase(w, WELL_SETTLING);
    events->amount[WELL_LANDED] = 1;
}

static int direction_of(int buttons, int minus, int plus) { return !!(buttons & plus) - !!(buttons & minus); }

// A direction charges in every phase, so one held through a chain moves the next pair at once.
static int take_slide(well *w, int buttons) {
    int direction = direction_of(buttons, WELL_LEFT, WELL_RIGHT);
    if (direction != direction_of(w->buttons, WELL_LEFT, WELL_RIGHT) || direction == 0) {
        w->repeat_steps = WELL_REPEAT_AFTER_STEPS;
        return direction;
    }
    if (--w->repeat_steps > 0) return 0;
    w->repeat_steps = REPEAT_EVERY_STEPS;
    return direction;
}

static void steer(well *w, drop_pair colours, int buttons, int slide, well_events *events) {
    falling_pair *p = &w->pair;
    p->turn_steps -= p->turn_steps > 0;
    int turn = direction_of(buttons & ~w->buttons, WELL_TURN_LEFT, WELL_TURN_RIGHT);
    bool was_armed = p->quick_turn_steps > 0;
    events->amount[WELL_MOVED] = slide && pair_slide(p, &w->drops, slide);
    events->amount[WELL_TURNED] = turn && pair_turn(p, &w->drops, turn);
    p->quick_turn_steps -= was_armed && p->quick_turn_steps > 0;

    bool hurries = buttons & WELL_DOWN;
    int row = p->height / ROW_UNITS;
    if (!pair_sink(p, &w->drops, hurries ? SOFT_DROP_UNITS : FREE_FALL_UNITS)) {
        if (++p->rested_steps >= PAIR_REST_STEPS || hurries) land(w, colours, events);
    } else if (hurries && p->height / ROW_UNITS < row) {
        add_score(w, 1);
        w->drop_points = min_int(w->drop_points + 1, WELL_MAX_DROP_POINTS);
    }
}

static void begin_pop(well *w, const board_pop *pop, well_events *events) {
    enter_phase(w, WELL_POPPING);
    w->popping = pop->cells;
    w->pop_score = pop->score;
    w->chain = min_int(w->chain + 1, CHAIN_MAX_STEPS);
    w->best_chain = max_int(w->best_chain, w->chain);
    add_score(w, pop->score);

    int32_t points = w->pool + w->drop_points + pop->score;
    int32_t rate = well_points_per_garbage(w->step);
    int32_t garbage = min_int(points / rate + (w->has_all_clear ? ALL_CLEAR_GARBAGE : 0), GARBAGE_MAX);
    w->pool = points % rate;
    w->drop_points = 0;
    w->has_all_clear = false;
    events->amount[WELL_POPPED] = w->chain;
    events->amount[WELL_ATTACKED] = offset(w, garbage);
    events->amount[WELL_OFFSET] = garbage - events->amount[WELL_ATTACKED];
}

static void drop_garbage(well *w, well_events *events) {
    int count = min_int(w->tray.ready, GARBAGE_MAX_FALL);
    int extra = count % BOARD_COLUMNS;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        bool gets_extra = dice_below(&w->columns, BOARD_COLUMNS - column) < extra;
        extra -= gets_extra;
        int height = board_height(&w->drops, column);
        for (int i = 0; i < count / BOARD_COLUMNS + gets_extra; i++)
            let_fall(w, (board_cell){column, height + i}, DROP_GARBAGE, BOARD_ROWS + i);
    }
    w->tray.ready -= count;
    w->took_garbage = true;
    events->amount[WELL_GARBAGE_FELL] = count;
}

static void end_chain(well *w, well_events *events) {
    w->has_all_clear = board_is_empty(&w->drops);
    events->amount[WELL_ALL_CLEAR] = w->has_all_clear;
    events->amount[WELL_CHAIN_ENDED] = w->chain;
    w->chain = w->pop_score = 0;
}

static void finish_settling(well *w, well_events *events) {
    board_pop pop = board_find_pop(&w->drops, w->chain + 1);
    if (pop.score > 0) {
        begin_pop(w, &pop, events);
        return;
    }
    if (w->chain > 0) end_chain(w, events);
    if (w->tray.ready > 0 && !w->took_garbage) {
        w->fallen = (cell_grid){0};
        enter_phase(w, WELL_SETTLING);
        drop_garbage(w, events);
    } else if (board_is_blocked(&w->drops)) {
        eliminate(w, events);
    } else {
        enter_phase(w, WELL_STEERING);
        w->pair_index = (w->pair_index + 1) % DEAL_PAIRS;
        w->pair = pair_entering();
    }
}

static bool has_settled(const well *w) {
    if (w->phase_steps < WELL_BOUNCE_STEPS) return false;
    int farthest = 1;
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_ROWS; row++) farthest = max_int(farthest, w->fallen.at[column][row]);
    return w->phase_steps >= well_fall_steps(farthest - 1) + WELL_BOUNCE_STEPS;
}

static void finish_pop(well *w) {
    board_remove(&w->drops, &w->popping);
    board_collapse(&w->drops, &w->fallen);
    enter_phase(w, WELL_SETTLING);
}

well_events well_step(well *w, const deal *d, int buttons) {
    well_events events = {0};
    if (w->phase == WELL_OUT) return events;
    int slide = take_slide(w, buttons);
    w->phase_steps++;
    if (w->step + 1 >= WELL_MAX_STEPS)
        eliminate(w, &events);
    else if (w->phase == WELL_STEERING)
        steer(w, deal_pair(d, w->pair_index), buttons, slide, &events);
    else if (w->phase == WELL_SETTLING && has_settled(w))
        finish_settling(w, &events);
    else if (w->phase == WELL_POPPING && w->phase_steps >= WELL_POP_STEPS)
        finish_pop(w);
    w->buttons = buttons & WELL_BUTTONS;
    int32_t *arrived = &w->tray.arriving[++w->step % GARBAGE_DELAY_STEPS];
    add_garbage(&w->tray.ready, *arrived);
    *arrived = 0;
    return events;
}
