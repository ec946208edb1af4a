// long_story_test.c: the walkthrough with every size of party, to both endings, and through mishaps.
#include "tests/sim/story/playthrough/checks.h"

static const char *const endings[] = {"morning", "long_evening"};

static void one_to_four_bots_reach_each_ending(void **state) {
    for (int run = 0; run < 2 * PARTY_SEATS; run++)
        play_to_the_end(state,
                        (playthrough_desc){.seed = 10 + run, .players = 1 + run / 2, .ending = endings[run % 2]});
}

static void they_do_so_through_a_disconnect_and_a_restart_in_every_chapter_on_a_lossy_network(void **state) {
    for (int run = 0; run < 2 * PARTY_SEATS; run++) {
        const playthrough *p = play_to_the_end(state, (playthrough_desc){.seed = 20 + run,
                                                                         .players = 1 + run / 2,
                                                                         .ending = endings[run % 2],
                                                                         .weather = {.loss_percent = 5, .delay_ms = 20},
                                                                         .mishaps = true});
        for (int i = 0; i < CHAPTERS; i++) assert_true(p->chapters[i].cut_offs == 1 && p->chapters[i].restarts == 1);
    }
}

static void they_do_so_at_the_highest_speed(void **state) {
    for (int players = 1; players <= PARTY_SEATS; players++)
        play_to_the_end(state, (playthrough_desc){.seed = 30 + players, .players = players, .speed = GAME_MAX_SPEED});
}

static void a_party_that_loses_and_goes_home_finds_its_way_back(void **state) {
    const playthrough *p = play_to_the_end(state, (playthrough_desc){.seed = 40, .players = 2, .careless_tries = 3});
    for (int i = 1; i < CHAPTERS; i++) assert_true(p->chapters[i].boss_tries > 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_PLAYTHROUGH(one_to_four_bots_reach_each_ending),
        WITH_A_PLAYTHROUGH(they_do_so_through_a_disconnect_and_a_restart_in_every_chapter_on_a_lossy_network),
        WITH_A_PLAYTHROUGH(they_do_so_at_the_highest_speed),
        WITH_A_PLAYTHROUGH(a_party_that_loses_and_goes_home_finds_its_way_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
