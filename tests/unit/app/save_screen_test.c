// save_screen_test.c: which presses save, load or do neither.
#include "client/ui/save_screen.h"
#include "tests/support/check.h"

static const slots_message slots = {.all = {{.used = true}, {0}, {0}, {.used = true}}};

// z confirms, s cancels and k goes down. Only the last key may request anything.
static save_reaction type(save_screen *s, const slots_message *shown, const char *keys) {
    bindings controls = bindings_default();
    save_reaction last = {0};
    for (; *keys; keys++) {
        assert_false(last.requests);
        last = save_screen_press(s, shown, &(press){bindings_for_key(&controls, *keys)});
    }
    return last;
}

static void assert_requests(const char *keys, request_kind kind, int slot) {
    save_screen s = {.open = true};
    save_reaction last = type(&s, &slots, keys);
    assert_true(last.requests);
    assert_int_equal(last.request.kind, kind);
    assert_int_equal(last.request.argument, slot);
    assert_int_equal(s.open, kind == REQUEST_SAVE);
}

TEST(an_empty_slot_is_saved_in_at_once) { assert_requests("kz", REQUEST_SAVE, 1); }

TEST(hammering_confirm_never_overwrites_a_save) {
    assert_false(type(&(save_screen){.open = true}, &slots, "zzzzzzzzzz").requests);
    assert_requests("zzkz", REQUEST_SAVE, 0);
}

TEST(a_used_slot_loads_and_the_last_one_only_loads) {
    assert_requests("zkz", REQUEST_LOAD, 0);
    assert_requests("kkkzz", REQUEST_LOAD, SAVE_SLOTS);
    assert_requests("kkkzkz", REQUEST_LOAD, SAVE_SLOTS);
    assert_int_equal(type(&(save_screen){.open = true}, &(slots_message){0}, "kkkz").sound, SOUND_REFUSE);
}

TEST(cancel_goes_back_to_the_slots_and_then_shuts) {
    save_screen s = {.open = true};
    type(&s, &slots, "zzs");
    assert_true(s.open);
    type(&s, &slots, "s");
    assert_false(s.open);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_slot_is_saved_in_at_once),
        cmocka_unit_test(hammering_confirm_never_overwrites_a_save),
        cmocka_unit_test(a_used_slot_loads_and_the_last_one_only_loads),
        cmocka_unit_test(cancel_goes_back_to_the_slots_and_then_shuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
