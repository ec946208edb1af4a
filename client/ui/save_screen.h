// save_screen.h: a save point's slots: saving in one, or asking the party to load one.
#pragma once

#include "client/audio/audio.h"
#include "client/ui/skin.h"
#include "protocol/game/message.h"

typedef enum { SAVE_PICKING, SAVE_DECIDING, SAVE_OVERWRITING } save_step;

typedef struct {
    bool open;
    save_step step;
    int slot;
    int cursor; // Among the choices for that slot.
} save_screen;  // All zero is shut.

typedef struct {
    sound sound;
    bool requests;
    request_message request;
} save_reaction;

// While open. An empty slot is saved in at once, and a used one only after a second question. Loading shuts the screen.
save_reaction save_screen_press(save_screen *s, const slots_message *slots, const press *p);

void save_screen_trace(const ui *u, const slots_message *slots);
void save_screen_draw(const save_screen *s, const ui *u, const slots_message *slots);
