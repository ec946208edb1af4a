// input.h: turns SDL's keyboard and gamepad events into presses for menus, and into held buttons for the hero.
#pragma once

#include "client/input/bindings.h"

typedef struct input input;

typedef enum { EDIT_NONE, EDIT_TYPE, EDIT_ERASE, EDIT_CLEAR, EDIT_PASTE } edit_kind;

// One thing that the player did: actions, or while typing an edit.
typedef struct {
    action_set actions;
    bool from_pad;
    edit_kind edit;
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    bool repeats;    // A direction that is still held.
    bool is_heard;   // It answers input_listen, has no actions ...
    int32_t control; // ... and this is its key or button.
} press;

static inline bool press_is(const press *p, action a) { return p->actions & action_bit(a); }

input *input_create(bindings controls);
void input_destroy(input *in); // Accepts NULL.

void input_set_bindings(input *in, bindings controls);
void input_listen(input *in, bool listening); // For the next key or button, whichever it is.

// Give it every event, in order. True if the event was a press. Pads are opened and closed as they come and go.
bool input_handle(input *in, const SDL_Event *event, uint64_t now_ms, press *out);

bool input_take_touch(input *in); // Any key or button, bound or not, has gone down since the last call.

bool input_repeat(input *in, uint64_t now_ms, press *out); // True when a held direction is due to repeat.
void input_stop_repeat(input *in); // For a menu that opens while a direction is held: it waits for a new press.

// The BUTTON_ bits held. Even the shortest tap is held for a step.
int input_buttons(const input *in, uint64_t now_ms);

// While typing, keys that print a character are text and nothing else.
void input_set_typing(input *in, bool typing);

bool input_prefers_pad(const input *in);             // The last press came from one.
const char *input_prompt(const input *in, action a); // As bindings_label, for the device last used.
