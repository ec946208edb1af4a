// journal.h: the window that tells the next goal, where story objects lie, and the story so far.
#pragma once

#include "client/core/client.h"
#include "client/ui/skin.h"

enum { JOURNAL_SHOWN_ROWS = 17 };

typedef struct {
    journal_kind kind;
    bool is_heading;
    bool begins; // It is the first row of its entry.
    text_line words;
} journal_row;

typedef struct {
    bool open;
    journal_line *lines; // Those that were laid out, and their words.
    phrase *worded;
    int line_count;
    journal_row *rows;
    int row_count, top;
} journal; // All zero is shut.

void journal_open(journal *j, const ui *u);
void journal_close(journal *j); // Frees what it holds.

void journal_follow(journal *j, const ui *u, const client_state *state); // Each frame.
void journal_press(journal *j, const ui *u, const press *p); // Up and down scroll; left and right by the page.
void journal_draw(const journal *j, const ui *u);

// The part of journal_follow that needs no font: wraps the lines under their headings.
void journal_lay_out(journal *j, const translator *t, ruler with, const journal_line *lines, int count);
