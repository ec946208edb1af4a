// player_options_test.c: options and controls in settings.ini, and rebinding.
#include "client/app/preferences.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

static player_options parse(const char *ini, line_faults *faults) {
    return preferences_parse(bytes_of_string(ini), faults).options;
}

static void assert_same(const player_options *a, const player_options *b) {
    bindings ours = option_controls(a);
    bindings theirs = option_controls(b);
    assert_memory_equal(&ours, &theirs, sizeof ours);
    for (option which = 0; which < OPTIONS; which++) assert_int_equal(option_get(a, which), option_get(b, which));
}

TEST(a_file_from_before_there_were_options_gives_the_defaults) {
    line_faults faults;
    player_options read = parse("name = \"Ada\"\ninvite = \"\"\nlanguage = \n", &faults);
    assert_int_equal(faults.count, 0);
    assert_same(&read, &(player_options){0});
}

TEST(untidy_options_read_the_same_as_clean_ones) {
    line_faults faults;
    player_options clean = parse(
        "music_volume = 3\nfullscreen = on\nkey_chat = é\nkey_run = Left Ctrl\npad_ping = leftshoulder\n", &faults);
    assert_true(option_get(&clean, OPTION_MUSIC) == 3 && option_get(&clean, OPTION_FULLSCREEN));
    assert_int_equal(option_controls(&clean).of[ACTION_RUN].keys[0], SDLK_LCTRL);
    player_options untidy = parse("\xef\xbb\xbf  MUSIC_VOLUME=3 \r\n\r\nFullscreen :\tYES ; big\r\nKey_Chat = "
                                  "\"E\u0301\"\r\nkey_run = LEFT CTRL\r\npad_ping=LeftShoulder",
                                  &faults);
    assert_int_equal(faults.count, 0);
    assert_same(&clean, &untidy);
}

TEST(a_bad_value_or_a_clash_costs_its_line_alone) {
    line_faults faults;
    player_options read = parse(
        "music_volume = 11\nfullscreen = maybe\nkey_up = Hyperspace\npad_up = q\nkey_chat = Z\nscale = 3\n", &faults);
    const char *const whys[] = {"0 to 10", "on or off", "not a key", "no such button", "another action"};
    assert_int_equal(faults.count, COUNT_OF(whys));
    for (int i = 0; i < COUNT_OF(whys); i++) {
        assert_int_equal(faults.all[i].line, i + 1);
        assert_contains(faults.all[i].why, whys[i]);
    }
    player_options expected = {0};
    option_set(&expected, OPTION_SCALE, 3);
    assert_same(&read, &expected);
}

TEST(a_key_that_is_taken_is_exchanged_unless_it_cannot_be_spared) {
    bindings b = bindings_default();
    assert_true(bindings_rebind(&b, ACTION_CONFIRM, false, SDLK_s));
    assert_int_equal(bindings_for_key(&b, SDLK_z), action_bit(ACTION_CANCEL) | action_bit(ACTION_RUN));
    assert_string_equal(bindings_label(&b, ACTION_CONFIRM, false), "S");
    assert_false(bindings_rebind(&b, ACTION_CHAT, false, SDLK_RETURN));
    assert_false(bindings_rebind(&b, ACTION_PING, true, SDL_CONTROLLER_BUTTON_A));
}

TEST(whatever_is_rebound_reads_back_and_leaves_a_way_to_confirm_and_cancel) {
    static const int32_t keys[] = {'a',         'z',     's',          'i',      ';',         '#',         '"',
                                   '\'',        '=',     ' ',          '\\',     0xe9,        0x445,       SDLK_ESCAPE,
                                   SDLK_RETURN, SDLK_UP, SDLK_KP_HASH, SDLK_F11, SDLK_LSHIFT, SDLK_UNKNOWN};
    dice d = {7};
    bindings b = bindings_default();
    for (int i = 0; i < 2000; i++) {
        bool on_pad = dice_check(&d, 40);
        int32_t control =
            on_pad ? dice_between(&d, 0, SDL_CONTROLLER_BUTTON_MAX - 1) : keys[dice_between(&d, 0, COUNT_OF(keys) - 1)];
        bindings_rebind(&b, dice_between(&d, 0, ACTIONS - 1), on_pad, control);
        assert_int_equal(bindings_for_key(&b, SDLK_RETURN), action_bit(ACTION_CONFIRM));
        assert_true(bindings_for_key(&b, SDLK_ESCAPE) & action_bit(ACTION_CANCEL));
        assert_int_equal(bindings_for_button(&b, b.of[ACTION_CONFIRM].button), action_bit(ACTION_CONFIRM));
        preferences written = {0};
        option_set_controls(&written.options, b);
        option_set(&written.options, dice_between(&d, 0, OPTIONS - 1), dice_between(&d, -1, 11));
        char ini[PREFERENCES_TEXT_BYTES];
        preferences_format(&written, ini);
        line_faults faults;
        player_options read = parse(ini, &faults);
        assert_int_equal(faults.count, 0);
        assert_same(&read, &written.options);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_from_before_there_were_options_gives_the_defaults),
        cmocka_unit_test(untidy_options_read_the_same_as_clean_ones),
        cmocka_unit_test(a_bad_value_or_a_clash_costs_its_line_alone),
        cmocka_unit_test(a_key_that_is_taken_is_exchanged_unless_it_cannot_be_spared),
        cmocka_unit_test(whatever_is_rebound_reads_back_and_leaves_a_way_to_confirm_and_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
