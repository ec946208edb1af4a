// handshake_test.c: a dialer and a gate, from hello to session or refusal.
#include "protocol/link/packet.h"
#include "tests/unit/link/pair.h"

static const network_weather calm = {0};
static const network_weather storm = {.loss_percent = 30, .duplicate_percent = 20, .delay_ms = 100, .jitter_ms = 100};

TEST(an_invited_client_is_known_by_its_key) {
    pair *p = pair_connected(1, calm);
    assert_int_equal(p->visits, 1);
    assert_true(p->visitor.invited);
    assert_true(key_equal(&p->visitor.key, &p->guest.keys.public));
    assert_true(address_equal(p->visitor.from, p->client_at));
    assert_int_equal(p->visitor.version, PROTOCOL_VERSION);
    pair_destroy(p);
}

TEST(a_bare_address_learns_the_key_and_is_not_invited) {
    pair *p = pair_create(1, calm);
    p->guest.expected = NULL;
    p->guest.join_secret = NULL;
    assert_int_equal(pair_dial(p), CLOSE_NONE);
    fingerprint shown = dialer_server(p->dialer);
    assert_memory_equal(shown.bytes, p->print.bytes, FINGERPRINT_BYTES);
    assert_false(p->visitor.invited);
    pair_destroy(p);
}

TEST(a_storm_delays_a_connection_but_makes_just_one_visitor) {
    uint64_t total_ms = 0;
    for (int seed = 0; seed < 200; seed++) {
        pair *p = pair_create(seed, storm);
        uint64_t start_ms = p->now_ms;
        assert_int_equal(pair_dial(p), CLOSE_NONE);
        total_ms += p->now_ms - start_ms;
        pair_run(p, 2000);
        assert_int_equal(p->visits, 1);
        pair_destroy(p);
    }
    assert_in_range(total_ms / 200, 900, 2000); // Simulated time; three round trips take 900.
}

TEST(a_wrong_invite_hears_its_refusal_even_in_a_storm) {
    for (int seed = 0; seed < 50; seed++) {
        pair *p = pair_create(seed, storm);
        const uint8_t wrong[JOIN_SECRET_BYTES] = {1};
        p->guest.join_secret = wrong;
        p->verdict = CLOSE_WRONG_INVITE;
        assert_int_equal(pair_dial(p), CLOSE_WRONG_INVITE);
        assert_false(p->visitor.invited);
        assert_int_equal(p->visits, 1);
        pair_destroy(p);
    }
}

TEST(a_changed_key_stops_the_client_before_it_shows_its_own) {
    pair *p = pair_create(1, calm);
    p->print.bytes[FINGERPRINT_BYTES - 1] ^= 1;
    assert_int_equal(pair_dial(p), CLOSE_KEY_CHANGED);
    pair_run(p, 2 * SILENCE_MS);
    assert_int_equal(p->client.datagrams_sent, 2);
    assert_int_equal(p->visits, 0);
    assert_int_equal(dialer_failure(p->dialer, p->now_ms), CLOSE_KEY_CHANGED);
    pair_destroy(p);
}

TEST(a_newer_client_learns_that_the_server_is_too_old) {
    pair *p = pair_create(1, calm);
    p->guest.version = PROTOCOL_VERSION + 1;
    assert_int_equal(pair_dial(p), CLOSE_SERVER_TOO_OLD);
    pair_destroy(p);
}

TEST(no_answer_ends_in_silence) {
    pair *p = pair_create(1, (network_weather){.loss_percent = 100});
    uint64_t start_ms = p->now_ms;
    assert_int_equal(pair_dial(p), CLOSE_SILENCE);
    assert_int_equal(p->now_ms - start_ms, SILENCE_MS);
    pair_destroy(p);
}

TEST(a_refusal_needs_the_nonce_and_the_servers_address) {
    pair *p = pair_create(1, calm);
    p->dialer = dialer_create(&p->guest, &p->entropy, 0);
    datagram d;
    greeting refusal;
    assert_true(dialer_flush(p->dialer, 0, &d));
    assert_true(greeting_decode(&d, &refusal));
    refusal.type = PACKET_TOO_OLD;

    greeting_encode(&refusal, p->client_at, &d);
    dialer_receive(p->dialer, 0, &d, p->unpacker);
    refusal.attempt[0] ^= 1;
    greeting_encode(&refusal, p->guest.server, &d);
    dialer_receive(p->dialer, 0, &d, p->unpacker);
    assert_int_equal(dialer_failure(p->dialer, 0), CLOSE_NONE);

    refusal.attempt[0] ^= 1;
    greeting_encode(&refusal, p->guest.server, &d);
    dialer_receive(p->dialer, 0, &d, p->unpacker);
    assert_int_equal(dialer_failure(p->dialer, 0), CLOSE_SERVER_TOO_OLD);
    pair_destroy(p);
}

TEST(junk_to_both_ends_does_not_disturb_a_handshake) {
    pair *p = pair_create(1, (network_weather){.delay_ms = 100});
    p->dialer = dialer_create(&p->guest, &p->entropy, p->now_ms);
    dice luck = {1};
    for (int tick = 0; tick < 20; tick++) {
        for (int i = 0; i < 200; i++) {
            datagram junk = {.peer = p->client_at, .size = dice_between(&luck, 0, DATAGRAM_MAX_BYTES)};
            fill_with_dice(&luck, junk.data, junk.size);
            junk.data[0] %= PACKET_FAREWELL + 2;
            assert_int_equal(pair_knock(p, &junk).size, 0);
            junk.peer = p->guest.server;
            assert_null(dialer_receive(p->dialer, p->now_ms, &junk, p->unpacker));
        }
        pair_tick(p);
    }
    assert_non_null(p->client.session);
    assert_int_equal(p->visits, 1);
    pair_destroy(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invited_client_is_known_by_its_key),
        cmocka_unit_test(a_bare_address_learns_the_key_and_is_not_invited),
        cmocka_unit_test(a_storm_delays_a_connection_but_makes_just_one_visitor),
        cmocka_unit_test(a_wrong_invite_hears_its_refusal_even_in_a_storm),
        cmocka_unit_test(a_changed_key_stops_the_client_before_it_shows_its_own),
        cmocka_unit_test(a_newer_client_learns_that_the_server_is_too_old),
        cmocka_unit_test(no_answer_ends_in_silence),
        cmocka_unit_test(a_refusal_needs_the_nonce_and_the_servers_address),
        cmocka_unit_test(junk_to_both_ends_does_not_disturb_a_handshake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
