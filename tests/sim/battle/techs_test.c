// techs_test.c: areas, elements, statuses, monsters' moves, theft, and learning.
#include "tests/sim/rig/ring.h"

#define FOUR_DUMMIES RING(FOES("dummy, dummy, dummy, dummy", ""))
#define ONE(kind) RING(FOES(kind, ""))

// In pixels from the first hero. They stay there, since a monster with a stopped gauge does not move about.
static void stand_foes(rig *r, const point *offsets) {
    AWAIT(r, 5, the_party(r)->battle->phase == PHASE_RUNNING);
    point hero = fighter_at(r, 0)->post.at;
    for (int i = 0; i < GROUP_MAX_MONSTERS; i++) {
        fighter *f = foe_at(r, i);
        f->post.at = (point){hero.x + PIXELS(offsets[i].x), hero.y + PIXELS(offsets[i].y)};
        f->gauge_steps = 0;
        actor_put(f->actor, f->post, ACTION_STAND, the_party(r)->clock);
    }
}

// A bit for each foe that it hurts.
static int hurt_by(rig *r, const char *tech) {
    int hurt = 0;
    for (int i = 0; i < GROUP_MAX_MONSTERS; i++) foe_at(r, i)->vitals->hp = 1000;
    act(&r->players[0], 0, VERB_TECH, tech_named(r, tech), foe_at(r, 0));
    for (int i = 0; i < GROUP_MAX_MONSTERS; i++) hurt |= (foe_at(r, i)->vitals->hp < 1000) << i;
    return hurt;
}

static void a_tech_hits_one_all_a_circle_or_a_line_so_that_positions_matter(void **state) {
    rig *r = ring_fight(state, FOUR_DUMMIES, 0);
    stand_foes(r, (const point[]){{100, 0}, {260, 20}, {110, 60}, {200, -100}});
    assert_int_equal(hurt_by(r, "bolt"), 1);
    assert_int_equal(hurt_by(r, "beam"), 1 | 2);
    assert_int_equal(hurt_by(r, "burst"), 1 | 4);
    assert_int_equal(hurt_by(r, "storm"), 15);
}

static void an_element_scales_damage_by_what_the_target_takes(void **state) {
    rig *r = ring_fight(state, ONE("dummy"), 0);
    act(&r->players[0], 0, VERB_TECH, tech_named(r, "bolt"), foe_at(r, 0));
    assert_in_range(1000 - foe_at(r, 0)->vitals->hp, 2 * 90, 2 * 110);
    assert_int_equal(cues_saying(&r->players[0], CUE_WORD, "Weak point"), 1);
}

static void sleep_empties_and_stops_a_gauge_until_a_blow_or_its_time_ends_it(void **state) {
    rig *r = ring_fight(state, ONE("dummy"), 0);
    rig_player *ada = &r->players[0];
    act(ada, 1, VERB_TECH, tech_named(r, "lull"), foe_at(r, 0));
    assert_int_equal(actor_seen(ada, foe_at(r, 0)->actor->id).statuses, status_named(r, "sleep"));
    rig_run(r, 8000);
    assert_true(foe_at(r, 0)->gauge_steps == 0 && view_of(ada).seats[0].hp == 150);
    AWAIT(r, 2, !fighter_statuses(foe_at(r, 0)) && foe_at(r, 0)->gauge_steps > 0);

    act(ada, 1, VERB_TECH, tech_named(r, "lull"), foe_at(r, 0));
    act(ada, 0, VERB_TECH, tech_named(r, "bolt"), foe_at(r, 0));
    assert_int_equal(fighter_statuses(foe_at(r, 0)), 0);
}

static void haste_and_slow_change_the_gauges_rate_and_replace_each_other(void **state) {
    rig *r = ring_fight(state, ONE("dummy"), 0);
    fighter *aubin = fighter_at(r, 0);
    rig_run(r, 2000);
    int32_t full = view_of(&r->players[0]).seats[0].gauge;
    statuses_give(the_party(r), aubin, status_named(r, "slow"));
    rig_run(r, 300);
    assert_in_range(view_of(&r->players[0]).seats[0].gauge, full, full + 100);
    gauge_restart(the_party(r), aubin);
    assert_int_equal(aubin->gauge_steps, 400);

    act(&r->players[0], 1, VERB_TECH, tech_named(r, "hurry"), aubin);

    gauge_restart(the_party(r), aubin);
    assert_true(fighter_statuses(aubin) == status_named(r, "haste") && aubin->gauge_steps == 100);
}

static void a_shield_halves_damage_taken_and_disease_damage_dealt(void **state) {
    rig *r = ring_fight(state, ONE("leech"), 0);
    statuses_give(the_party(r), foe_at(r, 0), status_named(r, "shield"));
    statuses_give(the_party(r), fighter_at(r, 0), status_named(r, "disease"));
    act(&r->players[0], 0, VERB_TECH, tech_named(r, "bolt"), foe_at(r, 0));
    assert_in_range(500 - foe_at(r, 0)->vitals->hp, 90 / 4, 110 / 4);
}

static void poison_bites_every_three_seconds_never_kills_and_lingers_until_it_is_cured(void **state) {
    rig *r = ring_fight(state, ONE("rat"), 0);
    rig_player *ada = &r->players[0];
    AWAIT(r, 5, the_party(r)->battle->phase == PHASE_RUNNING);
    fighter_at(r, 1)->vitals->hp = 25;
    statuses_give(the_party(r), fighter_at(r, 1), status_named(r, "poison") | status_named(r, "shield"));
    rig_run(r, 3100);
    assert_int_equal(fighter_at(r, 1)->vitals->hp, 15);
    rig_run(r, 12000);
    assert_int_equal(fighter_at(r, 1)->vitals->hp, 1);
    fell_monsters(ada);
    return_to_field(r);
    assert_int_equal(state_of(ada)->sheets[1].statuses, status_named(r, "poison"));

    give(r, "antidote", 1);
    do_task(ada, (task_message){TASK_USE, .what = item_named(r, "antidote"), .other = 1});
    assert_int_equal(state_of(ada)->sheets[1].statuses, 0);
}

static void a_poison_costs_its_potency_unless_it_is_resisted(void **state) {
    rig *r = ring_fight(state, ONE("dummy"), 0);
    give(r, "hemlock", 2);
    foe_at(r, 0)->profile.is = (characteristics){{0}};
    act(&r->players[0], 0, VERB_ITEM, item_named(r, "hemlock"), foe_at(r, 0));
    assert_int_equal(foe_at(r, 0)->vitals->hp, 1000 - 70);
    foe_at(r, 0)->profile.is = (characteristics){.constitution = 80, .will = 40};
    act(&r->players[0], 1, VERB_ITEM, item_named(r, "hemlock"), foe_at(r, 0));
    assert_true(foe_at(r, 0)->vitals->hp == 1000 - 70 && in_bag(r, "hemlock") == 0);
}

static vitals party_vitals(const rig *r) {
    vitals sum = {0};
    FOR_EACH_HERO (f, the_party(r)->battle) sum = (vitals){sum.hp + f->vitals->hp, sum.mp + f->vitals->mp};
    return sum;
}

static void let_foe_act(rig *r) {
    AWAIT(r, 5, the_party(r)->battle->phase == PHASE_RUNNING);
    gauge_fill(the_party(r), foe_at(r, 0));
    AWAIT(r, 1, the_party(r)->battle->acting);
    AWAIT(r, 10, !the_party(r)->battle->acting);
    hold_monsters(r);
    rig_run(r, 200);
}

static void a_monsters_move_is_announced_and_can_drain_hp_or_mp(void **state) {
    rig *r = ring_fight(state, ONE("leech"), 0);
    vitals before = party_vitals(r);
    foe_at(r, 0)->vitals->hp = 100;
    let_foe_act(r);
    assert_in_range(before.hp - party_vitals(r).hp, 27, 33);
    assert_int_equal(foe_at(r, 0)->vitals->hp - 100, before.hp - party_vitals(r).hp);
    assert_int_equal(cues_saying(&r->players[0], CUE_BANNER, "Sip"), 1);

    r = ring_fight(state, ONE("wisp"), 0);
    let_foe_act(r);
    assert_int_equal(party_vitals(r).mp, before.mp - 4);
}

static void a_monster_shows_its_attack_picture_for_its_time_and_sounds_from_where_it_stands(void **state) {
    rig *r = ring_fight(state, ONE("king"), 0);
    rig_player *ada = &r->players[0];
    AWAIT(r, 5, the_party(r)->battle->phase == PHASE_RUNNING);
    gauge_fill(the_party(r), foe_at(r, 0));
    const int32_t *king = foe_at(r, 0)->actor->field;
    AWAIT(r, 5, king[ACTOR_ACTION] == ACTION_ATTACK);
    int32_t began = the_party(r)->clock;
    AWAIT(r, 5, king[ACTOR_ACTION] != ACTION_ATTACK);
    assert_int_equal(the_party(r)->clock - began, 90);
    assert_true(cues(ada, CUE_PICTURE, "boar_picture") == 1 && cues(ada, CUE_SOUND, "growl") == 1);
    for (const message *m = ada->events; m < ada->events + ada->event_count; m++)
        if (m->type == MESSAGE_CUE && strcmp(m->cue.name, "growl") == 0)
            assert_int_equal(m->cue.actor, foe_at(r, 0)->actor->id);
}

static void a_pocket_is_picked_once_and_a_victim_who_notices_strikes_back(void **state) {
    rig *r = ring_fight(state, ONE("dummy"), 0);
    rig_player *ada = &r->players[0];
    for (int tries = 0; in_bag(r, "pearl") == 0 || cues_saying(ada, CUE_BANNER, "notices") == 0; tries++) {
        assert_true(tries < 40);
        foe_at(r, 0)->monster->robbed = false;
        FOR_EACH_HERO (f, the_party(r)->battle) *f->vitals = f->full;
        act(ada, 2, VERB_TECH, tech_named(r, "filch"), foe_at(r, 0));
        AWAIT(r, 10, foe_at(r, 0)->state == TURN_FILLING);
        hold_monsters(r);
    }
    rig_run(r, 200);
    assert_int_equal(cues_saying(ada, CUE_BANNER, "Swipe"), cues_saying(ada, CUE_BANNER, "notices"));
    foe_at(r, 0)->monster->robbed = true;
    int32_t pearls = in_bag(r, "pearl");
    act(ada, 2, VERB_TECH, tech_named(r, "filch"), foe_at(r, 0));
    assert_true(in_bag(r, "pearl") == pearls && cues_saying(ada, CUE_BANNER, "nothing to steal") == 1);
}

static void techs_are_learnt_with_tech_points_and_sooner_with_intelligence(void **state) {
    rig *r = ring_fight(state, RING(FOES("dummy, dummy", "")), 0);
    rig_player *ada = &r->players[0];
    fell_monsters(ada);
    return_to_field(r);
    assert_true(state_of(ada)->sheets[0].tech_points == 8 && state_of(ada)->sheets[1].tech_points == 11);
    assert_true(view_of(ada).seats[0].techs == 15 && view_of(ada).seats[1].techs == 31);
}

static void a_hero_on_auto_raises_the_fallen_then_heals_and_keeps_mp_for_it(void **state) {
    rig *r = ring_fight(state, ONE("leech"), 0);
    party *p = the_party(r);
    fighter *maelys = fighter_at(r, 1);
    assert_int_equal(autoplay_decide(p, maelys, true).verb, VERB_ATTACK);
    fighter_at(r, 0)->vitals->hp = 20;
    assert_string_equal(autoplay_decide(p, maelys, true).move->id, "mend");
    assert_ptr_equal(autoplay_decide(p, maelys, true).target, fighter_at(r, 0));
    fighter_at(r, 2)->vitals->hp = 0;
    assert_string_equal(autoplay_decide(p, maelys, true).move->id, "raise");

    assert_string_equal(autoplay_decide(p, fighter_at(r, 0), true).move->id, "bolt");
    fighter_at(r, 0)->vitals->mp = 7;
    assert_int_equal(autoplay_decide(p, fighter_at(r, 0), true).verb, VERB_ATTACK);
}

static void an_absent_players_hero_uses_items_but_an_idle_players_never_does(void **state) {
    rig *r = ring_fight(state, ONE("dummy"), 2);
    give(r, "tonic", 3);
    fighter_at(r, 0)->vitals->hp = 5;
    fighter_at(r, 1)->vitals->mp = 0;
    foe_at(r, 0)->vitals->hp = 100000;
    the_party(r)->present[2]->idle_turns = IDLE_TURNS;
    rig_run(r, 15000);
    assert_true(foe_at(r, 0)->vitals->hp < 100000 && in_bag(r, "tonic") == 3);

    r->players[1].frozen = true;
    for (int i = 0; i < 600 && in_bag(r, "tonic") == 3; i++) {
        client_request(r->players[0].client, REQUEST_AWAKE, 0);
        rig_run(r, 100);
    }
    AWAIT(r, 10, fighter_at(r, 0)->vitals->hp == 55);
}

static void a_hero_on_auto_uses_the_cheapest_item_that_helps(void **state) {
    rig *r = ring_fight(state, RING(FOES("dummy", "")), 0);
    item_def *dear = &r->loaded->items[item_named(r, "bread")];
    dear->use.points = 40;
    dear->figures.price = 220;
    give(r, "bread", 1);
    give(r, "tonic", 9);
    fighter_at(r, 0)->vitals->hp = 44;
    assert_string_equal(autoplay_decide(the_party(r), fighter_at(r, 2), true).move->id, "tonic");
}

static void a_leader_who_is_away_becomes_idle_though_their_own_hero_has_fallen(void **state) {
    rig *r = ring_fight(state, RING(FOES("dummy", "")), 1);
    fighter_at(r, 0)->vitals->hp = 0;
    fighter_at(r, 0)->state = TURN_FALLEN;
    for (int i = 0; i < 24; i++) {
        client_request(r->players[1].client, REQUEST_JOURNAL, 0); // Ben is at his keys.
        rig_run(r, 5000);
    }
    assert_true(party_is_idle(the_party(r), seat_on_server(&r->players[0])->holder));
}

static void idle_animations_pause_while_an_action_plays(void **state) {
    rig *r = ring_fight(state, ONE("dummy"), 0);
    rig_player *ada = &r->players[0];
    await_turn(ada, 0);
    client_command(ada->client, 0, VERB_TECH, tech_named(r, "bolt"), first_foe(ada));
    AWAIT(r, 1, strcmp(hero_of(ada).action, "cast") == 0);
    int32_t held_at = actor_seen(ada, RECORD_FIRST_ACTOR + 1).action_ms;
    rig_run(r, 500);
    assert_int_equal(actor_seen(ada, RECORD_FIRST_ACTOR + 1).action_ms, held_at);
    assert_true(hero_of(ada).action_ms >= 480);
    AWAIT(r, 2, actor_seen(ada, RECORD_FIRST_ACTOR + 1).action_ms > held_at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_tech_hits_one_all_a_circle_or_a_line_so_that_positions_matter),
        WITH_ITS_OWN_RIG(an_element_scales_damage_by_what_the_target_takes),
        WITH_ITS_OWN_RIG(sleep_empties_and_stops_a_gauge_until_a_blow_or_its_time_ends_it),
        WITH_ITS_OWN_RIG(haste_and_slow_change_the_gauges_rate_and_replace_each_other),
        WITH_ITS_OWN_RIG(a_shield_halves_damage_taken_and_disease_damage_dealt),
        WITH_ITS_OWN_RIG(poison_bites_every_three_seconds_never_kills_and_lingers_until_it_is_cured),
        WITH_ITS_OWN_RIG(a_poison_costs_its_potency_unless_it_is_resisted),
        WITH_ITS_OWN_RIG(a_monsters_move_is_announced_and_can_drain_hp_or_mp),
        WITH_ITS_OWN_RIG(a_monster_shows_its_attack_picture_for_its_time_and_sounds_from_where_it_stands),
        WITH_ITS_OWN_RIG(a_pocket_is_picked_once_and_a_victim_who_notices_strikes_back),
        WITH_ITS_OWN_RIG(techs_are_learnt_with_tech_points_and_sooner_with_intelligence),
        WITH_ITS_OWN_RIG(a_hero_on_auto_raises_the_fallen_then_heals_and_keeps_mp_for_it),
        WITH_ITS_OWN_RIG(an_absent_players_hero_uses_items_but_an_idle_players_never_does),
        WITH_ITS_OWN_RIG(a_hero_on_auto_uses_the_cheapest_item_that_helps),
        WITH_ITS_OWN_RIG(a_leader_who_is_away_becomes_idle_though_their_own_hero_has_fallen),
        WITH_ITS_OWN_RIG(idle_animations_pause_while_an_action_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
