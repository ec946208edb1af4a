// computer.c: a beam search over the pairs in sight, spread over steps, and the buttons that carry out its choice.
#include "shared/puzzle/computer.h"

#include "shared/base/number.h"
#include "shared/puzzle/appraisal.h"

enum {
    PLACEMENTS = BOARD_COLUMNS * PARTNER_SIDES,
    FINAL_WORTH = 1000000,
    LOSING_WORTH = -1000000,
    PER_WASTED_STEP = 400,
    PER_PAIR_OF_DELAY = 300, // In points.
    SERIOUS_GARBAGE = 6,
    CROWDED_DROPS = 48,
    DROPS_PER_SHORTER_STEP = 3, // Past that many, it settles for ever shorter chains.
    TALL_ROWS = 10,
};

typedef struct {
    int pairs_ahead;
    int chain_wanted;
    int32_t whim;      // The most that chance adds to a line's worth.
    int press_every;   // In steps.
    int hurries_after; // Steps from a pair's entry until it may hold down.
    int lapse_percent; // Of pairs that it lets fall as they enter.
} temperament;

static const temperament temperaments[] = {
    [COMPUTER_GENTLE] = {.pairs_ahead = 1,
                         .chain_wanted = 1,
                         .whim = 500,
                         .press_every = 12,
                         .hurries_after = 110,
                         .lapse_percent = 25},
    [COMPUTER_STEADY] = {.pairs_ahead = 2, .chain_wanted = 3, .whim = 200, .press_every = 7, .hurries_after = 50},
    [COMPUTER_FIERCE] = {.pairs_ahead = 3, .chain_wanted = 6, .whim = 10, .press_every = 2},
};

computer computer_make(computer_strength strength, uint64_t seed) {
    return (computer){.strength = strength, .whims = {seed}, .pair_index = -1};
}

static bool is_tall(const board *b) {
    for (int column = 1; column < BOARD_COLUMNS - 1; column++)
        if (board_height(b, column) >= TALL_ROWS) return true;
    return false;
}

// With little room under the entry there is no time to look ahead.
static void begin_thinking(computer *c, const well *w) {
    c->pair_index = w->pair_index;
    c->depth = c->tried = 0;
    c->max_depth = is_tall(&w->drops) ? 1 : temperaments[c->strength].pairs_ahead;
    if (dice_check(&c->whims, temperaments[c->strength].lapse_percent)) c->max_depth = 0;
    c->parents = (computer_beam){{{.drops = w->drops, .first = BOARD_ENTRY_COLUMN * PARTNER_SIDES}}, 1};
    c->children.count = 0;
}

static bool is_within_reach(const board *b, int column) {
    if (column < 0 || column >= BOARD_COLUMNS) return false;
    for (int on = column; on != BOARD_ENTRY_COLUMN; on += on < BOARD_ENTRY_COLUMN ? 1 : -1)
        if (board_height(b, on) > TALL_ROWS) return false;
    return true;
}

static int count_drops(const board *b) {
    int count = 0;
    for (int column = 0; column < BOARD_COLUMNS; column++) count += board_height(b, column);
    return count;
}

static bool is_worth_firing(const computer *c, const well *w, board_chain chain) {
    int32_t threat = well_waiting_garbage(w);
    int crowding = max_int(count_drops(&w->drops) - CROWDED_DROPS, 0) / DROPS_PER_SHORTER_STEP;
    if (chain.steps >= max_int(temperaments[c->strength].chain_wanted - crowding, 1)) return true;
    bool is_last_chance = c->depth == 0 && w->tray.ready >= 3 * SERIOUS_GARBAGE && chain.steps > 1;
    return is_last_chance ||
           (threat >= 2 * SERIOUS_GARBAGE && chain.score / well_points_per_garbage(w->step) > threat - SERIOUS_GARBAGE);
}

static board_chain place(board *b, drop_pair colours, int column, partner_side side) {
    board_cell cells[2];
    pair_landing(b, column, side, cells);
    if (cells[0].row < BOARD_ROWS) b->at[cells[0].column][cells[0].row] = colours.pivot;
    if (cells[1].row < BOARD_ROWS) b->at[cells[1].column][cells[1].row] = colours.partner;
    bool pops = board_pops_at(b, cells[0].column, cells[0].row) || board_pops_at(b, cells[1].column, cells[1].row);
    return pops ? board_resolve(b) : (board_chain){0};
}

static void judge(computer *c, const well *w, computer_line *line, board_chain chain) {
    const temperament *t = &temperaments[c->strength];
    bool comes_too_late = c->depth > 0 && w->tray.ready >= SERIOUS_GARBAGE;
    c->boards_judged++;
    if (board_is_blocked(&line->drops)) {
        line->is_final = true;
        line->worth = LOSING_WORTH + c->depth;
    } else if (chain.steps > 0 && !comes_too_late && is_worth_firing(c, w, chain)) {
        line->is_final = true;
        line->worth = FINAL_WORTH + chain.score - c->depth * PER_PAIR_OF_DELAY;
    } else {
        line->spent += chain.steps * PER_WASTED_STEP;
        line->worth = appraise_shape(&line->drops) - line->spent + dice_below(&c->whims, t->whim);
        if (t->chain_wanted > 1) line->worth += appraise_promise(&line->drops);
    }
}

static void keep_if_good(computer_beam *beam, const computer_line *line) {
    int at = beam->count;
    beam->count = min_int(beam->count + 1, COMPUTER_BEAM);
    for (; at > 0 && beam->lines[at - 1].worth < line->worth; at--)
        if (at < COMPUTER_BEAM) beam->lines[at] = beam->lines[at - 1];
    if (at < COMPUTER_BEAM) beam->lines[at] = *line;
}

static void try_placement(computer *c, const well *w, drop_pair colours, computer_line line, int placement) {
    int column = placement / PARTNER_SIDES;
    partner_side side = placement % PARTNER_SIDES;
    if (line.is_final) {
        if (placement == 0) keep_if_good(&c->children, &line);
        return;
    }
    if (colours.pivot == colours.partner && side >= PARTNER_BELOW) return; // The same as another.
    if (!is_within_reach(&line.drops, column) || !is_within_reach(&line.drops, column + partner_offset(side).column))
        return;
    if (c->depth == 0) line.first = placement;
    judge(c, w, &line, place(&line.drops, colours, column, side));
    keep_if_good(&c->children, &line);
}

static void think(computer *c, const well *w, const deal *d) {
    int64_t budget_ends = c->boards_judged + COMPUTER_BOARDS_PER_STEP;
    while (c->depth < c->max_depth && c->boards_judged < budget_ends) {
        drop_pair colours = deal_pair(d, w->pair_index + c->depth);
        try_placement(c, w, colours, c->parents.lines[c->tried / PLACEMENTS], c->tried % PLACEMENTS);
        if (++c->tried < c->parents.count * PLACEMENTS) continue;
        if (c->children.count > 0) c->parents = c->children;
        c->children.count = c->tried = 0;
        c->depth++;
    }
}

static int steer(const computer *c, const well *w) {
    const temperament *t = &temperaments[c->strength];
    int column = c->parents.lines[0].first / PARTNER_SIDES;
    int quarters = (c->parents.lines[0].first + PARTNER_SIDES - w->pair.side) % PARTNER_SIDES;
    if (column == w->pair.column && quarters == 0) return w->phase_steps >= t->hurries_after ? WELL_DOWN : 0;
    if (w->phase_steps % t->press_every != 0) return 0;
    int buttons = 0;
    if (quarters != 0) buttons |= quarters == 3 ? WELL_TURN_LEFT : WELL_TURN_RIGHT;
    if (column != w->pair.column) buttons |= column < w->pair.column ? WELL_LEFT : WELL_RIGHT;
    return buttons;
}

int computer_buttons(computer *c, const well *w, const deal *d) {
    if (w->phase != WELL_STEERING) {
        c->pair_index = -1;
        return 0;
    }
    if (c->pair_index != w->pair_index) begin_thinking(c, w);
    think(c, w, d);
    return c->depth < c->max_depth ? 0 : steer(c, w);
}

void computer_keep_up(computer *c, match *m, int seat) {
    const well *w = &m->sides[seat].well;
    while (!m->is_over && match_is_in(m, seat) && w->step < m->clock)
        match_press(m, seat, w->step, computer_buttons(c, w, &m->deal));
}
