// bindings.h: which keys and pad buttons do what.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    ACTION_UP,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_RUN,
    ACTION_CONFIRM,
    ACTION_CANCEL,
    ACTION_MENU,
    ACTION_PANEL,
    ACTION_CHAT,
    ACTION_PING,
    ACTIONS,
} action;

// One bit for each action. A key can have several meanings, of which each screen takes the one that it has use for.
typedef uint16_t action_set;

static inline action_set action_bit(action a) { return (action_set)(1U << a); }

enum { KEYS_PER_ACTION = 3 };

typedef struct {
    SDL_Keycode keys[KEYS_PER_ACTION]; // Prompts show the first. 0 for none.
    SDL_GameControllerButton button;   // SDL_CONTROLLER_BUTTON_INVALID for none.
} binding;

typedef struct {
    binding of[ACTIONS];
} bindings;

bindings bindings_default(void);

// A letter is the key so labelled in the player's layout, or at its US position where that has no Latin letter.
SDL_Keycode bindings_keycode(SDL_Keysym key);

action_set bindings_for_key(const bindings *b, SDL_Keycode key);
action_set bindings_for_button(const bindings *b, SDL_GameControllerButton button);

// A player may change each action's first key, and its button. The other keys stay, so that nobody is ever locked out.
// A `control` is an SDL_Keycode, or on a pad an SDL_GameControllerButton.
int32_t bindings_control(const bindings *b, action a, bool on_pad);
void bindings_set(bindings *b, action a, bool on_pad, int32_t control);

// Another action has this one's control, although the two could be wanted at once; or it has lost the one it needs.
bool bindings_clash(const bindings *b, action a, bool on_pad);

// Whichever actions had the control get this one's in exchange. False, with no change, if that would leave a clash.
bool bindings_rebind(bindings *b, action a, bool on_pad, int32_t control);

// Controls as settings.ini spells them. A name is valid until the next call, and is read in any letter case.
const char *bindings_name(int32_t control, bool on_pad);
bool bindings_parse(const char *name, bool on_pad, int32_t *control);

// What is printed on the key or button, as a message id; empty if it has none. Valid until the next call.
const char *bindings_label(const bindings *b, action a, bool on_pad);
const char *bindings_spare_label(const bindings *b, action a); // The same, of its second key.
