// packing.c: one list of a well's fields and their ranges, which both packs and unpacks.
#include "shared/puzzle/packing.h"

#include <assert.h>
#include <string.h>

typedef struct {
    int32_t *out; // NULL when unpacking.
    const int32_t *in;
    int count;
    bool is_sound;
} packer;

static int32_t between(packer *p, int32_t value, int32_t low, int32_t high) {
    assert(p->count < WELL_NUMBERS);
    if (p->out)
        p->out[p->count] = value;
    else
        value = p->in[p->count];
    p->count++;
    p->is_sound &= value >= low && value <= high;
    return value;
}

static int32_t up_to(packer *p, int32_t value, int32_t high) { return between(p, value, 0, high); }

static void pack_grid(packer *p, cell_grid *grid, int high) {
    for (int column = 0; column < BOARD_COLUMNS; column++)
        for (int row = 0; row < BOARD_ROWS; row++)
            grid->at[column][row] = (uint8_t)up_to(p, grid->at[column][row], high);
}

static void pack_pair(packer *p, falling_pair *pair) {
    pair->column = up_to(p, pair->column, BOARD_COLUMNS - 1);
    pair->height = up_to(p, pair->height, BOARD_ROWS * ROW_UNITS - 1);
    pair->side = up_to(p, pair->side, PARTNER_SIDES - 1);
    pair->turned = between(p, pair->turned, -1, 2);
    pair->turn_steps = up_to(p, pair->turn_steps, WELL_TURN_STEPS);
    pair->rested_steps = up_to(p, pair->rested_steps, PAIR_REST_STEPS);
    pair->floor_kicks = up_to(p, pair->floor_kicks, PAIR_MAX_FLOOR_KICKS);
    pair->quick_turn_steps = up_to(p, pair->quick_turn_steps, PAIR_QUICK_TURN_STEPS);
}

static void pack_tray(packer *p, garbage_tray *tray) {
    for (int i = 0; i < MATCH_SEATS; i++) tray->looming[i] = up_to(p, tray->looming[i], GARBAGE_MAX);
    for (int i = 0; i < GARBAGE_DELAY_STEPS; i++) tray->arriving[i] = up_to(p, tray->arriving[i], GARBAGE_MAX);
    tray->ready = up_to(p, tray->ready, GARBAGE_MAX);
}

static void pack_dice(packer *p, dice *d) {
    uint32_t high = (uint32_t)between(p, (int32_t)(d->state >> 32), INT32_MIN, INT32_MAX);
    uint32_t low = (uint32_t)between(p, (int32_t)d->state, INT32_MIN, INT32_MAX);
    d->state = (uint64_t)high << 32 | low;
}

static void pack_well(packer *p, well *w) {
    w->step = up_to(p, w->step, WELL_MAX_STEPS);
    w->phase = up_to(p, w->phase, WELL_OUT);
    w->phase_steps = up_to(p, w->phase_steps, WELL_MAX_STEPS);
    w->pair_index = up_to(p, w->pair_index, DEAL_PAIRS - 1);
    w->buttons = up_to(p, w->buttons, WELL_BUTTONS);
    w->repeat_steps = up_to(p, w->repeat_steps, WELL_REPEAT_AFTER_STEPS);
    w->score = up_to(p, w->score, WELL_MAX_SCORE);
    w->chain = up_to(p, w->chain, CHAIN_MAX_STEPS);
    w->pop_score = up_to(p, w->pop_score, WELL_MAX_SCORE);
    w->best_chain = up_to(p, w->best_chain, CHAIN_MAX_STEPS);
    w->pool = up_to(p, w->pool, WELL_POINTS_PER_GARBAGE - 1);
    w->drop_points = up_to(p, w->drop_points, WELL_MAX_DROP_POINTS);
    w->has_all_clear = up_to(p, w->has_all_clear, 1);
    w->took_garbage = up_to(p, w->took_garbage, 1);
    pack_dice(p, &w->columns);
    pack_pair(p, &w->pair);
    pack_tray(p, &w->tray);
    for (int i = 0; i < BOARD_COLUMNS; i++)
        w->popping.rows[i] = (uint16_t)up_to(p, w->popping.rows[i], (1 << BOARD_VISIBLE_ROWS) - 1);
    pack_grid(p, &w->drops, DROP_KINDS - 1);
    pack_grid(p, &w->fallen, BOARD_ROWS + 1);
    assert(p->count == WELL_NUMBERS);
}

void well_pack(const well *w, int32_t numbers[WELL_NUMBERS]) {
    well copy = *w;
    pack_well(&(packer){.out = numbers}, &copy);
}

bool well_unpack(const int32_t numbers[WELL_NUMBERS], well *out) {
    packer p = {.in = numbers, .is_sound = true};
    *out = (well){0};
    pack_well(&p, out);
    if (!p.is_sound) return false;
    board collapsed = out->drops;
    board_collapse(&collapsed, NULL);
    return memcmp(&collapsed, &out->drops, sizeof collapsed) == 0 &&
           pair_fits(&out->pair, out->phase == WELL_STEERING ? &out->drops : &(board){0});
}

bool well_equal(const well *a, const well *b) {
    int32_t first[WELL_NUMBERS];
    int32_t second[WELL_NUMBERS];
    well_pack(a, first);
    well_pack(b, second);
    return memcmp(first, second, sizeof first) == 0;
}
