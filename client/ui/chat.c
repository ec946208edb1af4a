// chat.c: the chat's field and log.
#include "client/ui/chat.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { SHOWN_MS = 10000, FADE_MS = 800, WIDTH = 340, ENTRY_HEIGHT = 30, MAX_LINES = 8, SHADE = 170 };

void chat_hear(chat *c, const ui *u, const chat_message *heard) {
    c->count = min_int(c->count + 1, CHAT_LOG_SIZE);
    memmove(c->log + 1, c->log, (size_t)(c->count - 1) * sizeof *c->log);
    chat_entry *entry = &c->log[0];
    const char *line = heard->is_phrase ? tr(u, heard->line) : heard->line;
    *entry = (chat_entry){.ink = heard->is_stranger ? COLOUR_STRANGER : COLOUR_CREAM, .heard_ms = u->now_ms};
    const char *from = heard->is_host ? tr(u, heard->from) : heard->from;
    if (heard->is_host) entry->ink = COLOUR_WARNING;
    if (heard->is_stranger || heard->is_host)
        snprintf(entry->words, sizeof entry->words, "%s%s%s", from, tr(u, ": "), line);
    else
        snprintf(entry->words, sizeof entry->words, "%c%s%c  %s", EMPHASIS_TOGGLE, heard->from, EMPHASIS_TOGGLE, line);
    audio_play(u->audio, SOUND_CHAT);
    ui_trace(u, "%s: %s: %s", heard->is_stranger ? "stranger" : "chat", from, line);
}

void chat_open(chat *c, const ui *u, bool with_pad) {
    c->open = true;
    c->shows_keyboard = with_pad;
    c->field = text_field_offering("", CHAT_MAX_CHARS);
    audio_play(u->audio, SOUND_WINDOW);
}

static keyboard_outcome press_keys(chat *c, const ui *u, const press *p) {
    text_field_press(&c->field, u, p);
    if (press_is(p, ACTION_CONFIRM)) return KEYBOARD_DONE;
    return press_is(p, ACTION_CANCEL) ? KEYBOARD_DISMISSED : KEYBOARD_TYPING;
}

const char *chat_press(chat *c, const ui *u, const press *p) {
    c->shows_keyboard = p->from_pad;
    keyboard_outcome outcome = p->from_pad ? keyboard_press(&c->keyboard, u, p, &c->field) : press_keys(c, u, p);
    if (outcome == KEYBOARD_TYPING) return NULL;
    c->open = false;
    text_field_trim(&c->field);
    if (outcome == KEYBOARD_DONE && c->field.words[0]) return c->field.words;
    audio_play(u->audio, SOUND_CANCEL);
    return NULL;
}

// Returns how many lines it took, of at most `room`.
static int draw_entry(const chat_entry *entry, const ui *u, int bottom, int room, int alpha) {
    font *face = u->fonts[FONT_BODY];
    text_line lines[MAX_LINES];
    int count = wrap(entry->words, WIDTH - 8, font_ruler(face), lines, room);
    font_set_alpha(face, alpha);
    for (int i = 0; i < count; i++) {
        int y = bottom - (count - i) * LINE_HEIGHT;
        SDL_Rect shade = {SCREEN_MARGIN, y, line_width(lines[i], font_ruler(face)) + 9, LINE_HEIGHT};
        skin_fill(u, shade, COLOUR_INK, SHADE * alpha / OPAQUE);
        font_draw(face, lines[i], SCREEN_MARGIN + 4, y - 1, entry->ink);
    }
    font_set_alpha(face, OPAQUE);
    return count;
}

// Returns the y above it.
static int draw_entry_window(const chat *c, const ui *u, int bottom) {
    if (c->shows_keyboard) {
        keyboard_draw(&c->keyboard, u, bottom - KEYBOARD_HEIGHT);
        bottom -= KEYBOARD_HEIGHT + 3;
    }
    int x = c->shows_keyboard ? (SCREEN_WIDTH - WIDTH) / 2 : SCREEN_MARGIN;
    skin_window(u, (SDL_Rect){x, bottom - ENTRY_HEIGHT, WIDTH, ENTRY_HEIGHT});
    int label_end = ui_write(u, tr(u, "Say"), x + 11, bottom - ENTRY_HEIGHT + 6, (style){COLOUR_GOLD}) + 7;
    text_field_draw(&c->field, u, label_end, bottom - ENTRY_HEIGHT + 6, x + WIDTH - 9 - label_end, true);
    return bottom - ENTRY_HEIGHT - 3;
}

void chat_draw(const chat *c, const ui *u, int bottom) {
    if (c->open) bottom = draw_entry_window(c, u, bottom);
    int used = 0;
    for (const chat_entry *entry = c->log; entry < END_OF(c->log, c->count) && used < MAX_LINES; entry++) {
        int left_ms = c->open ? FADE_MS : min_int(SHOWN_MS - ui_since_ms(u, entry->heard_ms), FADE_MS);
        if (left_ms <= 0) break;
        used += draw_entry(entry, u, bottom - used * LINE_HEIGHT, MAX_LINES - used, left_ms * OPAQUE / FADE_MS);
    }
}
