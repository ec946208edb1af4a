// session_test.c: sealed packets: replays, forgeries, frames, keepalives, endings and memory.
#include "protocol/link/packet.h"
#include "protocol/link/replay.h"
#include "protocol/link/session_create.h"
#include "tests/support/heap.h"
#include "tests/unit/link/pair.h"

static const cipher_key to_server = {{1}};
static const cipher_key to_client = {{2}};

// Two sessions with known keys and one address, so that a datagram can go straight from one to the other.
static pair *known_pair(uint32_t counter) {
    pair *p = pair_create(1, (network_weather){0});
    p->server.session = session_create(&(session_desc){p->client_at, PAIR_ID, to_client, to_server, 0}, p->now_ms);
    p->client.session =
        session_create(&(session_desc){p->client_at, PAIR_ID, to_server, to_client, counter}, p->now_ms);
    return p;
}

static datagram forge(const pair *p, packet_type type, uint32_t counter, bytes plain) {
    datagram d;
    packet_seal(&to_server, (sealed_header){type, PAIR_ID, counter}, plain, p->client_at, &d);
    return d;
}

static bool deliver(pair *p, packet_type type, uint32_t counter, bytes plain) {
    datagram d = forge(p, type, counter, plain);
    return side_take(p, &p->server, &d);
}

TEST(the_replay_window_agrees_with_a_plain_list_up_to_the_last_counter) {
    enum { SPAN = 20000 };
    const uint32_t bases[] = {0, UINT32_MAX - SPAN + 1};
    for (int b = 0; b < COUNT_OF(bases); b++) {
        dice luck = {b};
        replay_window w = {0};
        bool seen[SPAN] = {0};
        for (int highest = -1; highest < SPAN - 1;) {
            int n = highest + dice_between(&luck, -80, dice_check(&luck, 2) ? 200 : 10);
            if (n < 0 || n >= SPAN) continue;
            bool fresh = !seen[n] && highest - n < REPLAY_WINDOW;
            assert_int_equal(replay_is_fresh(&w, bases[b] + n), fresh);
            if (fresh) assert_int_equal(replay_mark(&w, bases[b] + n), n > highest);
            seen[n] = true;
            if (n > highest) highest = n;
        }
        assert_false(replay_is_fresh(&w, bases[b]));
    }
}

TEST(a_packet_counts_once_and_only_undamaged_from_its_address) {
    pair *p = known_pair(0);
    const datagram d = forge(p, PACKET_DATA, 0, LITERAL("\x91\x90"));
    for (size_t bit = 0; bit < 8 * d.size; bit++) {
        datagram damaged = d;
        damaged.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_false(side_take(p, &p->server, &damaged));
    }
    datagram moved = d;
    moved.peer.port++;
    assert_false(side_take(p, &p->server, &moved));
    assert_false(side_take(p, &p->client, &d)); // Reflected.
    assert_true(side_take(p, &p->server, &d));  // So no forged counter moved the window.
    assert_false(side_take(p, &p->server, &d));
    assert_int_equal(p->server.frames, 1);
    pair_destroy(p);
}

TEST(a_late_packet_gives_its_messages_but_not_its_frame) {
    pair *p = known_pair(0);
    assert_true(deliver(p, PACKET_DATA, 1, LITERAL("\x90")));
    assert_true(deliver(p, PACKET_DATA, 0, LITERAL("\x95\x90\x00\xc0\x00\xc4\x03\x00\x00z")));
    assert_int_equal(p->server.frames, 0);
    assert_int_equal(p->server.messages, 1);
    pair_destroy(p);
}

TEST(a_frames_strings_outlast_the_call_that_opened_it) {
    pair *p = known_pair(0);
    datagram d = forge(p, PACKET_DATA, 0, LITERAL("\x91\x91\xa2hi"));
    reader frame;
    assert_true(session_receive(p->server.session, p->now_ms, &d, p->unpacker, &frame));
    session_flush(p->server.session, p->now_ms, LITERAL("\x91\xa2no"), &d);
    char word[8];
    read_string(&frame, word, sizeof word);
    assert_string_equal(word, "hi");
    pair_destroy(p);
}

TEST(what_a_later_version_adds_is_skipped) {
    pair *p = known_pair(0);
    assert_true(deliver(p, PACKET_DATA, 0, LITERAL("\x97\x90\x00\xc0\xc0\xc0\xc0\xa3new")));
    assert_false(deliver(p, PACKET_FAREWELL + 1, 1, LITERAL("\x90")));
    assert_int_equal(p->server.frames, 1);
    assert_int_equal(session_ended(p->server.session, p->now_ms), CLOSE_NONE);
    assert_true(deliver(p, PACKET_FAREWELL, 1, LITERAL("\x92\x7f\xa3new")));
    assert_int_equal(session_ended(p->server.session, p->now_ms), CLOSE_UNKNOWN);
    pair_destroy(p);
}

TEST(an_authentic_packet_that_breaks_the_rules_ends_the_session) {
    const bytes broken[] = {
        LITERAL(""),
        LITERAL("\x91\x01"),                              // A frame that is no array.
        LITERAL("\x92\x90\x01"),                          // A receipt for a byte that was never sent.
        LITERAL("\x93\x90\x00\x40"),                      // A mark out of range.
        LITERAL("\x94\x90\x00\xc0\x00"),                  // An offset with no bytes.
        LITERAL("\x95\x90\x00\xc0\xc0\xc4\x00"),          // Bytes with no offset.
        LITERAL("\x95\x90\x00\xc0\xcd\x80\x00\xc4\x01z"), // A piece past the window.
        LITERAL("\x96\x90\x00\xc0\xc0\xc0\x91\x01"),      // Half a span.
    };
    for (int i = 0; i < COUNT_OF(broken); i++) {
        pair *p = known_pair(0);
        assert_true(deliver(p, PACKET_DATA, 0, broken[i]));
        assert_int_equal(session_ended(p->server.session, p->now_ms), CLOSE_BROKE_PROTOCOL);
        assert_int_equal(p->server.frames, 0);
        pair_destroy(p);
    }
}

TEST(a_farewell_tells_its_reason_unless_that_is_never_sent) {
    pair *p = known_pair(0);
    datagram d;
    session_farewell(p->server.session, CLOSE_SILENCE, &d);
    assert_int_equal(d.size, 0);
    session_farewell(p->server.session, CLOSE_REPLACED, &d);
    assert_int_equal(session_id_of(&d), PAIR_ID);
    assert_true(side_take(p, &p->client, &d));
    assert_int_equal(session_ended(p->client.session, p->now_ms + SILENCE_MS), CLOSE_REPLACED);
    pair_destroy(p);
}

TEST(a_session_ends_before_its_counter_wraps) {
    pair *p = known_pair(SESSION_LAST_COUNTER - 10);
    session *s = p->client.session;
    uint32_t last = 0;
    for (int i = 0; i < 1000; i++) {
        datagram d;
        if (!session_flush(s, p->now_ms, LITERAL("\x90"), &d)) session_farewell(s, CLOSE_LEAVING, &d);
        sealed_header header;
        if (!packet_header(&d, &header)) continue;
        assert_true(header.counter > last);
        last = header.counter;
    }
    assert_true(last > SESSION_LAST_COUNTER);
    assert_int_equal(session_ended(s, p->now_ms), CLOSE_SILENCE);
    pair_destroy(p);
}

TEST(a_peer_that_never_acknowledges_is_too_slow) {
    pair *p = known_pair(0);
    const uint8_t message[1022] = {0};
    for (int i = 0; i <= SESSION_MAX_QUEUED_BYTES / 1024; i++) {
        assert_int_equal(session_ended(p->server.session, p->now_ms), CLOSE_NONE);
        session_send_message(p->server.session, (bytes){message, sizeof message});
    }
    assert_int_equal(session_ended(p->server.session, p->now_ms), CLOSE_TOO_SLOW);
    pair_destroy(p);
}

TEST(idle_ends_send_one_small_keepalive_a_second) {
    pair *p = pair_connected(1, (network_weather){.delay_ms = 20});
    side before[] = {p->server, p->client};
    pair_run(p, 60000);
    assert_int_equal(p->server.datagrams_sent - before[0].datagrams_sent, 60);
    assert_int_equal(p->client.datagrams_sent - before[1].datagrams_sent, 60);
    assert_int_equal(p->server.bytes_sent - before[0].bytes_sent, 60 * (SEALED_HEADER_BYTES + 1 + NOISE_TAG_BYTES));
    pair_destroy(p);
}

TEST(idle_ends_stay_connected_for_hours_at_heavy_loss_and_notice_a_cut) {
    pair *p = pair_connected(1, (network_weather){.loss_percent = 30, .delay_ms = 130, .jitter_ms = 40});
    for (int tick = 0; tick < 6 * 3600 * 1000 / TICK_MS; tick++) {
        pair_tick(p);
        assert_false(session_ended(p->server.session, p->now_ms) || session_ended(p->client.session, p->now_ms));
    }
    network_set_weather(p->network, (network_weather){.loss_percent = 100});
    pair_run(p, SILENCE_MS + 200);
    assert_int_equal(session_ended(p->server.session, p->now_ms), CLOSE_SILENCE);
    assert_int_equal(session_ended(p->client.session, p->now_ms), CLOSE_SILENCE);
    pair_destroy(p);
}

static void exchange(pair *p, int ticks, bytes frame, bytes message) {
    session *ends[] = {p->client.session, p->server.session};
    for (int i = 0; i < 2 * ticks; i++, p->now_ms += TICK_MS / 2) {
        datagram d;
        reader got;
        if (message.size > 0) session_send_message(ends[i % 2], message);
        if (!session_flush(ends[i % 2], p->now_ms, frame, &d)) continue;
        assert_true(session_receive(ends[1 - i % 2], p->now_ms, &d, p->unpacker, &got));
        for (bytes heard; session_next_message(ends[1 - i % 2], &heard);) p->server.messages++;
    }
}

TEST(a_steady_tick_allocates_nothing) {
    heap_watch();
    pair *p = known_pair(0);
    const uint8_t frame[FRAME_MAX_BYTES] = {0xdc, (FRAME_MAX_BYTES - 3) >> 8, (FRAME_MAX_BYTES - 3) & 0xff};
    exchange(p, 10, (bytes){frame, sizeof frame}, LITERAL("attack"));
    size_t before = heap_allocations();
    exchange(p, 490, (bytes){frame, sizeof frame}, LITERAL("attack"));
    assert_int_equal(heap_allocations(), before);
    assert_int_equal(p->server.messages, 1000);
    pair_destroy(p);
}

TEST(an_idle_session_gives_back_its_queues) {
    heap_watch();
    pair *p = known_pair(0);
    size_t before = heap_bytes();
    const uint8_t message[20000] = {0};
    exchange(p, 1, (bytes){0}, (bytes){message, sizeof message});
    assert_true(heap_bytes() > before + sizeof message);
    exchange(p, 200, (bytes){0}, (bytes){0});
    assert_int_equal(p->server.messages, 2);
    assert_int_equal(heap_bytes(), before);
    pair_destroy(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replay_window_agrees_with_a_plain_list_up_to_the_last_counter),
        cmocka_unit_test(a_packet_counts_once_and_only_undamaged_from_its_address),
        cmocka_unit_test(a_late_packet_gives_its_messages_but_not_its_frame),
        cmocka_unit_test(a_frames_strings_outlast_the_call_that_opened_it),
        cmocka_unit_test(what_a_later_version_adds_is_skipped),
        cmocka_unit_test(an_authentic_packet_that_breaks_the_rules_ends_the_session),
        cmocka_unit_test(a_farewell_tells_its_reason_unless_that_is_never_sent),
        cmocka_unit_test(a_session_ends_before_its_counter_wraps),
        cmocka_unit_test(a_peer_that_never_acknowledges_is_too_slow),
        cmocka_unit_test(idle_ends_send_one_small_keepalive_a_second),
        cmocka_unit_test(idle_ends_stay_connected_for_hours_at_heavy_loss_and_notice_a_cut),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
        cmocka_unit_test(an_idle_session_gives_back_its_queues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
