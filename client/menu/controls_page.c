// controls_page.c: picks an action and a device, then takes the next key or button.
#include "client/menu/controls_page.h"

#include "client/menu/layout.h"

static const char *const labels[ACTIONS + 1] = {
    [ACTION_UP] = MESSAGE_ID("Go up"),
    [ACTION_LEFT] = MESSAGE_ID("Go left"),
    [ACTION_DOWN] = MESSAGE_ID("Go down"),
    [ACTION_RIGHT] = MESSAGE_ID("Go right"),
    [ACTION_RUN] = MESSAGE_ID("Run, while held"),
    [ACTION_CONFIRM] = MESSAGE_ID("Confirm, talk, examine"),
    [ACTION_CANCEL] = MESSAGE_ID("Cancel, go back"),
    [ACTION_MENU] = MESSAGE_ID("Menu"),
    [ACTION_PANEL] = MESSAGE_ID("Party panel"),
    [ACTION_CHAT] = MESSAGE_ID("Chat"),
    [ACTION_PING] = MESSAGE_ID("Ping a spot"),
    [ACTIONS] = MESSAGE_ID("Restore the defaults"),
};

static page_reaction keep(const page_facts *f, bindings controls) {
    page_reaction kept = {SOUND_CONFIRM, DEED_OPTIONS, .options = *f->options};
    option_set_controls(&kept.options, controls);
    return kept;
}

// Escape, or anything on the other device, leaves the control as it was.
static page_reaction hear(controls_page *page, const page_facts *f, const press *p) {
    if (!p->is_heard) return (page_reaction){0};
    page->is_listening = false;
    bool gives_up = !p->from_pad && p->control == SDLK_ESCAPE && page->row != ACTION_PANEL;
    if (gives_up || p->from_pad != page->on_pad) return (page_reaction){SOUND_CANCEL};
    bindings controls = option_controls(f->options);
    if (bindings_rebind(&controls, page->row, page->on_pad, p->control)) return keep(f, controls);
    return react_with_refusal(MESSAGE_ID("Another action cannot do without that one."));
}

page_reaction controls_page_press(controls_page *page, const page_facts *f, const press *p) {
    if (page->is_listening) return hear(page, f, p);
    if (press_backs_out(p)) return (page_reaction){SOUND_CANCEL, DEED_LEAVE};
    if (press_sideways(p)) {
        page->on_pad = !page->on_pad;
        return (page_reaction){SOUND_CURSOR};
    }
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->row, ACTIONS + 1, p);
    if (page->row == ACTIONS) return keep(f, bindings_default());
    page->is_listening = true;
    return (page_reaction){SOUND_WINDOW};
}

caption controls_page_caption(const controls_page *page, const ui *u, const page_facts *f) {
    (void)f;
    const char *about = tr(u, "Choose a key or a button to change.");
    if (page->row == ACTIONS) about = tr(u, "For the keyboard and the gamepad alike.");
    if (page->is_listening) about = page->on_pad ? tr(u, "Press the new button.") : tr(u, "Press the new key.");
    return caption_of(tr(u, labels[page->row]), about);
}

enum {
    CELL_WIDTH = 120,
    KEY_X = 310,
    SPARE_X = KEY_X + CELL_WIDTH,
    PAD_X = SPARE_X + CELL_WIDTH,
    FIRST_Y = BODY_Y + 28,
    STEP = 19
};

static void draw_cell(const controls_page *page, const ui *u, const bindings *controls, action a, bool on_pad) {
    int x = on_pad ? PAD_X : KEY_X;
    int y = FIRST_Y + (int)a * STEP;
    bool is_chosen = page->row == (int)a && page->on_pad == on_pad;
    if (is_chosen) skin_cursor(u, x - CELL_WIDTH / 2 + 16, y, CELL_WIDTH - 26);
    const char *label = tr(u, bindings_label(controls, a, on_pad));
    if (is_chosen && page->is_listening) label = ui_blink(u) ? "?" : "";
    if (*label) skin_keycap(u, label, x, y, CELL_WIDTH - 34);
}

void controls_page_draw(const controls_page *page, const ui *u, const page_facts *f, bool is_entered) {
    enum { X = SCREEN_MARGIN + 30 };
    const style heading = {COLOUR_GOLD, .align = ALIGN_CENTRE};
    bindings controls = option_controls(f->options);
    skin_window(u, (SDL_Rect){SCREEN_MARGIN, BODY_Y, BODY_WIDTH, BODY_HEIGHT});
    ui_write(u, tr(u, "Keyboard"), KEY_X, BODY_Y + 7, heading);
    ui_write(u, tr(u, "Also"), SPARE_X, BODY_Y + 7, heading);
    ui_write(u, tr(u, "Gamepad"), PAD_X, BODY_Y + 7, heading);
    layout_rule(u, SCREEN_MARGIN + PADDING, BODY_Y + 25, BODY_WIDTH - 2 * PADDING);
    for (int row = 0; row <= ACTIONS; row++) {
        int y = FIRST_Y + row * STEP;
        bool is_chosen = is_entered && row == page->row;
        if (is_chosen && row == ACTIONS) skin_cursor(u, X, y + 2, KEY_X - X);
        ui_write(u, tr(u, labels[row]), X, y + (row == ACTIONS ? 2 : 0),
                 (style){is_chosen ? COLOUR_CHOSEN : COLOUR_CREAM});
        if (row == ACTIONS) break;
        draw_cell(page, u, &controls, row, false);
        draw_cell(page, u, &controls, row, true);
        ui_write(u, tr(u, bindings_spare_label(&controls, row)), SPARE_X, y,
                 (style){COLOUR_FAINT, FONT_SMALL, ALIGN_CENTRE});
    }
}
