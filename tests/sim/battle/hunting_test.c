// hunting_test.c: monsters on the field: routes, and the states of a group that hunts.
#include "tests/sim/rig/ring.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/field/path.h"

#define HUNTS PROPERTY("hunts", "true")
#define HUNTERS(kinds) RING(POINT(2, "monsters", "foes", 320, 100, PROPERTY("kinds", kinds) HUNTS))

static const instance *yard_of(const rig *r) { return the_party(r)->seats[0].where; }
static pack_state mind(const rig *r) { return yard_of(r)->packs[0].state; }
static point foe_position(const rig *r) { return actor_position(&yard_of(r)->extras[0].actor, the_party(r)->clock); }

static rig_player *stand_in_sight(void **state, const char *tmx) {
    rig *r = ring_rig(state, (yard_desc){.yard = tmx});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 3000);
    assert_int_equal(mind(r), PACK_WANDERS);
    carry(ada, "yard", (point){PIXELS(320), PIXELS(225)});
    AWAIT(r, 1, mind(r) == PACK_PURSUES);
    return ada;
}

static void a_group_wanders_pursues_whom_it_sees_and_fights_from_a_neighbouring_tile(void **state) {
    rig_player *ada = stand_in_sight(state, HUNTERS("rat, rat"));
    rig *r = ada->rig;
    point hero = hero_of(ada).at;
    AWAIT(r, 3, the_party(r)->battle);
    assert_int_equal(mind(r), PACK_FIGHTS);
    int nearest = INT32_MAX;
    for (int i = 0; i < 2; i++) {
        point at = actor_position(&the_party(r)->battle->extras_before[i].actor, the_party(r)->clock);
        int tiles = abs(at.x / PIXELS(32) - hero.x / PIXELS(32)) + abs(at.y / PIXELS(32) - hero.y / PIXELS(32));
        nearest = tiles < nearest ? tiles : nearest;
        assert_int_equal(the_party(r)->battle->extras_before[i].actor.field[ACTOR_FACING], sideways_towards(at, hero));
    }
    assert_int_equal(nearest, 1);
    assert_true(same_point(the_party(r)->battle->centre, hero)); // Where the party stands.
}

static void heroes_who_get_away_are_ignored_for_five_seconds(void **state) {
    rig_player *ada = stand_in_sight(state, HUNTERS("rat"));
    rig *r = ada->rig;
    ada->buttons = BUTTON_DOWN | BUTTON_RUN;
    AWAIT(r, 4, mind(r) == PACK_WANDERS);
    ada->buttons = 0;
    for (int i = 0; i < 9; i++) {
        heroes_place(the_party(r), the_party(r)->seats, yard_of(r)->place,
                     (stance){{foe_position(r).x + PIXELS(90), foe_position(r).y}});
        rig_run(r, 500);
        assert_int_equal(mind(r), PACK_WANDERS);
    }
    AWAIT(r, 1, mind(r) == PACK_PURSUES);
}

static void a_caster_attacks_from_range_at_its_own_pace_and_never_takes_the_last_hp(void **state) {
    rig_player *ada = stand_in_sight(state, HUNTERS("witch"));
    rig *r = ada->rig;
    AWAIT(r, 3, view_of(ada).seats[0].hp < 150);
    assert_in_range(150 - view_of(ada).seats[0].hp, 18, 22);
    rig_run(r, 3500);
    assert_int_equal(cues(ada, CUE_EFFECT, "flare"), 1);
    rig_run(r, 60000);
    assert_true(!the_party(r)->battle && view_of(ada).seats[0].hp == 1);
    assert_false(point_is_within(foe_position(r), hero_of(ada).at, PIXELS(80)));
}

static void a_badly_hurt_monster_runs_in_battle_and_on_the_field_and_stays_hurt(void **state) {
    rig_player *ada = stand_in_sight(state, HUNTERS("dummy"));
    rig *r = ada->rig;
    AWAIT(r, 3, the_party(r)->battle);
    foe_at(r, 0)->vitals->hp = 150;
    AWAIT(r, 20, view_of(ada).mode == MODE_AFTERMATH);
    return_to_field(r);
    assert_true(cues_saying(ada, CUE_BANNER, "runs away") == 1 && hero_named(r, "aubin")->xp == 0);

    carry(ada, "yard", (point){foe_position(r).x, foe_position(r).y + PIXELS(60)});
    rig_run(r, 3000);
    assert_int_equal(mind(r), PACK_FLEES);
    assert_false(point_is_within(foe_position(r), hero_of(ada).at, PIXELS(130)));
    fight_foes(ada);
    assert_int_equal(foe_at(r, 0)->vitals->hp, 150);
}

static void a_group_follows_its_route(void **state) {
    rig *r =
        ring_rig(state, (yard_desc){.yard = RING(FOES("rat", PROPERTY("length", "4") PROPERTY("facing", "right")))});
    join(r, "Ada", PARTY);
    AWAIT(r, 5, foe_position(r).x == PIXELS(320 + 128));
    AWAIT(r, 5, foe_position(r).x == PIXELS(320));
}

static void confirming_beside_a_group_starts_a_battle(void **state) {
    rig *r = ring_rig(state, (yard_desc){.yard = RING(FOES("rat", ""))});
    rig_player *ada = join(r, "Ada", PARTY);
    carry(ada, "yard", (point){foe_position(r).x, foe_position(r).y + PIXELS(36)});
    assert_null(the_party(r)->battle);
    client_interact(ada->client);
    AWAIT(r, 1, view_of(ada).mode == MODE_BATTLE);
}

TEST(a_path_goes_round_a_wall_and_stops_short_of_what_cannot_be_reached) {
    uint8_t cells[64 * 64 / 8] = {0};
    const ground g = {64, 64, cells};
    memset(cells + 32 * 8, 0xff, 5); // Five eighths of the way across.
    const point goal = {PIXELS(200), PIXELS(320)};
    point at = {PIXELS(200), PIXELS(200)};
    for (int legs = 0; !same_point(at, goal); legs++) {
        point next = path_next(&g, at, goal);
        assert_true(legs < 6 && same_point(motion_reach(&g, at, next), next));
        at = next;
    }
    memset(cells + 32 * 8, 0xff, 8);
    at = path_next(&g, (point){PIXELS(200), PIXELS(200)}, goal);
    assert_true(at.y < PIXELS(256) && same_point(path_next(&g, at, goal), at));
}

static void a_spell_that_misses_on_the_field_costs_nothing(void **state) {
    rig *r = ring_rig(state, (yard_desc){.yard = RING(FOES("witch", HUNTS))});
    r->loaded->monsters[INDEX_IN(r, monsters, monster_count, "witch")].profile.is.luck = 1;
    rig_player *ada = join(r, "Ada", PARTY);
    for (int i = 0; i < 3000 && !cues_saying(ada, CUE_MISS, ""); i++) {
        hero_named(r, "aubin")->vitals.hp = 100;
        rig_run(r, 200);
    }
    assert_int_equal(cues_saying(ada, CUE_MISS, ""), 1);
    for (const message *m = ada->events; m < ada->events + ada->event_count; m++)
        if (m->type == MESSAGE_CUE && m->cue.kind == CUE_MISS) assert_int_equal(m->cue.amount, 0); // The HP lost.
}

static void a_groups_flag_waits_until_it_is_beaten_and_not_only_put_to_flight(void **state) {
    rig *r = ring_fight(state, RING(FOES("rat", HUNTS PROPERTY("flag", "rats_gone"))), 0);
    foe_at(r, 0)->vitals->hp = 5;
    foe_at(r, 0)->gauge_steps = 1;
    AWAIT(r, 20, the_party(r)->battle->phase == PHASE_VICTORY);
    assert_int_equal(flag(r, "rats_gone"), 0);
}

static void gold_comes_back_from_a_thief_that_is_run_down(void **state) {
    rig *r = ring_fight(state, RING(FOES("rat", HUNTS)), 0);
    foe_at(r, 0)->monster->stolen_gold = 50;
    the_party(r)->progress.gold -= 50;
    foe_at(r, 0)->vitals->hp = 5;
    foe_at(r, 0)->gauge_steps = 1;
    AWAIT(r, 20, the_party(r)->battle->phase == PHASE_VICTORY);
    return_to_field(r);
    fight_foes(&r->players[0]);
    hold_monsters(r);
    fell_monsters(&r->players[0]);
    return_to_field(r);
    assert_int_equal(the_party(r)->progress.gold, 103);
}

// A row of solid people stands for a closed gate.
static void neither_sight_nor_a_battle_passes_through_a_closed_gate(void **state) {
    char gate[8000] = "";
    char tmx[10000];
    for (int i = 0; i <= 40; i++)
        snprintf(gate + strlen(gate), sizeof gate - strlen(gate),
                 "<object id='%d' type='npc' name='bar%d' x='%d' y='205'><properties>" PROPERTY(
                     "sprite", "aubin") "</properties><point/></object>",
                 10 + i, i, 20 + 15 * i);
    snprintf(tmx, sizeof tmx, RING(POINT(2, "monsters", "foes", 320, 100, PROPERTY("kinds", "rat") HUNTS) "%s"), gate);
    rig *r = ring_rig(state, (yard_desc){.yard = tmx});
    rig_player *ada = join(r, "Ada", PARTY);
    hold(ada, BUTTON_UP, 4000);
    assert_int_equal(mind(r), PACK_WANDERS); // They cannot see through it.
    fight_foes(ada);
    assert_true(hero_named(r, "aubin")->stance.at.y > PIXELS(205));
    hold_monsters(r);
    rig_run(r, 3000);
    hold_monsters(r);
    fell_monsters(ada);
    return_to_field(r);
    assert_in_range(hero_of(ada).at.y, PIXELS(205), PIXELS(640));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_group_wanders_pursues_whom_it_sees_and_fights_from_a_neighbouring_tile),
        WITH_ITS_OWN_RIG(heroes_who_get_away_are_ignored_for_five_seconds),
        WITH_ITS_OWN_RIG(a_caster_attacks_from_range_at_its_own_pace_and_never_takes_the_last_hp),
        WITH_ITS_OWN_RIG(a_badly_hurt_monster_runs_in_battle_and_on_the_field_and_stays_hurt),
        WITH_ITS_OWN_RIG(a_group_follows_its_route),
        WITH_ITS_OWN_RIG(confirming_beside_a_group_starts_a_battle),
        cmocka_unit_test(a_path_goes_round_a_wall_and_stops_short_of_what_cannot_be_reached),
        WITH_ITS_OWN_RIG(a_spell_that_misses_on_the_field_costs_nothing),
        WITH_ITS_OWN_RIG(a_groups_flag_waits_until_it_is_beaten_and_not_only_put_to_flight),
        WITH_ITS_OWN_RIG(gold_comes_back_from_a_thief_that_is_run_down),
        WITH_ITS_OWN_RIG(neither_sight_nor_a_battle_passes_through_a_closed_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
