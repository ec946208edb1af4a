// transport_test.c: the two kinds of socket on loopback, and the network in memory.
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "protocol/transport/native.h"
#include "protocol/transport/network.h"
#include "protocol/transport/sdl/sdl_net.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"
#include "tests/support/check.h"

enum { PATIENCE_MS = 20000 };

static address loopback(uint16_t port) { return address_ipv4(127, 0, 0, 1, port); }
static address loopback_ipv6(uint16_t port) { return (address){{[15] = 1}, port}; }

static transport *open_native(native_desc desc) {
    error err;
    transport *t = native_create(&desc, &err);
    if (!t) fail_msg("%s", err.message);
    return t;
}

static void post(transport *t, address to, uint8_t label, size_t size) {
    datagram_sink sink = transport_sink(t);
    sink.send(sink.context, &(datagram){to, size, {label}});
}

// Returns the sender. SDL2_net has no descriptor to wait on, so this asks until the datagram is there.
static address await(transport *t, uint8_t label, size_t size) {
    datagram d;
    for (uint64_t deadline_ms = clock_now_ms() + PATIENCE_MS; !transport_receive(t, &d);)
        assert_true(clock_now_ms() < deadline_ms);
    assert_int_equal(d.data[0], label);
    assert_int_equal(d.size, size);
    return d.peer;
}

// Returns where the server sees the client.
static address check_echo_and_bad_sizes(transport *client, transport *server) {
    post(client, loopback(native_port(server)), 1, DATAGRAM_MAX_BYTES);
    address from = await(server, 1, DATAGRAM_MAX_BYTES);
    int raw = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in to = {AF_INET, htons(from.port), {htonl(INADDR_LOOPBACK)}};
    const uint8_t junk[3000] = {0};
    const size_t sizes[] = {0, DATAGRAM_MAX_BYTES + 1, sizeof junk};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        assert_int_equal(sendto(raw, junk, sizes[i], 0, (struct sockaddr *)&to, sizeof to), sizes[i]);
    close(raw);
    post(server, from, 2, DATAGRAM_MAX_BYTES);
    native_flush(server);
    assert_true(address_equal(await(client, 2, DATAGRAM_MAX_BYTES), loopback(native_port(server))));
    assert_false(transport_receive(client, &(datagram){0}));
    return from;
}

TEST(sockets_carry_the_largest_datagram_and_skip_larger_and_empty_ones) {
    error err;
    transport *server = open_native((native_desc){.batch = 8});
    transport *clients[] = {sdl_net_create(&err), open_native((native_desc){0}),
                            open_native((native_desc){loopback(0)})};
    for (int i = 0; i < COUNT_OF(clients); i++) {
        address from = check_echo_and_bad_sizes(clients[i], server);
        assert_true(address_equal(from, loopback(from.port)));
        transport_destroy(clients[i]);
    }
    transport_destroy(server);
}

TEST(one_socket_hears_ipv6_too) {
    error err;
    transport *client = native_create(&(native_desc){loopback_ipv6(0)}, &err);
    if (!client) skip(); // This machine has no IPv6.
    transport *server = open_native((native_desc){0});
    post(client, loopback_ipv6(native_port(server)), 1, 10);
    assert_true(address_equal(await(server, 1, 10), loopback_ipv6(native_port(client))));
    transport_destroy(client);
    transport_destroy(server);
}

TEST(a_burst_longer_than_a_batch_wakes_the_descriptor_and_arrives_whole) {
    transport *t = open_native((native_desc){loopback(0), .buffer_bytes = 100000, .batch = 16});
    assert_int_equal(native_buffer_bytes(t), 100000);
    for (uint8_t i = 1; i <= 50; i++) {
        post(t, loopback(native_port(t)), i, i);
        post(t, loopback(0), 0, 1); // The system refuses it, which must not hold up the rest.
    }
    native_flush(t);
    assert_int_equal(poll(&(struct pollfd){native_descriptor(t), POLLIN}, 1, PATIENCE_MS), 1);
    for (uint8_t i = 1; i <= 50; i++) await(t, i, i);
    transport_destroy(t);
}

TEST(a_port_in_use_is_named) {
    transport *first = open_native((native_desc){loopback(0)});
    error err;
    assert_null(native_create(&(native_desc){.bind.port = native_port(first)}, &err));
    char expected[64];
    snprintf(expected, sizeof expected, "port %u is already in use", native_port(first));
    assert_contains(err.message, expected);
    transport_destroy(first);
}

TEST(numeric_addresses_have_one_form) {
    const char *cases[][2] = {{"127.0.0.9", "127.0.0.9:7"}, {"::ffff:127.0.0.9", "127.0.0.9:7"}, {"0:0::1", "[::1]:7"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        address a;
        error err;
        char formatted[ADDRESS_TEXT_BYTES];
        assert_true(native_resolve(cases[i][0], 7, &a, &err));
        address_format(a, formatted);
        assert_string_equal(formatted, cases[i][1]);
        assert_true(address_is_loopback(a));
    }
}

TEST(the_lan_address_is_not_loopback) {
    address a;
    if (!native_lan_address(7, &a)) skip();
    assert_false(address_is_loopback(a));
    assert_int_equal(a.port, 7);
}

TEST(the_network_delivers_when_due_in_order_and_to_the_right_endpoint) {
    enum { ENDPOINTS = 200 };
    network *n = network_create(1);
    network_set_weather(n, (network_weather){.delay_ms = 100});
    transport *ends[ENDPOINTS];
    for (int i = 0; i < ENDPOINTS; i++) ends[i] = network_attach(n, loopback((uint8_t)i));
    for (size_t size = 1; size <= 3; size++)
        for (int i = 0; i <= ENDPOINTS; i++)
            post(ends[7], loopback((uint8_t)i), (uint8_t)i, size); // Nobody is at the last.
    network_set_time(n, 99);
    assert_false(transport_receive(ends[0], &(datagram){0}));
    network_set_time(n, 100);
    for (int i = 0; i < ENDPOINTS; i++) {
        for (size_t size = 1; size <= 2; size++)
            assert_true(address_equal(await(ends[i], (uint8_t)i, size), loopback(7)));
        transport_destroy(ends[i]);
    }
    network_destroy(n);
}

typedef struct {
    int count, overtaken;
    uint64_t digest;
} arrivals;

static arrivals send_a_thousand(uint64_t seed, network_weather weather) {
    network *n = network_create(seed);
    network_set_weather(n, weather);
    transport *t = network_attach(n, loopback(1));
    for (size_t size = 1; size <= 1000; size++) post(t, loopback(1), 0, size);
    network_set_time(n, weather.jitter_ms);
    arrivals a = {0};
    size_t last = 0;
    for (datagram d; transport_receive(t, &d); last = d.size)
        a = (arrivals){a.count + 1, a.overtaken + (d.size < last), a.digest * 31 + d.size};
    transport_destroy(t);
    network_destroy(n);
    return a;
}

TEST(weather_loses_repeats_and_reorders_as_its_seed_says) {
    assert_int_equal(send_a_thousand(1, (network_weather){0}).count, 1000);
    assert_in_range(send_a_thousand(1, (network_weather){.loss_percent = 30}).count, 650, 750);
    assert_in_range(send_a_thousand(1, (network_weather){.duplicate_percent = 20}).count, 1150, 1250);
    network_weather gusts = {.jitter_ms = 50};
    assert_int_equal(send_a_thousand(1, gusts).count, 1000);
    assert_int_equal(send_a_thousand(1, gusts).overtaken, 50); // Once between each millisecond and the next.
    assert_true(send_a_thousand(1, gusts).digest == send_a_thousand(1, gusts).digest);
    assert_true(send_a_thousand(1, gusts).digest != send_a_thousand(2, gusts).digest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sockets_carry_the_largest_datagram_and_skip_larger_and_empty_ones),
        cmocka_unit_test(one_socket_hears_ipv6_too),
        cmocka_unit_test(a_burst_longer_than_a_batch_wakes_the_descriptor_and_arrives_whole),
        cmocka_unit_test(a_port_in_use_is_named),
        cmocka_unit_test(numeric_addresses_have_one_form),
        cmocka_unit_test(the_lan_address_is_not_loopback),
        cmocka_unit_test(the_network_delivers_when_due_in_order_and_to_the_right_endpoint),
        cmocka_unit_test(weather_loses_repeats_and_reorders_as_its_seed_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
