// snapshot_test.c: deltas, their budget, and what each end keeps.
#include "protocol/game/ledger.h"

#include "protocol/link/wire.h"
#include "shared/base/dice.h"
#include "tests/support/check.h"

typedef struct {
    ledger sent;
    history held;
    unpacker *unpacker;
    uint8_t frame[FRAME_MAX_BYTES];
} line;

static void line_free(line *l) {
    ledger_free(&l->sent);
    history_free(&l->held);
    unpacker_destroy(l->unpacker);
}

static bytes send(line *l, const snapshot *wanted, int32_t acked) {
    writer out = writer_over(l->frame, sizeof l->frame);
    ledger_acknowledge(&l->sent, acked);
    assert_true(ledger_write(&l->sent, wanted, true, sizeof l->frame, &out));
    assert_false(out.overflowed);
    return writer_bytes(&out);
}

static bool receive(line *l, bytes frame) {
    reader in = reader_open(l->unpacker, frame);
    return history_decode(&l->held, &in, 0);
}

static void randomise(snapshot *s, dice *d, int most) {
    s->count = 0;
    s->clock += 3;
    for (int32_t id = dice_below(d, 3), left = dice_between(d, 0, most); left > 0;
         left--, id += dice_between(d, 1, left % 9 ? 2 : 2000)) {
        record *r = snapshot_add(s, id);
        for (int i = 0; i < RECORD_FIELDS; i++) {
            field_range allowed = record_field_range(id, i);
            r->field[i] = dice_check(d, 70) ? (allowed.low > 0) : dice_between(d, allowed.low, allowed.high);
        }
    }
}

TEST(a_step_of_one_actor_costs_a_few_bytes) {
    line l = {.unpacker = unpacker_create()};
    snapshot s = {0};
    for (int32_t id = RECORD_FIRST_ACTOR; id < RECORD_FIRST_ACTOR + 20; id++)
        snapshot_add(&s, id)->field[ACTOR_X] = 9000;
    send(&l, &s, 0);
    s.records[7].field[ACTOR_X] += 72;
    s.clock += 3;

    bytes frame = send(&l, &s, 1);

    assert_int_equal(frame.size, 7);
    assert_memory_equal(frame.data, "\x96\x02\x01\x03\x17\x01\x48", 7);
    snapshot_free(&s);
    line_free(&l);
}

TEST(the_reader_holds_what_the_writer_recorded_whatever_is_lost_either_way) {
    dice d = {4};
    line l = {.unpacker = unpacker_create()};
    snapshot wanted = {0};
    int32_t acked = 0;
    for (int i = 0; i < 5000; i++) {
        if (i % 3 == 0) randomise(&wanted, &d, i % 50 ? 10 : SNAPSHOT_MAX_RECORDS);
        if (i % 3 == 1 && wanted.count > 0)
            snapshot_put(&wanted, wanted.records[dice_below(&d, wanted.count)].id, NULL);
        bytes frame = send(&l, &wanted, acked);
        if (dice_check(&d, 30)) continue;
        assert_true(receive(&l, frame));
        assert_false(receive(&l, frame));
        assert_true(snapshot_same_records(history_newest(&l.held), &l.sent.newest));
        assert_int_equal(history_newest(&l.held)->clock, wanted.clock);
        bool acks_get_through = i % 500 > 100;
        if (acks_get_through && dice_check(&d, 50)) acked = history_newest(&l.held)->sequence;
        if (wanted.count <= 10)
            assert_true(snapshot_same_records(history_newest(&l.held), &wanted) || frame.size > FRAME_MAX_BYTES / 2);
        assert_in_range(l.sent.entry_count, 0, 3 * SNAPSHOT_MAX_RECORDS * HISTORY_MAX_SNAPSHOTS);
        assert_in_range(l.held.capacity, 1, HISTORY_MAX_SNAPSHOTS + 1);
    }
    snapshot_free(&wanted);
    line_free(&l);
}

TEST(a_client_that_stops_acknowledging_costs_no_more_as_time_goes_by) {
    line l = {.unpacker = unpacker_create()};
    snapshot s = {0};
    record *walker = snapshot_add(&s, RECORD_FIRST_ACTOR);
    assert_true(receive(&l, send(&l, &s, 0)));
    for (int i = 0; i < 1000; i++) {
        walker->field[ACTOR_X]++;
        assert_true(receive(&l, send(&l, &s, 1)));
        assert_in_range(l.sent.entry_count, 1, HISTORY_MAX_SNAPSHOTS);
    }
    assert_int_equal(history_newest(&l.held)->records[0].field[ACTOR_X], 1000);

    ledger_acknowledge(&l.sent, 500);  // Forgotten.
    ledger_acknowledge(&l.sent, 1002); // Never sent.
    assert_int_equal(l.sent.acked, 1);
    ledger_acknowledge(&l.sent, 1001);
    assert_int_equal(l.sent.entry_count, 0);
    assert_false(ledger_write(&l.sent, &s, false, sizeof l.frame, NULL));
    snapshot_free(&s);
    line_free(&l);
}

TEST(what_does_not_fit_one_frame_comes_in_the_next_ones) {
    line l = {.unpacker = unpacker_create()};
    snapshot crowd = {0};
    for (int i = 0; i < SNAPSHOT_MAX_RECORDS; i++)
        *snapshot_add(&crowd, 1000 + i) = (record){1000 + i, {70000, 70000, 1, 2, 70000}};
    int32_t frames = 0;
    for (; !snapshot_same_records(history_newest(&l.held), &crowd); frames++) {
        assert_true(frames < 5);
        assert_true(receive(&l, send(&l, &crowd, frames)));
    }
    assert_true(frames > 1);
    snapshot_free(&crowd);
    line_free(&l);
}

TEST(fields_from_a_later_version_are_skipped) {
    line l = {.unpacker = unpacker_create()};
    // Actor 16, with X and field 20; then actor 17, with Y.
    assert_true(receive(&l, LITERAL("\x9a\x01\x01\x00\x10\xce\x00\x10\x00\x01\x05\x63\x11\x02\x07")));
    assert_int_equal(snapshot_find(history_newest(&l.held), 16)->field[ACTOR_X], 5);
    assert_int_equal(snapshot_find(history_newest(&l.held), 17)->field[ACTOR_Y], 7);
    line_free(&l);
}

TEST(a_malformed_frame_leaves_the_newest_snapshot_alone) {
    const bytes bad[] = {
        LITERAL("\x93\x05\x01\x00"),                             // Its base never came.
        LITERAL("\x93\x02\x00\x00"),                             // It is its own base.
        LITERAL("\x93\x02\x01\xff"),                             // Before the start of time.
        LITERAL("\x95\x02\x01\x00\x10\x01"),                     // A difference is missing.
        LITERAL("\x96\x02\x01\x00\x10\x04\x04"),                 // A fifth facing.
        LITERAL("\x96\x02\x01\x00\x10\x01\xfa"),                 // Off the map.
        LITERAL("\x99\x02\x01\x00\x11\x01\x01\x10\x01\x01"),     // Out of order.
        LITERAL("\x98\x02\x01\x00\xcd\xff\xff\x01\x01\x10\x01"), // After the last id.
    };
    line l = {.unpacker = unpacker_create()};
    assert_true(receive(&l, LITERAL("\x96\x01\x01\x00\x10\x01\x05")));
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) assert_false(receive(&l, bad[i]));
    assert_int_equal(history_newest(&l.held)->sequence, 1);
    assert_int_equal(history_newest(&l.held)->records[0].field[ACTOR_X], 5);
    line_free(&l);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_of_one_actor_costs_a_few_bytes),
        cmocka_unit_test(the_reader_holds_what_the_writer_recorded_whatever_is_lost_either_way),
        cmocka_unit_test(a_client_that_stops_acknowledging_costs_no_more_as_time_goes_by),
        cmocka_unit_test(what_does_not_fit_one_frame_comes_in_the_next_ones),
        cmocka_unit_test(fields_from_a_later_version_are_skipped),
        cmocka_unit_test(a_malformed_frame_leaves_the_newest_snapshot_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
