// skills_test.c: shops, theft, trainers, caches, traps and first aid: the skills at work in the world.
#include "tests/sim/rig/ring.h"

#define KEEPER POINT(3, "npc", "keeper", 320, 300, PROPERTY("script", "play"))
#define WATCH POINT(2, "monsters", "watch", 320, 220, PROPERTY("kinds", "rat") PROPERTY("hidden", "true"))
#define SHOP "return function(scene) scene:shop('stall') end"

static rig_player *at_counter(void **state, const char *tmx, const char *script) {
    rig *r = ring_rig(state, (yard_desc){.yard = tmx, .play = script});
    rig_player *ada = join(r, "Ada", PARTY);
    client_interact(ada->client);
    AWAIT(r, 1, state_of(ada)->counter.kind != COUNTER_CLOSED && view_of(ada).locked);
    rig_run(r, 2000);
    return ada;
}

static void a_shop_sells_at_its_prices_and_buys_by_the_partys_appraising(void **state) {
    rig_player *ada = at_counter(state, RING(KEEPER), SHOP);
    rig *r = ada->rig;
    do_task(ada, (task_message){TASK_BUY, .what = item_named(r, "tonic"), .count = 3, .price = 10});
    give(r, "pearl", 1);
    assert_int_equal(state_of(ada)->counter.appraising, 30);
    do_task(ada, (task_message){TASK_SELL, .what = item_named(r, "pearl"), .count = 1, .price = 130});
    do_task(ada, (task_message){TASK_LEAVE});
    AWAIT(r, 1, !view_of(ada).locked && rig_committed(r, PARTY).gold == 100 - 30 + 130);
    assert_true(in_bag(r, "tonic") == 3 && in_bag(r, "pearl") == 0);
}

static void a_price_that_the_client_made_up_is_refused_and_so_is_what_cannot_be_paid_or_carried(void **state) {
    rig_player *ada = at_counter(state, RING(KEEPER), SHOP);
    rig *r = ada->rig;
    give(r, "tonic", 98);
    const struct {
        task_message task;
        const char *because;
    } cases[] = {
        {{TASK_BUY, .what = item_named(r, "sword"), .count = 1, .price = 1}, "not the price"},
        {{TASK_SELL, .what = item_named(r, "tonic"), .count = 1, .price = 999}, "not the price"},
        {{TASK_BUY, .what = item_named(r, "sword"), .count = 1, .price = 200}, "Not enough gold"},
        {{TASK_BUY, .what = item_named(r, "tonic"), .count = 2, .price = 10}, "no room"},
        {{TASK_BUY, .what = item_named(r, "tonic"), .count = 0, .price = 10}, "cannot be done"},
        {{TASK_BUY, .what = item_named(r, "dew"), .count = 1, .price = 40}, "not on offer"},
        {{TASK_STEAL, .what = item_named(r, "claws")}, "not on offer"},
        {{TASK_SELL, .what = item_named(r, "tonic"), .count = 99, .price = 4}, "that many"},
        {{TASK_SELL, .what = item_named(r, "pearl"), .count = 1, .price = 130}, "none left"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) assert_task_refused(ada, cases[i].task, cases[i].because);
}

static void steal_until_caught(rig_player *p) {
    for (int tries = 0; state_of(p)->counter.kind != COUNTER_CLOSED; tries++) {
        assert_true(tries < 90);
        int32_t before = in_bag(p->rig, "tonic");
        bool done = try_task(p, (task_message){TASK_STEAL, .what = item_named(p->rig, "tonic")}).done;
        assert_int_equal(in_bag(p->rig, "tonic"), before + done);
    }
}

static void a_failed_theft_is_noticed_and_fined_and_shuts_the_shop_for_three_battles(void **state) {
    rig_player *ada = at_counter(state, RING(KEEPER), SHOP);
    rig *r = ada->rig;
    the_party(r)->seats[0].profile.trained[SKILL_STEALING] = hero_named(r, "aubin")->trained[SKILL_STEALING] = 65;
    steal_until_caught(ada);
    assert_true(in_bag(r, "tonic") > 0 && the_party(r)->progress.gold == 90 && notices(ada, "caught stealing") == 1);
    AWAIT(r, 1, !view_of(ada).locked);
    client_interact(ada->client);
    AWAIT(r, 1, notices(ada, "not served") == 1);
    the_party(r)->progress.battles_won += 3;
    client_interact(ada->client);
    AWAIT(r, 1, state_of(ada)->counter.kind == COUNTER_SHOP);
}

static void a_shops_guards_attack_a_thief_whom_it_catches(void **state) {
    rig_player *ada = at_counter(state, RING(KEEPER WATCH), SHOP);
    steal_until_caught(ada);
    AWAIT(ada->rig, 1, view_of(ada).mode == MODE_BATTLE && first_foe(ada));
}

static void a_battle_closes_a_friends_shop_without_loss(void **state) {
    rig_player *ada = at_counter(state, RING(KEEPER FOES("rat", "")), SHOP);
    rig *r = ada->rig;
    do_task(ada, (task_message){TASK_BUY, .what = item_named(r, "tonic"), .count = 1, .price = 10});
    fight_foes(join(r, "Ben", PARTY));
    AWAIT(r, 1, state_of(ada)->counter.kind == COUNTER_CLOSED && view_of(ada).mode == MODE_BATTLE);
    assert_true(in_bag(r, "tonic") == 1 && view_of(ada).gold == 90);
}

static void a_trainer_turns_unspent_experience_into_skill_without_costing_levels(void **state) {
    rig_player *ada = at_counter(state, RING(KEEPER), "return function(scene) scene:train('school') end");
    hero_named(ada->rig, "aubin")->xp = 130;
    assert_task_refused(ada, (task_message){TASK_TRAIN, 0, SKILL_HERBS, .price = 40}, "not on offer");
    assert_task_refused(ada, (task_message){TASK_TRAIN, 0, SKILL_LOCKS, .price = 0}, "not the price");
    do_task(ada, (task_message){TASK_TRAIN, 0, SKILL_LOCKS, .price = 40});
    do_task(ada, (task_message){TASK_TRAIN, 0, SKILL_LOCKS, .price = 80});
    assert_task_refused(ada, (task_message){TASK_TRAIN, 0, SKILL_COMBAT, .price = 40}, "Not enough experience");
    const sheet_message *aubin = state_of(ada)->sheets;
    assert_true(aubin->trained[SKILL_LOCKS] == 10 && aubin->unspent_xp == 10 && view_of(ada).seats[0].level == 3);
}

static void visit_again(rig_player *p) {
    carry(p, "shed", (point){PIXELS(320), PIXELS(320)});
    rig_run(p->rig, 200);
    carry(p, "yard", (point){PIXELS(320), PIXELS(320)});
}

static void open_twice(rig_player *p) {
    for (int i = 0; i < 2; i++) {
        client_interact(p->client);
        rig_run(p->rig, 200);
    }
}

#define CACHE(properties)                                                                                              \
    RING(POINT(2, "cache", "box", 320, 296, PROPERTY("items", "tonic, tonic, dew") PROPERTY("gold", "9") properties))

static void a_cache_gives_its_contents_once_and_keeps_them_if_the_bag_is_full(void **state) {
    rig *r = ring_rig(state, (yard_desc){.yard = CACHE("")});
    rig_player *ada = join(r, "Ada", PARTY);
    give(r, "dew", 99);
    open_twice(ada);
    assert_true(notices(ada, "no room") == 2 && in_bag(r, "tonic") == 0);
    give(r, "dew", -99);
    open_twice(ada);
    visit_again(ada);
    open_twice(ada);
    assert_true(in_bag(r, "tonic") == 2 && in_bag(r, "dew") == 1 && view_of(ada).gold == 109);
    assert_string_equal(actor_seen(ada, RECORD_FIRST_EXTRA).action, "open");
}

static void locks_herbs_and_game_take_one_check_a_visit_by_whoever_is_best(void **state) {
#define SKILLED(name) CACHE(PROPERTY("skill", name) PROPERTY("bonus", "20") PROPERTY("renews", "true"))
    const struct {
        const char *map;
        int percent;
    } cases[] = {{SKILLED("locks"), 30}, {SKILLED("herbs"), 50}, {SKILLED("hunting"), 30}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rig *r = ring_rig(state, (yard_desc){.yard = cases[i].map, .seed = i});
        rig_player *ada = join(r, "Ada", PARTY);
        for (int visit = 0; visit < 40; visit++) {
            open_twice(ada);
            visit_again(ada);
        }
        assert_in_range(in_bag(r, "dew"), cases[i].percent * 40 / 100 - 7, cases[i].percent * 40 / 100 + 7);
        assert_int_equal(notices(ada, "another visit"), 2 * (40 - in_bag(r, "dew")));
    }
}

#define TRAP(bonus)                                                                                                    \
    RING(POINT(2, "trap", "pit", 320, 200,                                                                             \
               PROPERTY("points", "99") PROPERTY("status", "poison") PROPERTY("bonus", bonus)))

static void a_trap_that_is_spotted_is_harmless_and_one_that_is_not_hurts_once_but_never_kills(void **state) {
    rig_player *ada = join(ring_rig(state, (yard_desc){.yard = TRAP("100"), .seed = 1}), "Ada", PARTY);
    hold(ada, BUTTON_UP, 2000);
    assert_true(notices(ada, "spots a *trap*") == 1 && view_of(ada).seats[0].hp == 150);

    ada = join(ring_rig(state, (yard_desc){.yard = TRAP("-100")}), "Ada", PARTY);
    hold(ada, BUTTON_UP, 2000);
    hold(ada, BUTTON_DOWN, 2000);
    assert_true(notices(ada, "steps on a *trap*") == 1 && view_of(ada).seats[0].hp == 1);
    assert_int_equal(state_of(ada)->sheets[0].statuses, status_named(ada->rig, "poison"));
}

static void a_skilled_healer_binds_wounds_after_a_victory(void **state) {
    rig *r = ring_fight(state, RING(FOES("rat", "")), 0);
    fighter_at(r, 1)->profile.trained[SKILL_HEALING] = SKILL_MAX;
    fighter_at(r, 0)->vitals->hp = 10;
    fell_monsters(&r->players[0]);
    return_to_field(r);
    assert_int_equal(view_of(&r->players[0]).seats[0].hp, 10 + 150 / 4);
}

static void a_script_checks_a_skill_of_one_hero_or_of_the_partys_best(void **state) {
    rig *r = ring_rig(
        state, (yard_desc){.play = "return function(scene) local own, best = 0, 0\n"
                                   "for _ = 1, 400 do\n if scene.hero:check('stealing', 10) then own = own + 1 end\n"
                                   " if scene.party:check('stealing', 10) then best = best + 1 end end\n"
                                   "scene:set_flag('own', own) scene:set_flag('best', best) end"});
    hold(join(r, "Ada", PARTY), BUTTON_UP, 1500);
    assert_in_range(flag(r, "own"), 60, 100);   // 10 + 10 in a hundred.
    assert_in_range(flag(r, "best"), 190, 250); // 15 + 30 + 10.
}

static void a_cache_confirmed_twice_in_one_tick_gives_its_contents_once(void **state) {
    rig *r = ring_rig(state, (yard_desc){.yard = CACHE("")});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    carry(ben, "yard", hero_of(ada).at);
    rig_run(r, 500);
    client_interact(ada->client);
    client_interact(ben->client);
    rig_run(r, 500);
    assert_int_equal(in_bag(r, "tonic"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_shop_sells_at_its_prices_and_buys_by_the_partys_appraising),
        WITH_ITS_OWN_RIG(a_price_that_the_client_made_up_is_refused_and_so_is_what_cannot_be_paid_or_carried),
        WITH_ITS_OWN_RIG(a_failed_theft_is_noticed_and_fined_and_shuts_the_shop_for_three_battles),
        WITH_ITS_OWN_RIG(a_shops_guards_attack_a_thief_whom_it_catches),
        WITH_ITS_OWN_RIG(a_battle_closes_a_friends_shop_without_loss),
        WITH_ITS_OWN_RIG(a_trainer_turns_unspent_experience_into_skill_without_costing_levels),
        WITH_ITS_OWN_RIG(a_cache_gives_its_contents_once_and_keeps_them_if_the_bag_is_full),
        WITH_ITS_OWN_RIG(locks_herbs_and_game_take_one_check_a_visit_by_whoever_is_best),
        WITH_ITS_OWN_RIG(a_trap_that_is_spotted_is_harmless_and_one_that_is_not_hurts_once_but_never_kills),
        WITH_ITS_OWN_RIG(a_skilled_healer_binds_wounds_after_a_victory),
        WITH_ITS_OWN_RIG(a_script_checks_a_skill_of_one_hero_or_of_the_partys_best),
        WITH_ITS_OWN_RIG(a_cache_confirmed_twice_in_one_tick_gives_its_contents_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
