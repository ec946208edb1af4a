// options_page.c: one row for each option. Left and right change it; confirm goes round its values.
#include "client/menu/options_page.h"

#include "client/core/roster.h"
#include "client/menu/layout.h"
#include "client/menu/words.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

typedef enum {
    ROW_LEVEL,
    ROW_SWITCH,
    ROW_SCALE,
    ROW_LANGUAGE,
    ROW_CONTROLS,
    ROW_MODE,
    ROW_SPEED,
    ROW_STORY,
    ROW_FOLLOWERS
} row_kind;

typedef struct {
    row_kind kind;
    option option;
    const char *label, *about; // Message ids.
} option_row;

static const option_row rows[] = {
    {ROW_LEVEL, OPTION_MUSIC, MESSAGE_ID("Music"), MESSAGE_ID("How loud the music is.")},
    {ROW_LEVEL, OPTION_SOUNDS, MESSAGE_ID("Sounds"), MESSAGE_ID("How loud everything else is.")},
    {ROW_LEVEL, OPTION_TEXT_SPEED, MESSAGE_ID("Text speed"), MESSAGE_ID("How fast people's words appear.")},
    {ROW_LANGUAGE, 0, MESSAGE_ID("Language"), MESSAGE_ID("Each player in a party reads their own.")},
    {ROW_SWITCH, OPTION_FULLSCREEN, MESSAGE_ID("Fullscreen"), MESSAGE_ID("F11 does the same, at any time.")},
    {ROW_SCALE, OPTION_SCALE, MESSAGE_ID("Window size"), MESSAGE_ID("Never more than your screen has room for.")},
    {ROW_SWITCH, OPTION_REDUCED_FLASHING, MESSAGE_ID("Reduced flashing"),
     MESSAGE_ID("Calms the flashes and shaking of battles.")},
    {ROW_SWITCH, OPTION_AUTO_ACCEPT, MESSAGE_ID("Accept combos"),
     MESSAGE_ID("Join friends' dual and triple techs without being asked.")},
    {ROW_CONTROLS, 0, MESSAGE_ID("Keys and buttons"), MESSAGE_ID("For the keyboard and the gamepad alike.")},
    {ROW_MODE, 0, MESSAGE_ID("Your wish"),
     MESSAGE_ID("In Wait mode, gauges stop while you choose a tech or an item. It takes everyone's wish.")},
    {ROW_SPEED, 0, MESSAGE_ID("Battle speed"), MESSAGE_ID("How fast everyone's gauges fill.")},
    {ROW_STORY, 0, MESSAGE_ID("Story text"),
     MESSAGE_ID("It waits for everyone, or goes on 8 seconds after the first of you has confirmed.")},
    {ROW_FOLLOWERS, 0, MESSAGE_ID("Followers"),
     MESSAGE_ID("In battle, heroes that nobody holds take the leader's commands or play by themselves.")},
};

enum { OWN_ROWS = 9, LISTEN_MS = 5000 };

static bool wishes_to_wait(const page_facts *f, int member) { return f->view->party.wait_wishes >> member & 1; }

// A `step` of 0 is confirm.
static int stepped(int value, int step, int low, int high) {
    if (step == 0 || high - low == 1) return value == high ? low : value + 1;
    return clamp_int(value + step, low, high);
}

static page_reaction change_own(const page_facts *f, option which, int step) {
    const option_kind *kind = option_kind_of(which);
    page_reaction changed = {SOUND_CURSOR, DEED_OPTIONS, .options = *f->options};
    option_set(&changed.options, which, stepped(option_get(f->options, which), step, kind->low, kind->high));
    return changed;
}

static page_reaction change(options_page *page, const page_facts *f, int step, bool from_pad) {
    switch (rows[page->row].kind) {
    case ROW_LANGUAGE: return (page_reaction){SOUND_CURSOR, DEED_LANGUAGE};
    case ROW_CONTROLS:
        page->shows_controls = step == 0;
        page->controls = (controls_page){.on_pad = from_pad};
        return (page_reaction){step == 0 ? SOUND_PAGE : SOUND_NONE};
    case ROW_MODE: return react_with_request(REQUEST_WAIT_MODE, !wishes_to_wait(f, f->state->joined.member));
    case ROW_SPEED:
        return react_with_request(REQUEST_BATTLE_SPEED, stepped(f->view->party.battle_speed, step, 1, BATTLE_SPEEDS));
    case ROW_STORY: return react_with_request(REQUEST_WAIT_FOR_ALL, !f->view->party.waits_for_all);
    case ROW_FOLLOWERS:
        if (f->view->party.leader != f->state->joined.member)
            return react_with_refusal(MESSAGE_ID("That is for the party's leader to choose."));
        return react_with_request(REQUEST_AUTO, !f->view->party.auto_followers);
    default: return change_own(f, rows[page->row].option, step);
    }
}

page_reaction options_page_press(options_page *page, const page_facts *f, const press *p) {
    if (page->shows_controls) {
        page_reaction done = controls_page_press(&page->controls, f, p);
        page->shows_controls = done.deed != DEED_LEAVE;
        return page->shows_controls ? done : (page_reaction){SOUND_CANCEL};
    }
    if (press_backs_out(p)) return (page_reaction){SOUND_CANCEL, DEED_LEAVE};
    bool slides = rows[page->row].kind == ROW_LEVEL || rows[page->row].kind == ROW_SPEED;
    if ((press_sideways(p) && (slides || !p->repeats)) || press_is(p, ACTION_CONFIRM))
        return change(page, f, press_sideways(p), p->from_pad);
    return react_to_move(&page->row, f->view ? COUNT_OF(rows) : OWN_ROWS, p);
}

void options_page_follow(options_page *page, const ui *u) {
    bool *is_listening = &page->controls.is_listening;
    if (*is_listening && !page->gives_up_ms) page->gives_up_ms = u->now_ms + LISTEN_MS;
    *is_listening &= u->now_ms < page->gives_up_ms;
    if (!*is_listening) page->gives_up_ms = 0;
    input_listen(u->input, *is_listening);
}

caption options_page_caption(const options_page *page, const ui *u, const page_facts *f) {
    if (page->shows_controls) return controls_page_caption(&page->controls, u, f);
    return caption_of(tr(u, rows[page->row].label), tr(u, rows[page->row].about));
}

enum { WINDOW_WIDTH = (BODY_WIDTH - GUTTER) / 2, VALUE_WIDTH = 92, STEP = 25, FIRST_Y = BODY_Y + 34 };

static void draw_level(const ui *u, int value, int high, SDL_Point centre) {
    int pitch = (VALUE_WIDTH - 2) / high;
    for (int i = 0; i < high; i++) {
        int height = 5 + 7 * (i + 1) / high;
        SDL_Rect bar = {centre.x - high * pitch / 2 + i * pitch + 1, centre.y + 14 - height, pitch - 2, height};
        skin_fill(u, (SDL_Rect){bar.x + 1, bar.y + 1, bar.w, bar.h}, COLOUR_INK, OPAQUE);
        skin_fill(u, bar, i < value ? COLOUR_GOLD : COLOUR_INK, OPAQUE);
        if (i < value) skin_fill(u, (SDL_Rect){bar.x, bar.y, bar.w, 1}, COLOUR_CHOSEN, OPAQUE);
    }
}

static const char *mode_label(const ui *u, bool waits) { return waits ? tr(u, "Wait") : tr(u, "Active"); }

static void draw_words(const ui *u, const char *words, SDL_Point centre) {
    ui_write(u, words, centre.x, centre.y, (style){COLOUR_KEYWORD, .align = ALIGN_CENTRE, .max_width = VALUE_WIDTH});
}

static void draw_own_value(const ui *u, const page_facts *f, const option_row *row, SDL_Point at) {
    int value = option_get(f->options, row->option);
    switch (row->kind) {
    case ROW_LEVEL: draw_level(u, value, option_kind_of(row->option)->high, at); break;
    case ROW_SWITCH: draw_words(u, value ? tr(u, "Yes") : tr(u, "No"), at); break;
    case ROW_SCALE: draw_words(u, ui_amount(u, MESSAGE_ID("×{1}"), value).words, at); break;
    case ROW_LANGUAGE: draw_words(u, tr(u, "English"), at); break; // Each catalogue gives its own language's name.
    default: skin_keycap(u, tr(u, input_prompt(u->input, ACTION_CONFIRM)), at.x, at.y, VALUE_WIDTH); break;
    }
}

static void draw_party_value(const ui *u, const page_facts *f, const option_row *row, SDL_Point at) {
    const party_view *party = &f->view->party;
    switch (row->kind) {
    case ROW_MODE: draw_words(u, mode_label(u, wishes_to_wait(f, f->state->joined.member)), at); break;
    case ROW_SPEED: draw_level(u, party->battle_speed, BATTLE_SPEEDS, at); break;
    case ROW_STORY: draw_words(u, party->waits_for_all ? tr(u, "Wait for all") : tr(u, "Wait 8 s"), at); break;
    default: draw_words(u, party->auto_followers ? tr(u, "On auto") : tr(u, "Commanded"), at); break;
    }
}

// All but its value, for which it returns the place.
static SDL_Point draw_row(const ui *u, int index, int window_x, int cursor) {
    int x = window_x + 30;
    int y = FIRST_Y + (index < OWN_ROWS ? index : index - OWN_ROWS) * STEP;
    SDL_Point value = {window_x + WINDOW_WIDTH - 22 - VALUE_WIDTH / 2, y};
    if (index == cursor) skin_cursor(u, x, y, WINDOW_WIDTH - 38);
    ui_write(u, tr(u, rows[index].label), x, y,
             (style){index == cursor ? COLOUR_CHOSEN : COLOUR_CREAM, .max_width = WINDOW_WIDTH - VALUE_WIDTH - 62});
    if (index == cursor && rows[index].kind != ROW_CONTROLS) {
        skin_badge(u, BADGE_LEFT, value.x - VALUE_WIDTH / 2 - 14, y + 1);
        skin_badge(u, BADGE_RIGHT, value.x + VALUE_WIDTH / 2 - 2, y + 1);
    }
    return value;
}

static void draw_window(const ui *u, int x, const char *title) {
    skin_window(u, (SDL_Rect){x, BODY_Y, WINDOW_WIDTH, BODY_HEIGHT});
    ui_write(u, title, x + PADDING, BODY_Y + 7, (style){COLOUR_GOLD});
    layout_rule(u, x + PADDING, BODY_Y + 26, WINDOW_WIDTH - 2 * PADDING);
}

static void draw_wishes(const ui *u, const page_facts *f, int x) {
    int y = FIRST_Y + (COUNT_OF(rows) - OWN_ROWS) * STEP + 2;
    int right = x + WINDOW_WIDTH - 22 - VALUE_WIDTH / 2;
    layout_rule(u, x + PADDING, y, WINDOW_WIDTH - 2 * PADDING);
    ui_write(u, tr(u, "Battle mode"), x + PADDING, y += 7, (style){COLOUR_GOLD});
    ui_write(u, mode_label(u, f->view->party.wait_mode), right, y, (style){COLOUR_GOLD, .align = ALIGN_CENTRE});
    for (const seat_view *seat = f->view->seats; seat < f->view->seats + PARTY_SEATS; seat++) {
        if (!seat->taken || seat->member < 0) continue;
        ui_write(u, ui_format_with(u, MESSAGE_ID("{1} wishes"), seat->player).words, x + 30, y += ROW_HEIGHT + 2,
                 (style){.size = FONT_SMALL, .max_width = WINDOW_WIDTH - VALUE_WIDTH - 42});
        ui_write(u, mode_label(u, wishes_to_wait(f, seat->member)), right, y,
                 (style){COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE});
    }
}

void options_page_draw(const options_page *page, const ui *u, const page_facts *f, bool is_entered) {
    enum { PARTY_X = SCREEN_MARGIN + WINDOW_WIDTH + GUTTER };
    if (page->shows_controls) {
        controls_page_draw(&page->controls, u, f, is_entered);
        return;
    }
    int cursor = is_entered ? page->row : -1;
    int own_x = f->view ? SCREEN_MARGIN : (SCREEN_WIDTH - WINDOW_WIDTH) / 2;
    draw_window(u, own_x, tr(u, "For you"));
    for (int i = 0; i < OWN_ROWS; i++) draw_own_value(u, f, &rows[i], draw_row(u, i, own_x, cursor));
    if (!f->view) return;
    draw_window(u, PARTY_X, tr(u, "For the whole party"));
    for (int i = OWN_ROWS; i < COUNT_OF(rows); i++) draw_party_value(u, f, &rows[i], draw_row(u, i, PARTY_X, cursor));
    draw_wishes(u, f, PARTY_X);
}
