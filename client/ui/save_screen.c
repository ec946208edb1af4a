// save_screen.c: the list of slots, and the questions that each one leads to.
#include "client/ui/save_screen.h"

#include <stdio.h>

#include "client/ui/hint.h"
#include "client/ui/menu.h"

enum { LEFT = 120, WIDTH = SCREEN_WIDTH - 2 * LEFT, TOP = 52, SLOT_HEIGHT = 42, TEXT_X = LEFT + 34 };

typedef enum { DO_SAVE, DO_LOAD, DO_OVERWRITE, DO_KEEP } deed;

typedef struct {
    int count;
    deed all[2];
} deeds;

static deeds deeds_of(const save_screen *s) {
    if (s->step == SAVE_OVERWRITING) return (deeds){2, {DO_KEEP, DO_OVERWRITE}};
    return s->slot < SAVE_SLOTS ? (deeds){2, {DO_SAVE, DO_LOAD}} : (deeds){1, {DO_LOAD}};
}

static save_reaction go_to(save_screen *s, save_step step, sound heard) {
    s->step = step;
    s->cursor = 0;
    return (save_reaction){heard};
}

static save_reaction request(save_screen *s, request_kind kind) {
    s->step = SAVE_PICKING;
    s->open = kind == REQUEST_SAVE;
    return (save_reaction){SOUND_CONFIRM, true, {kind, s->slot}};
}

static save_reaction confirm(save_screen *s, const slots_message *slots) {
    if (s->step == SAVE_PICKING) {
        if (slots->all[s->slot].used) return go_to(s, SAVE_DECIDING, SOUND_CONFIRM);
        return s->slot < SAVE_SLOTS ? request(s, REQUEST_SAVE) : (save_reaction){SOUND_REFUSE};
    }
    switch (deeds_of(s).all[s->cursor]) {
    case DO_SAVE: return go_to(s, SAVE_OVERWRITING, SOUND_CONFIRM);
    case DO_LOAD: return request(s, REQUEST_LOAD);
    case DO_OVERWRITE: return request(s, REQUEST_SAVE);
    default: return go_to(s, SAVE_PICKING, SOUND_CANCEL);
    }
}

save_reaction save_screen_press(save_screen *s, const slots_message *slots, const press *p) {
    if (press_is(p, ACTION_CONFIRM)) return confirm(s, slots);
    if (press_is(p, ACTION_CANCEL) || press_is(p, ACTION_PANEL)) {
        s->open = s->step != SAVE_PICKING;
        return go_to(s, SAVE_PICKING, SOUND_CANCEL);
    }
    int *cursor = s->step == SAVE_PICKING ? &s->slot : &s->cursor;
    int before = *cursor;
    *cursor = menu_step(before, s->step == SAVE_PICKING ? ALL_SLOTS : deeds_of(s).count, p);
    return (save_reaction){*cursor != before ? SOUND_CURSOR : SOUND_NONE};
}

void save_screen_trace(const ui *u, const slots_message *slots) {
    for (int i = 0; i < ALL_SLOTS; i++)
        ui_trace(u, "slot %d: %s", i + 1, slots->all[i].used ? tr(u, slots->all[i].place) : "empty");
}

static void draw_figures(const ui *u, const slot_entry *slot, int y) {
    const style small = {COLOUR_LABEL, FONT_SMALL};
    char played[32];
    int minutes = slot->play_seconds / 60;
    snprintf(played, sizeof played, "%d:%02d:%02d", minutes / 60, minutes % 60, slot->play_seconds % 60);
    ui_write(u, ui_amount(u, MESSAGE_ID("Level {1}"), slot->level).words, TEXT_X, y, small);
    ui_write(u, ui_amount(u, MESSAGE_ID("{1} gold"), slot->gold).words, TEXT_X + 90, y, small);
    ui_write(u, played, LEFT + WIDTH - 18, y, (style){COLOUR_LABEL, FONT_SMALL, ALIGN_RIGHT});
}

static void draw_slot(const ui *u, const slot_entry *slot, int index, bool chosen) {
    int y = TOP + 13 + index * SLOT_HEIGHT;
    if (index > 0) skin_fill(u, (SDL_Rect){LEFT + 12, y - 6, WIDTH - 24, 1}, COLOUR_BAR, OPAQUE);
    if (chosen) skin_cursor(u, TEXT_X, y, WIDTH - 47);
    phrase name = index < SAVE_SLOTS ? ui_amount(u, MESSAGE_ID("Slot {1}"), index + 1)
                                     : ui_heading(u, MESSAGE_ID("Before the last load"));
    int end = ui_write(u, name.words, TEXT_X, y, (style){chosen ? COLOUR_CHOSEN : COLOUR_GOLD});
    int right = LEFT + WIDTH - 18;
    if (slot->used) {
        ui_write(u, ui_heading(u, slot->place).words, right, y,
                 (style){.align = ALIGN_RIGHT, .max_width = right - end - 10});
        draw_figures(u, slot, y + LINE_HEIGHT);
    } else {
        ui_write(u, tr(u, "Empty slot"), TEXT_X, y + LINE_HEIGHT, (style){COLOUR_FAINT, FONT_SMALL});
    }
}

static void draw_question(const save_screen *s, const ui *u, int y) {
    static const char *const labels[] = {[DO_SAVE] = MESSAGE_ID("Save here"),
                                         [DO_LOAD] = MESSAGE_ID("Load"),
                                         [DO_OVERWRITE] = MESSAGE_ID("Overwrite it"),
                                         [DO_KEEP] = MESSAGE_ID("Keep the old save")};
    deeds offered = deeds_of(s);
    menu_item items[2] = {0};
    for (int i = 0; i < offered.count; i++) items[i].label = tr(u, labels[offered.all[i]]);
    menu choices = {items, offered.count, s->cursor};
    SDL_Point size = menu_size(u, &choices);
    menu_draw(u, &choices, (SDL_Rect){LEFT + WIDTH - size.x, y, size.x, size.y});
    if (s->step == SAVE_OVERWRITING)
        skin_strip(u, ui_amount(u, MESSAGE_ID("Overwrite slot {1}?"), s->slot + 1).words, LEFT + WIDTH - size.x - 4, y,
                   (style){COLOUR_WARNING, .align = ALIGN_RIGHT});
}

void save_screen_draw(const save_screen *s, const ui *u, const slots_message *slots) {
    SDL_Rect area = {LEFT, TOP, WIDTH, ALL_SLOTS * SLOT_HEIGHT + 14};
    skin_veil(u, 90);
    skin_window(u, area);
    skin_tab(u, area, tr(u, "Save point"));
    for (int i = 0; i < ALL_SLOTS; i++) draw_slot(u, &slots->all[i], i, i == s->slot);
    if (s->step != SAVE_PICKING) draw_question(s, u, area.y + area.h + 4);
    hint_draw_words(
        u, ui_prompt(u, s->step == SAVE_PICKING ? MESSAGE_ID("*{1}* close") : MESSAGE_ID("*{1}* cancel"), ACTION_CANCEL)
               .words);
}
