// question.h: a screen that says something and lists the answers to it. Cancel leads back to the title or the lobby.
#pragma once

#include "client/app/app.h"

enum { ANSWER_LABEL_BYTES = 320 };

typedef void answer_action(app *a, const char *value);

typedef struct {
    char label[ANSWER_LABEL_BYTES];
    char detail[64]; // Small, on the right.
    answer_action *act;
    char value[PATH_BYTES];
} answer;

// Its strings are translated already.
typedef struct {
    screen base;
    screen_kind kind;
    char title[LABEL_BYTES];
    phrase words;
    colour ink;
    char small_print[sizeof(error)]; // Under the words: a path, or the system's own words.
    answer *answers;
    int count, cursor;
    char traced[ANSWER_LABEL_BYTES];
} question;

question *question_create(const char *name, const char *title, const char *words); // For app_show, by its `base`.
answer *question_add(question *q, const char *label, answer_action *act, const char *value);
void question_add_back(question *q, const ui *u);
void question_go_back(app *a, const char *unused); // What cancel does.

// For a larger screen that begins with a question: it starts all zero, and may then replace functions of `kind`.
void question_init(question *q, const char *name, const char *title, const char *words);
void question_update(screen *s, app *a);
void question_release(screen *s);
