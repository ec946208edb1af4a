// save_test.c: campaigns as records, from this adventure and from others.
#include "server/campaign/save.h"

#include <stdio.h>

#include "protocol/codec/reader.h"
#include "server/campaign/hero.h"
#include "server/core/storage.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

typedef struct {
    adventure *adventure;
    unpacker *unpacker;
    roll roll;
    progress progress;
    slots slots;
    saved_game opened;
    buffer body;
    error err;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = memory_alloc(1, sizeof *f);
    f->adventure = adventure_load(folder_resolver(BUNDLED_ADVENTURE), &f->err);
    f->adventure->start_count = 1;
    f->unpacker = unpacker_create();
    f->roll = (roll){.name = "Été", .code = {1, 2, 3}, .open = true};
    *APPEND(f->roll.members, f->roll.member_count) = (member){{{7}}, "時子", "furet"};
    f->progress = progress_begin(f->adventure, &(dice){0});
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    roll_free(&f->roll);
    progress_free(&f->progress);
    slots_free(&f->slots);
    saved_game_free(&f->opened);
    buffer_free(&f->body);
    unpacker_destroy(f->unpacker);
    adventure_destroy(f->adventure);
    free(f);
    return 0;
}

static save_verdict open_body(fixture *f, bytes body) {
    saved_game_free(&f->opened);
    return save_decode(f->unpacker, body, f->adventure, &f->opened, &f->err);
}

static save_verdict save_and_open(fixture *f) {
    save_encode(f->adventure, &f->roll, &f->progress, &f->slots, &f->body);
    return open_body(f, buffer_bytes(&f->body));
}

static void the_largest_campaign_fits_the_store_and_comes_back_whole(void **state) {
    fixture *f = *state;
    char id[SCOPED_ID_BYTES];
    for (int i = 0; snprintf(id, sizeof id, "%063d", i) && progress_set_flag(&f->progress, id, INT32_MIN + i); i++)
        progress_add_items(&f->progress, id, STACK_MAX_ITEMS);
    f->progress.gold = GOLD_MAX;
    f->progress.heroes[1].xp = 500;
    for (int i = 0; i < ALL_SLOTS; i++) progress_copy(&f->slots.all[i], &f->progress);

    assert_int_equal(save_and_open(f), SAVE_OK);

    assert_true(f->body.size <= STORE_MAX_BODY_BYTES);
    assert_true(f->opened.progress.flags.count == PROGRESS_MAX_FLAGS &&
                f->opened.progress.bag.count == BAG_MAX_STACKS && f->opened.progress.gold == GOLD_MAX);
    assert_memory_equal(f->opened.progress.flags.all, f->progress.flags.all, PROGRESS_MAX_FLAGS * sizeof(tally));
    assert_memory_equal(f->opened.progress.heroes, f->progress.heroes, f->progress.hero_count * sizeof(hero_state));
    assert_memory_equal(f->opened.roll.members, f->roll.members, sizeof(member));
    assert_string_equal(f->opened.roll.name, "Été");
}

static void a_save_of_the_first_format_opens_whole(void **state) {
    fixture *f = *state;
    assert_true(file_read(WHENFOLK_SOURCE_DIR "/tests/unit/server/format-1.campaign", SIZE_MAX, &f->body, &f->err));

    assert_int_equal(open_body(f, buffer_bytes(&f->body)), SAVE_OK);

    assert_string_equal(f->opened.roll.name, "Été");
    assert_string_equal(f->opened.roll.members[0].name, "時子");
    assert_true(f->opened.progress.gold == 132 && f->opened.progress.story == 1 && f->opened.progress.battles_won == 3);
    assert_true(f->opened.progress.heroes[1].xp == 152 && f->opened.progress.heroes[1].vitals.hp == 77 &&
                f->opened.progress.heroes[1].tech_points == 9);
    assert_string_equal(f->opened.progress.heroes[1].gear[GEAR_WEAPON], "crook");
    assert_int_equal(tally_get(&f->opened.progress.bag, "tonic"), 4);
    assert_int_equal(tally_get(&f->opened.progress.flags, "dial_touched"), 1);
    assert_int_equal(tally_get(&f->opened.progress.journal, "sent_north"), 1);
    assert_true(progress_object(&f->opened.progress, "lamp")->mode == OBJECT_LIT && f->opened.progress.exits[0].open);
    assert_string_equal(progress_object(&f->opened.progress, "lamp")->map, "forest");
    assert_int_equal(hero_profile(&f->opened.progress.heroes[1], f->adventure).profession, PROFESSION_HEALER);
    assert_int_equal(hero_profile(&f->opened.slots.all[1].heroes[0], f->adventure).profession, PROFESSION_WARRIOR);
    assert_int_equal(roll_shaper(&f->opened.roll, f->opened.roll.members[0].hero), 0);
    assert_true(f->opened.roll.play_seconds == 754 && f->opened.slots.all[0].hero_count == 0 &&
                f->opened.slots.all[1].gold == 20);
}

static void a_save_of_the_second_format_opens_whole(void **state) {
    fixture *f = *state;
    assert_true(file_read(WHENFOLK_SOURCE_DIR "/tests/unit/server/format-2.campaign", SIZE_MAX, &f->body, &f->err));

    assert_int_equal(open_body(f, buffer_bytes(&f->body)), SAVE_OK);

    const hero_state *hero = &f->opened.progress.heroes[2];
    profile p = hero_profile(hero, f->adventure);
    assert_string_equal(hero->name, "Éloïse");
    assert_true(p.profession == PROFESSION_HEALER && p.is.strength == 3 && p.is.power == 18 &&
                p.trained[SKILL_LOCKS] == 15);
    assert_true(hero->xp == 500 && hero->spent_xp == 240);
    assert_string_equal(hero->gear[GEAR_SHIELD], "buckler");
    assert_string_equal(hero->gear[GEAR_RING], "ring_of_luck");
    assert_string_equal(hero->ailments[0], "poison");
    assert_true(f->opened.roll.battle_speed == 7 && f->opened.roll.members[0].pace == WISH_WAIT);
    assert_true(roll_shaper(&f->opened.roll, "furet") == 0 && roll_shaper(&f->opened.roll, "aubin") == -1);
    assert_string_equal(f->opened.slots.all[2].heroes[2].name, "Éloïse");
}

static void what_the_adventure_no_longer_has_is_kept_inert_and_a_lost_place_becomes_the_start(void **state) {
    fixture *f = *state;
    TEXT_COPY(f->progress.heroes[0].id, "ghost");
    TEXT_COPY(f->progress.heroes[0].map, "atlantis");
    TEXT_COPY(f->progress.heroes[1].map, "atlantis");
    TEXT_COPY(f->progress.heroes[1].gear[GEAR_WEAPON], "trident");
    f->progress.heroes[2].stance.at = (point){0, 0};
    progress_add_items(&f->progress, "pearl", 2);
    *progress_object(&f->progress, "lamp") = (object_state){"lamp", OBJECT_LIT, OBJECT_DROPPED, "atlantis"};

    assert_int_equal(save_and_open(f), SAVE_OK);

    assert_string_equal(f->opened.progress.heroes[0].map, "atlantis");
    assert_string_equal(f->opened.progress.heroes[f->adventure->hero_count].id, "aubin");
    assert_string_equal(f->opened.progress.heroes[1].map, "village");
    assert_string_equal(f->opened.progress.heroes[1].gear[GEAR_WEAPON], "trident");
    assert_int_equal(f->opened.progress.heroes[2].stance.at.x, f->adventure->starts[0].stance.at.x);
    assert_int_equal(tally_get(&f->opened.progress.bag, "pearl"), 2);
    assert_int_equal(progress_object(&f->opened.progress, "lamp")->place, OBJECT_AT_HOME);
}

static void a_newer_format_and_another_adventure_are_refused_by_name(void **state) {
    fixture *f = *state;
    assert_int_equal(open_body(f, LITERAL("\x91\x03")), SAVE_TOO_NEW);
    assert_contains(f->err.message, "format 3");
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
        cmocka_unit_test_setup_teardown(a_save_of_the_second_format_opens_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            what_the_adventure_no_longer_has_is_kept_inert_and_a_lost_place_becomes_the_start, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_newer_format_and_another_adventure_are_refused_by_name, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_save_cut_short_anywhere_is_damaged, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
