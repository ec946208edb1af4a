// beginner_test.c: a side quest is won against the gentlest computer, so a model of a first-time player must beat it.
#include "tests/puzzle/duel.h"
#include "tests/support/check.h"

enum { MATCHES = 100, LOOKING_STEPS = 45, PRESS_EVERY_STEPS = 15, BLUNDER_PERCENT = 20 };

// They put like beside like and keep the stack low. They plan no chain, never look at the next pair, never hold down,
// press four buttons a second, and put one pair in five anywhere.
typedef struct {
    dice chance;
    int column;
    partner_side side;
} beginner;

static int appeal_of(board b, drop_pair colours, int column, partner_side side) {
    board_cell cells[2];
    pair_landing(&b, column, side, cells);
    const uint8_t kinds[] = {colours.pivot, colours.partner};
    int appeal = 0;
    for (int i = 0; i < 2; i++) {
        if (cells[i].row >= BOARD_ENTRY_ROW) return INT32_MIN + 1;
        b.at[cells[i].column][cells[i].row] = kinds[i];
    }
    for (int i = 0; i < 2; i++)
        appeal += 3 * board_gather(&b, cells[i].column, cells[i].row, kinds[i], &(cell_set){0}) - cells[i].row;
    return appeal;
}

static void choose_place(beginner *b, const board *drops, drop_pair colours) {
    bool blunders = dice_check(&b->chance, BLUNDER_PERCENT);
    int best = INT32_MIN;
    for (int column = 0; column < BOARD_COLUMNS; column++) {
        for (partner_side side = 0; side < PARTNER_SIDES; side++) {
            if (!pair_fits(&(falling_pair){.column = column, .height = ROW_UNITS, .side = side}, &(board){0})) continue;
            int appeal = blunders ? dice_below(&b->chance, 1000) : appeal_of(*drops, colours, column, side);
            if (appeal <= best) continue;
            best = appeal;
            b->column = column;
            b->side = side;
        }
    }
}

static int buttons_of(beginner *b, const well *w, const deal *d) {
    if (w->phase != WELL_STEERING || w->phase_steps < LOOKING_STEPS || w->phase_steps % PRESS_EVERY_STEPS) return 0;
    if (w->phase_steps == LOOKING_STEPS) choose_place(b, &w->drops, deal_pair(d, w->pair_index));
    if (b->column != w->pair.column) return b->column < w->pair.column ? WELL_LEFT : WELL_RIGHT;
    return (int32_t)b->side == w->pair.side ? 0 : WELL_TURN_RIGHT;
}

static int wins_against(computer_strength strength, bool steers) {
    int wins = 0;
    int seconds = 0;
    for (int seed = 1; seed <= MATCHES; seed++) {
        duel d;
        duel_begin(&d, seed, strength, strength);
        beginner b = {.chance = {seed}};
        match *m = &d.match;
        const well *w = &m->sides[0].well;
        while (!m->is_over) {
            match_forget_moves(m);
            match_tick(m);
            for (int32_t step = w->step; step < m->clock; step++)
                match_press(m, 0, step, steers ? buttons_of(&b, w, &m->deal) : 0);
            computer_keep_up(&d.players[1], m, 1);
        }
        wins += m->winner == 0;
        seconds += m->clock / STEPS_PER_SECOND;
    }
    print_message("won %d of %d matches, of %d s on average\n", wins, MATCHES, seconds / MATCHES);
    return wins;
}

TEST(a_beginner_beats_the_gentle_computer_more_often_than_not) {
    assert_in_range(wins_against(COMPUTER_GENTLE, true), MATCHES / 2, MATCHES * 9 / 10);
}

TEST(but_hardly_ever_the_steady_one) { assert_in_range(wins_against(COMPUTER_STEADY, true), 0, MATCHES / 10); }

TEST(pressing_nothing_does_not_win) { assert_in_range(wins_against(COMPUTER_GENTLE, false), 0, MATCHES / 50); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beginner_beats_the_gentle_computer_more_often_than_not),
        cmocka_unit_test(but_hardly_ever_the_steady_one),
        cmocka_unit_test(pressing_nothing_does_not_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
