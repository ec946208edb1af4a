// question.c: a window of words above a window of answers.
#include "client/app/question.h"

#include "client/app/screens.h"
#include "client/ui/hint.h"
#include "client/ui/menu.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    WIDTH = 468,
    LEFT = (SCREEN_WIDTH - WIDTH) / 2,
    PADDING = 16,
    USUAL_TOP = 160,
    BOTTOM = 326,
    MAX_ROWS = 6,
    GAP = 3
};

answer *question_add(question *q, const char *label, answer_action *act, const char *value) {
    answer *added = APPEND(q->answers, q->count);
    added->act = act;
    TEXT_COPY(added->label, label);
    TEXT_COPY(added->value, value);
    return added;
}

void question_go_back(app *a, const char *unused) {
    (void)unused;
    app_show(a, app_is_visiting(a) ? lobby_screen(a) : title_screen(a));
}

void question_add_back(question *q, const ui *u) { question_add(q, tr(u, "Back"), question_go_back, ""); }

static void question_press(screen *s, app *a, const press *p) {
    question *q = (question *)s;
    menu_move(&a->ui, &q->cursor, q->count, p);
    if (press_is(p, ACTION_CANCEL)) {
        audio_play(a->ui.audio, SOUND_CANCEL);
        question_go_back(a, "");
    } else if (press_is(p, ACTION_CONFIRM)) {
        audio_play(a->ui.audio, SOUND_CONFIRM);
        q->answers[q->cursor].act(a, q->answers[q->cursor].value);
    }
}

void question_update(screen *s, app *a) {
    question *q = (question *)s;
    const answer *chosen = &q->answers[q->cursor];
    if (strcmp(q->traced, chosen->label) == 0) return;
    TEXT_COPY(q->traced, chosen->label);
    ui_trace(&a->ui, "choice: %s%s%s", chosen->label, chosen->detail[0] ? " | " : "", chosen->detail);
}

static void question_draw(const screen *s, const app *a) {
    const question *q = (const question *)s;
    const ui *u = &a->ui;
    menu_item *items = memory_alloc(q->count, sizeof *items);
    for (int i = 0; i < q->count; i++) {
        items[i].label = q->answers[i].label;
        TEXT_COPY(items[i].detail, q->answers[i].detail);
    }
    const menu list = {items, q->count, q->cursor, MAX_ROWS};
    const style body = {q->ink, .max_width = WIDTH - 2 * PADDING};
    const style small = {COLOUR_LABEL, FONT_SMALL, .max_width = body.max_width};
    int list_height = menu_size(u, &list).y;
    int height = 18 + ui_paragraph_size(u, q->words.words, body).y + ui_paragraph_size(u, q->small_print, small).y;
    SDL_Rect area = {LEFT, min_int(USUAL_TOP, BOTTOM - list_height - GAP - height), WIDTH, height};
    skin_window(u, area);
    skin_tab(u, area, q->title);
    int y = ui_paragraph(u, q->words.words, LEFT + PADDING, area.y + 9, body);
    ui_paragraph(u, q->small_print, LEFT + PADDING, y, small);
    menu_draw(u, &list, (SDL_Rect){LEFT, area.y + height + GAP, WIDTH, list_height});
    free(items);

    phrase hint = ui_prompt(u, MESSAGE_ID("*{1}* confirm"), ACTION_CONFIRM);
    phrase_append(&hint, "   ");
    phrase_append(&hint, ui_prompt(u, MESSAGE_ID("*{1}* cancel"), ACTION_CANCEL).words);
    hint_draw_words(u, hint.words);
}

void question_release(screen *s) { free(((question *)s)->answers); }

void question_init(question *q, const char *name, const char *title, const char *words) {
    q->kind = (screen_kind){name, question_press, question_update, question_draw, question_release};
    q->base.kind = &q->kind;
    TEXT_COPY(q->title, title);
    TEXT_COPY(q->words.words, words);
}

question *question_create(const char *name, const char *title, const char *words) {
    question *q = memory_alloc(1, sizeof *q);
    question_init(q, name, title, words);
    return q;
}

screen *report_screen(const app *a, const trouble *report, bool is_good) {
    const ui *u = &a->ui;
    question *q = question_create("report", tr(u, is_good ? MESSAGE_ID("All done") : MESSAGE_ID("That did not work")),
                                  ui_format(u, &report->words).words);
    q->ink = is_good ? COLOUR_CREAM : COLOUR_WARNING;
    TEXT_COPY(q->small_print, report->cause.message);
    question_add_back(q, u);
    ui_print("%s%s%s", q->words.words, q->small_print[0] ? " " : "", q->small_print);
    audio_play(u->audio, is_good ? SOUND_SAVED : SOUND_REFUSE);
    return &q->base;
}
