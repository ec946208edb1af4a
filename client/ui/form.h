// form.h: a window of text fields and a button, filled in with the keyboard or with a pad.
#pragma once

#include "client/ui/keyboard.h"

enum { FORM_MAX_ENTRIES = 2 };

typedef struct {
    const char *label;
    text_field field;
} form_entry;

// Its strings are message ids.
typedef struct {
    const char *title, *button;
    const char *help; // Shown while there is no complaint.
    form_entry entries[FORM_MAX_ENTRIES];
    int count;
    int cursor; // `count` is the button.
    char complaint[MESSAGE_ID_BYTES];
    bool shows_keyboard;
    keyboard keyboard;
} form;

typedef enum { FORM_OPEN, FORM_SUBMITTED, FORM_CANCELLED } form_outcome;

form_outcome form_press(form *f, const ui *u, const press *p);            // Submitting trims every field.
void form_refuse(form *f, const ui *u, int entry, const char *complaint); // Says why, and returns to that field.
void form_draw(const form *f, const ui *u);
