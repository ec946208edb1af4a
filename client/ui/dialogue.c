// dialogue.c: pages, typing and choices.
#include "client/ui/dialogue.h"

#include "client/ui/menu.h"
#include "client/ui/player_options.h"
#include "client/ui/portrait.h"
#include "shared/base/number.h"

enum {
    PAGE_LINES = 2,
    TEXT_WIDTH = 360,
    OPENING_MS = 130,
    CHARACTERS_PER_BLIP = 4,
    SMALLEST_HEIGHT = 12,
    PICTURE_BORDER = 5,
    ABOVE_TAB = 282,
    FOCUS_ROOM = 40,           // For the hero and what they face.
    WAIT_SHOWS_AFTER_MS = 300, // Alone, or last to answer, one waits only for the server.
};

static const SDL_Rect window = {120, 302, 400, 52};

bool dialogue_is_open(const dialogue *d) { return d->said.serial != 0; }

static int first_line(const dialogue *d) { return d->page * PAGE_LINES; }
static int end_line(const dialogue *d) { return min_int(first_line(d) + PAGE_LINES, d->line_count); }
static bool on_last_page(const dialogue *d) { return end_line(d) == d->line_count; }

static int page_length(const dialogue *d) {
    int length = 0;
    for (int i = first_line(d); i < end_line(d); i++)
        for (text_line rest = d->lines[i]; rest.size > 0; length++) line_take_letter(&rest);
    return length;
}

static bool page_is_typed(const dialogue *d) { return d->typed >= page_length(d); }

bool dialogue_is_asking(const dialogue *d) {
    return dialogue_is_open(d) && d->said.choice_count > 0 && !d->answered && on_last_page(d) && page_is_typed(d);
}

static phrase speaker_of(const ui *u, const dialog_message *said) {
    return said->speaker_is_renamed ? ui_format_with(u, "{1}", said->speaker) : ui_heading(u, said->speaker);
}

static int ms_per_character(const ui *u) {
    static const int paces[TEXT_SPEEDS] = {50, 30, 18, 9, 1};
    return paces[clamp_int(u->text_speed, 1, TEXT_SPEEDS) - 1];
}

static void begin(dialogue *d, const ui *u, const dialog_message *said) {
    bool stays_open = dialogue_is_open(d) || ui_since_ms(u, d->shut_ms) < OPENING_MS;
    if (!stays_open) {
        d->opened_ms = u->now_ms;
        audio_play(u->audio, SOUND_WINDOW);
    }
    d->said = *said;
    d->words = ui_format(u, &said->words);
    d->page = d->typed = d->cursor = 0;
    d->page_began_ms = u->now_ms + (stays_open ? 0 : OPENING_MS);
    ui_trace(u, "dialog: %s%s%s", said->speaker_is_renamed ? said->speaker : tr(u, said->speaker),
             said->speaker[0] ? ": " : "", d->words.words);
    d->line_count = wrap_pages(d->words.words, TEXT_WIDTH, font_ruler(u->fonts[FONT_BODY]), d->lines,
                               DIALOGUE_MAX_LINES, PAGE_LINES);
    if (said->picture[0]) ui_trace(u, "picture: %s", said->picture);
    if (said->portrait[0]) ui_trace(u, "portrait: %s", said->portrait);
}

static void trace_choices(const dialogue *d, const ui *u) {
    phrase all = {0};
    for (int i = 0; i < d->said.choice_count; i++) {
        phrase_append(&all, i ? " | " : "");
        phrase_append(&all, ui_heading(u, d->said.choices[i]).words);
    }
    ui_trace(u, "choices: %s", all.words);
}

static void type_up_to(dialogue *d, const ui *u, int count) {
    if (count <= d->typed || page_is_typed(d)) return;
    if (count / CHARACTERS_PER_BLIP != d->typed / CHARACTERS_PER_BLIP) audio_play(u->audio, SOUND_TEXT);
    d->typed = count;
    if (page_is_typed(d)) ui_trace(u, "dialog page: %d", d->page + 1);
}

void dialogue_follow(dialogue *d, const ui *u, const client_state *state) {
    if (state->dialog.serial == 0 && dialogue_is_open(d)) {
        d->said.serial = 0;
        d->shut_ms = u->now_ms;
        ui_trace(u, "dialog closed");
    }
    if (state->dialog.serial != d->said.serial) begin(d, u, &state->dialog);
    d->answered = state->dialog_answered;
    if (dialogue_is_open(d) && u->now_ms > d->page_began_ms)
        type_up_to(d, u, ui_since_ms(u, d->page_began_ms) / ms_per_character(u));
    if (dialogue_is_asking(d) && d->asked != d->said.serial) {
        d->asked = d->said.serial;
        trace_choices(d, u);
    }
}

bool dialogue_takes_cancel(const dialogue *d) { return dialogue_is_asking(d) && d->said.cancellable; }

static int answer(dialogue *d, const ui *u, int choice) {
    d->answered = true;
    d->answered_ms = u->now_ms;
    return choice;
}

int dialogue_press(dialogue *d, const ui *u, const press *p) {
    if (dialogue_is_asking(d)) menu_move(u, &d->cursor, d->said.choice_count, p);
    if (dialogue_takes_cancel(d) && press_is(p, ACTION_CANCEL)) {
        audio_play(u->audio, SOUND_CANCEL);
        return answer(d, u, d->said.choice_count - 1);
    }
    if (!press_is(p, ACTION_CONFIRM) || d->answered) return DIALOGUE_NO_ANSWER;
    if (!page_is_typed(d)) {
        type_up_to(d, u, page_length(d));
        return DIALOGUE_NO_ANSWER;
    }
    audio_play(u->audio, dialogue_is_asking(d) ? SOUND_CONFIRM : SOUND_CURSOR);
    if (on_last_page(d)) return answer(d, u, d->cursor);
    d->page++;
    d->typed = 0;
    d->page_began_ms = u->now_ms;
    return DIALOGUE_NO_ANSWER;
}

static void draw_page(const dialogue *d, const ui *u) {
    int left = d->typed;
    for (int i = first_line(d); i < end_line(d); i++) {
        text_line shown = d->lines[i];
        text_line untyped = shown;
        for (; left > 0 && untyped.size > 0; left--) line_take_letter(&untyped);
        shown.size -= untyped.size;
        int y = window.y + 10 + (i - first_line(d)) * LINE_HEIGHT;
        font_draw(u->fonts[FONT_BODY], shown, window.x + 16, y, COLOUR_CREAM);
    }
}

// Centred, unless that would reach past `right`.
static void draw_picture(const dialogue *d, const ui *u, int right) {
    const sprite *picture = sprites_get(u->sprites, d->said.picture);
    if (!picture) return;
    SDL_Rect cell = sprite_bounds(picture);
    SDL_Rect frame = {.w = cell.w + 2 * PICTURE_BORDER, .h = cell.h + 2 * PICTURE_BORDER};
    frame.x = max_int(SCREEN_MARGIN, min_int((SCREEN_WIDTH - frame.w) / 2, right - frame.w));
    frame.y = ABOVE_TAB - frame.h;
    skin_window(u, frame);
    sprite_draw(&(pose){picture, .elapsed_ms = u->now_ms - d->opened_ms},
                (SDL_Point){frame.x + PICTURE_BORDER - cell.x, frame.y + PICTURE_BORDER - cell.y});
}

static SDL_Rect place_choices(const dialogue *d, SDL_Point size, SDL_Point focus) {
    SDL_Rect usual = {max_int(SCREEN_MARGIN, window.x + window.w - 12 - size.x), window.y + 6 - size.y, size.x, size.y};
    SDL_Rect aside = {window.x + 12, d->said.speaker[0] ? ABOVE_TAB - size.y : usual.y, size.x, size.y};
    SDL_Rect kept = {focus.x - FOCUS_ROOM / 2, focus.y - FOCUS_ROOM, FOCUS_ROOM, FOCUS_ROOM};
    bool moves = !d->said.picture[0] && SDL_HasIntersection(&usual, &kept) && !SDL_HasIntersection(&aside, &kept);
    return moves ? aside : usual;
}

// The picture leaves room for the choices before they show, so that it never moves.
static void draw_above(const dialogue *d, const ui *u, SDL_Point focus) {
    phrase labels[DIALOG_MAX_CHOICES];
    menu_item items[DIALOG_MAX_CHOICES] = {0};
    for (int i = 0; i < d->said.choice_count; i++) {
        labels[i] = ui_heading(u, d->said.choices[i]);
        items[i].label = labels[i].words;
    }
    menu choices = {items, d->said.choice_count, d->cursor};
    SDL_Rect area = place_choices(d, menu_size(u, &choices), focus);
    draw_picture(d, u, choices.count ? area.x - 4 : SCREEN_WIDTH);
    if (dialogue_is_asking(d)) menu_draw(u, &choices, area);
}

static void draw_prompt(const dialogue *d, const ui *u) {
    if (dialogue_is_asking(d)) return;
    if (!d->answered && page_is_typed(d))
        skin_icon(u, ICON_MORE, window.x + 380, window.y + 38 + (ui_blink(u) ? 0 : 1));
    else if (d->answered && d->said.shared && ui_since_ms(u, d->answered_ms) > WAIT_SHOWS_AFTER_MS)
        skin_strip(u, tr(u, "Waiting for friends..."), window.x + window.w - 12, window.y - 18,
                   (style){COLOUR_LABEL, FONT_SMALL, ALIGN_RIGHT});
}

void dialogue_draw(const dialogue *d, const ui *u, SDL_Point focus) {
    int open_ms = dialogue_is_open(d) ? ui_since_ms(u, d->opened_ms) : OPENING_MS - ui_since_ms(u, d->shut_ms);
    if (open_ms < 0) return;
    int height = SMALLEST_HEIGHT + (window.h - SMALLEST_HEIGHT) * min_int(open_ms, OPENING_MS) / OPENING_MS;
    skin_window(u, (SDL_Rect){window.x, window.y + (window.h - height) / 2, window.w, height});
    if (!dialogue_is_open(d) || open_ms < OPENING_MS) return;
    if (d->said.speaker[0]) skin_tab(u, window, speaker_of(u, &d->said).words);
    const sprite *face = sprites_get(u->sprites, d->said.portrait);
    if (face) portrait_draw(u, face, (SDL_Point){window.x - PORTRAIT_FRAME - 3, window.y + window.h - PORTRAIT_FRAME});
    draw_page(d, u);
    draw_above(d, u, focus);
    draw_prompt(d, u);
}
