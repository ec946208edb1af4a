// rail.c: moves along the rail, and hands presses and drawing to the page.
#include "client/menu/rail.h"

static const struct {
    const char *label, *about; // Message ids.
} pages[RAIL_PAGES] = {
    [EMBLEM_EQUIP] = {MESSAGE_ID("Equip"), MESSAGE_ID("Characteristics, skills and gear")},
    [EMBLEM_ITEMS] = {MESSAGE_ID("Items"), MESSAGE_ID("What the party carries")},
    [EMBLEM_TECHS] = {MESSAGE_ID("Techs"), MESSAGE_ID("Techs, combos and healing")},
    [EMBLEM_OPTIONS] = {MESSAGE_ID("Options"), MESSAGE_ID("Yours, and the party's")},
    [EMBLEM_CHANGE] = {MESSAGE_ID("Change"), MESSAGE_ID("Who fights, and who plays whom")},
    [EMBLEM_SAVE] = {MESSAGE_ID("Save"), MESSAGE_ID("Save on a save point, load anywhere")},
};

rail rail_opened(const page_facts *f) {
    int own = page_own_hero(f);
    return (rail){true, .equip.hero = own, .items.hero = own, .techs = {.hero = own, .target = own},
                  .change.hero = own};
}

static page_reaction press_page(rail *r, const page_facts *f, const press *p) {
    switch (r->page) {
    case EMBLEM_EQUIP: return equip_page_press(&r->equip, f, p);
    case EMBLEM_ITEMS: return items_page_press(&r->items, f, p);
    case EMBLEM_TECHS: return techs_page_press(&r->techs, f, p);
    case EMBLEM_OPTIONS: return options_page_press(&r->options, f, p);
    case EMBLEM_CHANGE: return change_page_press(&r->change, f, p);
    default: return save_page_press(&r->save, f, p);
    }
}

page_reaction rail_press(rail *r, const page_facts *f, const press *p) {
    if (press_is(p, ACTION_MENU) || (!r->is_entered && press_backs_out(p))) {
        r->open = false;
        return (page_reaction){SOUND_CANCEL};
    }
    if (!r->is_entered) {
        r->page = (emblem)(((int)r->page + press_sideways(p) + RAIL_PAGES) % RAIL_PAGES);
        r->is_entered = press_is(p, ACTION_CONFIRM);
        return (page_reaction){r->is_entered ? SOUND_CONFIRM : press_sideways(p) ? SOUND_PAGE : SOUND_NONE};
    }
    page_reaction done = press_page(r, f, p);
    bool goes_to_dialog =
        done.deed == DEED_REQUEST && (done.request.kind == REQUEST_LOAD || done.request.kind == REQUEST_BELONGINGS);
    r->is_entered = done.deed != DEED_LEAVE;
    r->open = !goes_to_dialog && (r->is_entered || !r->is_direct);
    return done;
}

caption rail_caption(const rail *r, const ui *u, const page_facts *f) {
    if (!r->is_entered) return caption_of(tr(u, pages[r->page].label), tr(u, pages[r->page].about));
    switch (r->page) {
    case EMBLEM_EQUIP: return equip_page_caption(&r->equip, u, f);
    case EMBLEM_ITEMS: return items_page_caption(&r->items, u, f);
    case EMBLEM_TECHS: return techs_page_caption(&r->techs, u, f);
    case EMBLEM_OPTIONS: return options_page_caption(&r->options, u, f);
    case EMBLEM_CHANGE: return change_page_caption(&r->change, u, f);
    default: return save_page_caption(&r->save, u, f);
    }
}

static void draw_page(const rail *r, const ui *u, const page_facts *f) {
    switch (r->page) {
    case EMBLEM_EQUIP: equip_page_draw(&r->equip, u, f, r->is_entered); break;
    case EMBLEM_ITEMS: items_page_draw(&r->items, u, f, r->is_entered); break;
    case EMBLEM_TECHS: techs_page_draw(&r->techs, u, f, r->is_entered); break;
    case EMBLEM_OPTIONS: options_page_draw(&r->options, u, f, r->is_entered); break;
    case EMBLEM_CHANGE: change_page_draw(&r->change, u, f, r->is_entered); break;
    default: save_page_draw(&r->save, u, f, r->is_entered); break;
    }
}

static void draw_rail(const rail *r, const ui *u, const page_facts *f) {
    enum {
        FIRST_X = SCREEN_MARGIN + 6 + EMBLEM_ROOM / 2,
        LENGTH = (RAIL_PAGES - 1) * EMBLEM_ROOM,
        RAIL_Y = HEADER_Y + 18
    };
    skin_window(u, (SDL_Rect){SCREEN_MARGIN, HEADER_Y, HEADER_WIDTH, HEADER_HEIGHT});
    int chosen_x = FIRST_X + (int)r->page * EMBLEM_ROOM;
    skin_fill(u, (SDL_Rect){chosen_x - EMBLEM_ROOM / 2, HEADER_Y + 6, EMBLEM_ROOM, HEADER_HEIGHT - 11}, COLOUR_BAR,
              OPAQUE);
    skin_fill(u, (SDL_Rect){FIRST_X, RAIL_Y, LENGTH, 3}, COLOUR_INK, OPAQUE);
    skin_fill(u, (SDL_Rect){FIRST_X, RAIL_Y, LENGTH, 2}, COLOUR_BRASS, OPAQUE);
    skin_fill(u, (SDL_Rect){FIRST_X, RAIL_Y, LENGTH, 1}, COLOUR_WARNING, OPAQUE);
    for (emblem page = 0; page < (emblem)RAIL_PAGES; page++) {
        int x = FIRST_X + (int)page * EMBLEM_ROOM;
        bool is_off = page == EMBLEM_SAVE && !f->view->at_save_point;
        colour ink = is_off ? COLOUR_FAINT : page == r->page ? COLOUR_CHOSEN : COLOUR_CREAM;
        layout_emblem(u, page, is_off ? EMBLEM_DIM : EMBLEM_LIT,
                      (SDL_Point){x, HEADER_Y + 5 - (page == r->page && ui_blink(u))});
        ui_write(u, tr(u, pages[page].label), x, HEADER_Y + 29, (style){ink, FONT_SMALL, ALIGN_CENTRE});
    }
    skin_icon(u, ICON_HAND_RIGHT, chosen_x - 37, RAIL_Y - 5);
}

void rail_draw(const rail *r, const ui *u, const page_facts *f, const remark *latest) {
    caption pointed = rail_caption(r, u, f);
    if (r->is_entered)
        layout_header(u, r->page, tr(u, pages[r->page].label), &pointed, latest);
    else
        draw_rail(r, u, f);
    draw_page(r, u, f);
    layout_keys(u, r->is_entered ? ui_prompt(u, MESSAGE_ID("*{1}* close"), ACTION_MENU).words : pointed.about.words);
}
