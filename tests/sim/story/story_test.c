// story_test.c: bots play the bundled adventure from its start to its ending, on foot, with keys and menus; and a route
// that does not fit its adventure is told where.
#include "tests/sim/story/playthrough/checks.h"

#include "shared/base/memory.h"
#include "tests/sim/rig/stage.h"

static bool is_left_out(const char *event) {
    return strncmp(event, "zelie_", strlen("zelie_")) == 0 || strcmp(event, "midnight_evening") == 0;
}

static void three_bots_reach_the_morning_by_way_of_every_side_quest_but_dewdrops(void **state) {
    playthrough *p = play_to_the_end(state, (playthrough_desc){.seed = 1, .players = 3, .speed = 16});

    const party *walkers = playthrough_party(p);
    for (const event_def *e = walkers->adventure->events;
         e < walkers->adventure->events + walkers->adventure->event_count; e++)
        if (!is_left_out(e->id) && !tally_get(&walkers->progress.journal, e->id)) fail_msg("it missed '%s'", e->id);
    for (int i = 0; i < CHAPTERS; i++) assert_true(p->chapters[i].boss_tries > 0 && p->chapters[i].groups > 0);
}

static bool is_told_of(const adventure *a, const char *words) {
    for (int i = 0; i < a->event_count; i++)
        if (route_words_are_in(words, a->events[i].words)) return true;
    return !words[0];
}

static void each_goal_of_the_journal_has_steps_of_its_own_and_each_condition_an_event(void **state) {
    rig *r = *state;
    const adventure *a = r->desc.adventure;
    walkthrough w;
    assert_true(route_load(test_files_resolver(&r->files), r->content, &w, &(error){0}));
    bool *taken = memory_alloc(w.count, sizeof *taken);

    for (int i = -1; i < a->event_count; i++) {
        const char *words = i < 0 ? a->first_goal : a->events[i].goal;
        const route_line *goal = route_goal(&w, words);
        if (!words[0]) continue;
        if (!goal || taken[goal - w.lines]) fail_msg(ROUTE_FILE " has no goal for: %s", words);
        taken[goal - w.lines] = true;
    }
    for (const route_line *line = w.lines; line < w.lines + w.count; line++)
        if (!is_told_of(a, line->if_told) || !is_told_of(a, line->unless_told))
            fail_msg(ROUTE_FILE ":%d: no event has those words", line->number);
    free(taken);
    route_free(&w);
}

static void a_route_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    static const char *const forms[] = {
        "ending dawn\ngoal \"Go\"\nvisit hut lamp \"Use with...\" \"Mèche #2\" unless \"lit\"\n",
        "\uFEFFending dawn\r\ngoal \"Go\"\r\nvisit hut lamp \"Use with...\" \"Mèche #2\" unless \"lit\"",
        " ending\tdawn # A remark.\rgoal\"Go\"  \r\t visit  hut lamp\"Use with...\"\"Mèche #2\"unless\"lit\"#\r\r"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        walkthrough w;
        assert_true(route_parse(bytes_of_string(forms[i]), &w, &(error){0}));

        const route_line *step = route_step_after(&w, route_goal(&w, "*Go* north."));
        assert_true(w.count == 3 && step->kind == LINE_VISIT && step->number == 3 && step->word_count == 2);
        assert_string_equal(step->name, "lamp");
        assert_string_equal(step->words[1], "Mèche #2");
        assert_string_equal(step->unless_told, "lit");
        route_free(&w);
    }
}

#define HEAD "ending morning\ngoal \"Anselme\"\n"

static void a_mistake_in_a_route_is_named_with_its_line(void **state) {
    static const char *const mistakes[][2] = {
        {"", ": it needs at least one ending and one goal"},
        {"walk village", ":1: 'walk' needs a goal above it"},
        {HEAD "ending dusk", ":3: 'ending' belongs above the first goal"},
        {HEAD "\nstroll village", ":4: 'stroll' is not ending, way, goal"},
        {HEAD "visit village", ":3: write this as: visit MAP OBJECT"},
        {HEAD "walk village unless", ":3: write this as: walk MAP"},
        {HEAD "visit village odile \"Rest", ":3: a quotation mark is not closed"},
        {HEAD "walk \xFF", ":3: this is not plain UTF-8 text"},
        {HEAD "walk ../village", ":3: '../village' is not an id"},
        {HEAD "walk vilage", "vilage.tmx"},
        {HEAD "visit village odil", ":3: map 'village' has no 'odil'"},
        {HEAD "fight village odile", ":3: 'odile' is not a group of monsters"},
        {"way forest dial between lamplighter\n" HEAD, ":1: map 'between' has no 'lamplighter'"},
    };
    const rig *r = *state;
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        test_files files = {(const test_file[]){{ROUTE_FILE, mistakes[i][0]}, {NULL}}};
        error err;

        assert_false(route_load(test_files_resolver(&files), r->content, &(walkthrough){0}, &err));

        assert_memory_equal(err.message, ROUTE_FILE ":", strlen(ROUTE_FILE ":"));
        if (!strstr(err.message, mistakes[i][1])) fail_msg("%s", err.message);
    }
}

static void a_bot_whose_route_leads_nowhere_gives_up_and_names_the_line(void **state) {
    static const char *const routes[][2] = {
        {HEAD "visit village signpost", ":2: these steps do not get past: Every clock"},
        {HEAD "walk past_wood", ":3: this step cannot be taken"},
        {"ending morning\ngoal \"Elsewhere\"", ": no goal matches the journal's: Every clock"},
    };
    rig *r = *state;
    for (int i = 0; i < COUNT_OF(routes); i++) {
        walkthrough w;
        assert_true(route_parse(bytes_of_string(routes[i][0]), &w, &(error){0}));
        const char name[] = {(char)('A' + i), '\0'};
        rig_player *p = join(r, name, name);
        guide *g = p->bot.guide = guide_create(&w, route_ending(&w, NULL), r->atlas);
        p->plays = true;

        AWAIT(r, 120, guide_failure(g));

        if (!strstr(guide_failure(g), routes[i][1])) fail_msg("%s", guide_failure(g));
        leave(p);
        guide_destroy(g);
        route_free(&w);
    }
}

static void bots_on_errands_keep_to_the_gentle_fights_from_either_start(void **state) {
    int starts_in_the_inn = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        without_rig(state);
        rig *r = *state = rig_create(&(rig_desc){.seed = seed, .speed = 8, .draws_start = true});
        rig_player *p = join(r, "Ada", PARTY);
        starts_in_the_inn += is_on(p, "inn");
        p->plays = true;
        p->bot.errands.manner = seed > 2 ? MANNER_SOCIABLE : MANNER_EAGER;

        AWAIT(r, 120, p->bot.battles_won >= 4 || is_on(p, "shore") || is_on(p, "world"));

        assert_true(p->bot.battles_won >= 4);
    }
    assert_in_range(starts_in_the_inn, 1, 3);
}

static void a_bot_on_errands_does_not_stay_at_a_counter(void **state) {
    rig *r = *state;
    rig_player *p = join(r, "Ada", PARTY);
    point fulbert = resident_named(r, "shop", "fulbert")->stance.at;
    carry(p, "shop", (point){fulbert.x, fulbert.y + PIXELS(40)});
    client_interact(p->client);
    for (int i = 0; i < 100 && state_of(p)->counter.kind == COUNTER_CLOSED; i++) all_confirm(r);
    assert_int_equal(state_of(p)->counter.kind, COUNTER_SHOP);

    p->plays = true;

    AWAIT(r, 60, is_on(p, "village"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(each_goal_of_the_journal_has_steps_of_its_own_and_each_condition_an_event),
        cmocka_unit_test(a_route_reads_the_same_however_it_was_saved),
        ON_A_RIG(a_mistake_in_a_route_is_named_with_its_line),
        ON_A_RIG(a_bot_whose_route_leads_nowhere_gives_up_and_names_the_line),
        WITH_ITS_OWN_RIG(bots_on_errands_keep_to_the_gentle_fights_from_either_start),
        ON_A_RIG(a_bot_on_errands_does_not_stay_at_a_counter),
        WITH_A_PLAYTHROUGH(three_bots_reach_the_morning_by_way_of_every_side_quest_but_dewdrops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
