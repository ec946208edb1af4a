// save_page.c: a window for each slot, with the heroes that it holds.
#include "client/menu/save_page.h"

#include "client/menu/layout.h"
#include "client/menu/words.h"

enum {
    SLOT_HEIGHT = 64,
    TEXT_X = SCREEN_MARGIN + 30,
    HEROES_X = 268,
    HERO_WIDTH = 90,
    TEXT_WIDTH = HEROES_X - TEXT_X - 8
};

page_reaction save_page_press(save_page *page, const page_facts *f, const press *p) {
    page->open = true;
    if (page->step == SAVE_PICKING) page->only_loads = !f->view->at_save_point;
    save_reaction done = save_screen_press(page, &f->state->slots, p);
    if (done.requests) return react_with_request(done.request.kind, done.request.argument);
    if (done.sound == SOUND_REFUSE && page->slot < SAVE_SLOTS)
        return react_with_refusal(MESSAGE_ID("Stand on a save point to save."));
    return (page_reaction){done.sound, page->open ? DEED_NONE : DEED_LEAVE};
}

static phrase slot_name(const ui *u, int index) {
    return index < SAVE_SLOTS ? ui_amount(u, MESSAGE_ID("Slot {1}"), index + 1)
                              : ui_heading(u, MESSAGE_ID("Before the last load"));
}

caption save_page_caption(const save_page *page, const ui *u, const page_facts *f) {
    const char *labels[SAVE_MAX_CHOICES];
    if (save_screen_choices(page, labels) == 0)
        return caption_of(slot_name(u, page->slot).words,
                          f->view->at_save_point ? tr(u, "Choose a slot to save in, or to load.")
                                                 : tr(u, "Away from a save point, slots can only be loaded."));
    phrase about = page->step == SAVE_OVERWRITING ? ui_amount(u, MESSAGE_ID("Overwrite slot {1}?"), page->slot + 1)
                                                  : slot_name(u, page->slot);
    return caption_of(tr(u, labels[page->cursor]), about.words);
}

static void draw_hero(const ui *u, const saved_hero *hero, int x, int y, bool walks) {
    sprite_draw(&(pose){sprites_get(u->sprites, hero->sprite), walks ? "walk" : "stand", FACING_DOWN, u->now_ms},
                (SDL_Point){x + 15, y + SLOT_HEIGHT - 8});
    ui_write(u, hero->is_renamed ? hero->name : tr(u, hero->name), x + 34, y + 16,
             (style){.size = FONT_SMALL, .max_width = HERO_WIDTH - 36});
    ui_write(u, ui_amount(u, MESSAGE_ID("Lv {1}"), hero->level).words, x + 34, y + 30,
             (style){COLOUR_LABEL, FONT_SMALL});
}

static void draw_contents(const ui *u, const slot_entry *slot, int y, bool is_chosen) {
    const style small = {.size = FONT_SMALL};
    layout_name(u, ui_heading(u, slot->place).words, TEXT_X, y + 22, (style){.max_width = TEXT_WIDTH});
    skin_badge(u, BADGE_CLOCK, TEXT_X - 1, y + 40);
    ui_write(u, play_time_words(slot->play_seconds).words, TEXT_X + 18, y + 39, small);
    skin_badge(u, BADGE_COIN, TEXT_X + 90, y + 40);
    ui_write(u, number_words("", slot->gold, "").words, TEXT_X + 109, y + 39, small);
    for (int i = 0; i < slot->hero_count; i++) draw_hero(u, &slot->heroes[i], HEROES_X + i * HERO_WIDTH, y, is_chosen);
}

void save_page_draw(const save_page *page, const ui *u, const page_facts *f, bool is_entered) {
    for (int i = 0; i < ALL_SLOTS; i++) {
        int y = BODY_Y + i * (SLOT_HEIGHT + GUTTER);
        bool is_chosen = is_entered && i == page->slot;
        skin_window(u, (SDL_Rect){SCREEN_MARGIN, y, BODY_WIDTH, SLOT_HEIGHT});
        if (is_chosen && page->step == SAVE_PICKING) skin_cursor(u, TEXT_X, y + 6, TEXT_WIDTH);
        ui_write(u, slot_name(u, i).words, TEXT_X, y + 6, (style){is_chosen ? COLOUR_CHOSEN : COLOUR_GOLD});
        if (f->state->slots.all[i].used)
            draw_contents(u, &f->state->slots.all[i], y, is_chosen);
        else
            ui_write(u, tr(u, "Empty slot"), TEXT_X, y + 26, (style){COLOUR_FAINT, FONT_SMALL});
    }
    const char *labels[SAVE_MAX_CHOICES];
    int count = save_screen_choices(page, labels);
    if (count > 0)
        layout_choices(
            u, labels, count, page->cursor,
            (SDL_Point){HEROES_X + 2 * HERO_WIDTH, BODY_Y + page->slot * (SLOT_HEIGHT + GUTTER) + SLOT_HEIGHT / 2});
}
