// input.c: what is held on the keyboard and on each pad, with latched taps and auto-repeat.
#include "client/input/input.h"

#include "shared/base/memory.h"
#include "shared/base/space.h"
#include "shared/base/text.h"

enum {
    MAX_PADS = 8,
    TAP_MS = 1000 / STEPS_PER_SECOND + 2,
    REPEAT_DELAY_MS = 350,
    REPEAT_EVERY_MS = 90,
    // A stick must come back further than it went, or it would chatter at the threshold.
    STICK_PUSHED = 14000,
    STICK_RELEASED = 10000,
    DIRECTIONS = 1 << ACTION_UP | 1 << ACTION_LEFT | 1 << ACTION_DOWN | 1 << ACTION_RIGHT,
};

typedef struct {
    SDL_GameController *device; // NULL for a free slot.
    action_set buttons[SDL_CONTROLLER_BUTTON_MAX];
    action_set stick;
} pad;

struct input {
    bindings controls;
    action_set keys[SDL_NUM_SCANCODES]; // What each key meant when it went down.
    pad pads[MAX_PADS];
    uint64_t tapped_until_ms[ACTIONS];
    action_set repeating;
    uint64_t repeat_at_ms;
    bool typing, listening, prefers_pad, is_touched;
};

input *input_create(bindings controls) {
    input *in = memory_alloc(1, sizeof *in);
    in->controls = controls;
    SDL_StopTextInput();
    return in;
}

void input_set_bindings(input *in, bindings controls) { in->controls = controls; }
void input_listen(input *in, bool listening) { in->listening = listening; }

static void close_pad(pad *p) {
    if (p->device) SDL_GameControllerClose(p->device);
    *p = (pad){0};
}

void input_destroy(input *in) {
    if (!in) return;
    for (int i = 0; i < MAX_PADS; i++) close_pad(&in->pads[i]);
    free(in);
}

static pad *pad_of(input *in, const SDL_GameController *device) {
    for (int i = 0; i < MAX_PADS; i++)
        if (in->pads[i].device == device) return &in->pads[i];
    return NULL;
}

static pad *pad_by_id(input *in, SDL_JoystickID id) {
    SDL_GameController *device = SDL_GameControllerFromInstanceID(id);
    return device ? pad_of(in, device) : NULL;
}

static void open_pad(input *in, int index) {
    pad *slot = pad_of(in, NULL);
    if (slot && !pad_by_id(in, SDL_JoystickGetDeviceInstanceID(index))) slot->device = SDL_GameControllerOpen(index);
}

static action_set push_axis(pad *p, int value, action low, action high) {
    action_set before = p->stick;
    action toward = value < 0 ? low : high;
    int threshold = before & action_bit(toward) ? STICK_RELEASED : STICK_PUSHED;
    p->stick &= (action_set) ~(action_bit(low) | action_bit(high));
    if (abs(value) >= threshold) p->stick |= action_bit(toward);
    return p->stick & (action_set)~before;
}

static action_set move_stick(input *in, const SDL_ControllerAxisEvent *event) {
    pad *p = pad_by_id(in, event->which);
    if (p && event->axis == SDL_CONTROLLER_AXIS_LEFTX) return push_axis(p, event->value, ACTION_LEFT, ACTION_RIGHT);
    if (p && event->axis == SDL_CONTROLLER_AXIS_LEFTY) return push_axis(p, event->value, ACTION_UP, ACTION_DOWN);
    return 0;
}

static action_set change_button(input *in, const SDL_ControllerButtonEvent *event) {
    pad *p = pad_by_id(in, event->which);
    if (!p || event->button >= SDL_CONTROLLER_BUTTON_MAX) return 0;
    p->buttons[event->button] = event->state == SDL_PRESSED ? bindings_for_button(&in->controls, event->button) : 0;
    return p->buttons[event->button];
}

static edit_kind edit_of(SDL_Keycode key, Uint16 modifiers) {
    bool control = modifiers & (KMOD_CTRL | KMOD_GUI);
    if (key == SDLK_BACKSPACE) return control ? EDIT_CLEAR : EDIT_ERASE;
    if ((control && key == SDLK_v) || (modifiers & KMOD_SHIFT && key == SDLK_INSERT)) return EDIT_PASTE;
    return EDIT_NONE;
}

static press push_key(input *in, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = bindings_keycode(event->keysym);
    edit_kind edit = in->typing ? edit_of(key, event->keysym.mod) : EDIT_NONE;
    bool prints = key >= ' ' && !(key & SDLK_SCANCODE_MASK);
    if (edit != EDIT_NONE || event->repeat || (in->typing && prints)) return (press){.edit = edit};
    in->keys[event->keysym.scancode] = bindings_for_key(&in->controls, key);
    return (press){.actions = in->keys[event->keysym.scancode]};
}

static press type_text(const SDL_TextInputEvent *event) {
    press typed = {.edit = EDIT_TYPE};
    TEXT_COPY(typed.typed, event->text);
    return typed;
}

static press hear(input *in, const SDL_Event *event) {
    bool from_pad = event->type == SDL_CONTROLLERBUTTONDOWN;
    in->listening = false;
    return (press){.from_pad = from_pad,
                   .is_heard = true,
                   .control = from_pad ? event->cbutton.button : bindings_keycode(event->key.keysym)};
}

static press read_event(input *in, const SDL_Event *event) {
    bool goes_down = event->type == SDL_CONTROLLERBUTTONDOWN || (event->type == SDL_KEYDOWN && !event->key.repeat);
    if (in->listening && goes_down) return hear(in, event);
    switch (event->type) {
    case SDL_KEYDOWN: return push_key(in, &event->key);
    case SDL_KEYUP: in->keys[event->key.keysym.scancode] = 0; break;
    case SDL_TEXTINPUT: return in->typing ? type_text(&event->text) : (press){0};
    case SDL_CONTROLLERAXISMOTION: return (press){move_stick(in, &event->caxis), .from_pad = true};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return (press){change_button(in, &event->cbutton), .from_pad = true};
    case SDL_CONTROLLERDEVICEADDED: open_pad(in, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pad_by_id(in, event->cdevice.which)) close_pad(pad_by_id(in, event->cdevice.which));
        break;
    default: break;
    }
    return (press){0};
}

bool input_handle(input *in, const SDL_Event *event, uint64_t now_ms, press *out) {
    *out = read_event(in, event);
    in->is_touched |= out->actions || event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERBUTTONDOWN;
    if (!out->actions && out->edit == EDIT_NONE && !out->is_heard) return false;
    in->prefers_pad = out->from_pad;
    for (action a = 0; a < ACTIONS; a++)
        if (press_is(out, a)) in->tapped_until_ms[a] = now_ms + TAP_MS;
    in->repeating = out->actions & DIRECTIONS;
    in->repeat_at_ms = now_ms + REPEAT_DELAY_MS;
    return true;
}

bool input_take_touch(input *in) {
    bool was_touched = in->is_touched;
    in->is_touched = false;
    return was_touched;
}

static action_set held(const input *in) {
    action_set all = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) all |= in->keys[key];
    for (const pad *p = in->pads; p < in->pads + MAX_PADS; p++) {
        all |= p->stick;
        for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) all |= p->buttons[button];
    }
    return all;
}

bool input_repeat(input *in, uint64_t now_ms, press *out) {
    in->repeating &= held(in);
    if (!in->repeating || now_ms < in->repeat_at_ms) return false;
    in->repeat_at_ms = now_ms + REPEAT_EVERY_MS;
    *out = (press){.actions = in->repeating, .from_pad = in->prefers_pad, .repeats = true};
    return true;
}

void input_stop_repeat(input *in) { in->repeating = 0; }

int input_buttons(const input *in, uint64_t now_ms) {
    static const int button_of[ACTIONS] = {[ACTION_UP] = BUTTON_UP,
                                           [ACTION_LEFT] = BUTTON_LEFT,
                                           [ACTION_DOWN] = BUTTON_DOWN,
                                           [ACTION_RIGHT] = BUTTON_RIGHT,
                                           [ACTION_RUN] = BUTTON_RUN};
    action_set down = held(in);
    int buttons = 0;
    for (action a = 0; a < ACTIONS; a++)
        if (down & action_bit(a) || now_ms < in->tapped_until_ms[a]) buttons |= button_of[a];
    return buttons;
}

void input_set_typing(input *in, bool typing) {
    if (typing && !in->typing) SDL_StartTextInput();
    if (!typing && in->typing) SDL_StopTextInput();
    in->typing = typing;
}

bool input_prefers_pad(const input *in) { return in->prefers_pad; }
const char *input_prompt(const input *in, action a) { return bindings_label(&in->controls, a, in->prefers_pad); }
