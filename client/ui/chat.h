// chat.h: the line that a player types to friends, and the log of what was said, which fades.
#pragma once

#include "client/ui/keyboard.h"
#include "protocol/game/message.h"

enum { CHAT_LOG_SIZE = 8 };

typedef struct {
    char words[NAME_BYTES + CHAT_BYTES + 8];
    colour ink;
    uint64_t heard_ms;
} chat_entry;

typedef struct {
    chat_entry log[CHAT_LOG_SIZE]; // Newest first.
    int count;
    bool open, shows_keyboard;
    text_field field;
    keyboard keyboard;
} chat; // All zero is shut and empty.

void chat_hear(chat *c, const ui *u, const chat_message *heard);
void chat_open(chat *c, const ui *u, bool with_pad);
const char *chat_press(chat *c, const ui *u, const press *p); // While open. The line to send, once there is one.
void chat_draw(const chat *c, const ui *u, int bottom);       // Upwards from `bottom`.
