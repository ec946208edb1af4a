// keyboard.c: a grid of characters over a row of wide keys.
#include "client/ui/keyboard.h"

#include <utf8proc.h>

#include "client/ui/menu.h"

enum { COLUMNS = 16, CHARACTER_ROWS = 5, ROWS = CHARACTER_ROWS + 1, KEY_WIDTH = 20, KEY_HEIGHT = 17 };

typedef enum { WIDE_CASE, WIDE_SPACE, WIDE_ERASE, WIDE_DONE, WIDE_KEYS } wide_key;
enum { WIDE_COLUMNS = COLUMNS / WIDE_KEYS };

typedef struct {
    char utf8[5];
} key_cap;

static key_cap cap_at(const keyboard *k, int row, int column) {
    static const char *const rows[CHARACTER_ROWS] = {
        "abcdefghijklmnop", "qrstuvwxyz'-.,!?", "àâäçéèêëîïôöùûüœ", "áíóúñãõåæøßÿ()[]", "0123456789:/_@+&",
    };
    text_line rest = line_of(rows[row]);
    for (int i = 0; i < column; i++) line_take(&rest);
    int32_t code = line_take(&rest);
    key_cap cap = {0};
    utf8proc_encode_char(k->capitals ? utf8proc_toupper(code) : code, (utf8proc_uint8_t *)cap.utf8);
    return cap;
}

static void type(const ui *u, text_field *into, const char *utf8) {
    audio_play(u->audio, text_field_type(into, utf8) ? SOUND_TEXT : SOUND_REFUSE);
}

static keyboard_outcome press_wide_key(keyboard *k, const ui *u, wide_key which, text_field *into) {
    if (which == WIDE_DONE) return KEYBOARD_DONE;
    if (which == WIDE_CASE) k->capitals = !k->capitals;
    if (which == WIDE_ERASE) text_field_erase(into);
    if (which == WIDE_SPACE)
        type(u, into, " ");
    else
        audio_play(u->audio, SOUND_CURSOR);
    return KEYBOARD_TYPING;
}

keyboard_outcome keyboard_press(keyboard *k, const ui *u, const press *p, text_field *into) {
    bool on_wide_key = k->row == CHARACTER_ROWS;
    int sideways = (press_is(p, ACTION_RIGHT) - press_is(p, ACTION_LEFT)) * (on_wide_key ? WIDE_COLUMNS : 1);
    k->column = (k->column + sideways + COLUMNS) % COLUMNS;
    if (sideways) audio_play(u->audio, SOUND_CURSOR);
    menu_move(u, &k->row, ROWS, p);
    if (press_is(p, ACTION_PANEL)) return KEYBOARD_DONE;
    if (press_is(p, ACTION_MENU)) return press_wide_key(k, u, WIDE_CASE, into);
    if (press_is(p, ACTION_CANCEL)) return into->words[0] ? press_wide_key(k, u, WIDE_ERASE, into) : KEYBOARD_DISMISSED;
    if (!press_is(p, ACTION_CONFIRM)) return KEYBOARD_TYPING;
    if (on_wide_key) return press_wide_key(k, u, (wide_key)(k->column / WIDE_COLUMNS), into);
    type(u, into, cap_at(k, k->row, k->column).utf8);
    return KEYBOARD_TYPING;
}

static void draw_key(const ui *u, const char *label, SDL_Rect key, colour ink, bool chosen) {
    if (chosen) skin_fill(u, key, COLOUR_BAR, OPAQUE);
    ui_write(u, label, key.x + key.w / 2, key.y, (style){chosen ? COLOUR_CHOSEN : ink, .align = ALIGN_CENTRE});
}

void keyboard_draw(const keyboard *k, const ui *u, int y) {
    static const char *const wide_labels[WIDE_KEYS] = {MESSAGE_ID("Capitals"), MESSAGE_ID("Space"), MESSAGE_ID("Erase"),
                                                       MESSAGE_ID("Done")};
    int left = (SCREEN_WIDTH - COLUMNS * KEY_WIDTH) / 2;
    skin_window(u, (SDL_Rect){left - 10, y, COLUMNS * KEY_WIDTH + 20, KEYBOARD_HEIGHT});
    for (int row = 0; row < CHARACTER_ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            SDL_Rect key = {left + column * KEY_WIDTH, y + 8 + row * KEY_HEIGHT, KEY_WIDTH, KEY_HEIGHT};
            draw_key(u, cap_at(k, row, column).utf8, key, COLOUR_CREAM, row == k->row && column == k->column);
        }
    for (int i = 0; i < WIDE_KEYS; i++) {
        int width = WIDE_COLUMNS * KEY_WIDTH;
        SDL_Rect key = {left + i * width, y + 8 + CHARACTER_ROWS * KEY_HEIGHT, width, KEY_HEIGHT};
        draw_key(u, tr(u, wide_labels[i]), key, COLOUR_LABEL,
                 k->row == CHARACTER_ROWS && k->column / WIDE_COLUMNS == i);
    }
}
