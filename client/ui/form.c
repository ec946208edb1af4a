// form.c: moves between fields, and brings up the screen's keyboard for a pad.
#include "client/ui/form.h"

#include "client/ui/menu.h"

enum { WIDTH = 440, ROW_HEIGHT = 24, LABEL_X = 32, FIELD_X = 124, PADDING = 16, USUAL_Y = 170 };

static form_outcome advance(form *f, const ui *u) {
    f->shows_keyboard = false;
    audio_play(u->audio, SOUND_CONFIRM);
    if (f->cursor + 1 < f->count) {
        f->cursor++;
        return FORM_OPEN;
    }
    for (int i = 0; i < f->count; i++) text_field_trim(&f->entries[i].field);
    return FORM_SUBMITTED;
}

static form_outcome press_keyboard(form *f, const ui *u, const press *p) {
    keyboard_outcome outcome = keyboard_press(&f->keyboard, u, p, &f->entries[f->cursor].field);
    f->shows_keyboard = outcome == KEYBOARD_TYPING;
    return outcome == KEYBOARD_DONE ? advance(f, u) : FORM_OPEN;
}

form_outcome form_press(form *f, const ui *u, const press *p) {
    bool on_field = f->cursor < f->count;
    f->shows_keyboard &= p->from_pad;
    if (f->shows_keyboard) return press_keyboard(f, u, p);
    if (on_field && text_field_press(&f->entries[f->cursor].field, u, p)) f->complaint[0] = '\0';
    menu_move(u, &f->cursor, f->count + 1, p);
    if (press_is(p, ACTION_MENU)) menu_move(u, &f->cursor, f->count + 1, &(press){action_bit(ACTION_DOWN)});
    if (press_is(p, ACTION_CANCEL)) {
        audio_play(u->audio, SOUND_CANCEL);
        return FORM_CANCELLED;
    }
    if (!press_is(p, ACTION_CONFIRM)) return FORM_OPEN;
    if (!on_field || !p->from_pad) return advance(f, u);
    audio_play(u->audio, SOUND_WINDOW);
    f->shows_keyboard = true;
    return FORM_OPEN;
}

void form_refuse(form *f, const ui *u, int entry, const char *complaint) {
    TEXT_COPY(f->complaint, complaint);
    f->cursor = entry;
    f->entries[entry].field.selected = f->entries[entry].field.words[0] != '\0';
    audio_play(u->audio, SOUND_REFUSE);
    ui_print("%s", tr(u, complaint));
}

static void draw_label(const ui *u, const char *id, int x, int y, int width, bool chosen) {
    if (chosen) skin_cursor(u, x, y, width);
    ui_write(u, tr(u, id), x, y, (style){chosen ? COLOUR_CHOSEN : COLOUR_CREAM, .max_width = width});
}

void form_draw(const form *f, const ui *u) {
    const char *note = tr(u, f->complaint[0] ? f->complaint : f->help);
    style note_style = {f->complaint[0] ? COLOUR_WARNING : COLOUR_LABEL, FONT_SMALL, .max_width = WIDTH - 2 * PADDING};
    int height = 22 + (f->count + 1) * ROW_HEIGHT + ui_paragraph_size(u, note, note_style).y;
    int keyboard_y = SCREEN_HEIGHT - SCREEN_MARGIN - KEYBOARD_HEIGHT;
    SDL_Rect area = {(SCREEN_WIDTH - WIDTH) / 2, f->shows_keyboard ? keyboard_y - 4 - height : USUAL_Y, WIDTH, height};
    skin_window(u, area);
    skin_tab(u, area, tr(u, f->title));
    int y = area.y + 14;
    for (int i = 0; i < f->count; i++, y += ROW_HEIGHT) {
        draw_label(u, f->entries[i].label, area.x + LABEL_X, y, FIELD_X - LABEL_X - 6, i == f->cursor);
        text_field_draw(&f->entries[i].field, u, area.x + FIELD_X, y, WIDTH - FIELD_X - PADDING, i == f->cursor);
    }
    draw_label(u, f->button, area.x + LABEL_X, y, FIELD_X - LABEL_X - 6, f->cursor == f->count);
    ui_paragraph(u, note, area.x + PADDING, y + ROW_HEIGHT - 2, note_style);
    if (f->shows_keyboard) keyboard_draw(&f->keyboard, u, keyboard_y);
}
