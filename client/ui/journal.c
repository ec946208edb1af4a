// journal.c: lays the journal out in rows, and scrolls them.
#include "client/ui/journal.h"

#include <string.h>

#include "client/ui/hint.h"
#include "client/ui/menu.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { MIN_ROWS = 6, TEXT_X = 30, TEXT_WIDTH = 410, MAX_ENTRY_ROWS = 40, LEFT = 64, TOP = 32 };

void journal_open(journal *j, const ui *u) {
    j->open = true;
    audio_play(u->audio, SOUND_WINDOW);
}

void journal_close(journal *j) {
    free(j->lines);
    free(j->worded);
    free(j->rows);
    *j = (journal){0};
}

static const char *heading_of(journal_kind kind) {
    if (kind == JOURNAL_GOAL) return MESSAGE_ID("What next");
    return kind == JOURNAL_WHEREABOUTS ? MESSAGE_ID("Where things are") : MESSAGE_ID("The story so far");
}

static void add_heading(journal *j, const char *words) {
    if (j->row_count) *APPEND(j->rows, j->row_count) = (journal_row){.words = line_of("")};
    *APPEND(j->rows, j->row_count) = (journal_row){.is_heading = true, .words = line_of(words)};
}

static int last_top(const journal *j) { return max_int(0, j->row_count - JOURNAL_SHOWN_ROWS); }

void journal_lay_out(journal *j, const translator *t, ruler with, const journal_line *lines, int count) {
    journal laid = {j->open, memory_alloc(count, sizeof *lines), memory_alloc(count, sizeof(phrase)), count};
    const char *heading = "";
    for (int i = 0; i < count; i++) {
        laid.lines[i] = lines[i];
        const char *words = translator_format(t, &lines[i].words, laid.worded[i].words, sizeof laid.worded[i].words);
        text_line wrapped[MAX_ENTRY_ROWS];
        int rows = wrap(words, TEXT_WIDTH, with, wrapped, MAX_ENTRY_ROWS);
        if (rows > 0 && strcmp(heading, heading_of(lines[i].kind)) != 0) {
            heading = heading_of(lines[i].kind);
            add_heading(&laid, translator_find(t, heading));
        }
        for (int row = 0; row < rows; row++)
            *APPEND(laid.rows, laid.row_count) =
                (journal_row){lines[i].kind, .begins = row == 0, .words = wrapped[row]};
    }
    laid.top = min_int(j->top, last_top(&laid));
    journal old = *j;
    *j = laid;
    journal_close(&old);
}

static bool is_same_line(const journal_line *a, const journal_line *b) {
    bool same = a->kind == b->kind && a->words.arg_count == b->words.arg_count && !strcmp(a->words.id, b->words.id);
    for (int i = 0; same && i < a->words.arg_count; i++)
        same = a->words.args[i].number == b->words.args[i].number &&
               !strcmp(a->words.args[i].words, b->words.args[i].words);
    return same;
}

void journal_follow(journal *j, const ui *u, const client_state *state) {
    static const char *const names[] = {[JOURNAL_GOAL] = "goal",
                                        [JOURNAL_WHEREABOUTS] = "object",
                                        [JOURNAL_EVENT] = "event",
                                        [JOURNAL_MISSED] = "missed"};
    if (!j->open) return;
    int same = 0;
    while (same < min_int(j->line_count, state->journal_count) && is_same_line(&j->lines[same], &state->journal[same]))
        same++;
    if (same == j->line_count && same == state->journal_count) return;
    journal_lay_out(j, u->translator, font_ruler(u->fonts[FONT_BODY]), state->journal, state->journal_count);
    for (int i = same; i < j->line_count; i++)
        ui_trace(u, "journal %s: %s", names[min_int(j->lines[i].kind, JOURNAL_MISSED)], j->worded[i].words);
}

void journal_press(journal *j, const ui *u, const press *p) {
    int pages = press_is(p, ACTION_RIGHT) - press_is(p, ACTION_LEFT);
    int rows = press_is(p, ACTION_DOWN) - press_is(p, ACTION_UP) + pages * (JOURNAL_SHOWN_ROWS - 1);
    int top = clamp_int(j->top + rows, 0, last_top(j));
    if (top != j->top) audio_play(u->audio, SOUND_CURSOR);
    j->top = top;
    if (menu_backs_out(u, p) || press_is(p, ACTION_CONFIRM)) journal_close(j);
}

static void draw_row(const journal_row *row, const ui *u, SDL_Rect area, int y) {
    font *face = u->fonts[FONT_BODY];
    int right = area.x + area.w - 16;
    if (row->is_heading) {
        int end = font_draw(face, row->words, area.x + 16, y, COLOUR_GOLD) + 8;
        skin_fill(u, (SDL_Rect){end, y + LINE_HEIGHT / 2, right - end, 1}, COLOUR_BAR, OPAQUE);
        return;
    }
    bool is_missed = row->kind == JOURNAL_MISSED;
    font_draw(face, row->words, area.x + TEXT_X, y, is_missed ? COLOUR_CHOSEN : COLOUR_CREAM);
    if (!row->begins) return;
    skin_fill(u, (SDL_Rect){area.x + TEXT_X - 10, y + 7, 3, 3}, is_missed ? COLOUR_WARNING : COLOUR_LABEL, OPAQUE);
    if (is_missed) ui_write(u, tr(u, "missed"), right, y, (style){COLOUR_WARNING, FONT_SMALL, ALIGN_RIGHT});
}

void journal_draw(const journal *j, const ui *u) {
    int rows = min_int(j->row_count, JOURNAL_SHOWN_ROWS);
    SDL_Rect area = {LEFT, .w = SCREEN_WIDTH - 2 * LEFT, .h = max_int(rows, MIN_ROWS) * LINE_HEIGHT + 20};
    area.y = TOP + (JOURNAL_SHOWN_ROWS * LINE_HEIGHT + 20 - area.h) / 3;
    skin_veil(u, 90);
    skin_window(u, area);
    skin_tab(u, area, tr(u, "Journal"));
    for (int i = 0; i < rows; i++) draw_row(&j->rows[j->top + i], u, area, area.y + 11 + i * LINE_HEIGHT);
    if (rows == 0) ui_write(u, tr(u, "Nothing is written yet."), area.x + 16, area.y + 11, (style){COLOUR_FAINT});
    skin_scroll_marks(u, area, j->top > 0, j->top < last_top(j));
    hint_draw_words(u, ui_prompt(u, MESSAGE_ID("*{1}* close"), ACTION_CANCEL).words);
}
