// removal_test.c: the founder's way through the party panel to removing a member.
#include "client/ui/party_menu.h"
#include "tests/support/check.h"

static const view field = {.party = {.paused_by = -1, .leaves_by = -1}};
static const client_state party = {CLIENT_PLAYING, .members = {3, {{"Ada", true}, {"Bo"}, {"Cy"}}}};

// z confirms, i goes up and k goes down. Returns the index of the member that the last key removes, or -1.
static int removed_by(const char *keys, bool is_founder) {
    party_facts facts = {&field, &party, .is_founder = is_founder};
    party_menu m = party_menu_opened(&facts);
    bindings controls = bindings_default();
    panel_entry picked = {0};
    for (; *keys && m.open; keys++)
        picked = party_menu_press(&m, &facts, &(press){bindings_for_key(&controls, *keys)}).picked;
    return picked.choice == PANEL_REQUEST && picked.request == REQUEST_REMOVE ? picked.argument : -1;
}

TEST(only_the_founder_removes_a_member) {
    assert_int_equal(removed_by("iizkzkz", true), 2);
    assert_int_equal(removed_by("iizkzkz", false), -1);
}

TEST(hammering_confirm_removes_nobody) {
    for (int presses = 1; presses < 9; presses++) {
        char keys[16] = "ii";
        memset(keys + 2, 'z', (size_t)presses);
        assert_int_equal(removed_by(keys, true), -1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_founder_removes_a_member),
        cmocka_unit_test(hammering_confirm_removes_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
