// text_field.c: typing, erasing and pasting at the end of a line.
#include "client/ui/text_field.h"

#include <assert.h>
#include <string.h>
#include <utf8proc.h>

text_field text_field_offering(const char *words, int max_chars) {
    assert(max_chars <= FIELD_MAX_CHARS);
    text_field f = {.max_chars = max_chars};
    text_field_type(&f, words);
    f.selected = f.words[0] != '\0';
    return f;
}

static void clear(text_field *f) { *f = (text_field){.max_chars = f->max_chars}; }

bool text_field_type(text_field *f, const char *utf8) {
    if (f->selected) clear(f);
    size_t size = strlen(f->words);
    int length = text_length(bytes_of_string(f->words));
    for (text_line rest = line_of(utf8); rest.size > 0;) {
        const char *start = rest.start;
        bool is_break = line_take(&rest) == '\n';
        bytes character = is_break ? bytes_of_string(" ") : (bytes){(const uint8_t *)start, rest.start - start};
        if (text_length(character) != 1) continue;
        if (length++ == f->max_chars) return false;
        memcpy(f->words + size, character.data, character.size);
        size += character.size;
        f->words[size] = '\0';
    }
    return true;
}

void text_field_erase(text_field *f) {
    if (f->selected) clear(f);
    size_t last_start = 0;
    utf8proc_int32_t state = 0;
    int32_t previous = '\n';
    for (text_line rest = line_of(f->words); rest.size > 0;) {
        size_t start = (size_t)(rest.start - f->words);
        int32_t code = line_take(&rest);
        if (utf8proc_grapheme_break_stateful(previous, code, &state)) last_start = start;
        previous = code;
    }
    f->words[last_start] = '\0';
}

void text_field_trim(text_field *f) {
    TEXT_COPY(f->words, f->words + strspn(f->words, " "));
    for (size_t size = strlen(f->words); size > 0 && f->words[size - 1] == ' '; size--) f->words[size - 1] = '\0';
}

static bool paste(text_field *f) {
    char *copied = SDL_GetClipboardText();
    bool fitted = copied[0] != '\0' && text_field_type(f, copied);
    SDL_free(copied);
    return fitted;
}

bool text_field_press(text_field *f, const ui *u, const press *p) {
    bool accepted = true;
    switch (p->edit) {
    case EDIT_NONE: return false;
    case EDIT_TYPE: accepted = text_field_type(f, p->typed); break;
    case EDIT_PASTE: accepted = paste(f); break;
    case EDIT_ERASE: text_field_erase(f); break;
    case EDIT_CLEAR: clear(f); break;
    }
    audio_play(u->audio, accepted ? SOUND_TEXT : SOUND_REFUSE);
    return true;
}

void text_field_draw(const text_field *f, const ui *u, int x, int y, int width, bool focused) {
    skin_fill(u, (SDL_Rect){x, y, width, FIELD_HEIGHT - 1}, COLOUR_INK, OPAQUE);
    skin_fill(u, (SDL_Rect){x + 1, y + FIELD_HEIGHT - 1, width - 2, 1}, focused ? COLOUR_GOLD : COLOUR_BAR, OPAQUE);
    int room = width - 10;
    int used = ui_width(u, f->words, FONT_BODY);
    bool shows_caret = focused && !f->selected;
    ruler with = font_ruler(u->fonts[FONT_BODY]);
    text_line shown = line_of(f->words);
    while (shows_caret && used > room) used -= with.advance(with.context, line_take_letter(&shown));
    if (focused && f->selected)
        skin_fill(u, (SDL_Rect){x + 2, y + 1, SDL_min(used, room) + 4, FIELD_HEIGHT - 3}, COLOUR_BAR, OPAQUE);
    int end = ui_write(u, shown.start, x + 4, y, (style){.max_width = room});
    if (shows_caret && ui_blink(u)) skin_fill(u, (SDL_Rect){end + 1, y + 2, 2, 13}, COLOUR_GOLD, OPAQUE);
}
