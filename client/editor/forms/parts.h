// parts.h: what the panels share. Private to client/editor/forms.
#pragma once

#include "client/editor/document/classes.h"
#include "client/editor/forms/forms.h"
#include "client/editor/tools/choices.h"
#include "client/editor/tools/playtest.h"

typedef struct form_row form_row;
typedef struct samples samples;

struct forms {
    forms_host host;
    document *document; // May be NULL.
    int subject;        // An object's id, or THE_MAP.

    GtkWidget *panel;      // It scrolls the form.
    GPtrArray *dependents; // Its widgets that have an `only_if`.
    GPtrArray *rows;       // Of the form that shows.
    char *shown;           // All that it was built from.
    GHashTable *unfolded;  // The labels of the sections that the author has opened.
    char *focused;         // The key of the row to focus once the form has been built again.
    form_row *typing;      // It holds text that the document does not have yet.
    guint rebuild_due, typing_due;

    GtkWidget *problems_panel, *summary, *problems;
    int next_problem;       // For F4.
    cJSON *verdict;         // The latest; may be NULL.
    char *checked;          // The adventure that it is about,
    int checked_saves;      // after so many saves of this document.
    GCancellable *checking; // NULL unless a check is running.

    samples *samples;
    struct picker *picker; // NULL unless a destination is being picked.
    playtest *playtest;
};

// One field of the form.
struct form_row {
    forms *forms;
    const field *field;
    char *key;         // Its property, with a command's prefix.
    GtkWidget *widget; // What takes the focus.
};

// forms.c
bool forms_expect(forms *f, bool ok, const error *err); // Reports the error unless `ok`, which it returns.
void forms_note(const forms *f, const char *what, const char *detail);
choice_context forms_choices(const forms *f);

// sheet.c
void sheet_create(forms *f);
void sheet_destroy(forms *f);
void sheet_refresh(forms *f);                // Before the next frame, if the subject is no longer as shown.
void sheet_keep_as_is(forms *f);             // The form shows the last change already.
void sheet_show_what_applies(forms *f);      // The fields that depend on another.
void sheet_focus(forms *f, const char *key); // Once it has been built again.

// rows.c
GtkWidget *row_create(forms *f, const field *what, const char *prefix); // Adds the row to f->rows.
void row_destroy(void *old);
const char *forms_value(const forms *f, const char *key); // Of the subject's property; empty if it has none.
extern const field name_field;                            // The object's name, rather than a property.

enum { SAMPLE_PIXELS = 40 };

// chooser.c: a button that opens a list to search and pick from. `pick` is given "" for the `blank` entry.
typedef struct {
    forms *forms;
    const char *choices; // As in a field.
    const char *current; // What the button shows.
    const char *blank;   // The words for no choice, or NULL if there must be one.
    bool is_faint;
    void (*pick)(form_row *r, int index, const char *id);
    form_row *row;
    int index;
} chooser_desc;

GtkWidget *chooser_create(const chooser_desc *desc);

// samples.c: small pictures of sprites. Each is loaded once, when the window has nothing else to do.
samples *samples_create(void);
void samples_destroy(samples *s);
void samples_forget(samples *s); // The files may have changed.
GtkWidget *samples_image(samples *s, const char *adventure, const char *sprite);

// destination.c
void destination_pick(forms *f);
void destination_close(forms *f); // If it is open.

// problems.c
void problems_create(forms *f);
void problems_destroy(forms *f);
void problems_check(forms *f);
