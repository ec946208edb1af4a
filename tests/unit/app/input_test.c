// input_test.c: keys as made-up events, and a virtual pad through SDL's own event queue.
#include "client/input/input.h"
#include "shared/base/space.h"
#include "tests/support/check.h"

enum { LATER_MS = 100 };

static int start_input(void **state) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    int failure = SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
    *state = input_create(bindings_default());
    return failure;
}

static int end_input(void **state) {
    input_destroy(*state);
    SDL_Quit();
    return 0;
}

// At time 0, as is every event here.
static press send_key(input *in, Uint32 type, SDL_Keysym key) {
    press p;
    input_handle(in, &(SDL_Event){.key = {.type = type, .keysym = key}}, 0, &p);
    return p;
}

static const SDL_Keysym key_i = {SDL_SCANCODE_I, SDLK_i};
static const SDL_Keysym key_up = {SDL_SCANCODE_UP, SDLK_UP};

static void a_tap_within_one_frame_still_moves_the_hero(void **state) {
    input *in = *state;
    assert_int_equal(send_key(in, SDL_KEYDOWN, key_i).actions, action_bit(ACTION_UP));
    send_key(in, SDL_KEYUP, key_i);
    assert_int_equal(input_buttons(in, 1000 / STEPS_PER_SECOND), BUTTON_UP);
    assert_int_equal(input_buttons(in, LATER_MS), 0);
}

static void a_direction_is_held_until_its_last_key_is_released(void **state) {
    input *in = *state;
    send_key(in, SDL_KEYDOWN, key_i);
    send_key(in, SDL_KEYDOWN, key_up);
    send_key(in, SDL_KEYUP, key_i);
    assert_int_equal(input_buttons(in, LATER_MS), BUTTON_UP);
}

static void letters_follow_the_layout_unless_it_has_no_latin_ones(void **state) {
    const SDL_Keysym french_z = {SDL_SCANCODE_W, SDLK_z};
    const SDL_Keysym french_w = {SDL_SCANCODE_Z, SDLK_w};
    const SDL_Keysym russian_ya = {SDL_SCANCODE_Z, 0x44f};
    assert_int_equal(send_key(*state, SDL_KEYDOWN, french_z).actions, action_bit(ACTION_CONFIRM));
    assert_int_equal(send_key(*state, SDL_KEYDOWN, french_w).actions, 0);
    assert_int_equal(send_key(*state, SDL_KEYDOWN, russian_ya).actions, action_bit(ACTION_CONFIRM));
}

static void a_key_that_does_nothing_still_shows_that_the_player_is_there(void **state) {
    const SDL_Keysym space = {SDL_SCANCODE_SPACE, SDLK_SPACE};
    assert_int_equal(send_key(*state, SDL_KEYDOWN, space).actions, 0);
    assert_true(input_take_touch(*state));
    send_key(*state, SDL_KEYUP, space);
    assert_false(input_take_touch(*state));
}

static void an_action_with_no_button_has_no_label_on_a_pad(void **state __attribute__((unused))) {
    bindings controls = bindings_default();
    assert_string_equal(bindings_label(&controls, ACTION_PING, false), "P");
    assert_string_equal(bindings_label(&controls, ACTION_PING, true), "");
}

static void typing_never_moves_the_hero(void **state) {
    input *in = *state;
    input_set_typing(in, true);
    assert_int_equal(send_key(in, SDL_KEYDOWN, key_i).actions, 0);
    assert_int_equal(input_buttons(in, 0), 0);
    assert_int_equal(send_key(in, SDL_KEYDOWN, (SDL_Keysym){SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}).edit, EDIT_PASTE);
}

static void a_held_direction_repeats_after_a_pause_until_told_to_stop(void **state) {
    input *in = *state;
    press p;
    send_key(in, SDL_KEYDOWN, key_up);
    assert_false(input_repeat(in, LATER_MS, &p));
    assert_true(input_repeat(in, 1000, &p));
    assert_true(press_is(&p, ACTION_UP));
    assert_false(input_repeat(in, 1001, &p));
    assert_true(input_repeat(in, 1000 + LATER_MS, &p));
    input_stop_repeat(in);
    assert_false(input_repeat(in, 2000, &p));
}

static void confirm_never_repeats(void **state) {
    send_key(*state, SDL_KEYDOWN, (SDL_Keysym){SDL_SCANCODE_Z, SDLK_z});
    assert_false(input_repeat(*state, 1000, &(press){0}));
}

static action_set pump(input *in) {
    action_set pressed = 0;
    press p;
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (input_handle(in, &event, 0, &p)) pressed |= p.actions;
    return pressed;
}

static SDL_Joystick *plug_pad(input *in) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    pump(in);
    pump(in);
    return pad;
}

static void unplug_pad(input *in, SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(i);
    pump(in);
    SDL_JoystickClose(pad);
}

static action_set hold(input *in, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    return pump(in);
}

static action_set tilt(input *in, SDL_Joystick *pad, Sint16 x) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    return pump(in);
}

static void a_pad_plugged_in_late_works_and_changes_the_prompts(void **state) {
    input *in = *state;
    assert_string_equal(input_prompt(in, ACTION_CONFIRM), "Z");
    SDL_Joystick *pad = plug_pad(in);
    assert_int_equal(hold(in, pad, SDL_CONTROLLER_BUTTON_A), action_bit(ACTION_CONFIRM));
    assert_int_equal(hold(in, pad, SDL_CONTROLLER_BUTTON_X), action_bit(ACTION_CHAT));
    assert_int_equal(hold(in, pad, SDL_CONTROLLER_BUTTON_START), action_bit(ACTION_PANEL));
    assert_string_equal(input_prompt(in, ACTION_CONFIRM), "A");
    unplug_pad(in, pad);
}

static void unplugging_stops_the_hero_and_replugging_gives_control_back(void **state) {
    input *in = *state;
    for (int round = 0; round < 2; round++) {
        SDL_Joystick *pad = plug_pad(in);
        hold(in, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        hold(in, pad, SDL_CONTROLLER_BUTTON_B);
        assert_int_equal(input_buttons(in, LATER_MS), BUTTON_LEFT | BUTTON_RUN);
        unplug_pad(in, pad);
        assert_int_equal(input_buttons(in, LATER_MS), 0);
    }
}

static void a_trembling_stick_presses_once(void **state) {
    input *in = *state;
    SDL_Joystick *pad = plug_pad(in);
    assert_int_equal(tilt(in, pad, 6000), 0);
    assert_int_equal(tilt(in, pad, 15000), action_bit(ACTION_RIGHT));
    assert_int_equal(tilt(in, pad, 13000) | tilt(in, pad, 15000), 0);
    assert_int_equal(input_buttons(in, LATER_MS), BUTTON_RIGHT);
    assert_int_equal(tilt(in, pad, -30000), action_bit(ACTION_LEFT));
    assert_int_equal(input_buttons(in, LATER_MS), BUTTON_LEFT);
    unplug_pad(in, pad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_tap_within_one_frame_still_moves_the_hero, start_input, end_input),
        cmocka_unit_test_setup_teardown(a_direction_is_held_until_its_last_key_is_released, start_input, end_input),
        cmocka_unit_test_setup_teardown(letters_follow_the_layout_unless_it_has_no_latin_ones, start_input, end_input),
        cmocka_unit_test_setup_teardown(a_key_that_does_nothing_still_shows_that_the_player_is_there, start_input,
                                        end_input),
        cmocka_unit_test(an_action_with_no_button_has_no_label_on_a_pad),
        cmocka_unit_test_setup_teardown(typing_never_moves_the_hero, start_input, end_input),
        cmocka_unit_test_setup_teardown(a_held_direction_repeats_after_a_pause_until_told_to_stop, start_input,
                                        end_input),
        cmocka_unit_test_setup_teardown(confirm_never_repeats, start_input, end_input),
        cmocka_unit_test_setup_teardown(a_pad_plugged_in_late_works_and_changes_the_prompts, start_input, end_input),
        cmocka_unit_test_setup_teardown(unplugging_stops_the_hero_and_replugging_gives_control_back, start_input,
                                        end_input),
        cmocka_unit_test_setup_teardown(a_trembling_stick_presses_once, start_input, end_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
