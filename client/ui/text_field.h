// text_field.h: one line being typed. It only ever holds printable UTF-8, within its limit.
#pragma once

#include "client/ui/skin.h"

enum { FIELD_MAX_CHARS = 384, FIELD_HEIGHT = 18 };

typedef struct {
    char words[4 * FIELD_MAX_CHARS + 1];
    int max_chars;
    bool selected; // What it holds is an offer, which the first edit replaces.
} text_field;

text_field text_field_offering(const char *words, int max_chars);

// Appends what is printable, with line breaks as spaces. False if it was cut at the limit.
bool text_field_type(text_field *f, const char *utf8);
void text_field_erase(text_field *f); // The last character as a reader sees it, accents and all.
void text_field_trim(text_field *f);  // Spaces at either end.

bool text_field_press(text_field *f, const ui *u, const press *p); // True if the press was an edit.

// Shows the end of a line that is too long, and the caret if it has the focus.
void text_field_draw(const text_field *f, const ui *u, int x, int y, int width, bool focused);
