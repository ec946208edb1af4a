// gate_test.c: the gate under replays, spoofed addresses and crowds.
#include "protocol/link/half_open.h"
#include "protocol/link/tickets.h"
#include "tests/support/heap.h"
#include "tests/unit/link/pair.h"

static pair *calm_pair(void) { return pair_create(1, (network_weather){0}); }
static address stranger(int number) { return address_ipv4(10, 0, (uint8_t)(number >> 8), (uint8_t)number, 4000); }

// Takes a dialer one step, and returns what it sent; size 0 if nothing was due.
static datagram step(pair *p, dialer *d, address from) {
    datagram request;
    if (!dialer_flush(d, p->now_ms, &request)) return request;
    request.peer = from;
    datagram reply = pair_knock(p, &request);
    reply.peer = p->guest.server;
    dialer_receive(d, p->now_ms, &reply, p->unpacker);
    return request;
}

// A new client's request of this type, which the gate has not seen yet.
static datagram reach(pair *p, packet_type type, address from) {
    dialer *d = dialer_create(&p->guest, &p->entropy, p->now_ms);
    if (type > PACKET_HELLO) step(p, d, from);
    if (type > PACKET_OFFER) step(p, d, from);
    datagram request;
    assert_true(dialer_flush(d, p->now_ms, &request));
    assert_int_equal(request.data[0], type);
    request.peer = from;
    dialer_destroy(d);
    return request;
}

static bool is_answered(pair *p, address from) {
    datagram offer = reach(p, PACKET_OFFER, from);
    return pair_knock(p, &offer).size > 0;
}

TEST(a_hello_without_its_padding_gets_nothing) {
    pair *p = calm_pair();
    datagram hello = reach(p, PACKET_HELLO, stranger(1));
    assert_true(pair_knock(p, &hello).size > 0);
    while (hello.size-- > 0) assert_int_equal(pair_knock(p, &hello).size, 0);
    pair_destroy(p);
}

TEST(a_cookie_is_good_only_for_its_address_version_and_nonce) {
    pair *p = calm_pair();
    const datagram offer = reach(p, PACKET_OFFER, stranger(1));
    datagram moved = offer;
    moved.peer = stranger(2);
    assert_int_equal(pair_knock(p, &moved).size, 0);
    moved.peer = offer.peer;
    moved.peer.port++;
    assert_int_equal(pair_knock(p, &moved).size, 0);
    for (int i = 1; i < 1 + 4 + ATTEMPT_BYTES + COOKIE_BYTES; i++) {
        datagram altered = offer;
        altered.data[i] ^= 1;
        assert_int_equal(pair_knock(p, &altered).size, 0);
    }
    assert_true(pair_knock(p, &offer).size > 0);
    pair_destroy(p);
}

TEST(a_cookie_lasts_one_period_and_not_two) {
    pair *p = calm_pair();
    datagram offers[] = {reach(p, PACKET_OFFER, stranger(1)), reach(p, PACKET_OFFER, stranger(2))};
    p->now_ms += COOKIE_PERIOD_MS;
    assert_true(pair_knock(p, &offers[0]).size > 0);
    p->now_ms += COOKIE_PERIOD_MS;
    assert_int_equal(pair_knock(p, &offers[1]).size, 0);
    pair_destroy(p);
}

TEST(spoofed_hellos_and_offers_leave_no_state) {
    heap_watch();
    pair *p = calm_pair();
    datagram requests[] = {reach(p, PACKET_HELLO, stranger(0)), reach(p, PACKET_OFFER, stranger(0))};
    size_t before = heap_allocations();
    for (int i = 1; i < 10000; i++) {
        requests[i % 2].peer = stranger(i);
        assert_int_equal(pair_knock(p, &requests[i % 2]).size > 0, i % 2 == 0);
    }
    assert_int_equal(heap_allocations(), before);
    pair_destroy(p);
}

static void assert_same_reply_twice(pair *p, const datagram *request) {
    datagram first = pair_knock(p, request);
    datagram second = pair_knock(p, request);
    assert_true(first.size > 0);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
}

TEST(a_repeated_request_gets_the_same_bytes) {
    pair *p = calm_pair();
    p->verdict = CLOSE_FULL;
    datagram offer = reach(p, PACKET_OFFER, stranger(1));
    datagram proof = reach(p, PACKET_PROOF, stranger(2));
    assert_same_reply_twice(p, &offer);
    assert_same_reply_twice(p, &proof);
    assert_int_equal(p->visits, 1);
    proof.size = 1 + ATTEMPT_BYTES;
    assert_int_equal(pair_knock(p, &proof).size, 0); // The refusal would be larger.
    pair_destroy(p);
}

TEST(a_replayed_handshake_yields_no_second_visitor) {
    pair *p = calm_pair();
    p->dialer = dialer_create(&p->guest, &p->entropy, p->now_ms);
    datagram recorded[3];
    for (int i = 0; i < 3; i++) recorded[i] = step(p, p->dialer, stranger(1));
    assert_int_equal(p->visits, 1);
    for (int round = 0; round < 30; round++, p->now_ms += 1000) {
        pair_knock(p, &recorded[2]);
        for (int i = 0; i < 3; i++) pair_knock(p, &recorded[i]);
    }
    assert_int_equal(p->visits, 1);
    pair_destroy(p);
}

TEST(an_offer_that_was_forgotten_is_answered_with_a_new_key) {
    pair *p = calm_pair();
    datagram offer = reach(p, PACKET_OFFER, stranger(1));
    datagram first = pair_knock(p, &offer);
    p->now_ms += HALF_OPEN_LIFE_MS;
    datagram second = pair_knock(p, &offer);
    assert_int_equal(second.size, first.size);
    assert_memory_not_equal(first.data, second.data, 1 + ATTEMPT_BYTES + KEY_BYTES);
    pair_destroy(p);
}

TEST(a_damaged_proof_does_not_spoil_the_true_one) {
    pair *p = calm_pair();
    datagram proof = reach(p, PACKET_PROOF, stranger(1));
    for (size_t i = 0; i < proof.size; i++) {
        datagram damaged = proof;
        damaged.data[i] ^= 0x40;
        pair_knock(p, &damaged);
    }
    assert_int_equal(p->visits, 0);
    pair_knock(p, &proof);
    assert_int_equal(p->visits, 1);
    pair_destroy(p);
}

TEST(one_host_gets_few_half_open_handshakes_and_not_for_long) {
    pair *p = calm_pair();
    for (int i = 0; i <= HALF_OPEN_MAX_PER_HOST; i++) {
        uint8_t n = (uint8_t)i;
        assert_int_equal(is_answered(p, address_ipv4(10, 9, 9, 9, n)), i < HALF_OPEN_MAX_PER_HOST);
        assert_int_equal(is_answered(p, (address){{0xfd, [15] = n}, 1}), i < HALF_OPEN_MAX_PER_HOST);
        assert_true(is_answered(p, address_ipv4(127, 0, 0, 1, n)));
    }
    p->now_ms += HALF_OPEN_LIFE_MS;
    assert_true(is_answered(p, address_ipv4(10, 9, 9, 9, 1)));
    pair_destroy(p);
}

TEST(a_full_table_drops_its_oldest_handshake) {
    entropy e = {0};
    half_open_table *t = half_open_create(&e);
    const uint8_t attempt[ATTEMPT_BYTES] = {0};
    for (int i = 0; i < HALF_OPEN_MAX + 100; i++) half_open_add(t, 0, stranger(i), attempt);
    for (int i = 0; i < HALF_OPEN_MAX + 100; i++)
        assert_int_equal(half_open_find(t, stranger(i), attempt) != NULL, i >= 100);
    half_open_destroy(t);
}

TEST(key_exchanges_are_rationed) {
    pair *p = calm_pair();
    for (int i = 0; i < GATE_EXCHANGE_BURST + 10; i++)
        assert_int_equal(is_answered(p, stranger(i)), i < GATE_EXCHANGE_BURST);
    p->now_ms += 10;
    for (int i = 0; i < 50; i++) assert_int_equal(is_answered(p, stranger(i)), i < GATE_EXCHANGES_PER_SECOND / 100);
    pair_destroy(p);
}

TEST(four_thousand_clients_connect_at_once) {
    enum { CROWD = 4000 };
    pair *p = calm_pair();
    dialer *crowd[CROWD];
    for (int i = 0; i < CROWD; i++) crowd[i] = dialer_create(&p->guest, &p->entropy, p->now_ms);
    for (int tick = 0; tick < SILENCE_MS / TICK_MS; tick++, p->now_ms += TICK_MS)
        for (int i = 0; i < CROWD; i++) step(p, crowd[i], address_ipv4(127, 0, 0, 1, (uint16_t)(10000 + i)));
    assert_int_equal(p->visits, CROWD);
    for (int i = 0; i < CROWD; i++) dialer_destroy(crowd[i]);
    pair_destroy(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hello_without_its_padding_gets_nothing),
        cmocka_unit_test(a_cookie_is_good_only_for_its_address_version_and_nonce),
        cmocka_unit_test(a_cookie_lasts_one_period_and_not_two),
        cmocka_unit_test(spoofed_hellos_and_offers_leave_no_state),
        cmocka_unit_test(a_repeated_request_gets_the_same_bytes),
        cmocka_unit_test(a_replayed_handshake_yields_no_second_visitor),
        cmocka_unit_test(an_offer_that_was_forgotten_is_answered_with_a_new_key),
        cmocka_unit_test(a_damaged_proof_does_not_spoil_the_true_one),
        cmocka_unit_test(one_host_gets_few_half_open_handshakes_and_not_for_long),
        cmocka_unit_test(a_full_table_drops_its_oldest_handshake),
        cmocka_unit_test(key_exchanges_are_rationed),
        cmocka_unit_test(four_thousand_clients_connect_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
