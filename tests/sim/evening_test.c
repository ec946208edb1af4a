// evening_test.c: parties of bots playing for minutes on a bad network, through restarts and crashes.
#include "tests/sim/rig/stage.h"

#include "client/core/inner.h"
#include "server/core/world.h"
#include "shared/base/number.h"

static const char *const parties[] = {"North", "South"};

static void add_two_parties_of_bots(rig *r) {
    static const char *const names[] = {"Ada", "Ben", "Cy", "Dot", "Eli", "Fay"};
    for (int i = 0; i < 6; i++) rig_connect(r, rig_client(r, names[i], parties[i / 3]))->plays = true;
}

static bool both_have_won(const rig *r, int battles) {
    return rig_committed(r, parties[0]).battles_won >= battles && rig_committed(r, parties[1]).battles_won >= battles;
}

static int disconnects(const rig *r) {
    int count = 0;
    for (int i = 0; i < r->player_count; i++) count += state_of(&r->players[i])->disconnects;
    return count;
}

static void two_parties_win_two_battles_each_within_two_minutes_at_a_fifth_lost(void **state) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        without_rig(state);
        rig *r = *state = rig_create(&(rig_desc){.seed = seed, .weather = {.loss_percent = 20}});
        add_two_parties_of_bots(r);
        AWAIT(r, 120, both_have_won(r, 2));
        assert_int_equal(disconnects(r), 0);
    }
}

// The server keeps only its newest, so the test keeps the others.
static void note_newest(history *sent, const snapshot *newest) {
    if (newest->sequence <= history_newest(sent)->sequence) return;
    snapshot *copy = history_push(sent, newest->sequence, 0);
    copy->clock = newest->clock;
    for (int i = 0; i < newest->count; i++) snapshot_append(copy, &newest->records[i]);
}

// Whatever a client holds under a sequence number is what the server recorded as sent under it.
static int compare_snapshots(const rig *r, const rig_player *p, history *all_sent) {
    const peer *sender = lookup_find(&r->server->peers, (bytes){p->key.bytes, KEY_BYTES});
    if (!sender || !is_playing(p)) return 0;
    note_newest(all_sent, &sender->sent.newest);
    const snapshot *held = history_newest(&p->client->replica.snapshots);
    const snapshot *sent = history_find(all_sent, held->sequence);
    if (sent) assert_true(sent->clock == held->clock && snapshot_same_records(sent, held));
    return sent != NULL;
}

static void clients_hold_what_the_server_sent_through_loss_delay_and_reordering(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.seed = 9, .weather = {30, 10, 120, 60}});
    add_two_parties_of_bots(r);
    history sent[RIG_MAX_PLAYERS] = {0};
    int compared = 0;
    for (int tick = 0; tick < 6000; tick++) {
        rig_run(r, TICK_MS);
        for (int i = 0; i < r->player_count; i++) compared += compare_snapshots(r, &r->players[i], &sent[i]);
    }
    for (int i = 0; i < r->player_count; i++) history_free(&sent[i]);
    assert_true(compared > 30000);
    assert_true(both_have_won(r, 3));
    assert_int_equal(disconnects(r), 0);
}

static void what_was_committed_outlives_every_crash_and_play_goes_on(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.seed = 3, .weather = {10, 2, 30, 20}, .speed = 4});
    add_two_parties_of_bots(r);
    for (int crash = 0; crash < 12; crash++) {
        rig_run(r, dice_between(&r->dice, 3000, 30000));
        campaign_summary before = rig_committed(r, parties[crash % 2]);

        (crash % 3 ? rig_crash_server : rig_stop_server)(r);
        rig_run(r, dice_between(&r->dice, 0, 8000));
        rig_start_server(r);

        campaign_summary after = rig_committed(r, parties[crash % 2]);
        assert_int_equal(before.gold, after.gold);
        assert_int_equal(before.battles_won, after.battles_won);
        assert_int_equal(before.xp, after.xp);
    }
    int so_far = max_int(rig_committed(r, parties[0]).battles_won, rig_committed(r, parties[1]).battles_won);
    assert_true(so_far > 0);
    AWAIT(r, 300, both_have_won(r, so_far + 1));
}

static void the_same_seed_plays_the_same_game(void **state) {
    buffer saves[2] = {0};
    for (int run = 0; run < 2; run++) {
        without_rig(state);
        rig *r = *state = rig_create(&(rig_desc){.seed = 77, .weather = {10, 2, 30, 20}});
        add_two_parties_of_bots(r);
        AWAIT(r, 120, both_have_won(r, 1));
        buffer_append(&saves[run], buffer_bytes(&shelf_find(&r->shelf, STORED_CAMPAIGN, "south")->body));
    }
    assert_int_equal(saves[0].size, saves[1].size);
    assert_memory_equal(saves[0].data, saves[1].data, saves[0].size);
    buffer_free(&saves[0]);
    buffer_free(&saves[1]);
}

static void a_strolling_bot_does_not_stumble_through_doors_on_its_way(void **state) {
    rig *r = *state;
    add_two_parties_of_bots(r);
    for (int i = 0; i < r->player_count; i++) r->players[i].bot.errands.manner = MANNER_SOCIABLE;
    for (int second = 0; second < 120; second++) {
        rig_run(r, 1000);
        for (int i = 0; i < r->player_count; i++) assert_string_not_equal(r->players[i].bot.errands.map_id, "cottage");
    }
    assert_true(both_have_won(r, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(two_parties_win_two_battles_each_within_two_minutes_at_a_fifth_lost),
        WITH_ITS_OWN_RIG(clients_hold_what_the_server_sent_through_loss_delay_and_reordering),
        WITH_ITS_OWN_RIG(what_was_committed_outlives_every_crash_and_play_goes_on),
        WITH_ITS_OWN_RIG(the_same_seed_plays_the_same_game),
        ON_A_RIG(a_strolling_bot_does_not_stumble_through_doors_on_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
