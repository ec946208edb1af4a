// lane_test.c: a lane's nonces and its replay window, at the rates of a download.
#include "protocol/link/lane.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

typedef struct {
    session *sender, *receiver;
    datagram *sent;
    int count;
} link_pair;

static void keep(void *context, const datagram *d) {
    link_pair *p = context;
    *APPEND(p->sent, p->count) = *d;
}

static link_pair sending(int count) {
    link_pair p = {session_create(&(session_desc){.id = 7, .sending = {{1}}, .receiving = {{2}}}, 0),
                   session_create(&(session_desc){.id = 7, .sending = {{2}}, .receiving = {{1}}}, 0)};
    for (int i = 0; i < count; i++) lane_send(session_lane(p.sender), LITERAL("\x90"), (datagram_sink){keep, &p});
    return p;
}

static void part(link_pair *p) {
    session_destroy(p->sender);
    session_destroy(p->receiver);
    free(p->sent);
}

static bool opens(const link_pair *p, const datagram *d) {
    uint8_t space[SEALED_MAX_PLAIN_BYTES];
    return lane_open(session_lane(p->receiver), d, space).data;
}

TEST(every_packet_of_a_shuffled_flood_counts_exactly_once) {
    enum { COUNT = 8 * LANE_WINDOW };
    link_pair p = sending(COUNT);
    dice luck = {1};
    for (int i = 0; i < COUNT; i++) {
        int other = i - dice_between(&luck, 0, i % LANE_WINDOW);
        datagram held = p.sent[i];
        p.sent[i] = p.sent[other];
        p.sent[other] = held;
    }
    for (int i = 0; i < COUNT; i++) {
        assert_true(opens(&p, &p.sent[i]));
        assert_false(opens(&p, &p.sent[dice_between(&luck, 0, i)]));
    }
    part(&p);
}

TEST(a_forged_or_stray_packet_is_dropped_and_spoils_nothing) {
    link_pair p = sending(1);
    for (size_t i = 0; i < p.sent->size; i++) {
        datagram forged = *p.sent;
        forged.data[i] ^= 2;
        assert_false(opens(&p, &forged));
    }
    datagram stray = *p.sent;
    stray.peer.port++;
    assert_false(opens(&p, &stray));
    assert_true(opens(&p, p.sent));
    part(&p);
}

TEST(the_lane_shares_no_nonce_and_no_window_with_the_game) {
    link_pair p = sending(LANE_WINDOW);
    datagram first;
    assert_true(session_flush(p.sender, 0, (bytes){0}, &first));
    uint8_t plain[SEALED_MAX_PLAIN_BYTES];
    bytes header = {p.sent->data, SEALED_HEADER_BYTES};
    bytes sealed = {p.sent->data + SEALED_HEADER_BYTES, p.sent->size - SEALED_HEADER_BYTES};
    assert_false(noise_decrypt(&(cipher_key){{1}}, 0, header, sealed, plain));
    assert_true(noise_decrypt(&(cipher_key){{1}}, UINT64_C(1) << 32, header, sealed, plain));

    unpacker *u = unpacker_create();
    reader frame;
    for (int i = 0; i < p.count; i++) {
        assert_false(session_receive(p.receiver, 0, &p.sent[i], u, &frame));
        assert_true(opens(&p, &p.sent[i]));
    }
    assert_false(opens(&p, &first));
    assert_true(session_receive(p.receiver, 0, &first, u, &frame));
    unpacker_destroy(u);
    part(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_packet_of_a_shuffled_flood_counts_exactly_once),
        cmocka_unit_test(a_forged_or_stray_packet_is_dropped_and_spoils_nothing),
        cmocka_unit_test(the_lane_shares_no_nonce_and_no_window_with_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
