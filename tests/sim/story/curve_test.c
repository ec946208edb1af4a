// curve_test.c: measures how hard the bundled adventure is, prints the table in docs/story.md, and holds it to that.
#include "tests/sim/story/playthrough/checks.h"

#include <stdio.h>

enum { RUNS = 40 }; // Of each kind: ten with each number of players.

typedef struct {
    chapter_record sum;
    int first_tries, tenths_of_rounds, tenths_of_boss_rounds;
} chapter_sums;

static void add(chapter_sums *to, const chapter_record *c, int heroes) {
    to->sum.seconds += c->seconds;
    to->sum.words += c->words;
    to->sum.groups += c->groups;
    to->sum.defeats += c->defeats;
    to->sum.boss_level += c->boss_level;
    to->sum.gold_won += c->gold_won;
    to->sum.gold_spent += c->gold_spent;
    to->first_tries += c->boss_tries == 1;
    to->tenths_of_rounds += 10 * c->turns / heroes / c->groups;
    to->tenths_of_boss_rounds += 10 * c->boss_turns / heroes;
}

static void measure(void **state, bool attacks_only, chapter_sums out[CHAPTERS]) {
    for (int run = 0; run < RUNS; run++) {
        playthrough_desc desc = {.seed = 1000 + run, .players = 1 + run % PARTY_SEATS, .careless_tries = attacks_only};
        const playthrough *p = play_to_the_end(state, desc);
        for (int i = 0; i < CHAPTERS; i++) add(&out[i], &p->chapters[i], playthrough_party(p)->seat_count);
    }
}

static void print_table(const chapter_sums *sensible, const chapter_sums *attacking) {
    puts("| Chapter | Minutes | Words | Fights | Rounds each | Fights lost | Gold in | Gold out | Level at the boss "
         "| Its rounds | Beaten at the first try | By attacks alone |");
    for (int i = 0; i < CHAPTERS; i++) {
        const chapter_sums *c = &sensible[i];
        printf("| %d | %.0f | %d | %.0f | %.1f | %.2f | %d | %d | %.0f | %.0f | %d of %d | %d of %d |\n", i + 1,
               c->sum.seconds / 60.0 / RUNS, c->sum.words / RUNS, (double)c->sum.groups / RUNS,
               c->tenths_of_rounds / 10.0 / RUNS, (double)c->sum.defeats / RUNS, c->sum.gold_won / RUNS,
               c->sum.gold_spent / RUNS, (double)c->sum.boss_level / RUNS, c->tenths_of_boss_rounds / 10.0 / RUNS,
               c->first_tries, RUNS, attacking[i].first_tries, RUNS);
    }
}

static void sense_beats_each_boss_most_of_the_time_and_attacks_alone_lose_to_the_later_ones(void **state) {
    chapter_sums sensible[CHAPTERS] = {0};
    chapter_sums attacking[CHAPTERS] = {0};

    measure(state, false, sensible);
    measure(state, true, attacking);

    print_table(sensible, attacking);
    for (int i = 0; i < CHAPTERS; i++) {
        assert_in_range(sensible[i].first_tries, RUNS * 2 / 3, RUNS);
        assert_in_range(sensible[i].tenths_of_rounds / RUNS, 25, 50);
        if (i > 0) assert_in_range(attacking[i].first_tries, 0, RUNS / 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_PLAYTHROUGH(sense_beats_each_boss_most_of_the_time_and_attacks_alone_lose_to_the_later_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
