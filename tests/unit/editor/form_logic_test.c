// form_logic_test.c: what the forms offer and do, without their widgets: choices, ids from titles, and linked exits.
#include "client/editor/tools/choices.h"
#include "client/editor/tools/ways.h"
#include "tests/unit/editor/desk.h"

static const map_object *named(const document *d, const char *name) {
    const map *m = document_map(d);
    for (int i = 0; i < m->object_count; i++)
        if (strcmp(m->objects[i].name, name) == 0) return &m->objects[i];
    fail_msg("no object is named %s", name);
    return NULL;
}

static void assert_property(const map_object *o, const char *name, const char *value) {
    assert_string_equal(properties_string(&o->properties, name, ""), value);
}

static way exit_on_the_right(desk *k, real_point spot) {
    document *here = desk_blank(k, 10, 10);
    return (way){here, document_add_object(here, "exit", NULL, (real_box){296, 128, 24, 64}, &k->err),
                 document_create(desk_path(k, "maps/wood.tmx"), 10, 10, &k->err), spot};
}

static void linking_makes_the_arrival_and_the_way_back_in_one_step(void **state) {
    desk *k = *state;
    way w = exit_on_the_right(k, (real_point){3, 161});
    SUCCEEDS(k, way_link(&w, true, &k->err));

    assert_property(named(w.here, "exit"), "map", "wood");
    assert_property(named(w.here, "exit"), "to", "from_new");
    assert_property(named(w.there, "from_new"), "facing", "right");
    assert_property(named(w.there, "to_new"), "to", "from_wood");
    assert_property(named(w.here, "from_wood"), "facing", "left");
    assert_memory_equal(&named(w.there, "to_new")->bounds, &((box){0, PIXELS(128), PIXELS(24), PIXELS(64)}),
                        sizeof(box));
    assert_int_equal(named(w.there, "from_new")->bounds.x, PIXELS(48));
    assert_int_equal(named(w.here, "from_wood")->bounds.x, PIXELS(272));
    w.spot = (real_point){50, 158};
    assert_true(way_foresee(&w).existing && way_foresee(&w).has_way_back);
    document_undo(w.here);
    assert_int_equal(document_map(w.here)->object_count, 1);
    document_close(w.there);
}

static void nobody_arrives_in_a_wall(void **state) {
    desk *k = *state;
    way w = exit_on_the_right(k, (real_point){170, 170});
    SUCCEEDS(k, document_set_walkability(w.there, (cell_box){5, 5, 1, 1}, WALK_BLOCKED, &k->err));
    assert_false(way_link(&w, true, &k->err));
    assert_int_equal(document_map(w.there)->object_count, 0);
    document_close(w.there);
}

static void an_exit_can_lead_to_its_own_map(void **state) {
    desk *k = *state;
    way w = exit_on_the_right(k, (real_point){100, 100});
    document_close(w.there);
    w.there = w.here;
    SUCCEEDS(k, way_link(&w, true, &k->err));
    assert_property(named(w.here, "exit"), "to", "from_new");
    assert_property(named(w.here, "to_new"), "to", "from_new_2");
}

static const char *offered(desk *k, const choice_context *c, const char *choices) {
    g_auto(GStrv) all = choices_list(c, choices);
    return desk_keep(k, g_strjoinv(" ", all));
}

static void choices_join_the_last_check_to_unsaved_work(void **state) {
    desk *k = *state;
    document *d = desk_blank(k, 4, 4);
    cJSON *verdict = cJSON_Parse("{\"ids\": {\"flags\": [\"won\"], \"objects\": [\"cle_d_ete\"]}, "
                                 "\"maps\": [{\"id\": \"wood\", \"arrivals\": [\"west\"]}]}");
    choice_context c = {d, document_add_object(d, "object", NULL, (real_box){8, 8}, &k->err), verdict};
    SUCCEEDS(k, document_set_property(d, c.object, "command1.flags", PROPERTY_TEXT, "won, bell = 3", &k->err));
    SUCCEEDS(k, document_set_property(d, c.object, "map", PROPERTY_TEXT, "wood", &k->err));
    assert_string_equal(offered(k, &c, "@flags"), "bell won");
    assert_string_equal(offered(k, &c, "@objects"), "cle_d_ete object");
    assert_string_equal(offered(k, &c, "@arrivals"), "west");
    assert_string_equal(desk_keep(k, name_from_title(&c, " Clé d'été!")), "cle_d_ete_2");
    SUCCEEDS(k, document_rename_object(d, c.object, "key", &k->err));
    assert_null(name_from_title(&c, "Door"));
    cJSON_Delete(verdict);
}

static void sprites_that_suit_a_use_come_first(void **state) {
    desk *k = *state;
    cJSON *verdict = cJSON_Parse("{\"ids\": {\"sprites\": [\"boar\", \"chest\", \"odile\", \"odile_portrait\"]}}");
    choice_context c = {desk_open_path(k, BUNDLED_ADVENTURE "/maps/inn.tmx"), THE_MAP, verdict};
    assert_string_equal(offered(k, &c, "@people"), "odile boar chest odile_portrait");
    assert_string_equal(offered(k, &c, "@things"), "chest boar odile odile_portrait");
    assert_string_equal(offered(k, &c, "@portraits"), "odile_portrait boar chest odile");
    cJSON_Delete(verdict);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(linking_makes_the_arrival_and_the_way_back_in_one_step),
        DESK_TEST(nobody_arrives_in_a_wall),
        DESK_TEST(an_exit_can_lead_to_its_own_map),
        DESK_TEST(choices_join_the_last_check_to_unsaved_work),
        DESK_TEST(sprites_that_suit_a_use_come_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
