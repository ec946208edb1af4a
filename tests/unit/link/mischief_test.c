// mischief_test.c: what a test can do to the seeded network beyond its weather.
#include "tests/support/check.h"

#include "protocol/transport/network.h"

static address at_port(uint16_t port) { return address_ipv4(127, 0, 0, 1, port); }

// The port that it seemed to come from; 0 if it did not come.
static int cross(transport *from, uint16_t port, transport *to) {
    datagram d = {at_port(port), 1};
    transport_send(from, &d);
    return transport_receive(to, &d) ? d.peer.port : 0;
}

static void count(void *seen, address from, const datagram *d) {
    (void)from, (void)d;
    ++*(int *)seen;
}

TEST(an_endpoint_is_cut_one_way_at_a_time_moved_and_impersonated_and_a_tap_sees_all_that_is_sent) {
    network *n = network_create(1);
    transport *a = network_attach(n, at_port(1));
    transport *b = network_attach(n, at_port(2));
    int seen = 0;
    network_set_tap(n, (network_tap){count, &seen});

    network_cut(a, true, false);
    assert_true(cross(a, 2, b) == 0 && cross(b, 1, a) == 2);
    network_cut(a, false, true);
    assert_true(cross(a, 2, b) == 1 && cross(b, 1, a) == 0);
    network_cut(a, false, false);
    network_move(a, at_port(3));
    assert_true(cross(a, 2, b) == 3 && cross(b, 1, a) == 0 && cross(b, 3, a) == 2);
    network_inject(n, at_port(1), &(datagram){at_port(2), 1});
    assert_int_equal(cross(a, 9, b), 1);

    assert_int_equal(seen, 8);
    transport_destroy(a);
    transport_destroy(b);
    network_destroy(n);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_endpoint_is_cut_one_way_at_a_time_moved_and_impersonated_and_a_tap_sees_all_that_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
