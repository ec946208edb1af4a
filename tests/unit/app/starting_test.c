// starting_test.c: the small rules behind the title: recent servers, adventures' headings, exports' names, the signal.
#include "tests/unit/host/scratch.h"

#include "client/app/adventures.h"
#include "client/app/recent.h"
#include "client/app/transfer_files.h"
#include "client/ui/signal.h"

static profile profile_in(const scratch *place) {
    profile player;
    assert_true(profile_open(&player, place->folder, &(error){0}));
    return player;
}

static void recent_servers_are_kept_latest_first_once_each_and_without_a_partys_code(void **state) {
    profile player = profile_in(*state);
    invite visited = {"example.org", .has_token = true, .has_code = true};
    for (visited.port = 1; visited.port <= MAX_RECENT + 2; visited.port++) {
        visited.server.bytes[0] = (uint8_t)visited.port;
        assert_true(recent_note(&player, &visited, &(error){0}));
    }
    visited.server.bytes[0] = MAX_RECENT; // The same server, at a new address.
    assert_true(recent_note(&player, &visited, &(error){0}));

    recent_list list = recent_load(&player);

    const int ports[MAX_RECENT] = {9, 8, 7, 5, 4, 3};
    assert_int_equal(list.count, MAX_RECENT);
    for (int i = 0; i < MAX_RECENT; i++)
        assert_true(list.all[i].port == ports[i] && list.all[i].has_token && !list.all[i].has_code);
}

TEST(a_list_of_servers_reads_the_same_however_it_was_saved) {
    recent_list list = recent_parse("\ufeffexample.org:1 \r\n\r\nnot a server\r\n  EXAMPLE.org:1\r\n[::1]:2");
    assert_true(list.count == 2 && list.all[0].port == 1 && list.all[1].port == 2);
}

TEST(an_adventures_heading_is_found_past_comments_and_odd_spacing) {
    adventure_entry entry = {0};
    adventure_read_heading(
        "\ufeff-- adventure \"old\"\r\nadventure( 'dial' ){ -- title = \"No\"\r\n\ttitle\t=\"L'heure\" }", &entry);
    assert_string_equal(entry.id, "dial");
    assert_string_equal(entry.title, "L'heure");
}

static void an_export_stays_in_its_folder_and_replaces_nothing(void **state) {
    profile player = profile_in(*state);
    const char *const wanted[] = {"/transfer/_._été_.save", "/transfer/_._été_ (2).save"};
    char path[PATH_BYTES];
    trouble report;
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(transfer_free_path(&player, "../été?", CAMPAIGN_SUFFIX, path, &report.cause));
        assert_string_equal(path + strlen(player.folder), wanted[i]);
        assert_true(transfer_write_campaign(path, "Larks", LITERAL("save"), &report));
    }
    assert_false(transfer_write_campaign(path, "Larks", LITERAL("other"), &report));
}

TEST(the_signal_loses_bars_with_delay_and_all_of_them_in_silence) {
    assert_int_equal(signal_bars((link_health){60, KEEPALIVE_MS + 100}), SIGNAL_BARS);
    assert_int_equal(signal_bars((link_health){200, 0}), 3);
    assert_int_equal(signal_bars((link_health){900, 0}), 1);
    assert_int_equal(signal_bars((link_health){60, 2000}), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(recent_servers_are_kept_latest_first_once_each_and_without_a_partys_code),
        cmocka_unit_test(a_list_of_servers_reads_the_same_however_it_was_saved),
        cmocka_unit_test(an_adventures_heading_is_found_past_comments_and_odd_spacing),
        SCRATCH_TEST(an_export_stays_in_its_folder_and_replaces_nothing),
        cmocka_unit_test(the_signal_loses_bars_with_delay_and_all_of_them_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
