// timeline_test.c: undo and redo across maps and files.
#include "client/editor/tools/register.h"
#include "client/editor/tools/ways.h"
#include "shared/os/file.h"
#include "tests/unit/editor/desk.h"

#define FIELD                                                                                                          \
    MAP_OF("width='4' height='4' nextobjectid='2'",                                                                    \
           "<layer width='4' height='4'><data encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>"           \
           "<objectgroup name='actors'><object id='1' type='exit' y='104' width='32' height='24'/></objectgroup>")

// What the editor's window does with a timeline.
typedef struct {
    desk *k;
    workplace *w;
    timeline *t;
    document *shown;
} author;

static void show(author *a, document *d) { timeline_show(a->t, a->shown = d); }

static document *open_map(author *a, const char *id) {
    document *d = document_open(desk_keep(a->k, workplace_map_path(a->w, id)), &a->k->err);
    SUCCEEDS(a->k, d);
    return d;
}

static void save(author *a) {
    if (a->shown && document_is_modified(a->shown)) SUCCEEDS(a->k, document_save(a->shown, &a->k->err));
}

static void go_to(author *a, const char *id) {
    save(a);
    show(a, open_map(a, id));
}

static bool travel(author *a, timeline_way towards) {
    if (timeline_reaches_out(a->t, towards)) save(a);
    document *next = NULL;
    bool ok = timeline_travel(a->t, towards, &next, &a->k->err);
    show(a, next);
    return ok;
}

static void record(author *a, changeset *made, const char *next_id) {
    SUCCEEDS(a->k, made);
    document *next = next_id ? open_map(a, next_id) : NULL;
    timeline_add_files(a->t, "Files", made, next);
    show(a, next);
}

static void set_start(author *a, const char *arrival) {
    changeset *made = register_set_start(a->w, document_map_id(a->shown), arrival, &a->k->err);
    SUCCEEDS(a->k, made);
    timeline_add_files(a->t, "Start", made, a->shown);
}

static void link_to(author *a, const char *id, bool with_way_back) {
    document *there = open_map(a, id);
    int exit = document_map(a->shown)->objects[0].id;
    SUCCEEDS(a->k, way_link_in_time(&(way){a->shown, exit, there, {64, 64}}, with_way_back, a->t, &a->k->err));
    document_close(there);
}

static const char *file(author *a, const char *name) { return desk_read(a->k, desk_path(a->k, name)); }

static int set_up(void **state) {
    desk_set_up(state);
    author *a = g_new0(author, 1);
    a->k = *state;
    desk_put(a->k, "adventure.lua", "{ start = 'town' }");
    desk_put(a->k, "maps/town.tmx", FIELD);
    desk_put(a->k, "maps/wood.tmx", FIELD);
    a->w = workplace_open(a->k->folder, &a->k->err);
    a->t = timeline_create();
    go_to(a, "town");
    *state = a;
    return 0;
}

static int tear_down(void **state) {
    g_autofree author *a = *state;
    timeline_destroy(a->t);
    workplace_close(a->w);
    return desk_tear_down(&(void *){a->k});
}

static void undoing_a_link_takes_back_both_maps(void **state) {
    author *a = *state;
    link_to(a, "wood", true);
    const char *town = file(a, "maps/town.tmx");
    const char *wood = file(a, "maps/wood.tmx");
    assert_contains(wood, "from_town");

    assert_true(travel(a, TIMELINE_UNDO));
    assert_string_equal(file(a, "maps/town.tmx"), FIELD);
    assert_string_equal(file(a, "maps/wood.tmx"), FIELD);
    assert_null(timeline_name(a->t, TIMELINE_UNDO));

    assert_true(travel(a, TIMELINE_REDO));
    assert_string_equal(file(a, "maps/town.tmx"), town);
    assert_string_equal(file(a, "maps/wood.tmx"), wood);
}

static void a_link_that_changes_only_the_other_map_is_a_step_of_its_own(void **state) {
    author *a = *state;
    link_to(a, "wood", false);
    desk_put(a->k, "maps/wood.tmx", FIELD);
    paint(a->shown, 0, 0, 0, 1);
    link_to(a, "wood", false);

    assert_true(travel(a, TIMELINE_UNDO));

    assert_string_equal(file(a, "maps/wood.tmx"), FIELD);
    assert_int_equal(gid_at(a->shown, 0, 0, 0), 1);
}

static void what_another_program_wrote_is_kept_and_the_step_can_be_skipped(void **state) {
    author *a = *state;
    paint(a->shown, 0, 0, 0, 1);
    link_to(a, "wood", true);
    set_start(a, "gate");
    desk_put(a->k, "adventure.lua", "theirs");
    desk_put(a->k, "maps/wood.tmx", "theirs too");

    assert_false(travel(a, TIMELINE_UNDO));
    assert_contains(a->k->err.message, "adventure.lua has changed");
    assert_int_equal(timeline_skip_kind(a->t, TIMELINE_UNDO), SKIPS_STEP);
    timeline_skip(a->t, TIMELINE_UNDO);
    assert_false(travel(a, TIMELINE_UNDO));
    assert_true(timeline_skip(a->t, TIMELINE_UNDO));
    assert_true(travel(a, TIMELINE_UNDO) && travel(a, TIMELINE_UNDO));

    assert_int_equal(document_map(a->shown)->object_count, 1);
    assert_int_equal(gid_at(a->shown, 0, 0, 0), 0);
    assert_string_equal(file(a, "adventure.lua"), "theirs");
    assert_string_equal(file(a, "maps/wood.tmx"), "theirs too");
}

static void a_renaming_is_undone_whole_or_not_at_all(void **state) {
    author *a = *state;
    link_to(a, "wood", true);
    record(a, register_rename_map(a->w, "town", "city", &a->k->err), "city");
    const char *wood = file(a, "maps/wood.tmx");
    desk_put(a->k, "maps/wood.tmx", FIELD);

    assert_false(travel(a, TIMELINE_UNDO));
    assert_string_equal(file(a, "adventure.lua"), "{ start = 'city' }");
    assert_false(file_exists(desk_path(a->k, "maps/town.tmx")));

    desk_put(a->k, "maps/wood.tmx", wood);
    desk_put(a->k, "maps/town.tmx", "a new namesake");
    assert_false(travel(a, TIMELINE_UNDO));
    assert_contains(a->k->err.message, "town.tmx is in the way");

    remove(desk_path(a->k, "maps/town.tmx"));
    assert_true(travel(a, TIMELINE_UNDO));
    assert_string_equal(document_map_id(a->shown), "town");
    assert_string_equal(file(a, "adventure.lua"), "{ start = 'town' }");
}

static void a_map_changed_since_it_was_left_is_not_returned_to(void **state) {
    author *a = *state;
    paint(a->shown, 0, 0, 0, 1);
    paint(a->shown, 0, 1, 0, 1);
    go_to(a, "wood");
    desk_put(a->k, "maps/town.tmx", FIELD);

    assert_false(travel(a, TIMELINE_UNDO));
    remove(desk_path(a->k, "maps/town.tmx"));
    assert_false(travel(a, TIMELINE_UNDO));
    assert_contains(a->k->err.message, "town.tmx has been renamed or removed");
    assert_int_equal(timeline_skip_kind(a->t, TIMELINE_UNDO), SKIPS_VISIT);
    timeline_skip(a->t, TIMELINE_UNDO);

    assert_string_equal(document_map_id(a->shown), "wood");
    assert_null(timeline_name(a->t, TIMELINE_UNDO));
}

// Were the renaming still undone, the link that came after it would lead nowhere.
static void no_step_is_left_before_work_that_was_discarded_or_read_again(void **state) {
    author *a = *state;
    record(a, register_rename_map(a->w, "town", "city", &a->k->err), "city");
    link_to(a, "wood", true);
    paint(a->shown, 0, 0, 0, 1);
    show(a, open_map(a, "wood"));
    assert_null(timeline_name(a->t, TIMELINE_UNDO));

    set_start(a, "gate");
    paint(a->shown, 0, 0, 0, 2);
    SUCCEEDS(a->k, document_revert(a->shown, &a->k->err));
    assert_null(timeline_name(a->t, TIMELINE_UNDO));
}

static void a_map_made_after_discarding_can_be_undone(void **state) {
    author *a = *state;
    paint(a->shown, 0, 0, 0, 1);
    record(a, register_new_map(a->w, &(map_plan){"den", 2, 2}, &a->k->err), "den");

    assert_true(travel(a, TIMELINE_UNDO));

    assert_int_equal(gid_at(a->shown, 0, 0, 0), 0);
    assert_null(timeline_name(a->t, TIMELINE_UNDO));
}

static void the_map_that_a_step_returns_to_is_as_its_file_is_now(void **state) {
    author *a = *state;
    record(a, register_new_map(a->w, &(map_plan){"den", 2, 2}, &a->k->err), "den");
    record(a, register_new_map(a->w, &(map_plan){"pit", 2, 2}, &a->k->err), "pit");
    desk_put(a->k, "maps/den.tmx", FIELD);
    assert_true(travel(a, TIMELINE_UNDO));
    assert_int_equal(document_map(a->shown)->columns, 4);

    record(a, register_new_map(a->w, &(map_plan){"pit", 2, 2}, &a->k->err), "pit");
    remove(desk_path(a->k, "maps/den.tmx"));
    assert_true(travel(a, TIMELINE_UNDO));
    assert_null(a->shown);
}

static void a_step_that_would_fail_is_known_before_the_map_is_saved_for_it(void **state) {
    author *a = *state;
    set_start(a, "gate");
    record(a, register_new_map(a->w, &(map_plan){"den", 2, 2}, &a->k->err), "den");
    SUCCEEDS(a->k, document_add_object(a->shown, "arrival", NULL, (real_box){0}, &a->k->err));
    save(a);
    assert_true(travel(a, TIMELINE_UNDO));
    assert_true(timeline_check(a->t, TIMELINE_UNDO, &a->k->err)); // Saving will make it the new map again.
    assert_true(travel(a, TIMELINE_UNDO));
    desk_put(a->k, "adventure.lua", "theirs");
    assert_false(timeline_check(a->t, TIMELINE_UNDO, &a->k->err));
}

static void the_last_map_can_be_deleted_and_had_back(void **state) {
    author *a = *state;
    record(a, register_delete_map(a->w, "town", &a->k->err), NULL);
    assert_true(travel(a, TIMELINE_UNDO));
    assert_string_equal(document_map_id(a->shown), "town");
    assert_false(file_exists(desk_path(a->k, "maps/town.tmx.deleted")));
}

static void only_so_many_maps_are_kept_open(void **state) {
    author *a = *state;
    for (int i = 0; i < TIMELINE_MAX_DOCUMENTS + 3; i++) {
        go_to(a, i % 2 ? "town" : "wood");
        paint(a->shown, 0, 0, 0, i + 1);
    }
    int steps = 0;
    for (; timeline_name(a->t, TIMELINE_UNDO); steps++) assert_true(travel(a, TIMELINE_UNDO));
    assert_int_equal(steps, TIMELINE_MAX_DOCUMENTS);
}

// Every file that a step can change, as it would be if the shown map were saved.
static char *picture_of(author *a) {
    GString *all = g_string_new(file(a, "adventure.lua"));
    g_auto(GStrv) names = workplace_names(a->w, "maps", "");
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(a->k->folder, "maps", *name, NULL);
        buffer unsaved = {0};
        if (strcmp(path, document_path(a->shown)) == 0) document_write(a->shown, &unsaved);
        g_string_append_printf(all, "\n%s: %s", *name, unsaved.size ? "" : desk_read(a->k, path));
        g_string_append_len(all, (const char *)unsaved.data, (gssize)unsaved.size);
        buffer_free(&unsaved);
    }
    return desk_keep(a->k, g_string_free(all, false));
}

static void do_anything(author *a, GRand *dice, int turn) {
    const char *here = document_map_id(a->shown);
    g_auto(GStrv) ids = workplace_maps(a->w);
    int count = (int)g_strv_length(ids);
    int pick = g_rand_int_range(dice, 0, count);
    const char *other = ids[strcmp(ids[pick], here) == 0 ? (pick + 1) % count : pick];
    g_autofree char *fresh = g_strdup_printf("n%d", turn);
    error *err = &a->k->err;
    int deed = g_rand_int_range(dice, 0, 8);
    if (deed > 2) save(a);
    if (deed == 2 && document_map(a->shown)->object_count > 0)
        link_to(a, other, true);
    else if (deed == 3)
        go_to(a, other);
    else if (deed == 4)
        set_start(a, fresh);
    else if (deed == 5)
        record(a, register_rename_map(a->w, here, fresh, err), fresh);
    else if (deed == 6)
        record(a, register_new_map(a->w, &(map_plan){fresh, 4, 4}, err), fresh);
    else if (deed == 7 && count > 2)
        record(a, register_delete_map(a->w, here, err), other);
    else
        SUCCEEDS(a->k, document_add_object(a->shown, "exit", NULL, (real_box){0, 104, 32, 24}, err));
}

static void any_work_is_undone_and_redone_to_the_byte(void **state) {
    enum { TURNS = 30 };
    author *a = *state;
    for (int seed = 0; seed < 6; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        const char *pictures[TURNS + 1] = {picture_of(a)};
        int done = 0;
        timeline_forget(a->t);
        for (int turn = 0; turn < TURNS; turn++) {
            do_anything(a, dice, seed * TURNS + turn);
            const char *now = picture_of(a);
            if (strcmp(now, pictures[done]) != 0) pictures[++done] = now;
            if (done == 0 || g_rand_int_range(dice, 0, 5) > 0) continue;
            SUCCEEDS(a->k, travel(a, TIMELINE_UNDO));
            assert_string_equal(picture_of(a), pictures[--done]);
        }
        int at = done;
        while (timeline_name(a->t, TIMELINE_UNDO)) {
            SUCCEEDS(a->k, travel(a, TIMELINE_UNDO));
            assert_string_equal(picture_of(a), pictures[--at]);
        }
        assert_int_equal(at, 0);
        while (at < done) {
            SUCCEEDS(a->k, travel(a, TIMELINE_REDO));
            assert_string_equal(picture_of(a), pictures[++at]);
        }
    }
}

#define AUTHOR_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AUTHOR_TEST(undoing_a_link_takes_back_both_maps),
        AUTHOR_TEST(a_link_that_changes_only_the_other_map_is_a_step_of_its_own),
        AUTHOR_TEST(what_another_program_wrote_is_kept_and_the_step_can_be_skipped),
        AUTHOR_TEST(a_renaming_is_undone_whole_or_not_at_all),
        AUTHOR_TEST(a_map_changed_since_it_was_left_is_not_returned_to),
        AUTHOR_TEST(no_step_is_left_before_work_that_was_discarded_or_read_again),
        AUTHOR_TEST(a_map_made_after_discarding_can_be_undone),
        AUTHOR_TEST(the_map_that_a_step_returns_to_is_as_its_file_is_now),
        AUTHOR_TEST(a_step_that_would_fail_is_known_before_the_map_is_saved_for_it),
        AUTHOR_TEST(the_last_map_can_be_deleted_and_had_back),
        AUTHOR_TEST(only_so_many_maps_are_kept_open),
        AUTHOR_TEST(any_work_is_undone_and_redone_to_the_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
