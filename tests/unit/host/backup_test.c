// backup_test.c: which backups stay, the schedule, and the one before a migration.
#include "tests/unit/host/scratch.h"

#include "server/backup/schedule.h"
#include "server/backup/shelf.h"
#include "server/store/sqlite_database.h"
#include "shared/os/system.h"
#include "shared/os/wait.h"

enum { HOUR = 3600, DAY = 24 * HOUR, START = 2900 * 7 * DAY }; // On the edge of a week.

static shelf shelf_of(const char *folder) {
    shelf s;
    assert_true(shelf_list(folder, &s, &(error){0}));
    return s;
}

static int count_backups(const char *folder) {
    shelf s = shelf_of(folder);
    free(s.all);
    return s.count;
}

static void put_file(const char *folder, const char *name) {
    char path[PATH_BYTES];
    assert_true(path_join(path, folder, name, &(error){0}) &&
                file_write_at(path, 0, bytes_of_string("x"), &(error){0}));
}

static void shelve(const char *folder, int64_t now, const char *label, int kept) {
    shelf s = shelf_of(folder);
    char name[BACKUP_NAME_BYTES];
    shelf_name_next(&s, now, label, name);
    free(s.all);
    put_file(folder, name);
    assert_true(shelf_rotate(folder, kept, &(error){0}));
}

static void the_latest_stay_with_one_a_day_one_a_week_and_those_from_upgrades(void **state) {
    const char *folder = ((scratch *)*state)->folder;
    shelve(folder, START - DAY, "before-format-2", 3);
    for (int hours = 0; hours < 70 * 24; hours += 12) shelve(folder, START + hours * HOUR, NULL, 3);

    const int hours_ago[] = {0, 12, 24, 48, 72, 96, 120, 144, 168, 336, 504, 672, 840, 1008, 1176, 1692};
    shelf s = shelf_of(folder);
    assert_int_equal(s.count, COUNT_OF(hours_ago));
    for (int i = 0; i < s.count; i++) assert_int_equal(s.all[i].made_at, START + (70 * 24 - 12 - hours_ago[i]) * HOUR);
    free(s.all);
}

static void a_clock_set_back_does_not_make_the_newest_the_first_to_go(void **state) {
    const char *folder = ((scratch *)*state)->folder;
    shelve(folder, START, NULL, 1);

    shelve(folder, START - 400 * DAY, NULL, 1);

    shelf s = shelf_of(folder);
    assert_int_equal(s.count, 1);
    assert_int_equal(s.all[0].made_at, START + 1);
    free(s.all);
}

static void other_files_in_the_folder_are_never_removed(void **state) {
    const char *folder = ((scratch *)*state)->folder;
    const char *const others[] = {"whenfolk.db", "whenfolk-.db", "whenfolk-2001-02-30T000000Z.db",
                                  "whenfolk-2001-01-01T000000Z.db.gz", "whenfolk-2001-01-01T000000Z (copy).db"};
    for (int i = 0; i < COUNT_OF(others); i++) put_file(folder, others[i]);

    for (int week = 0; week <= WEEKS_KEPT; week++) shelve(folder, START + week * 7 * DAY, NULL, 1);

    folder_listing left;
    assert_true(folder_list(folder, &left, &(error){0}));
    assert_int_equal(left.count, COUNT_OF(others) + WEEKS_KEPT);
    folder_listing_free(&left);
}

static backup_plan plan_in(const scratch *place) {
    settings chosen = settings_default();
    chosen.data = place->folder;
    backup_plan plan;
    assert_true(backup_plan_from(&chosen, &plan, &(error){0}));
    return plan;
}

static void begin_saving(database *db, const char *id) {
    store_job job = {.operation = STORE_SAVE, .revision = 1, .body = bytes_of_string("progress")};
    TEXT_COPY(job.id, id);
    assert_true(db->begin(db, &(error){0}));
    assert_int_equal(db->write(db, &job, &(error){0}), WRITE_DONE);
}

static void save(database *db, const char *id) {
    begin_saving(db, id);
    assert_true(db->commit(db, &(error){0}));
}

static int campaigns_in_newest(const backup_plan *plan) {
    char path[PATH_BYTES];
    archive_facts facts;
    return backup_find_newest_good(plan, path, &facts) ? facts.campaigns : 0;
}

static void a_backup_holds_what_is_committed_and_waits_for_no_save(void **state) {
    const scratch *place = *state;
    backup_plan plan = plan_in(place);
    database *db = sqlite_database_open(place->file, (migration_guard){0}, &(error){0});
    save(db, "larks");
    begin_saving(db, "owls");

    assert_true(backup_if_changed(&plan, &(error){0}));

    assert_true(db->commit(db, &(error){0}));
    assert_int_equal(campaigns_in_newest(&plan), 1);
    db->destroy(db);
}

static void the_schedule_follows_changes_by_itself(void **state) {
    const scratch *place = *state;
    backup_plan plan = plan_in(place);
    database *db = sqlite_database_open(place->file, (migration_guard){0}, &(error){0});
    backup_schedule *s = backup_schedule_create(&(backup_schedule_desc){&plan, .period_seconds = 1}, &(error){0});

    const char *const parties[] = {"larks", "owls"};
    for (int i = 0; i < COUNT_OF(parties); i++) {
        save(db, parties[i]);
        while (campaigns_in_newest(&plan) <= i) wait_for(NULL, 0, clock_now_us() + 50000);
    }

    backup_schedule_destroy(s);
    assert_int_equal(count_backups(plan.folder), COUNT_OF(parties));
    db->destroy(db);
}

static bool back_up(const void *plan, int format, error *err) {
    assert_int_equal(format, 2);
    return backup_before_upgrade(plan, "before-schema-2", err);
}

static void a_schema_is_migrated_only_after_a_backup(void **state) {
    const scratch *place = *state;
    backup_plan plan = plan_in(place);
    database *db = sqlite_database_open(place->file, (migration_guard){back_up, &plan}, &(error){0});
    save(db, "larks");
    db->destroy(db);
    migrations later = {(const char *const[]){"", "DELETE FROM record"}, 2, {back_up, &plan}};

    put_file(place->folder, "backups");
    assert_null(sqlite_file_open(place->file, later, &(error){0}));
    assert_true(file_remove(plan.folder, &(error){0}));
    sqlite3 *migrated = sqlite_file_open(place->file, later, &(error){0});

    assert_non_null(migrated);
    assert_int_equal(campaigns_in_newest(&plan), 1);
    sqlite3_close(migrated);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_latest_stay_with_one_a_day_one_a_week_and_those_from_upgrades),
        SCRATCH_TEST(a_clock_set_back_does_not_make_the_newest_the_first_to_go),
        SCRATCH_TEST(other_files_in_the_folder_are_never_removed),
        SCRATCH_TEST(a_backup_holds_what_is_committed_and_waits_for_no_save),
        SCRATCH_TEST(the_schedule_follows_changes_by_itself),
        SCRATCH_TEST(a_schema_is_migrated_only_after_a_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
