// menu_table.h: a party for the menus' tests, and a way to press their keys.
#pragma once

#include "client/menu/menus.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

// Ada, the player, holds the knight and may shape it. Bo holds the healer. The rogue follows, and the giant is in
// reserve.
enum { KNIGHT, HEALER, ROGUE, GIANT, HEROES };
enum { TONIC, SWORD, STAFF, LETTER, HERBS, DAGGER, ITEMS };
enum { SLASH, MEND, WHIRL, STORM, HEAL, TECHS };

typedef struct {
    hero_entry heroes[HEROES];
    sheet_message sheets[HEROES];
    move_entry items[ITEMS], techs[TECHS], combos[1];
    view view;
    client_state state;
    player_options options;
    page_facts facts;
    ui ui;
    menus menus;
} table;

static inline void stock_table(table *t) {
    t->items[TONIC] = (move_entry){"Tonic", .use = USE_ON_HERO, .figures = {ITEM_MEDICINE, 5, 10}};
    t->items[SWORD] = (move_entry){"Sword", .figures = {ITEM_WEAPON, 5, 200}, .wearers = 1 << KNIGHT | 1 << ROGUE};
    t->items[STAFF] = (move_entry){"Staff", .figures = {ITEM_WEAPON, 3, 20}, .wearers = 1 << HEALER};
    t->items[LETTER] = (move_entry){"Letter", .use = USE_READ, .figures = {ITEM_DOCUMENT}};
    t->items[HERBS] = (move_entry){"Herbs", .use = USE_BREW, .figures = {ITEM_VALUABLE, 0, 4}};
    t->items[DAGGER] = (move_entry){"Dagger", .figures = {ITEM_WEAPON, 3, 0}, .wearers = 15};
    t->techs[SLASH] = (move_entry){"Slash", .hero = KNIGHT, .mp = 2};
    t->techs[MEND] = (move_entry){"Mend", .use = USE_ON_HERO, .hero = KNIGHT, .mp = 4};
    t->techs[WHIRL] = (move_entry){"Whirl", .hero = KNIGHT, .tech_points = 30};
    t->techs[STORM] = (move_entry){"Storm", .hero = KNIGHT, .tech_points = 90};
    t->techs[HEAL] = (move_entry){"Heal", .use = USE_ON_HERO, .hero = HEALER, .mp = 1};
    t->combos[0] = (move_entry){"Dawn", .techs = {SLASH, HEAL}, .tech_count = 2};
    t->state.bag = (bag_message){5, {{TONIC, 3}, {STAFF, 1}, {SWORD, 1}, {LETTER, 1}, {HERBS, 2}}};
}

static inline int set_table(void **state) {
    static const char *const names[HEROES] = {"Knight", "Healer", "Rogue", "Giant"};
    table *t = *state = memory_alloc(1, sizeof *t);
    for (int i = 0; i < HEROES; i++) {
        TEXT_COPY(t->heroes[i].label, names[i]);
        t->sheets[i] = (sheet_message){i,
                                       true,
                                       i,
                                       .is = {{10, 10, 10, 10, 10, 10, 10}},
                                       PROFESSION_WARRIOR,
                                       .gear = {DAGGER, NO_ITEM, NO_ITEM, NO_ITEM},
                                       .vitals = {50, 10}};
    }
    t->sheets[KNIGHT].shaper = 1;
    t->state = (client_state){CLIENT_PLAYING, .heroes = t->heroes,  t->techs, t->combos,
                              t->items,       .hero_count = HEROES, TECHS,    1,
                              ITEMS,          .sheets = t->sheets};
    stock_table(t);
    t->view.gold = 250;
    t->view.party.battle_speed = 4;
    t->view.seats[0] = (seat_view){true, .hero = KNIGHT, .member = 0, .player = "Ada"};
    t->view.seats[1] = (seat_view){true, .hero = HEALER, .member = 1, .player = "Bo"};
    t->view.seats[2] = (seat_view){true, .hero = ROGUE, .member = -1, .player = ""};
    t->facts = (page_facts){&t->view, &t->state, &t->options};
    t->ui = (ui){.translator = translator_create(), .input = input_create(bindings_default()), .now_ms = 1000};
    return 0;
}

static inline int clear_table(void **state) {
    table *t = *state;
    translator_destroy(t->ui.translator);
    input_destroy(t->ui.input);
    free(t);
    return 0;
}

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, set_table, clear_table)

static inline void follow(table *t) { menus_follow(&t->menus, &t->ui, &t->facts); }

static inline page_reaction push(table *t, press p) {
    assert_int_not_equal(t->menus.front, MENUS_NONE);
    page_reaction done = menus_press(&t->menus, &t->ui, &t->facts, &p);
    if (done.deed == DEED_OPTIONS) t->options = done.options;
    follow(t);
    return done;
}

// By the default keys: i, j, k and l move, z confirms and s cancels. Only the last may send anything to the server.
static inline page_reaction type(table *t, const char *keys) {
    bindings controls = bindings_default();
    page_reaction last = {0};
    for (; *keys; keys++) {
        assert_true(last.deed != DEED_TASK && last.deed != DEED_REQUEST);
        last = push(t, (press){bindings_for_key(&controls, *keys)});
    }
    return last;
}

static inline page_reaction open_and_type(table *t, const char *keys) {
    menus_open(&t->menus, &t->facts);
    follow(t);
    return type(t, keys);
}

static inline bool answer(table *t, task_kind kind, bool done, const char *words) {
    bool is_shown = menus_take_event(&t->menus, &t->ui, &t->facts,
                                     &(message){MESSAGE_OUTCOME, .outcome = {kind, done, text_of(words)}});
    follow(t);
    return is_shown;
}

static inline task_message task_of(page_reaction done, task_kind kind) {
    assert_int_equal(done.deed, DEED_TASK);
    assert_int_equal(done.task.kind, kind);
    return done.task;
}

static inline void assert_task(page_reaction done, task_kind kind, int32_t hero, int32_t what) {
    assert_int_equal(task_of(done, kind).hero, hero);
    assert_int_equal(done.task.what, what);
}

static inline void assert_refused(page_reaction done, const char *why) {
    assert_int_equal(done.deed, DEED_NONE);
    assert_non_null(done.refusal);
    assert_contains(done.refusal ? done.refusal : "", why);
}

static inline void assert_request(page_reaction done, request_kind kind, int32_t argument) {
    assert_int_equal(done.deed, DEED_REQUEST);
    assert_int_equal(done.request.kind, kind);
    assert_int_equal(done.request.argument, argument);
}
