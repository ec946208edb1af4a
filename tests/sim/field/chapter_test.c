// chapter_test.c: one player plays the bundled adventure from its start to its ending, on foot, with keys and menus.
#include "tests/sim/rig/stage.h"

#include "client/bot/tactics.h"
#include "shared/base/memory.h"

// Whatever the story or the monsters put in the way. Questions get their first answer.
static void deal_with_interruptions(rig_player *p) {
    for (int ticks = 0; view_of(p).locked || view_of(p).fading; ticks++) {
        assert_true(ticks < 20 * 600);
        view v = view_of(p);
        p->buttons = 0;
        for (int i = 0; i < PARTY_SEATS; i++) {
            if (!v.seats[i].awaits_me) continue;
            tactic t = tactics_choose(state_of(p), &v, i, &p->rig->dice);
            client_command(p->client, i, t.verb, t.what, t.target);
        }
        all_confirm(p->rig);
    }
}

static const map_object *map_object_named(const rig_player *p, const char *name) {
    const map *m = view_of(p).map;
    for (int i = 0; i < m->object_count; i++)
        if (strcmp(m->objects[i].name, name) == 0) return &m->objects[i];
    fail_msg("nothing here is named '%s'", name);
    return NULL;
}

// Until it is there, or has gone through it to another map.
static void walk_to(rig_player *p, const char *name) {
    const chart *here = atlas_chart(p->rig->atlas, view_of(p).map);
    const map_object *o = map_object_named(p, name);
    bool is_exit = strcmp(o->kind, "exit") == 0;
    landmark goal = chart_landmark(here, o, o->bounds.width ? LANDMARK_EXIT : LANDMARK_NPC);
    for (int frames = 0; view_of(p).map == here->map; frames++) {
        point at = hero_of(p).at;
        if (!is_exit && (o->bounds.width ? box_contains(o->bounds, at) : point_is_within(at, goal.at, PIXELS(34))))
            break;
        if (frames == 4000) fail_msg("stuck on the way to '%s', at %d, %d", name, at.x / 16, at.y / 16);
        point heading = chart_distance(here, &goal, at) == 0 ? (point){goal.at.x, goal.at.y - o->bounds.height / 2}
                                                             : chart_heading(here, &goal, at);
        p->buttons = buttons_towards(at, heading) | BUTTON_RUN;
        rig_run(p->rig, 35);
        if (same_point(at, hero_of(p).at)) hold(p, dice_below(&p->rig->dice, BUTTON_RUN), 100); // Caught on a corner.
        deal_with_interruptions(p);
    }
    hold(p, 0, 300);
    deal_with_interruptions(p);
    free(goal.distances);
}

static void confirm_at(rig_player *p, const char *name) {
    walk_to(p, name);
    const map_object *o = map_object_named(p, name);
    if (!o->bounds.width) hold(p, buttons_towards(hero_of(p).at, (point){o->bounds.x, o->bounds.y}), 150);
    client_interact(p->client);
    AWAIT(p->rig, 2, view_of(p).locked);
}

static void visit(rig_player *p, const char *name) {
    confirm_at(p, name);
    deal_with_interruptions(p);
}

static void handle(rig_player *p, const char *name, const char *deed_label, const char *with) {
    confirm_at(p, name);
    choose(p, deed_label);
    if (with) choose(p, with);
    deal_with_interruptions(p);
    rig_run(p->rig, 1000); // For what follows from it.
}

static void make_tea(rig_player *p) {
    walk_to(p, "to_cottage");
    handle(p, "kettle", "Take", NULL);
    handle(p, "water_butt", "Use with...", "Kettle");
    handle(p, "hearth", "Light", NULL);
    handle(p, "hearth", "Use with...", "Kettle");
    walk_to(p, "to_village");
    visit(p, "anselme");
    assert_int_equal(in_bag(p->rig, "dew"), 2);
}

static void wake_the_dial(rig_player *p) {
    walk_to(p, "to_forest");
    visit(p, "dial");
    assert_true(flag(p->rig, "amberback") && is_on(p, "between"));
    visit(p, "lamplighter");
    visit(p, "dial_gate");
    walk_to(p, "to_village");
    visit(p, "odile");
}

static void solve_the_keep(rig_player *p) {
    handle(p, "lamp", "Take", NULL);
    handle(p, "brazier", "Use with...", "Lamp");
    walk_to(p, "to_keep_cistern");
    handle(p, "bucket", "Take", NULL);
    handle(p, "spout", "Use with...", "Bucket");
    walk_to(p, "to_keep_hall");
    handle(p, "trapdoor", "Open", NULL);
    walk_to(p, "to_keep_cellar");
    handle(p, "niche", "Use with...", "Lamp");
    handle(p, "iron_key", "Take", NULL);
    handle(p, "chest", "Open", NULL);
    handle(p, "crank", "Take", NULL);
    walk_to(p, "to_keep_hall");
    handle(p, "keep_door", "Use with...", "Iron Key");
    walk_to(p, "to_keep_stair");
    handle(p, "blaze", "Use with...", "Bucket");
    handle(p, "winch", "Use with...", "Crank");
    walk_to(p, "to_keep_top");
}

static void the_whole_chapter_can_be_played_alone(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    visit(ada, "anselme");
    make_tea(ada);
    wake_the_dial(ada);
    walk_to(ada, "to_world");
    visit(ada, "hourkeep");
    rig_run(r, 500);
    deal_with_interruptions(ada);
    solve_the_keep(ada);

    AWAIT(r, 2, cues(ada, CUE_ENDING, "keep_top") == 1);
    visit(ada, "keeper");
    walk_to(ada, "to_keep_stair");
    assert_true(is_on(ada, "keep_hall"));
    assert_int_equal(rig_party(r, PARTY)->progress.journal.count, r->desc.adventure->event_count);
    assert_int_equal(notices(ada, "script failed"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_RIG(the_whole_chapter_can_be_played_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
