// transfer_test.c: downloads on a simulated network, in game time: their speed, their fairness and their manners.
#include "shared/base/number.h"
#include "tests/sim/download/depot.h"

enum { FRAME_MS = 16, UDP_BYTES = 28, MAX_QUEUED = 4096 };

static const network_weather far_away = {.loss_percent = 2, .delay_ms = 50};

// A client that wants one file, looks at its socket once a frame, and may sit behind a narrow link.
typedef struct {
    client *client;
    transport *socket;
    download *download;
    const buffer *truth;
    int32_t taken;
    int64_t wire_bytes;

    int bytes_per_ms; // 0 for no narrow link.
    datagram *queue;
    uint64_t due_us[MAX_QUEUED], last_due_us;
    int head, tail;
    histogram queued_ms;
} guest;

static guest *invite_guest(depot *d, const char *name, const char *file) {
    guest *g = memory_alloc(1, sizeof *g);
    g->socket = rig_attach(d->rig);
    g->queue = memory_alloc(MAX_QUEUED, sizeof *g->queue);
    client_desc desc = rig_client(d->rig, name, NULL);
    desc.sink = transport_sink(g->socket);
    desc.fetches = true;
    g->client = client_create(&desc, d->rig->now_ms);
    g->truth = &depot_find(d, file)->content;
    g->download = download_create(&(wanted_file){file_id_of(buffer_bytes(g->truth))}, 1, d->rig->now_ms);
    client_carry(g->client, g->download);
    return g;
}

static void guest_destroy(guest *g) {
    client_destroy(g->client);
    download_destroy(g->download);
    transport_destroy(g->socket);
    free(g->queue);
    free(g);
}

static void cross_link(guest *g, uint64_t now_ms) {
    for (datagram *d; transport_receive(g->socket, d = &g->queue[g->tail % MAX_QUEUED]);) {
        g->wire_bytes += (int64_t)d->size + UDP_BYTES;
        if (g->last_due_us < now_ms * 1000) g->last_due_us = now_ms * 1000;
        histogram_add(&g->queued_ms, (uint32_t)(g->last_due_us / 1000 - now_ms));
        if (g->bytes_per_ms) g->last_due_us += (d->size + UDP_BYTES) * 1000 / g->bytes_per_ms;
        g->due_us[g->tail++ % MAX_QUEUED] = g->last_due_us;
        assert_true(g->tail - g->head < MAX_QUEUED);
    }
}

static void run_guest(guest *g, uint64_t now_ms) {
    cross_link(g, now_ms);
    if (now_ms % FRAME_MS != 0) return;
    for (; g->head < g->tail && g->due_us[g->head % MAX_QUEUED] <= now_ms * 1000; g->head++)
        client_receive(g->client, now_ms, &g->queue[g->head % MAX_QUEUED]);
    for (download_piece piece; download_take(g->download, &piece); g->taken += piece.size) {
        assert_int_equal(piece.offset, g->taken);
        assert_true(memcmp(piece.data, g->truth->data + piece.offset, piece.size) == 0);
    }
    client_update(g->client, now_ms, 0);
}

// Until the first guest has everything, or for at most so long. Returns the milliseconds that passed.
static int run(depot *d, guest **guests, int count, int most_ms) {
    int ms = 0;
    for (; ms < most_ms && !(count > 0 && download_is_done(guests[0]->download)); ms++) {
        rig_run(d->rig, 1);
        for (int i = 0; i < count; i++) run_guest(guests[i], d->rig->now_ms);
    }
    return ms;
}

static guest *begin(depot *d, int size, network_weather weather, int rate) {
    depot_add(d, "big.ogg", size, 1);
    depot_open(d, weather, rate);
    return invite_guest(d, "Guest", "big.ogg");
}

static void end(depot *d, guest *g) {
    guest_destroy(g);
    depot_close(d);
}

static void assert_finishes(depot *d, guest *g, int most_ms) {
    print_message("finished in %d ms of game time\n", run(d, &g, 1, most_ms));
    assert_int_equal(g->taken, g->truth->size);
}

TEST(ten_megabytes_take_under_fifteen_seconds_at_a_round_trip_of_100_ms_with_2_percent_lost) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        depot d = {seed};
        guest *g = begin(&d, 10 * MIB, far_away, 0);
        assert_finishes(&d, g, 15000);
        assert_true(d.bytes_read < 10 * MIB * 105 / 100);
        end(&d, g);
    }
}

TEST(heavy_loss_slows_a_download_and_does_not_stop_it) {
    depot d = {0};
    guest *g = begin(&d, 2 * MIB, (network_weather){.loss_percent = 20, .delay_ms = 50}, 0);
    run(&d, &g, 1, 5000);
    assert_true(d.bytes_read < 2 * MIB);
    assert_finishes(&d, g, 40000);
    end(&d, g);
}

TEST(reordered_and_repeated_packets_cost_little) {
    depot d = {0};
    guest *g = begin(&d, 10 * MIB, (network_weather){.duplicate_percent = 10, .delay_ms = 30, .jitter_ms = 40}, 0);
    assert_finishes(&d, g, 30000);
    assert_true(d.bytes_read < 10 * MIB * 110 / 100);
    end(&d, g);
}

TEST(a_download_fills_a_narrow_link_without_building_a_queue_in_it) {
    static const int bytes_per_ms[] = {60, 250, 1000};
    for (int i = 0; i < COUNT_OF(bytes_per_ms); i++) {
        depot d = {0};
        guest *g = begin(&d, 20000 * bytes_per_ms[i], (network_weather){.delay_ms = 25}, 0);
        g->bytes_per_ms = bytes_per_ms[i];
        assert_finishes(&d, g, 30000);
        print_message("queued: %u ms median, %u ms p95\n", histogram_percentile(&g->queued_ms, 50),
                      histogram_percentile(&g->queued_ms, 95));
        assert_in_range(histogram_percentile(&g->queued_ms, 95), 1, 150);
        end(&d, g);
    }
}

static uint32_t input_delay_while_walking(depot *d, guest **guests, int count) {
    histogram delays = {0};
    client_desc desc = rig_client(d->rig, "Ada", PARTY);
    desc.input_ack_ms = &delays;
    rig_player *ada = rig_connect(d->rig, desc);
    ada->plays = true;
    run(d, guests, count, 20000);
    leave(ada);
    assert_int_equal(state_of(ada)->disconnects, 0);
    assert_true(histogram_percentile(&delays, 50) > 0);
    return histogram_percentile(&delays, 99);
}

TEST(downloaders_share_the_cap_evenly_whatever_their_start_and_a_player_feels_nothing) {
    enum { GUESTS = 4, RATE = 512 };
    depot d = {0};
    depot_add(&d, "big.ogg", 8 * MIB, 1);
    depot_open(&d, (network_weather){.delay_ms = 30}, RATE);
    uint32_t alone_ms = input_delay_while_walking(&d, NULL, 0);
    guest *guests[GUESTS] = {invite_guest(&d, "A", "big.ogg")};
    run(&d, guests, 1, 3000);
    for (int i = 1; i < GUESTS; i++) guests[i] = invite_guest(&d, (char[]){(char)('A' + i), 0}, "big.ogg");
    guests[0]->wire_bytes = 0;

    assert_in_range(input_delay_while_walking(&d, guests, GUESTS), 1, alone_ms + TICK_MS);

    int64_t all = 0;
    for (int i = 0; i < GUESTS; i++) all += guests[i]->wire_bytes;
    assert_in_range(all / 20, RATE * KIB * 80 / 100, RATE * KIB);
    for (int i = 0; i < GUESTS; i++) assert_in_range(guests[i]->wire_bytes * 100 / all, 18, 32);
    for (int i = 1; i < GUESTS; i++) guest_destroy(guests[i]);
    end(&d, guests[0]);
}

TEST(a_stuck_disk_holds_up_no_player_and_the_download_goes_on_after_it) {
    depot d = {.is_stuck = true};
    guest *g = begin(&d, MIB, far_away, 0);
    assert_true(input_delay_while_walking(&d, &g, 1) < 500);
    assert_int_equal(g->taken, 0);
    d.is_stuck = false;
    assert_finishes(&d, g, 15000);
    end(&d, g);
}

TEST(a_guest_who_leaves_with_reads_under_way_costs_the_next_nothing) {
    for (int says_goodbye = 0; says_goodbye <= 1; says_goodbye++) {
        depot d = {0};
        guest *g = begin(&d, 2 * MIB, (network_weather){.delay_ms = 20}, 0);
        run(&d, &g, 1, 600);
        d.is_stuck = true;
        run(&d, &g, 1, 50);
        assert_true(g->taken > 0 && d.job_count > 0);
        if (says_goodbye) client_leave(g->client);
        guest_destroy(g);
        AWAIT(d.rig, 10, server_player_count(d.rig->server) == 0);

        d.is_stuck = false;
        rig_run(d.rig, 10);
        assert_true(server_advance(d.rig->server, d.rig->now_ms) == NEVER);
        g = invite_guest(&d, "Next", "big.ogg");
        assert_finishes(&d, g, 5000);
        end(&d, g);
    }
}

TEST(a_download_carries_on_inside_a_file_after_the_server_restarts) {
    depot d = {0};
    guest *g = begin(&d, 4 * MIB, far_away, 512);
    run(&d, &g, 1, 5000);
    assert_in_range(g->taken, MIB, 3 * MIB);
    depot_open(&d, far_away, 0);
    assert_finishes(&d, g, 15000);
    assert_int_equal(client_state_of(g->client)->disconnects, 1);
    assert_true(d.bytes_read < 4 * MIB + MIB / 2);
    end(&d, g);
}

TEST(scripts_tables_and_walkthroughs_are_neither_listed_nor_sent_to_one_who_knows_their_hash) {
    static const char *const secrets[] = {"scripts/end.lua", "data/items.lua", "walkthrough.txt", ".git/a.png", "png"};
    depot d = {0};
    for (int i = 0; i < COUNT_OF(secrets); i++) depot_add(&d, secrets[i], 100, i + 2);
    guest_destroy(begin(&d, 100, (network_weather){0}, 0));
    assert_int_equal(d.edition->listed.file_count, 1);
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        guest *g = invite_guest(&d, "Spy", secrets[i]);
        run(&d, &g, 1, 1000);
        assert_int_equal(download_refused_file(g->download), 0);
        guest_destroy(g);
    }
    assert_int_equal(d.bytes_read, 0);
    depot_close(&d);
}

TEST(a_returning_player_is_in_the_game_for_a_few_hundred_bytes_and_an_older_client_still_gets_the_greeting) {
    depot d = {0};
    depot_open(&d, (network_weather){0}, 0);
    content_adopt(d.rig->content, test_files_resolver(&d.rig->files), d.edition->id, d.edition->listed.catalogue);
    client_desc desc = rig_client(d.rig, "Ada", NULL);
    desc.fetches = true;
    rig_player *ada = rig_connect(d.rig, desc);
    AWAIT(d.rig, 5, state_of(ada)->phase == CLIENT_LOBBY);
    assert_in_range(ada->bytes_down, 1, 400);

    client_join(ada->client, PARTY);
    rig_player *older = join(d.rig, "Bram", "Others");
    assert_true(is_playing(ada) && older->bytes_down > 10000);
    assert_int_equal(state_of(ada)->item_count, state_of(older)->item_count);
    assert_string_equal(view_of(ada).map_id, view_of(older).map_id);
    depot_close(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_megabytes_take_under_fifteen_seconds_at_a_round_trip_of_100_ms_with_2_percent_lost),
        cmocka_unit_test(heavy_loss_slows_a_download_and_does_not_stop_it),
        cmocka_unit_test(reordered_and_repeated_packets_cost_little),
        cmocka_unit_test(a_download_fills_a_narrow_link_without_building_a_queue_in_it),
        cmocka_unit_test(downloaders_share_the_cap_evenly_whatever_their_start_and_a_player_feels_nothing),
        cmocka_unit_test(a_stuck_disk_holds_up_no_player_and_the_download_goes_on_after_it),
        cmocka_unit_test(a_guest_who_leaves_with_reads_under_way_costs_the_next_nothing),
        cmocka_unit_test(a_download_carries_on_inside_a_file_after_the_server_restarts),
        cmocka_unit_test(scripts_tables_and_walkthroughs_are_neither_listed_nor_sent_to_one_who_knows_their_hash),
        cmocka_unit_test(
            a_returning_player_is_in_the_game_for_a_few_hundred_bytes_and_an_older_client_still_gets_the_greeting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
