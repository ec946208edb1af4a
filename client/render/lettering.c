// lettering.c: breaks and aligns the lines, and enlarges each letter's pixels to the text's size.
#include "client/render/lettering.h"

#include <math.h>

#include "client/locale/wrap.h"
#include "shared/base/memory.h"

// Lengths in 48ths of the font's size, of which a pixel of either font is a whole number.
enum { EM = 48, PITCH = 56, ASCENT = 44, RULE = 4, UNDERLINE_DROP = 4, STRIKE_RISE = 16, ITALIC_RISE = 4 };

typedef struct {
    typeface *face;
    const map_text *look;
    const paper *onto;
    double unit; // Pixels to a 48th.
    text_line *lines;
    int count;
} page;

static int dot_of(letter l) { return EM / (l.is_unifont ? UNIFONT_SIZE : 12); }

static int advance_of(void *face, int32_t code) {
    if (code < ' ') return 0;
    letter l = typeface_measure(face, code);
    return l.advance * dot_of(l);
}

static ruler ruler_of(const page *p) { return (ruler){advance_of, p->face}; }
static double width_of(const page *p, text_line line) { return line_width(line, ruler_of(p)) * p->unit; }
static double pitch_of(const page *p) { return ceil(PITCH * p->unit); }

// False if the lines overflow.
static bool break_lines(page *p, const char *words, real_point room, double size) {
    p->unit = size / EM;
    int width = p->look->wraps ? (int)fmin(room.x / p->unit, INT32_MAX) : INT32_MAX;
    p->count = wrap(words, width, ruler_of(p), p->lines, (int)strlen(words));
    bool fits = true;
    for (text_line *line = p->lines; line < END_OF(p->lines, p->count); line++) {
        while (line->size > 0 && line->start[line->size - 1] == ' ') line->size--;
        fits &= width_of(p, *line) <= room.x;
    }
    return fits && (p->count - 1) * pitch_of(p) + size <= room.y;
}

// The author sized the box for another font, and perhaps another language, so the letters give way by up to a quarter.
static void fit_lines(page *p, const char *words, real_point room) {
    for (int sixteenths = 16; sixteenths >= 12; sixteenths--)
        if (break_lines(p, words, room, p->look->pixel_size * sixteenths / 16.0)) return;
    break_lines(p, words, room, p->look->pixel_size);
}

static void write_letter(const page *p, int32_t code, real_point pen) {
    letter l = typeface_render(p->face, code);
    double dot = dot_of(l) * p->unit;
    for (int y = 0; l.pixels && y < l.pixels->h; y++) {
        const uint32_t *row = (const uint32_t *)l.pixels->pixels + y * (l.pixels->pitch / 4);
        double drop = (l.corner.y + y - TYPEFACE_BASELINE) * dot;
        double left = pen.x + l.corner.x * dot - (p->look->is_italic ? drop / ITALIC_RISE : 0);
        for (int x = 0; x < l.pixels->w; x++) {
            int start = x;
            while (x < l.pixels->w && row[x] >> 31) x++;
            if (x > start)
                p->onto->blot(p->onto->context, (real_box){left + start * dot, pen.y + drop, (x - start) * dot, dot});
        }
    }
    SDL_FreeSurface(l.pixels);
}

static bool is_wanted(const page *p, real_point pen) {
    real_box b = p->onto->wanted;
    double reach = 2 * EM * p->unit;
    return pen.x > b.x - reach && pen.x < b.x + b.width + reach && pen.y > b.y - reach &&
           pen.y < b.y + b.height + reach;
}

static void write_line(const page *p, text_line line, real_point start, double wider_spaces) {
    real_point pen = start;
    while (line.size > 0) {
        int32_t code = line_take_letter(&line);
        if (code > ' ' && is_wanted(p, pen)) write_letter(p, code, (real_point){round(pen.x), pen.y});
        pen.x += advance_of(p->face, code) * p->unit + (code == ' ' ? wider_spaces : 0);
    }
    real_box rule = {start.x, start.y + round(UNDERLINE_DROP * p->unit), pen.x - start.x,
                     fmax(1, round(RULE * p->unit))};
    if (p->look->is_underlined) p->onto->blot(p->onto->context, rule);
    rule.y = start.y - round(STRIKE_RISE * p->unit);
    if (p->look->is_struck_out) p->onto->blot(p->onto->context, rule);
}

// Those that justifying widens: none on the last line of a paragraph.
static int loose_spaces(text_line line) {
    const char *end = line.start + line.size;
    char next = end[strspn(end, " ")];
    int count = 0;
    for (const char *at = line.start; next && next != '\n' && at < end; at++) count += *at == ' ';
    return count;
}

void lettering_write(typeface *face, const map_text *look, const char *words, real_point room, const paper *onto) {
    page p = {face, look, onto, .lines = memory_alloc(strlen(words), sizeof(text_line))};
    fit_lines(&p, words, room);
    double top = (room.y - p.count * pitch_of(&p)) * look->halves_above / 2;
    for (int i = 0; i < p.count; i++) {
        double spare = room.x - width_of(&p, p.lines[i]);
        int spaces = look->is_justified ? loose_spaces(p.lines[i]) : 0;
        real_point start = {round(spare * look->halves_before / 2), round(top + i * pitch_of(&p) + ASCENT * p.unit)};
        write_line(&p, p.lines[i], start, spaces ? spare / spaces : 0);
    }
    free(p.lines);
}
