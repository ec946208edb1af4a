// equip_page.c: a hero, then a slot, then a piece.
#include "client/menu/equip_page.h"

#include "client/core/roster.h"
#include "client/menu/details.h"
#include "client/menu/figures.h"
#include "client/menu/hero_cards.h"
#include "client/menu/words.h"
#include "client/ui/portrait.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

typedef struct {
    int count;
    int32_t all[BAG_MAX_STACKS + 1];
} pieces;

static pieces pieces_for(const equip_page *page, const client_state *state) {
    pieces found = {0};
    for (const bag_stack *stack = state->bag.stacks; stack < END_OF(state->bag.stacks, state->bag.count); stack++)
        if ((int)state->items[stack->item].figures.class == page->slot &&
            roster_can_wear(state, page->hero, stack->item))
            found.all[found.count++] = stack->item;
    found.all[found.count++] = NO_ITEM;
    return found;
}

static int slot_rows(const equip_page *page, const page_facts *f) { return GEAR_SLOTS + page_may_shape(f, page->hero); }

// Friends change the bag and the heroes at any time.
static equip_page settled(equip_page page, const page_facts *f) {
    page.hero = page_recruit(f, page.hero);
    page.slot = min_int(page.slot, slot_rows(&page, f) - 1);
    page.piece = min_int(page.piece, pieces_for(&page, f->state).count - 1);
    return page;
}

static page_reaction press_slot(equip_page *page, const page_facts *f, const press *p) {
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->slot, slot_rows(page, f), p);
    if (page->slot == GEAR_SLOTS) return (page_reaction){SOUND_CONFIRM, DEED_SHAPE, .task.hero = page->hero};
    if (pieces_for(page, f->state).count == 1 && f->state->sheets[page->hero].gear[page->slot] == NO_ITEM)
        return react_with_refusal(MESSAGE_ID("The bag holds nothing of that kind for this hero."));
    page->step = EQUIP_PIECE;
    page->piece = 0;
    return (page_reaction){SOUND_CONFIRM};
}

static page_reaction press_piece(equip_page *page, const page_facts *f, const press *p) {
    pieces offered = pieces_for(page, f->state);
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->piece, offered.count, p);
    int32_t item = offered.all[page->piece];
    page->step = EQUIP_SLOT;
    if (item == f->state->sheets[page->hero].gear[page->slot]) return (page_reaction){SOUND_CONFIRM};
    return react_with_task(item == NO_ITEM ? (task_message){TASK_UNEQUIP, page->hero, page->slot}
                                           : (task_message){TASK_EQUIP, page->hero, item});
}

page_reaction equip_page_press(equip_page *page, const page_facts *f, const press *p) {
    *page = settled(*page, f);
    if (press_backs_out(p)) {
        if (page->step == EQUIP_HERO) return (page_reaction){SOUND_CANCEL, DEED_LEAVE};
        page->step--;
        return (page_reaction){SOUND_CANCEL};
    }
    if (page->step == EQUIP_PIECE) return press_piece(page, f, p);
    if (page->step == EQUIP_SLOT) return press_slot(page, f, p);
    if (!press_is(p, ACTION_CONFIRM)) return react_to_hero_move(&page->hero, f, p);
    if (page_why_not_mine(f, page->hero)) return react_with_refusal(page_why_not_mine(f, page->hero));
    page->step = EQUIP_SLOT;
    return (page_reaction){SOUND_CONFIRM};
}

static phrase name_of(const ui *u, const client_state *state, int32_t item, const char *none) {
    return ui_heading(u, item == NO_ITEM ? none : state->items[item].label);
}

caption equip_page_caption(const equip_page *page, const ui *u, const page_facts *f) {
    equip_page now = settled(*page, f);
    const client_state *state = f->state;
    if (now.step == EQUIP_HERO)
        return caption_of(hero_name(u, state, now.hero).words, tr(u, "Choose the hero to equip."));
    if (now.slot == GEAR_SLOTS)
        return caption_of(tr(u, "Rename and roll"), tr(u, "You took this hero first: make it your own."));
    int32_t item =
        now.step == EQUIP_PIECE ? pieces_for(&now, state).all[now.piece] : state->sheets[now.hero].gear[now.slot];
    text about = text_of(item == NO_ITEM ? "" : state->items[item].about);
    const char *none = now.step == EQUIP_PIECE ? MESSAGE_ID("Nothing") : item_class_label((item_class)now.slot);
    return (caption){name_of(u, state, item, none), ui_format(u, &about)};
}

static void draw_gear(const equip_page *page, const ui *u, const page_facts *f, const sheet_message *sheet) {
    enum { HEIGHT = BODY_HEIGHT - FIGURES_HEIGHT - GUTTER, PORTRAIT_ROOM = 100 };
    skin_window(u, (SDL_Rect){MAIN_X, BODY_Y, MAIN_WIDTH, HEIGHT});
    hero_portrait_draw(u, &f->state->heroes[page->hero], (SDL_Point){MAIN_X + 24, BODY_Y + 16});
    ui_write(u, profession_name(u, f->state, page->hero, sheet->profession).words, MAIN_X + 24 + PORTRAIT_FRAME / 2,
             BODY_Y + HEIGHT - 29, (style){COLOUR_GOLD, FONT_SMALL, ALIGN_CENTRE});
    list_window rows = {{MAIN_X + PORTRAIT_ROOM, BODY_Y - 1, MAIN_WIDTH - PORTRAIT_ROOM},
                        page->step == EQUIP_SLOT ? page->slot : -1};
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        layout_row(u, &rows, slot,
                   (list_row){name_of(u, f->state, sheet->gear[slot], MESSAGE_ID("Nothing")).words,
                              tr(u, item_class_label((item_class)slot)), badge_of_class((item_class)slot),
                              sheet->gear[slot] == NO_ITEM, page->step == EQUIP_PIECE && slot == page->slot});
    if (page_may_shape(f, page->hero))
        layout_row(u, &rows, GEAR_SLOTS, (list_row){tr(u, "Rename and roll"), .badge = BADGE_DIE});
}

static void draw_pieces(const equip_page *page, const ui *u, const client_state *state, const pieces *offered) {
    list_window l =
        layout_list(u, (SDL_Rect){SCREEN_MARGIN, BODY_Y, CARDS_WIDTH, BODY_HEIGHT}, offered->count, page->piece);
    for (int i = l.first; i < l.end; i++)
        layout_row(u, &l, i, (list_row){name_of(u, state, offered->all[i], MESSAGE_ID("Nothing")).words});
}

void equip_page_draw(const equip_page *page, const ui *u, const page_facts *f, bool is_entered) {
    equip_page now = settled(*page, f);
    const sheet_message *sheet = &f->state->sheets[now.hero];
    sheet_message tried = *sheet;
    if (now.step == EQUIP_PIECE) {
        pieces offered = pieces_for(&now, f->state);
        tried.gear[now.slot] = offered.all[now.piece];
        draw_pieces(&now, u, f->state, &offered);
    } else {
        hero_cards_draw(u, f, (hero_cards){now.hero, is_entered && now.step == EQUIP_HERO});
    }
    draw_gear(&now, u, f, sheet);
    figures_draw(u, f->state, sheet, &tried);
}
