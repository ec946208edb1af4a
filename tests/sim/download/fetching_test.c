// fetching_test.c: the fetcher and its cache, on a real disk and its real thread, against a simulated server.
#include <signal.h>
#include <sodium.h>
#include <sys/resource.h>
#include <unistd.h>

#include "client/cache/fetcher.h"
#include "tests/sim/download/depot.h"
#include "tests/unit/host/scratch.h"

typedef struct {
    scratch *scratch;
    depot depot;
    char cache_folder[PATH_BYTES], own_folder[PATH_BYTES];
    const char *own_folders[2];
    cache cache;
    fetcher *fetcher;
    rig_player *player;
    text why;
    error cause;
} home;

static int move_in(void **state) {
    if (scratch_make(state) != 0) return -1;
    home *h = memory_copy(&(home){*state}, 1, sizeof *h);
    *state = h;
    h->own_folders[0] = h->own_folder;
    h->cache.folder = h->cache_folder;
    return !(path_join(h->cache_folder, h->scratch->folder, "cache", &h->cause) &&
             path_join(h->own_folder, h->scratch->folder, "own", &h->cause));
}

static int move_out(void **state) {
    home *h = *state;
    depot_close(&h->depot);
    fetcher_destroy(h->fetcher);
    *state = h->scratch;
    free(h);
    return scratch_remove(state);
}

#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, move_in, move_out)

static void open_server(home *h) { depot_open(&h->depot, (network_weather){.delay_ms = 2}, 1 << 16); }

// As the game does when it is started anew.
static void arrive(home *h) {
    rig *r = h->depot.rig;
    client_desc desc = rig_client(r, "Ada", NULL);
    desc.fetches = true;
    if (h->player) rig_replace(h->player, desc);
    if (!h->player) h->player = rig_connect(r, desc);
    content_adopt(r->content, (resolver){0}, (file_id){0}, (bytes){0});
    fetcher_destroy(h->fetcher);
    h->fetcher = fetcher_create(&(fetcher_desc){h->cache, h->own_folders, r->content});
    h->depot.bytes_read = 0;
}

static fetch_status step(home *h) {
    rig_run(h->depot.rig, 4);
    assert_int_not_equal(state_of(h->player)->phase, CLIENT_FAILED);
    if (!fetcher_progress(h->fetcher).is_downloading) usleep(100); // The other thread may want the processor.
    return fetcher_update(h->fetcher, h->player->client, h->depot.rig->now_ms, &h->why, &h->cause);
}

static fetch_status outcome(home *h) {
    fetch_status status = FETCH_IDLE;
    while (status == FETCH_IDLE || status == FETCH_BUSY) status = step(h);
    return status;
}

static void assert_gets_everything(home *h) {
    if (outcome(h) != FETCH_FINISHED) fail_msg("%s %s", h->why.id, h->cause.message);
    for (int i = 0; i < h->depot.files.count; i++) {
        const depot_file *f = h->depot.files.all[i].value;
        buffer got = {0};
        assert_true(resolver_read(fetcher_files(h->fetcher), f->name, &got, &h->cause));
        assert_true(got.size == f->content.size && (got.size == 0 || !memcmp(got.data, f->content.data, got.size)));
        buffer_free(&got);
    }
    AWAIT(h->depot.rig, 10, state_of(h->player)->phase == CLIENT_LOBBY);
}

static const char *cached_path(home *h, const depot_file *f) {
    char hex[2 * FILE_HASH_BYTES + 1];
    sodium_bin2hex(hex, sizeof hex, file_id_of(buffer_bytes(&f->content)).hash.bytes, FILE_HASH_BYTES);
    assert_true(path_join(h->scratch->file, h->cache_folder, hex, &h->cause));
    return h->scratch->file;
}

static void files_come_once_whatever_their_names_and_sizes(void **state) {
    home *h = *state;
    static const int sizes[] = {0, 1, CHUNK_BYTES - 1, CHUNK_BYTES, CHUNK_BYTES + 1, 300 * KIB};
    int total = 0;
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        char name[FILE_NAME_BYTES];
        snprintf(name, sizeof name, "art/été %d.PNG", i);
        total += (int)depot_add(&h->depot, name, sizes[i / 2], i / 2)->content.size;
    }
    open_server(h);
    arrive(h);
    assert_gets_everything(h);
    assert_int_equal(h->depot.bytes_read, total / 2);

    arrive(h);
    assert_gets_everything(h);
    assert_int_equal(h->depot.bytes_read, 0);
    assert_in_range(h->player->bytes_down, 1, 10 * KIB); // Keepalives, for as long as the thread took.
}

static void the_players_own_files_are_found_under_other_names(void **state) {
    home *h = *state;
    const depot_file *shared = depot_add(&h->depot, "art/hero.png", 50 * KIB, 1);
    depot_add(&h->depot, "art/new.png", 50 * KIB, 2);
    char path[PATH_BYTES];
    assert_true(path_join(path, h->own_folder, "deep/down", &h->cause) && folder_make(path, &h->cause));
    assert_true(path_join(path, h->own_folder, "deep/down/renamed.png", &h->cause));
    assert_true(file_write(path, buffer_bytes(&shared->content), &h->cause));
    open_server(h);
    arrive(h);
    assert_gets_everything(h);
    assert_int_equal(h->depot.bytes_read, 50 * KIB);

    buffer got = {0};
    assert_true(file_write_at(path, 7, LITERAL("edited"), &h->cause));
    assert_false(resolver_read(fetcher_files(h->fetcher), "art/hero.png", &got, &h->cause));
    assert_contains(h->cause.message, "art/hero.png has changed");
    buffer_free(&got);
}

static void a_cancelled_download_resumes_inside_its_file(void **state) {
    home *h = *state;
    depot_add(&h->depot, "long.ogg", 3 * MIB, 1);
    open_server(h);
    arrive(h);
    while (fetcher_progress(h->fetcher).done_bytes < MIB) assert_int_not_equal(step(h), FETCH_FAILED);
    int32_t done = fetcher_progress(h->fetcher).done_bytes;
    client_leave(h->player->client);
    rig_run(h->depot.rig, 100);
    arrive(h);
    assert_gets_everything(h);
    assert_int_equal(h->depot.bytes_read, 3 * MIB - done);
}

static void a_damaged_cache_heals(void **state) {
    home *h = *state;
    const depot_file *spoilt = depot_add(&h->depot, "spoilt.png", 20 * KIB, 1);
    const depot_file *grown = depot_add(&h->depot, "grown.png", 20 * KIB, 2);
    const depot_file *half_junk = depot_add(&h->depot, "half_junk.png", 20 * KIB, 3);
    depot_add(&h->depot, "sound.png", 200 * KIB, 4);
    open_server(h);
    arrive(h);
    assert_gets_everything(h);

    assert_true(file_write_at(cached_path(h, spoilt), 5000, LITERAL("junk"), &h->cause));
    assert_true(file_write_at(cached_path(h, grown), 20 * KIB, LITERAL("junk"), &h->cause));
    assert_true(file_write(cached_path(h, half_junk), (bytes){spoilt->content.data, 10 * KIB + 5}, &h->cause));
    arrive(h);
    assert_gets_everything(h);
    assert_int_equal(h->depot.bytes_read, 70 * KIB);
}

static void the_cache_drops_other_adventures_to_stay_within_its_limit(void **state) {
    home *h = *state;
    h->cache.max_bytes = 500 * KIB;
    depot_file *f = depot_add(&h->depot, "a.png", 200 * KIB, 1);
    const depot_file *always = depot_add(&h->depot, "b.png", KIB, 2);
    for (int edit = 0; edit < 4; edit++) {
        f->content.data[0]++;
        open_server(h);
        arrive(h);
        assert_gets_everything(h);
        assert_int_equal(h->depot.bytes_read, f->content.size + (edit == 0 ? always->content.size : 0));
    }
    folder_listing found;
    assert_true(folder_list(h->cache_folder, &found, &h->cause));
    uint64_t total = 0;
    for (int i = 0; i < found.count; i++) total += found.all[i].info.size;
    assert_in_range(total, 400 * KIB, 500 * KIB);
    folder_listing_free(&found);
}

static void a_disk_that_takes_no_more_is_named_and_nothing_is_fetched_twice(void **state) {
    home *h = *state;
    depot_add(&h->depot, "long.ogg", 2 * MIB, 1);
    open_server(h);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MIB, usual.rlim_max});
    arrive(h);
    fetch_status status = outcome(h);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(status, FETCH_FAILED);
    assert_contains(h->why.id, "disk is full");
    assert_contains(h->cause.message, h->cache_folder);

    rig_run(h->depot.rig, 100);
    arrive(h);
    assert_gets_everything(h);
    assert_int_equal(h->depot.bytes_read, MIB);
}

static void a_file_edited_under_the_server_is_named_and_comes_after_a_restart(void **state) {
    home *h = *state;
    depot_file *map_file = depot_add(&h->depot, "maps/inn.tmx", 9 * KIB, 1);
    for (int shortens = 0; shortens <= 1; shortens++) {
        map_file->content.data[0]++;
        open_server(h);
        map_file->content.data[1]++;
        map_file->content.size -= shortens;
        arrive(h);
        assert_int_equal(outcome(h), FETCH_FAILED);
        assert_contains(h->why.id, "Ask the host to restart it");
        assert_string_equal(h->why.args[0].words, "maps/inn.tmx");

        open_server(h);
        arrive(h);
        assert_gets_everything(h);
    }
}

static void a_player_whose_server_comes_back_with_other_files_fetches_those(void **state) {
    home *h = *state;
    depot_add(&h->depot, "old.png", 30 * KIB, 1);
    open_server(h);
    arrive(h);
    assert_gets_everything(h);
    depot_add(&h->depot, "new.png", 10 * KIB, 2);
    open_server(h);
    assert_gets_everything(h);
    assert_int_equal(h->depot.bytes_read, 40 * KIB);
}

static void twenty_thousand_files_come_into_a_cache_without_a_folder(void **state) {
    home *h = *state;
    h->cache.folder = NULL;
    for (int i = 0; i < MANIFEST_MAX_FILES; i++) {
        char name[FILE_NAME_BYTES];
        snprintf(name, sizeof name, "art/tiles/%05d.png", i);
        depot_add(&h->depot, name, 20, i);
    }
    open_server(h);
    arrive(h);
    assert_gets_everything(h);
    assert_false(file_exists(h->cache_folder));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(files_come_once_whatever_their_names_and_sizes),
        HOME_TEST(the_players_own_files_are_found_under_other_names),
        HOME_TEST(a_cancelled_download_resumes_inside_its_file),
        HOME_TEST(a_damaged_cache_heals),
        HOME_TEST(the_cache_drops_other_adventures_to_stay_within_its_limit),
        HOME_TEST(a_disk_that_takes_no_more_is_named_and_nothing_is_fetched_twice),
        HOME_TEST(a_file_edited_under_the_server_is_named_and_comes_after_a_restart),
        HOME_TEST(a_player_whose_server_comes_back_with_other_files_fetches_those),
        HOME_TEST(twenty_thousand_files_come_into_a_cache_without_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
