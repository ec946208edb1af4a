// travel_test.c: exits, areas, world maps, routes and going to a friend.
#include "tests/sim/rig/yard.h"

#define EXIT_TO(map_id)                                                                                                \
    AREA(2, "exit", 0, 0, 640, 250, PROPERTY("map", map_id) PROPERTY("to", "start") PROPERTY("direction", "north"))
#define OTHER_AREA(objects)                                                                                            \
    "<map orientation='orthogonal' width='20' height='20' tilewidth='32' tileheight='32'><properties>" PROPERTY(       \
        "title", "Far Away") "</properties><objectgroup>" POINT(1, "arrival", "start", 320, 320, "") objects           \
        "</objectgroup></map>"

static rig *rig_with_a_border(void **state) {
    return yard_rig(state, (yard_desc){BARE_MAP("", EXIT_TO("shed")), OTHER_AREA("")});
}

static void three_players_cross_an_exit_in_every_order_and_all_see_each_other(void **state) {
    static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int round = 0; round < 12; round++) {
        rig *r = yard_rig(state, (yard_desc){BARE_MAP("", EXIT_TO("shed")), .weather = LOSSY, .seed = round});
        rig_player *friends[] = {join(r, "Ada", PARTY), join(r, "Ben", PARTY), join(r, "Cy", PARTY)};
        for (int i = 0; i < 3; i++) {
            rig_player *next = friends[orders[round % 6][i]];
            next->buttons = BUTTON_UP;
            AWAIT(r, 10, view_of(next).fading || is_on(next, "shed"));
            next->buttons = 0;
            if (round < 6) AWAIT(r, 5, is_on(next, "shed"));
        }
        for (int viewer = 0; viewer < 3; viewer++) {
            AWAIT(r, 5, is_on(friends[viewer], "shed") && !view_of(friends[viewer]).locked);
            for (int seen = 0; seen < 3; seen++)
                AWAIT(r, 5,
                      is_on(friends[seen], "shed") &&
                          same_point(actor_seen(friends[viewer], RECORD_FIRST_ACTOR + seen).at,
                                     hero_of(friends[seen]).at));
        }
    }
}

static void the_same_keys_at_30_60_and_240_frames_a_second_travel_the_same_distance(void **state) {
    const int rates[] = {30, 60, 240};
    for (int i = 0; i < 3; i++) {
        rig *r = yard_rig(state, (yard_desc){BARE_MAP("", ""), .weather = LOSSY, .seed = i});
        rig_player *ada = join(r, "Ada", PARTY);
        join(r, "Ben", PARTY);
        rig_run(r, 1000);
        ada->frames_per_second = rates[i];
        rig_restart_frames(ada);
        const int keys[] = {BUTTON_UP, 0, BUTTON_LEFT | BUTTON_RUN, 0, BUTTON_DOWN | BUTTON_RIGHT, 0};
        for (int key = 0; key < 6; key++) hold(ada, keys[key], 1000);

        point expected = {PIXELS(320) - 60 * 40 + 60 * 17, PIXELS(320) - 60 * 24 + 60 * 17};
        AWAIT(r, 3, same_point(actor_position(&seat_on_server(ada)->actor, 0), expected));
        assert_true(same_point(hero_of(ada).at, expected));
    }
}

static void an_exit_onto_a_blocked_tile_lands_on_the_nearest_free_one(void **state) {
    rig *r = yard_rig(
        state, (yard_desc){BARE_MAP("", EXIT_TO("shed")),
                           "<map orientation='orthogonal' width='3' height='1' tilewidth='32' tileheight='32'>"
                           "<tileset firstgid='1' tilewidth='32' tileheight='32' tilecount='1' columns='1'><image "
                           "source='wall.png' width='32' height='32'/>"
                           "<tile id='0'><properties>" PROPERTY(
                               "solid", "true") "</properties></tile></tileset>"
                                                "<layer width='3' height='1'><data encoding='csv'>1,1,0</data></layer>"
                                                "<objectgroup>" POINT(1, "arrival", "start", 16, 16,
                                                                      "") "</objectgroup></map>"});
    rig_player *ada = join(r, "Ada", PARTY);
    ada->buttons = BUTTON_UP;
    AWAIT(r, 10, is_on(ada, "shed"));
    assert_true(same_point(hero_of(ada).at, (point){PIXELS(72), PIXELS(16)}));
}

static void a_hero_stopped_inside_an_exit_can_walk_on_through_it_after_a_restart(void **state) {
    rig *r = yard_rig(state, (yard_desc){BARE_MAP("", EXIT_TO("shed"))});
    rig_player *ada = join(r, "Ada", PARTY);
    ada->buttons = BUTTON_UP;
    AWAIT(r, 10, view_of(ada).fading);
    rig_stop_server(r);
    rig_start_server(r);
    AWAIT(r, 10, state_of(ada)->disconnects && is_on(ada, "shed"));
}

static void leaving_an_area_starts_a_countdown_of_five_seconds_and_takes_everyone(void **state) {
    rig *r = rig_with_a_border(state);
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    ada->buttons = BUTTON_UP;
    AWAIT(r, 5, view_of(ben).party.leaves_by == 0);
    ada->buttons = 0;
    assert_string_equal(view_of(ben).party.leaves_for, "Far Away");
    assert_in_range(view_of(ben).party.leaves_in_ms, 4800, 5000);

    rig_run(r, 4800);
    assert_false(view_of(ben).fading);

    AWAIT(r, 1, is_on(ada, "shed") && is_on(ben, "shed"));
}

static void anyone_may_cancel_the_countdown(void **state) {
    rig *r = rig_with_a_border(state);
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    ada->buttons = BUTTON_UP;
    AWAIT(r, 5, view_of(ben).party.leaves_by == 0);

    client_request(ben->client, REQUEST_STAY, 0);
    rig_run(r, 10000);

    assert_true(is_on(ada, "yard") && view_of(ada).party.leaves_by == -1 && notices(ada, "not ready to leave") == 1);
}

static void the_countdown_is_skipped_when_everyone_is_at_the_exit_and_a_newcomer_is_not_left_behind(void **state) {
    rig *r = rig_with_a_border(state);
    rig_player *friends[] = {join(r, "Ada", PARTY), join(r, "Ben", PARTY), join(r, "Cy", PARTY)};
    for (int i = 0; i < 3; i++) carry(friends[i], "yard", (point){PIXELS(100 + 50 * i), PIXELS(260)});
    friends[1]->buttons = BUTTON_UP;
    AWAIT(r, 1, view_of(friends[0]).fading);

    rig_player *dot = join(r, "Dot", PARTY);

    assert_true(is_on(dot, "yard"));
    AWAIT(r, 1, is_on(friends[0], "shed") && is_on(dot, "shed"));
}

static void go_to_friend_never_crosses_a_closed_exit(void **state) {
    rig *r = yard_rig(state, (yard_desc){BARE_MAP("", EXIT_TO("shed")),
                                         .rooms = "action 'yard' { if_flags = { bell = false }, close = 'north' }\n"
                                                  "action 'yard' { if_flags = { bell = true }, open = 'north' }"});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    carry(ben, "shed", (point){PIXELS(50), PIXELS(500)});

    client_request(ada->client, REQUEST_GO_TO, 1);
    hold(ada, BUTTON_UP, 2000);
    assert_true(is_on(ada, "yard") && notices(ada, "No open way") == 1);

    set_flag(r, "bell");
    rig_party(r, PARTY)->story_moved = true;
    rig_run(r, 200);
    client_request(ada->client, REQUEST_GO_TO, 1);
    AWAIT(r, 2, is_on(ada, "shed") && point_is_within(hero_of(ada).at, hero_of(ben).at, PIXELS(32)));
}

static void on_the_world_map_heroes_are_small_a_region_changes_the_music_and_confirm_enters_a_place(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    const place *world = place_named(r, "world");
    carry(ada, "world", world->arrivals[FIND(world->arrivals, world->arrival_count, "from_hourkeep")].stance.at);
    assert_string_equal(view_of(ada).music, "keep");
    carry(ada, "world", world->arrivals[FIND(world->arrivals, world->arrival_count, "from_tidewell")].stance.at);
    rig_run(r, 2000);
    assert_string_equal(view_of(ada).music, "world");
    assert_string_equal(hero_of(ada).sprite, "aubin_small");

    client_interact(ada->client);

    AWAIT(r, 2, is_on(ada, "village"));
    assert_string_equal(hero_of(ada).sprite, "aubin");
}

#define WALKER(id, y, mode)                                                                                            \
    POINT(id, "npc", mode, 100, y,                                                                                     \
          PROPERTY("sprite", "nino") PROPERTY("facing", "right") PROPERTY("length", "2") PROPERTY("speed", "64")       \
              PROPERTY("route_mode", mode))

static void a_route_is_walked_once_as_a_shuttle_or_as_a_loop(void **state) {
    rig *r = yard_rig(
        state,
        (yard_desc){BARE_MAP(
            "", WALKER(2, 300, "once") WALKER(3, 340, "shuttle")
                    POINT(4, "npc", "loop", 100, 400,
                          PROPERTY("sprite", "nino") PROPERTY("route", "5") PROPERTY(
                              "speed",
                              "64")) "<object id='5' x='100' y='400'><polygon points='0,0 64,0 64,64'/></object>")});
    rig_player *ada = join(r, "Ada", PARTY);
    for (int lap = 0; lap < 2; lap++) {
        AWAIT(r, 3, actor_seen(ada, RECORD_FIRST_EXTRA + 1).at.x > PIXELS(163));
        AWAIT(r, 3, actor_seen(ada, RECORD_FIRST_EXTRA + 1).at.x < PIXELS(101));
        assert_int_equal(actor_seen(ada, RECORD_FIRST_EXTRA).at.x, PIXELS(164));
        AWAIT(r, 5,
              point_is_within(actor_seen(ada, RECORD_FIRST_EXTRA + 2).at, (point){PIXELS(132), PIXELS(432)},
                              PIXELS(1))); // The closing side.
    }
}

static void an_npc_has_its_own_animation_and_rate_and_is_there_only_while_its_flag_allows(void **state) {
    rig *r = yard_rig(state, (yard_desc){BARE_MAP("", POINT(2, "npc", "runner", 100, 300,
                                                            PROPERTY("sprite", "nino") PROPERTY("action", "walk")
                                                                PROPERTY("rate", "200") PROPERTY("unless", "bell")))});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 2000);
    int32_t before_ms = actor_seen(ada, RECORD_FIRST_EXTRA).action_ms;
    rig_run(r, 1000);
    assert_string_equal(actor_seen(ada, RECORD_FIRST_EXTRA).action, "walk");
    assert_in_range(actor_seen(ada, RECORD_FIRST_EXTRA).action_ms - before_ms, 1990, 2010);

    set_flag(r, "bell");
    rig_party(r, PARTY)->story_moved = true;

    AWAIT(r, 1, !actor_seen(ada, RECORD_FIRST_EXTRA).id);
}

static void a_new_game_begins_in_one_of_the_starts_at_random_and_the_arrival_room_ends_it_once(void **state) {
    int in_shed = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        rig *r = yard_rig(
            state,
            (yard_desc){BARE_MAP("", EXIT_TO("shed")), BARE_MAP("", EXIT_TO("yard")), .seed = seed,
                        .adventure =
                            "adventure 'farm' { title = 'Farm', start = { 'yard', 'shed' }, arrival_room = 'shed' }"});
        rig_player *ada = join(r, "Ada", PARTY);
        rig_run(r, 500);
        in_shed += is_on(ada, "shed");
        assert_int_equal(cues(ada, CUE_ENDING, "shed"), is_on(ada, "shed"));
        hold(ada, BUTTON_UP, 8000);
        assert_int_equal(cues(ada, CUE_ENDING, "shed"), 1);
    }
    assert_in_range(in_shed, 2, 10);
}

static void nobody_is_put_down_beyond_a_solid_object(void **state) {
    rig *r = *state;
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    point blaze = resident_named(r, "keep_stair", "blaze")->stance.at;
    carry(ben, "keep_stair", (point){blaze.x, blaze.y + PIXELS(120)});
    carry(ada, "keep_stair", (point){blaze.x, blaze.y + PIXELS(11)});

    client_request(ben->client, REQUEST_GO_TO, 0);
    AWAIT(r, 2, point_is_within(hero_of(ben).at, blaze, PIXELS(40)));
    assert_true(hero_of(ben).at.y > blaze.y);

    hold(ada, BUTTON_DOWN, 30);
    rig_run(r, 200);
    heroes_assemble(rig_party(r, PARTY));
    assert_true(actor_position(&rig_party(r, PARTY)->seats[2].actor, 0).y > blaze.y);
}

static void an_ending_is_seen_once_by_those_who_were_cut_off_before_it_or_after(void **state) {
    rig *r = yard_rig(state, (yard_desc){BARE_MAP("", EXIT_TO("shed")), BARE_MAP("", EXIT_TO("yard")),
                                         .adventure = "adventure 'farm' { title = 'Farm', start = 'yard', "
                                                      "arrival_room = 'shed', credits = { 'By us', 'For you' } }"});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *ben = join(r, "Ben", PARTY);
    rig_player *cy = join(r, "Cy", PARTY);
    ben->frozen = true;
    ada->buttons = BUTTON_UP;
    AWAIT(r, 20, cues(cy, CUE_ENDING, "shed") == 1);
    ada->buttons = 0;
    cy->frozen = true;
    AWAIT(r, 20, rig_party(r, PARTY)->present_count == 1);

    ben->frozen = cy->frozen = false;
    AWAIT(r, 20, rig_party(r, PARTY)->present_count == 3);
    rig_run(r, 1000);

    assert_true(cues(ben, CUE_CREDIT, "") == 2 && cues(ben, CUE_ENDING, "shed") == 1);
    assert_true(cues(cy, CUE_CREDIT, "") == 2 && cues(cy, CUE_ENDING, "shed") == 1);
    rig_run(r, 60000);
    rig_player *latecomer = join(r, "Di", PARTY);
    rig_run(r, 1000);
    assert_int_equal(cues(latecomer, CUE_ENDING, "shed"), 0);
}

// From (120, 440) up to the right, at 45 degrees. The hero starts within its bounds, but not on it.
static void a_turned_exit_is_taken_where_it_lies(void **state) {
    const char *yard =
        BARE_MAP("", "<object id='2' type='exit' x='120' y='440' width='500' height='20' rotation='-45'>"
                     "<properties>" PROPERTY("map", "shed") PROPERTY("to", "start") "</properties></object>");
    rig *r = yard_rig(state, (yard_desc){yard});
    rig_player *ada = join(r, "Ada", PARTY);
    ada->buttons = BUTTON_UP;

    AWAIT(r, 5, view_of(ada).fading);

    assert_in_range(actor_position(&seat_on_server(ada)->actor, 0).y, PIXELS(264), PIXELS(269));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(three_players_cross_an_exit_in_every_order_and_all_see_each_other),
        WITH_ITS_OWN_RIG(the_same_keys_at_30_60_and_240_frames_a_second_travel_the_same_distance),
        WITH_ITS_OWN_RIG(an_exit_onto_a_blocked_tile_lands_on_the_nearest_free_one),
        WITH_ITS_OWN_RIG(a_hero_stopped_inside_an_exit_can_walk_on_through_it_after_a_restart),
        WITH_ITS_OWN_RIG(leaving_an_area_starts_a_countdown_of_five_seconds_and_takes_everyone),
        WITH_ITS_OWN_RIG(anyone_may_cancel_the_countdown),
        WITH_ITS_OWN_RIG(the_countdown_is_skipped_when_everyone_is_at_the_exit_and_a_newcomer_is_not_left_behind),
        WITH_ITS_OWN_RIG(go_to_friend_never_crosses_a_closed_exit),
        ON_A_RIG(on_the_world_map_heroes_are_small_a_region_changes_the_music_and_confirm_enters_a_place),
        WITH_ITS_OWN_RIG(a_route_is_walked_once_as_a_shuttle_or_as_a_loop),
        WITH_ITS_OWN_RIG(an_npc_has_its_own_animation_and_rate_and_is_there_only_while_its_flag_allows),
        WITH_ITS_OWN_RIG(a_new_game_begins_in_one_of_the_starts_at_random_and_the_arrival_room_ends_it_once),
        WITH_ITS_OWN_RIG(an_ending_is_seen_once_by_those_who_were_cut_off_before_it_or_after),
        ON_A_RIG(nobody_is_put_down_beyond_a_solid_object),
        ON_A_RIG(a_turned_exit_is_taken_where_it_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
