// stream_test.c: reliable messages, between two sessions in bad weather and in each half alone.
#include "protocol/link/inflow.h"
#include "protocol/link/outflow.h"
#include "tests/unit/link/pair.h"

static const network_weather storm = {.loss_percent = 30, .duplicate_percent = 10, .delay_ms = 110, .jitter_ms = 80};

static void say(side *from, dice *luck, size_t size, buffer *said) {
    uint8_t *message = memory_alloc(size, 1);
    fill_with_dice(luck, message, size);
    session_send_message(from->session, (bytes){message, size});
    buffer_append(said, (bytes){message, size});
    free(message);
}

// Returns the simulated time that it took.
static int run_until_heard(pair *p, const side *listener, const buffer *said) {
    int waited_ms = 0;
    for (; listener->heard.size < said->size; waited_ms += TICK_MS) {
        assert_true(waited_ms < 120000);
        assert_int_equal(session_ended(listener->session, p->now_ms), CLOSE_NONE);
        pair_tick(p);
    }
    assert_int_equal(listener->heard.size, said->size);
    assert_memory_equal(listener->heard.data, said->data, said->size);
    return waited_ms;
}

static bytes frame_of_size(uint8_t out[FRAME_MAX_BYTES], int size) {
    memcpy(out, (uint8_t[]){0xdc, (uint8_t)((size - 3) >> 8), (uint8_t)(size - 3)}, 3); // An array of zeros.
    return (bytes){out, size};
}

TEST(messages_arrive_once_and_in_order_beside_frames_of_any_size) {
    for (int seed = 0; seed < 30; seed++) {
        pair *p = pair_connected(seed, storm);
        side *sides[] = {&p->server, &p->client};
        dice luck = {seed};
        buffer said[2] = {0};
        int counts[2] = {0};
        uint8_t frames[2][FRAME_MAX_BYTES] = {0};
        for (int tick = 0; tick < 400; tick++) {
            int i = dice_below(&luck, 2);
            sides[i]->frame = frame_of_size(frames[i], dice_between(&luck, 3, FRAME_MAX_BYTES));
            if (dice_check(&luck, 50)) {
                say(sides[i], &luck, dice_between(&luck, 1, dice_check(&luck, 5) ? 12000 : 100), &said[i]);
                counts[i]++;
            }
            pair_tick(p);
        }
        for (int i = 0; i < 2; i++) {
            run_until_heard(p, sides[1 - i], &said[i]);
            assert_int_equal(sides[1 - i]->messages, counts[i]);
            buffer_free(&said[i]);
        }
        pair_destroy(p);
    }
}

static int mean_delay_ms(size_t size, int count) {
    pair *p = pair_connected(1, storm);
    dice luck = {1};
    buffer said = {0};
    int total_ms = 0;
    for (int i = 0; i < count; i++) {
        say(&p->server, &luck, size, &said);
        total_ms += run_until_heard(p, &p->client, &said);
        pair_run(p, 1000);
    }
    buffer_free(&said);
    pair_destroy(p);
    return total_ms / count;
}

TEST(a_short_message_seldom_waits_for_a_timeout) { assert_in_range(mean_delay_ms(40, 300), 150, 320); }
TEST(the_largest_message_crosses_a_storm_in_seconds) {
    assert_in_range(mean_delay_ms(MESSAGE_MAX_BYTES, 10), 3200, 7000);
}

TEST(a_good_link_carries_nothing_twice_however_slow) {
    for (int delay_ms = 0; delay_ms <= 400; delay_ms += 200) {
        pair *p = pair_connected(1, (network_weather){.delay_ms = delay_ms});
        pair_run(p, 2000);
        size_t before = p->server.bytes_sent;
        buffer said = {0};
        say(&p->server, &(dice){1}, MESSAGE_MAX_BYTES, &said);
        run_until_heard(p, &p->client, &said);
        assert_in_range(p->server.bytes_sent - before, said.size, said.size * 104 / 100);
        buffer_free(&said);
        pair_destroy(p);
    }
}

TEST(a_sender_that_hears_nothing_backs_off) {
    outflow out = {0};
    const uint8_t message[20000] = {0};
    outflow_add(&out, (bytes){message, sizeof message});
    int pieces[2] = {0};
    stream_piece piece;
    for (int now_ms = 0; now_ms < 10000; now_ms += TICK_MS)
        pieces[now_ms / 5000] += outflow_next(&out, now_ms, 1100, &piece);
    assert_true(pieces[0] > 20);
    assert_in_range(pieces[1], 1, 4);
    outflow_free(&out);
}

TEST(only_what_a_receipt_lacks_is_sent_again) {
    outflow out = {0};
    const uint8_t message[2998] = {0};
    outflow_add(&out, (bytes){message, sizeof message});
    stream_piece piece;
    for (int i = 0; i < 3; i++) assert_true(outflow_next(&out, 0, 1000, &piece));
    assert_true(outflow_acknowledge(&out, &(stream_receipt){1000, 1, {{1000, 2000}}}));
    assert_true(outflow_next(&out, 1000, 1000, &piece));
    assert_int_equal(piece.offset, 1000);
    assert_false(outflow_next(&out, 1000, 1000, &piece));
    assert_false(outflow_acknowledge(&out, &(stream_receipt){.complete = 3001}));
    outflow_free(&out);
}

// Every piece is filled with its own number, and a plain array remembers who wrote each byte first.
TEST(the_first_content_for_an_offset_wins) {
    for (int seed = 0; seed < 200; seed++) {
        enum { SIZE = 256, PIECE_MAX = 40 };
        dice luck = {seed};
        inflow in = {0};
        uint8_t model[SIZE] = {0};
        assert_true(inflow_add(&in, (stream_piece){0, {(uint8_t[]){0, SIZE - 1}, STREAM_PREFIX_BYTES}}));
        for (int n = 1; n <= STREAM_MAX_SPANS + 1; n++) {
            int size = n > STREAM_MAX_SPANS ? SIZE : dice_between(&luck, 1, PIECE_MAX);
            int start = dice_between(&luck, 0, SIZE - size);
            uint8_t content[SIZE];
            memset(content, n, size);
            for (int i = start; i < start + size; i++) model[i] = model[i] ? model[i] : (uint8_t)n;
            assert_true(inflow_add(&in, (stream_piece){STREAM_PREFIX_BYTES + start, {content, size}}));
        }
        bytes message;
        assert_true(inflow_next(&in, &message));
        assert_int_equal(message.size, SIZE);
        assert_memory_equal(message.data, model, SIZE);
        inflow_free(&in);
    }
}

TEST(reassembly_is_bounded_in_gaps_reach_and_untaken_bytes) {
    inflow in = {0};
    const uint8_t zeros[1000] = {0};
    for (int i = 1; i < 100; i++) assert_true(inflow_add(&in, (stream_piece){2 * i, {zeros, 1}}));
    assert_int_equal(in.receipt.span_count, STREAM_MAX_SPANS);
    assert_false(inflow_add(&in, (stream_piece){STREAM_WINDOW_BYTES, {zeros, 1}}));
    for (int i = 0; i < 1000; i++) assert_true(inflow_add(&in, (stream_piece){in.receipt.complete, {zeros, 1000}}));
    assert_in_range(in.store.size, MESSAGE_MAX_BYTES, MESSAGE_MAX_BYTES + STREAM_WINDOW_BYTES);
    inflow_free(&in);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_arrive_once_and_in_order_beside_frames_of_any_size),
        cmocka_unit_test(a_short_message_seldom_waits_for_a_timeout),
        cmocka_unit_test(the_largest_message_crosses_a_storm_in_seconds),
        cmocka_unit_test(a_good_link_carries_nothing_twice_however_slow),
        cmocka_unit_test(a_sender_that_hears_nothing_backs_off),
        cmocka_unit_test(only_what_a_receipt_lacks_is_sent_again),
        cmocka_unit_test(the_first_content_for_an_offset_wins),
        cmocka_unit_test(reassembly_is_bounded_in_gaps_reach_and_untaken_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
