// lettering.c: finds each letter in its sheet.
#include "client/dewdrops/lettering.h"

enum { CELL_WIDTH = 20, CELL_HEIGHT = 32, MIDDLE = 18, ADVANCE = 14, GAP = 7, HOP_MS = 240, HOP_LAG_MS = 45, HOP = 5 };

static int glyph_of(int32_t character) {
    text_line glyphs = line_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZÉ!");
    for (int index = 0; glyphs.size > 0; index++)
        if (line_take(&glyphs) == character) return index;
    return -1;
}

static int advance(int32_t character) { return glyph_of(character) < 0 || character == '!' ? GAP : ADVANCE; }

int lettering_width(const char *words, letter_size size) {
    int width = 0;
    for (text_line rest = line_of(words); rest.size > 0;) width += advance(line_take(&rest));
    return width * (int)size;
}

static int hop(int age_ms) {
    return age_ms > 0 && age_ms < HOP_MS ? 4 * HOP * age_ms * (HOP_MS - age_ms) / (HOP_MS * HOP_MS) : 0;
}

void lettering_draw(const ui *u, const char *words, SDL_Point centre, letter_size size, int age_ms) {
    const char *sheet = size == LETTERS_TALL ? "puzzle/letters_tall.png" : "puzzle/letters.png";
    int zoom = (int)size;
    int x = centre.x - lettering_width(words, size) / 2;
    for (text_line rest = line_of(words); rest.size > 0; age_ms -= HOP_LAG_MS) {
        int32_t character = line_take(&rest);
        SDL_Rect to = {x + (advance(character) - CELL_WIDTH) * zoom / 2, centre.y - (MIDDLE + hop(age_ms)) * zoom,
                       CELL_WIDTH * zoom, CELL_HEIGHT * zoom};
        if (glyph_of(character) >= 0) skin_cell(u, sheet, (SDL_Point){glyph_of(character), 0}, to);
        x += advance(character) * zoom;
    }
}
