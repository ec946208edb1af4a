// journal_test.c: the journal's rows, and how far they scroll.
#include "client/ui/journal.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

// Twenty characters to a row.
static int wide(void *context __attribute__((unused)), int32_t code __attribute__((unused))) { return 20; }

static void lay_out(journal *j, const journal_line *lines, int count) {
    translator *t = translator_create();
    journal_lay_out(j, t, (ruler){wide}, lines, count);
    translator_destroy(t);
}

TEST(lines_wrap_under_their_headings_and_missed_events_stay_in_the_story) {
    static const char *const expected[] = {"What next", "Wind the clock.",      "",        "The story so far",
                                           "We met.",   "The bell fell silent", "at noon."};
    const journal_line lines[] = {{JOURNAL_GOAL, {"Wind the clock."}},
                                  {JOURNAL_EVENT, {"We met."}},
                                  {JOURNAL_MISSED, {"The bell fell silent at noon."}}};
    journal j = {0};
    lay_out(&j, lines, COUNT_OF(lines));
    assert_int_equal(j.row_count, COUNT_OF(expected));
    for (int i = 0; i < j.row_count; i++) {
        assert_int_equal(j.rows[i].words.size, strlen(expected[i]));
        assert_memory_equal(j.rows[i].words.start, expected[i], j.rows[i].words.size);
    }
    assert_true(j.rows[5].kind == JOURNAL_MISSED && j.rows[5].begins && !j.rows[6].begins);
    journal_close(&j);
}

TEST(an_empty_goal_has_no_heading) {
    journal j = {0};
    lay_out(&j, &(journal_line){JOURNAL_GOAL}, 1);
    assert_int_equal(j.row_count, 0);
    journal_close(&j);
}

TEST(scrolling_stops_at_either_end_even_when_the_journal_shrinks) {
    journal_line *lines = memory_alloc(JOURNAL_MAX_LINES, sizeof *lines);
    for (int i = 0; i < JOURNAL_MAX_LINES; i++) lines[i] = (journal_line){JOURNAL_EVENT, {"We met."}};
    const ui silent = {0};
    journal j = {0};
    lay_out(&j, lines, JOURNAL_MAX_LINES);
    journal_press(&j, &silent, &(press){action_bit(ACTION_UP)});
    assert_int_equal(j.top, 0);
    for (int i = 0; i < 100; i++) journal_press(&j, &silent, &(press){action_bit(ACTION_RIGHT)});
    assert_int_equal(j.top, j.row_count - JOURNAL_SHOWN_ROWS);
    lay_out(&j, lines, 3);
    assert_int_equal(j.top, 0);
    journal_close(&j);
    free(lines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_wrap_under_their_headings_and_missed_events_stay_in_the_story),
        cmocka_unit_test(an_empty_goal_has_no_heading),
        cmocka_unit_test(scrolling_stops_at_either_end_even_when_the_journal_shrinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
