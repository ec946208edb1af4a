// return_paths_test.c: the table of the addresses that peers wrote to.
#include "protocol/transport/return_paths.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

enum { MOST_PLAYERS = 10000, FLOOD = 200000 };

static address peer_number(int n) { return address_ipv4(10, (uint8_t)(n >> 16), (uint8_t)(n >> 8), 1, (uint8_t)n + 1); }
static address local_number(int n) { return address_ipv4(192, 168, 7, (uint8_t)n, 0); }

static bool leads_to(const return_paths *paths, address peer, address local) {
    const address *found = return_paths_find(paths, peer);
    return found && address_equal(*found, local);
}

static void a_peer_is_answered_from_where_it_last_wrote_and_a_stranger_from_nowhere(void **state) {
    (void)state;
    return_paths *paths = return_paths_create();
    return_paths_note(paths, peer_number(1), local_number(5));
    return_paths_note(paths, peer_number(1), local_number(6));

    assert_true(leads_to(paths, peer_number(1), local_number(6)));
    assert_null(return_paths_find(paths, peer_number(2)));
    free(paths);
}

static void a_full_server_loses_fewer_than_one_path_in_a_thousand(void **state) {
    (void)state;
    return_paths *paths = return_paths_create();
    for (int i = 0; i < MOST_PLAYERS; i++) return_paths_note(paths, peer_number(i), local_number(i));

    int lost = 0;
    for (int i = 0; i < MOST_PLAYERS; i++) lost += !leads_to(paths, peer_number(i), local_number(i));
    assert_in_range(lost, 0, MOST_PLAYERS / 1000 - 1);
    free(paths);
}

static void a_flood_of_strangers_does_not_push_out_a_peer_who_keeps_writing(void **state) {
    (void)state;
    return_paths *paths = return_paths_create();
    for (int i = 0; i < FLOOD; i++) {
        if (i % 1000 == 0) return_paths_note(paths, peer_number(0), local_number(5));
        return_paths_note(paths, peer_number(1 + i), local_number(6));
        assert_true(leads_to(paths, peer_number(0), local_number(5)));
    }
    assert_null(return_paths_find(paths, peer_number(1)));
    free(paths);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peer_is_answered_from_where_it_last_wrote_and_a_stranger_from_nowhere),
        cmocka_unit_test(a_full_server_loses_fewer_than_one_path_in_a_thousand),
        cmocka_unit_test(a_flood_of_strangers_does_not_push_out_a_peer_who_keeps_writing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
