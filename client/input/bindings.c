// bindings.c: the default controls, the rules for changing them, and their names.
#include "client/input/bindings.h"

#include <utf8proc.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

bindings bindings_default(void) {
    return (bindings){{
        [ACTION_UP] = {{SDLK_i, SDLK_UP}, SDL_CONTROLLER_BUTTON_DPAD_UP},
        [ACTION_LEFT] = {{SDLK_j, SDLK_LEFT}, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        [ACTION_DOWN] = {{SDLK_k, SDLK_DOWN}, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        [ACTION_RIGHT] = {{SDLK_l, SDLK_RIGHT}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        [ACTION_RUN] = {{SDLK_s, SDLK_LSHIFT, SDLK_RSHIFT}, SDL_CONTROLLER_BUTTON_B},
        [ACTION_CONFIRM] = {{SDLK_z, SDLK_RETURN, SDLK_KP_ENTER}, SDL_CONTROLLER_BUTTON_A},
        [ACTION_CANCEL] = {{SDLK_s, SDLK_ESCAPE}, SDL_CONTROLLER_BUTTON_B},
        [ACTION_MENU] = {{SDLK_a, SDLK_TAB}, SDL_CONTROLLER_BUTTON_Y},
        [ACTION_PANEL] = {{SDLK_ESCAPE}, SDL_CONTROLLER_BUTTON_START},
        [ACTION_CHAT] = {{SDLK_t}, SDL_CONTROLLER_BUTTON_X},
        [ACTION_PING] = {{SDLK_p}, SDL_CONTROLLER_BUTTON_INVALID},
    }};
}

SDL_Keycode bindings_keycode(SDL_Keysym key) {
    bool is_other_script = key.sym > 0xff && !(key.sym & SDLK_SCANCODE_MASK);
    bool is_us_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_other_script && is_us_letter ? SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A) : key.sym;
}

action_set bindings_for_key(const bindings *b, SDL_Keycode key) {
    action_set found = 0;
    for (action a = 0; a < ACTIONS; a++)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (key != SDLK_UNKNOWN && b->of[a].keys[i] == key) found |= action_bit(a);
    return found;
}

action_set bindings_for_button(const bindings *b, SDL_GameControllerButton button) {
    action_set found = 0;
    for (action a = 0; a < ACTIONS; a++)
        if (b->of[a].button == button) found |= action_bit(a);
    return found;
}

int32_t bindings_control(const bindings *b, action a, bool on_pad) {
    return on_pad ? b->of[a].button : b->of[a].keys[0];
}

void bindings_set(bindings *b, action a, bool on_pad, int32_t control) {
    if (on_pad)
        b->of[a].button = control;
    else
        b->of[a].keys[0] = control;
}

// The others that have this control, but for those that it may share one with.
static action_set rivals(const bindings *b, action a, bool on_pad, int32_t control) {
    action_set friends = action_bit(a);
    if (a == ACTION_RUN || a == ACTION_CANCEL) friends |= action_bit(ACTION_RUN) | action_bit(ACTION_CANCEL);
    if (a == ACTION_PANEL && !on_pad && control == SDLK_ESCAPE) friends |= action_bit(ACTION_CANCEL);
    return (on_pad ? bindings_for_button(b, control) : bindings_for_key(b, control)) & (action_set)~friends;
}

bool bindings_clash(const bindings *b, action a, bool on_pad) {
    int32_t control = bindings_control(b, a, on_pad);
    if (on_pad && control == SDL_CONTROLLER_BUTTON_INVALID) return a != ACTION_PING;
    return rivals(b, a, on_pad, control) != 0;
}

bool bindings_rebind(bindings *b, action a, bool on_pad, int32_t control) {
    int32_t read_back = 0;
    if (!bindings_parse(bindings_name(control, on_pad), on_pad, &read_back) || read_back != control) return false;
    bindings wanted = *b;
    action_set displaced = rivals(b, a, on_pad, control);
    for (action other = 0; other < ACTIONS; other++)
        if (displaced & action_bit(other) && bindings_control(b, other, on_pad) == control)
            bindings_set(&wanted, other, on_pad, bindings_control(b, a, on_pad));
    bindings_set(&wanted, a, on_pad, control);
    for (action each = 0; each < ACTIONS; each++)
        if (bindings_clash(&wanted, each, on_pad)) return false;
    *b = wanted;
    return true;
}

const char *bindings_name(int32_t control, bool on_pad) {
    const char *name = on_pad ? SDL_GameControllerGetStringForButton(control) : SDL_GetKeyName(control);
    return name ? name : "";
}

bool bindings_parse(const char *name, bool on_pad, int32_t *control) {
    if (text_length(bytes_of_string(name)) <= 0) return false;
    if (on_pad) {
        *control = SDL_GameControllerGetButtonFromString(name);
        return *control != SDL_CONTROLLER_BUTTON_INVALID;
    }
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)name);
    SDL_Keycode key = SDL_GetKeyFromName(composed);
    free(composed);
    *control = key & SDLK_SCANCODE_MASK ? key : utf8proc_tolower(key);
    return key != SDLK_UNKNOWN && key != SDLK_F11;
}

static const char *key_label(SDL_Keycode key) {
    static const struct {
        SDL_Keycode key;
        const char *label;
    } labels[] = {
        {SDLK_ESCAPE, MESSAGE_ID("Esc")},       {SDLK_SPACE, MESSAGE_ID("Space")},
        {SDLK_RETURN, MESSAGE_ID("Return")},    {SDLK_BACKSPACE, MESSAGE_ID("Backspace")},
        {SDLK_DELETE, MESSAGE_ID("Del")},       {SDLK_LSHIFT, MESSAGE_ID("Shift")},
        {SDLK_RSHIFT, MESSAGE_ID("Shift")},     {SDLK_LCTRL, MESSAGE_ID("Left Ctrl")},
        {SDLK_RCTRL, MESSAGE_ID("Right Ctrl")}, {SDLK_LALT, "Alt"},
        {SDLK_UP, MESSAGE_ID("Up arrow")},      {SDLK_LEFT, MESSAGE_ID("Left arrow")},
        {SDLK_DOWN, MESSAGE_ID("Down arrow")},  {SDLK_RIGHT, MESSAGE_ID("Right arrow")},
    };
    for (int i = 0; i < COUNT_OF(labels); i++)
        if (labels[i].key == key) return labels[i].label;
    return SDL_GetKeyName(key);
}

static const char *button_label(SDL_GameControllerButton button) {
    static const char *const labels[] = {
        [SDL_CONTROLLER_BUTTON_A] = "A",
        [SDL_CONTROLLER_BUTTON_B] = "B",
        [SDL_CONTROLLER_BUTTON_X] = "X",
        [SDL_CONTROLLER_BUTTON_Y] = "Y",
        [SDL_CONTROLLER_BUTTON_START] = "Start",
        [SDL_CONTROLLER_BUTTON_BACK] = "Select",
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "LB",
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "RB",
        [SDL_CONTROLLER_BUTTON_LEFTSTICK] = "L3",
        [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = "R3",
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = MESSAGE_ID("D-pad up"),
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = MESSAGE_ID("D-pad left"),
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = MESSAGE_ID("D-pad down"),
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = MESSAGE_ID("D-pad right"),
    };
    if (button == SDL_CONTROLLER_BUTTON_INVALID) return "";
    return button < COUNT_OF(labels) && labels[button] ? labels[button] : SDL_GameControllerGetStringForButton(button);
}

const char *bindings_label(const bindings *b, action a, bool on_pad) {
    return on_pad ? button_label(b->of[a].button) : key_label(b->of[a].keys[0]);
}

const char *bindings_spare_label(const bindings *b, action a) { return key_label(b->of[a].keys[1]); }
