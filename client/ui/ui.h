// ui.h: what every part of the interface draws, speaks and sounds with. Places are in the 640 x 360 screen's pixels.
#pragma once

#include "client/audio/audio.h"
#include "client/input/input.h"
#include "client/locale/translator.h"
#include "client/render/sprites.h"
#include "client/ui/font.h"

// All borrowed.
typedef struct {
    SDL_Renderer *renderer;
    font *fonts[FONT_SIZES];
    pictures *skin; // The interface's own pictures.
    pictures *art;  // The adventure's.
    sprites *sprites;
    translator *translator;
    audio *audio; // NULL without a device.
    input *input;
    uint64_t now_ms; // When this frame began.
    bool verbose;

    // Of the player's options.
    const char *language;  // "en" or "fr".
    int text_speed;        // From 1, the slowest.
    bool reduced_flashing; // No white flashes, and no shaking.
    bool auto_accept;      // Friends' dual and triple techs need no button.
} ui;

typedef struct {
    char words[FORMATTED_BYTES];
} phrase;

const char *tr(const ui *u, const char *id); // In the player's language. xgettext collects a literal `id`.
phrase ui_format(const ui *u, const text *t);
phrase ui_format_with(const ui *u, const char *id, const char *literal); // `literal` stands for {1}.
phrase ui_heading(const ui *u, const char *id); // Translated, with a capital: for a name that stands alone.
phrase ui_amount(const ui *u, const char *id, int32_t number); // `number` stands for {1}.
phrase ui_prompt(const ui *u, const char *id, action key);     // The name of the key or button stands for {1}.
void phrase_append(phrase *p, const char *words);              // As much as fits.

int ui_since_ms(const ui *u, uint64_t then_ms);
bool ui_blink(const ui *u); // On for most of each beat.

void ui_print(const char *format, ...) PRINTF_LIKE(1);              // One line on stderr, without control characters.
void ui_trace(const ui *u, const char *format, ...) PRINTF_LIKE(2); // The same, of what is shown, for --verbose.

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } alignment;

// All zero is cream body text that starts at x.
typedef struct {
    colour colour;
    font_size size;
    alignment align;
    int max_width; // Longer text is cut and ends in dots; 0 for no limit.
} style;

int ui_width(const ui *u, const char *words, font_size size);
int ui_write(const ui *u, const char *words, int x, int y, style how); // Returns the x at which it ends.

// Wrapped to `how.max_width`, and cut after PARAGRAPH_MAX_LINES.
enum { PARAGRAPH_MAX_LINES = 12 };
SDL_Point ui_paragraph_size(const ui *u, const char *words, style how);
int ui_paragraph(const ui *u, const char *words, int x, int y, style how); // Returns the y below it.

void ui_write_outlined(const ui *u, const char *words, int x, int y, style how); // To be read over any scenery.
void ui_write_large(const ui *u, const char *words, int x, int y, style how);    // Twice the size; x and y become even.
