// copies_test.c: the copies of saves that a player keeps.
#include "tests/unit/host/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>

#include "client/app/copy_keeper.h"

static const fingerprint ours = {{1}}, theirs = {{2}};

static void keep(const scratch *s, fingerprint server, const char *party, const char *save) {
    copy_label label = {.server = "example.org:7230"};
    TEXT_COPY(label.party, party);
    error err;
    if (!copies_write(s->folder, server, &label, bytes_of_string(save), &err)) fail_msg("%s", err.message);
}

static copy_list listed(const scratch *s) {
    copy_list list;
    copies_list(s->folder, &list);
    return list;
}

static kept_copy copy_of(const scratch *s, const char *party) {
    copy_list list = listed(s);
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.all[i].label.party, party) == 0) return list.all[i];
    return (kept_copy){0};
}

static void assert_holds(const scratch *s, const char *party, const char *save) {
    char path[PATH_BYTES];
    buffer words = {0};
    assert_true(path_join(path, s->folder, copy_of(s, party).file, &(error){0}));
    assert_true(file_read(path, 100, &words, &(error){0}));
    assert_int_equal(words.size, strlen(save));
    assert_memory_equal(words.data, save, words.size);
    buffer_free(&words);
}

static void date(const scratch *s, const char *party, time_t when) {
    char path[PATH_BYTES];
    assert_true(path_join(path, s->folder, copy_of(s, party).file, &(error){0}));
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{when}, {when}}, 0), 0);
}

static void a_party_has_one_copy_for_each_server(void **state) {
    keep(*state, ours, "LARKS", "old");
    keep(*state, ours, "Larks", "new");
    keep(*state, theirs, "larks", "other");

    assert_int_equal(listed(*state).count, 2);
    assert_holds(*state, "Larks", "new");
    assert_holds(*state, "larks", "other");
    assert_string_equal(copy_of(*state, "Larks").label.server, "example.org:7230");
}

static void a_party_name_is_no_part_of_a_path(void **state) {
    keep(*state, ours, "../../é %s", "save");

    kept_copy copy = copy_of(*state, "../../é %s");
    assert_string_equal(copy.file + strspn(copy.file, "0123456789abcdef"), ".save");
    assert_holds(*state, "../../é %s", "save");
}

static void the_oldest_copy_makes_room_even_when_the_clock_was_set_back(void **state) {
    for (int i = 0; i < MAX_COPIES; i++) {
        char party[NAME_BYTES];
        snprintf(party, sizeof party, "Party %d", i);
        keep(*state, ours, party, "save");
        date(*state, party, time(NULL) + (time_t)1000 * (i + 1));
    }

    keep(*state, ours, "Latest", "save");

    copy_list list = listed(*state);
    assert_int_equal(list.count, MAX_COPIES);
    assert_string_equal(list.all[MAX_COPIES - 2].label.party, "Party 1");
    assert_string_equal(list.all[MAX_COPIES - 1].label.party, "Latest");
}

static void write_file(const scratch *s, const char *name, const char *words) {
    char path[PATH_BYTES];
    assert_true(path_join(path, s->folder, name, &(error){0}));
    assert_true(file_write(path, bytes_of_string(words), &(error){0}));
}

static void a_save_is_listed_whatever_became_of_its_label(void **state) {
    const char *const cases[][2] = {
        {"\xef\xbb\xbfÉté\r\n\r\n example.org ", "Été"}, {"", ""}, {"Été\n", ""}, {"\xff\nexample.org\n", ""}};
    write_file(*state, "mine.save", "save");
    assert_int_equal(listed(*state).count, 1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file(*state, "mine.txt", cases[i][0]);
        copy_list list = listed(*state);
        assert_int_equal(list.count, 1);
        assert_string_equal(list.all[0].label.party, cases[i][1]);
    }
}

static void receive(client_state *told, const char *save) {
    buffer_free(&told->copy);
    buffer_append(&told->copy, bytes_of_string(save));
    told->copies_taken++;
}

static void the_last_of_a_burst_of_saves_is_on_disk_when_the_keeper_finishes(void **state) {
    const scratch *s = *state;
    client_state told = {.joined.party = "Larks"};
    copy_keeper *k = copy_keeper_create(s->folder, &(invite){"::1", 7230, .has_token = true});
    const char *const saves[] = {"first", "second", "third"};
    for (int i = 0; i < COUNT_OF(saves); i++) {
        receive(&told, saves[i]);
        assert_true(copy_keeper_update(k, &told, 0, &(error){0}));
    }
    buffer_free(&told.copy);

    assert_true(copy_keeper_finish(k, &(error){0}));

    assert_holds(s, "Larks", "third");
    assert_string_equal(copy_of(s, "Larks").label.server, "[::1]:7230");
}

static void a_failure_to_write_is_reported_once(void **state) {
    const scratch *s = *state;
    assert_true(file_write(s->file, bytes_of_string("not a folder"), &(error){0}));
    client_state told = {.joined.party = "Larks"};
    copy_keeper *k = copy_keeper_create(s->file, &(invite){"example.org", 7230});
    error err;

    receive(&told, "first");
    while (copy_keeper_update(k, &told, 0, &err)) {
    }
    receive(&told, "second");

    assert_contains(err.message, s->file);
    assert_true(copy_keeper_update(k, &told, 60000, &err));
    assert_true(copy_keeper_finish(k, &err));
    buffer_free(&told.copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_party_has_one_copy_for_each_server),
        SCRATCH_TEST(a_party_name_is_no_part_of_a_path),
        SCRATCH_TEST(the_oldest_copy_makes_room_even_when_the_clock_was_set_back),
        SCRATCH_TEST(a_save_is_listed_whatever_became_of_its_label),
        SCRATCH_TEST(the_last_of_a_burst_of_saves_is_on_disk_when_the_keeper_finishes),
        SCRATCH_TEST(a_failure_to_write_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
