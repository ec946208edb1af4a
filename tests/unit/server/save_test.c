// save_test.c: campaigns as records, from this adventure and from others.
#include "server/campaign/save.h"

#include <stdio.h>

#include "protocol/codec/reader.h"
#include "server/core/storage.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

typedef struct {
    adventure *adventure;
    unpacker *unpacker;
    roll roll, roll_back;
    progress progress, back;
    buffer body;
    error err;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = memory_alloc(1, sizeof *f);
    f->adventure = adventure_load(folder_resolver(BUNDLED_ADVENTURE), &f->err);
    f->unpacker = unpacker_create();
    f->roll = (roll){.name = "Été", .code = {1, 2, 3}, .open = true};
    *APPEND(f->roll.members, f->roll.member_count) = (member){{{7}}, "時子", "furet"};
    f->progress = progress_begin(f->adventure);
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    roll_free(&f->roll);
    roll_free(&f->roll_back);
    progress_free(&f->progress);
    progress_free(&f->back);
    buffer_free(&f->body);
    unpacker_destroy(f->unpacker);
    adventure_destroy(f->adventure);
    free(f);
    return 0;
}

static save_verdict open_body(fixture *f, bytes body) {
    roll_free(&f->roll_back);
    progress_free(&f->back);
    return save_decode(f->unpacker, body, f->adventure, &f->roll_back, &f->back, &f->err);
}

static save_verdict save_and_open(fixture *f) {
    save_encode(f->adventure, &f->roll, &f->progress, &f->body);
    return open_body(f, buffer_bytes(&f->body));
}

static void the_largest_campaign_fits_the_store_and_comes_back_whole(void **state) {
    fixture *f = *state;
    char id[ID_BYTES];
    for (int i = 0; snprintf(id, sizeof id, "%031d", i) && progress_set_flag(&f->progress, id, INT32_MIN + i); i++)
        progress_add_items(&f->progress, id, STACK_MAX_ITEMS);
    f->progress.gold = GOLD_MAX;
    f->progress.heroes[1].xp = 500;

    assert_int_equal(save_and_open(f), SAVE_OK);

    assert_true(f->body.size <= STORE_MAX_BODY_BYTES);
    assert_true(f->back.flags.count == PROGRESS_MAX_FLAGS && f->back.bag.count == BAG_MAX_STACKS &&
                f->back.gold == GOLD_MAX);
    assert_memory_equal(f->back.flags.all, f->progress.flags.all, PROGRESS_MAX_FLAGS * sizeof(tally));
    assert_memory_equal(f->back.heroes, f->progress.heroes, f->progress.hero_count * sizeof(hero_state));
    assert_memory_equal(f->roll_back.members, f->roll.members, sizeof(member));
    assert_string_equal(f->roll_back.name, "Été");
}

static void a_save_of_the_first_format_opens_whole(void **state) {
    fixture *f = *state;
    assert_true(file_read(WHENFOLK_SOURCE_DIR "/tests/unit/server/format-1.campaign", SIZE_MAX, &f->body, &f->err));

    assert_int_equal(open_body(f, buffer_bytes(&f->body)), SAVE_OK);

    assert_string_equal(f->roll_back.name, "Été");
    assert_string_equal(f->roll_back.members[0].name, "時子");
    assert_true(f->back.gold == 132 && f->back.story == 1 && f->back.battles_won == 3);
    assert_true(f->back.heroes[1].xp == 152 && f->back.heroes[1].vitals.hp == 77 && f->back.heroes[1].tech_points == 9);
    assert_string_equal(f->back.heroes[1].weapon, "crook");
    assert_int_equal(tally_get(&f->back.bag, "tonic"), 4);
    assert_int_equal(tally_get(&f->back.flags, "dial_touched"), 1);
}

static void what_the_adventure_no_longer_has_is_kept_inert_and_a_lost_place_becomes_the_start(void **state) {
    fixture *f = *state;
    TEXT_COPY(f->progress.heroes[0].id, "ghost");
    TEXT_COPY(f->progress.heroes[0].map, "atlantis");
    TEXT_COPY(f->progress.heroes[1].map, "atlantis");
    TEXT_COPY(f->progress.heroes[1].weapon, "trident");
    f->progress.heroes[2].stance.at = (point){0, 0};
    progress_add_items(&f->progress, "pearl", 2);

    assert_int_equal(save_and_open(f), SAVE_OK);

    assert_string_equal(f->back.heroes[0].map, "atlantis");
    assert_string_equal(f->back.heroes[4].id, "aubin");
    assert_string_equal(f->back.heroes[1].map, "village");
    assert_string_equal(f->back.heroes[1].weapon, "trident");
    assert_int_equal(f->back.heroes[2].stance.at.x, f->adventure->start.at.x);
    assert_int_equal(tally_get(&f->back.bag, "pearl"), 2);
}

static void a_newer_format_and_another_adventure_are_refused_by_name(void **state) {
    fixture *f = *state;
    assert_int_equal(open_body(f, LITERAL("\x91\x02")), SAVE_TOO_NEW);
    assert_contains(f->err.message, "format 2");
    assert_int_equal(open_body(f, LITERAL("\x93\x01\xa4moon\x01")), SAVE_OTHER_ADVENTURE);
    assert_contains(f->err.message, "'moon'");
}

static void a_save_cut_short_anywhere_is_damaged(void **state) {
    fixture *f = *state;
    assert_int_equal(save_and_open(f), SAVE_OK);
    for (size_t size = 0; size < f->body.size; size++)
        assert_int_equal(open_body(f, (bytes){f->body.data, size}), SAVE_DAMAGED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_largest_campaign_fits_the_store_and_comes_back_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_save_of_the_first_format_opens_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            what_the_adventure_no_longer_has_is_kept_inert_and_a_lost_place_becomes_the_start, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_newer_format_and_another_adventure_are_refused_by_name, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_save_cut_short_anywhere_is_damaged, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
