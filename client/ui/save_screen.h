// save_screen.h: which presses save in a slot, or ask the party to load one. Draws nothing.
#pragma once

#include "client/audio/audio.h"
#include "client/ui/skin.h"
#include "protocol/game/message.h"

enum { SAVE_MAX_CHOICES = 2 };

typedef enum { SAVE_PICKING, SAVE_DECIDING, SAVE_OVERWRITING } save_step;

typedef struct {
    bool open;
    save_step step;
    int slot;
    int cursor;      // Among the choices for that slot.
    bool only_loads; // Away from a save point.
} save_screen;       // All zero is shut.

typedef struct {
    sound sound;
    bool requests;
    request_message request;
} save_reaction;

// While open. An empty slot is saved in at once, and a used one only after a second question. Loading shuts the screen.
save_reaction save_screen_press(save_screen *s, const slots_message *slots, const press *p);

void save_screen_trace(const ui *u, const slots_message *slots);

// The message ids of what the chosen slot offers. Returns how many: none while a slot is being picked.
int save_screen_choices(const save_screen *s, const char *labels[SAVE_MAX_CHOICES]);
