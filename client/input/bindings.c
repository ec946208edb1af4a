// bindings.c: the default controls, and their names.
#include "client/input/bindings.h"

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

static const char *button_label(SDL_GameControllerButton button) {
    static const char *const labels[] = {
        [SDL_CONTROLLER_BUTTON_A] = "A", [SDL_CONTROLLER_BUTTON_B] = "B",         [SDL_CONTROLLER_BUTTON_X] = "X",
        [SDL_CONTROLLER_BUTTON_Y] = "Y", [SDL_CONTROLLER_BUTTON_START] = "Start",
    };
    if (button == SDL_CONTROLLER_BUTTON_INVALID) return "";
    return button < COUNT_OF(labels) && labels[button] ? labels[button] : SDL_GameControllerGetStringForButton(button);
}

const char *bindings_label(const bindings *b, action a, bool on_pad) {
    if (on_pad) return button_label(b->of[a].button);
    SDL_Keycode key = b->of[a].keys[0];
    return key == SDLK_ESCAPE ? MESSAGE_ID("Esc") : SDL_GetKeyName(key);
}
