// pace_test.c: when the loop sleeps, and what it reports of its ticks.
#include "tests/support/check.h"

#include "server/host/pace.h"
#include "shared/base/number.h"
#include "shared/base/space.h"

enum { NOW_MS = 1000, STOCK_BUFFER = 208 << 10, LARGE_BUFFER = 4 << 20 };

static void assert_plan(workload load, uint64_t until_ms, bool wake_on_datagram) {
    wait_plan plan = pace_plan(NOW_MS, load);
    assert_int_equal(plan.until_ms, until_ms);
    assert_int_equal(plan.wake_on_datagram, wake_on_datagram);
}

TEST(a_quiet_server_sleeps_until_a_datagram_or_the_next_tick) {
    assert_plan((workload){.due_ms = NEVER, .buffer_bytes = STOCK_BUFFER}, NEVER, true);
    assert_plan((workload){NOW_MS + 40, .received = 1, .players = 3, .buffer_bytes = STOCK_BUFFER}, NOW_MS + 40, true);
}

TEST(a_busy_server_lets_datagrams_gather_but_never_past_what_is_due) {
    workload load = {.due_ms = NOW_MS + 40, .received = 50, .players = 1000, .buffer_bytes = LARGE_BUFFER};
    assert_plan(load, NOW_MS + PACE_MAX_NAP_MS, false);

    load.due_ms = NOW_MS + 2;
    load.received = 0;
    assert_plan(load, NOW_MS + 2, false);
}

TEST(a_small_buffer_shortens_the_nap) {
    assert_plan((workload){NOW_MS + 5, .received = 50, .players = 4000, .buffer_bytes = STOCK_BUFFER}, NOW_MS + 2,
                false);
}

TEST(there_is_no_sleep_while_datagrams_are_unread) {
    assert_plan((workload){.due_ms = NEVER, .received = 1, .more_waits = true}, NOW_MS, false);
}

TEST(the_slices_of_one_tick_add_up_and_idle_ticks_do_not_count) {
    tick_meter m = {0};

    for (uint64_t slice_us = 0; slice_us < TICK_MS * 1000; slice_us += 5000)
        tick_meter_add_work(&m, slice_us, slice_us + 12);
    tick_meter_add_work(&m, 9000000, 9000001);

    assert_int_equal(m.work_us.total, 1);
    assert_int_equal(histogram_percentile(&m.work_us, 99), 120);
}

TEST(each_whole_tick_of_delay_is_a_late_tick) {
    tick_meter m = {0};

    tick_meter_add_call(&m, NEVER, NOW_MS);
    tick_meter_add_call(&m, NOW_MS, NOW_MS + TICK_MS - 1);
    assert_int_equal(m.late_ticks, 0);

    tick_meter_add_call(&m, NOW_MS, NOW_MS + 3 * TICK_MS);
    assert_int_equal(m.late_ticks, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quiet_server_sleeps_until_a_datagram_or_the_next_tick),
        cmocka_unit_test(a_busy_server_lets_datagrams_gather_but_never_past_what_is_due),
        cmocka_unit_test(a_small_buffer_shortens_the_nap),
        cmocka_unit_test(there_is_no_sleep_while_datagrams_are_unread),
        cmocka_unit_test(the_slices_of_one_tick_add_up_and_idle_ticks_do_not_count),
        cmocka_unit_test(each_whole_tick_of_delay_is_a_late_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
