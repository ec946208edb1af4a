// hero_cards.c: a window for each hero: its sprite, its name, and three lines of figures.
#include "client/menu/hero_cards.h"

#include "client/core/roster.h"
#include "client/menu/figures.h"
#include "client/menu/layout.h"
#include "client/menu/words.h"
#include "client/ui/portrait.h"
#include "shared/base/number.h"

enum {
    CARDS_SHOWN = 4,
    CARD_HEIGHT = 64,
    TEXT_X = SCREEN_MARGIN + 60,
    RIGHT = SCREEN_MARGIN + CARDS_WIDTH - 10,
    LINE = 13
};

static void draw_vital(const ui *u, const char *label, int32_t now, int32_t full, int y, gauge_look look) {
    ui_write(u, label, TEXT_X, y, (style){COLOUR_LABEL, FONT_SMALL});
    ui_write(u, number_words("", now, "").words, TEXT_X + 47, y,
             (style){look == GAUGE_LOW_HEALTH ? COLOUR_WARNING : COLOUR_CREAM, FONT_SMALL, ALIGN_RIGHT});
    ui_write(u, number_words("/", full, "").words, TEXT_X + 48, y, (style){COLOUR_FAINT, FONT_SMALL});
    skin_gauge(u, RIGHT - 39, y + 7, 37, now, full, look);
}

// Ailments are the most pressing; otherwise, who holds the hero or why nobody does.
static void draw_standing(const ui *u, const page_facts *f, int hero, int y) {
    const client_state *state = f->state;
    const seat_view *seat = page_seat_of(f, hero);
    phrase words = {0};
    for (int i = 0; i < state->status_count; i++) {
        if (!(state->sheets[hero].statuses >> i & 1)) continue;
        phrase_append(&words, words.words[0] ? ", " : "");
        phrase_append(&words, ui_heading(u, state->statuses[i].label).words);
    }
    colour ink = words.words[0] ? COLOUR_WARNING : seat && seat->player[0] ? COLOUR_KEYWORD : COLOUR_FAINT;
    if (!words.words[0])
        phrase_append(&words, !seat ? tr(u, "In reserve") : seat->player[0] ? seat->player : tr(u, "Follows"));
    ui_write(u, words.words, TEXT_X, y, (style){ink, FONT_SMALL, .max_width = RIGHT - TEXT_X});
}

static void draw_vitals(const ui *u, const page_facts *f, int hero, int y) {
    const sheet_message *sheet = &f->state->sheets[hero];
    profile p = roster_profile(f->state, sheet);
    vitals full = rules_full_vitals(&p);
    draw_vital(u, tr(u, "HP"), sheet->vitals.hp, full.hp, y,
               sheet->vitals.hp * 3 < full.hp ? GAUGE_LOW_HEALTH : GAUGE_HEALTH);
    draw_vital(u, tr(u, "MP"), sheet->vitals.mp, full.mp, y + LINE - 1, GAUGE_MAGIC);
    draw_standing(u, f, hero, y + 2 * LINE - 2);
}

static void draw_gear_change(const ui *u, const page_facts *f, int hero, int item, int y) {
    const client_state *state = f->state;
    const sheet_message *now = &state->sheets[hero];
    sheet_message then = *now;
    gear_slot slot = (gear_slot)state->items[item].figures.class;
    then.gear[slot] = item;
    SDL_Rect area = {TEXT_X, y, RIGHT - TEXT_X, 3 * (LINE - 1)};
    const style faint = {COLOUR_FAINT, FONT_SMALL, .max_width = area.w};
    if (!roster_can_wear(state, hero, item) || now->gear[slot] == item) {
        ui_write(u, now->gear[slot] == item ? tr(u, "Wears one") : tr(u, "Cannot wear it"), TEXT_X, y + 6, faint);
        return;
    }
    int below = figures_draw_changes(u, state, now, &then, area);
    if (below == y) ui_write(u, tr(u, "No change"), TEXT_X, y, faint);
    int last_line = y + 2 * (LINE - 1);
    if (below <= last_line && now->gear[slot] != NO_ITEM)
        ui_write(u, ui_heading(u, state->items[now->gear[slot]].label).words, TEXT_X, last_line, faint);
}

static void draw_experience(const ui *u, const page_facts *f, int hero, int y) {
    ui_write(u, tr(u, "XP to spend"), TEXT_X, y, (style){COLOUR_LABEL, FONT_SMALL});
    ui_write(u, number_words("", f->state->sheets[hero].unspent_xp, "").words, TEXT_X, y + LINE - 1,
             (style){.size = FONT_SMALL});
    draw_standing(u, f, hero, y + 2 * LINE - 2);
}

static void draw_card(const ui *u, const page_facts *f, const hero_cards *cards, int hero, int y) {
    const client_state *state = f->state;
    bool is_chosen = hero == cards->chosen || cards->points_all;
    bool is_out = cards->shows == CARDS_GEAR ? !roster_can_wear(state, hero, cards->item) : !page_seat_of(f, hero);
    skin_window(u, (SDL_Rect){SCREEN_MARGIN, y, CARDS_WIDTH, CARD_HEIGHT});
    if (is_chosen)
        skin_fill(u, (SDL_Rect){SCREEN_MARGIN + 5, y + 5, CARDS_WIDTH - 10, CARD_HEIGHT - 10}, COLOUR_BAR,
                  cards->has_pointer ? 170 : 90);
    sprite_draw(&(pose){sprites_get(u->sprites, state->heroes[hero].sprite), is_chosen ? "walk" : "stand", FACING_DOWN,
                        u->now_ms, .fade = is_out && !is_chosen ? 120 : 0},
                (SDL_Point){SCREEN_MARGIN + 35, y + CARD_HEIGHT - 8});
    phrase level = ui_amount(u, MESSAGE_ID("Lv {1}"), rules_level(state->sheets[hero].xp));
    ui_write(u, level.words, RIGHT, y + 4, (style){COLOUR_LABEL, FONT_SMALL, ALIGN_RIGHT});
    layout_name(u, hero_name(u, state, hero).words, TEXT_X, y + 4,
                (style){is_chosen ? COLOUR_CHOSEN : COLOUR_GOLD,
                        .max_width = RIGHT - TEXT_X - ui_width(u, level.words, FONT_SMALL) - 4});
    if (cards->shows == CARDS_VITALS) draw_vitals(u, f, hero, y + 18);
    if (cards->shows == CARDS_GEAR) draw_gear_change(u, f, hero, cards->item, y + 18);
    if (cards->shows == CARDS_EXPERIENCE) draw_experience(u, f, hero, y + 18);
    if (is_chosen && cards->has_pointer) skin_icon(u, ICON_HAND_RIGHT, 1, y + 26);
}

void hero_cards_draw(const ui *u, const page_facts *f, hero_cards cards) {
    int order[MAX_HEROES];
    int count = roster_in_order(f->state, order);
    int shown = min_int(count, CARDS_SHOWN);
    int first = 0;
    for (int row = 0; row < count; row++)
        if (order[row] == cards.chosen) first = clamp_int(row - shown / 2, 0, count - shown);
    for (int row = 0; row < shown; row++)
        draw_card(u, f, &cards, order[first + row], BODY_Y + row * (CARD_HEIGHT + GUTTER));
    skin_scroll_marks(u, (SDL_Rect){SCREEN_MARGIN, BODY_Y - 2, CARDS_WIDTH, BODY_HEIGHT + 4}, first > 0,
                      first + shown < count);
}

hero_cards hero_cards_for_item(const page_facts *f, int item) {
    bool is_gear = item != NO_ITEM && item_class_is_worn(f->state->items[item].figures.class);
    return (hero_cards){NO_HERO, .shows = is_gear ? CARDS_GEAR : CARDS_VITALS, .item = item};
}

void hero_portrait_draw(const ui *u, const hero_entry *hero, SDL_Point top_left) {
    portrait_draw(u, sprites_get(u->sprites, hero->portrait[0] ? hero->portrait : hero->sprite), top_left);
}

void hero_face_draw(const ui *u, const hero_entry *hero, SDL_Point top_left, bool is_dim) {
    SDL_Rect frame = {top_left.x, top_left.y, FACE_WIDTH + 2, FACE_HEIGHT + 2};
    skin_fill(u, frame, COLOUR_INK, OPAQUE);
    sprite_draw_face(sprites_get(u->sprites, hero->sprite), (SDL_Point){frame.x + 1, frame.y + 1});
    if (is_dim) skin_fill(u, frame, COLOUR_INK, 190);
}
