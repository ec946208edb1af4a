// ui.c: translated, aligned and wrapped text, and the log of what is shown.
#include "client/ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/number.h"

enum { BLINK_BEAT_MS = 500, BLINK_ON_MS = 370 };

const char *tr(const ui *u, const char *id) { return translator_find(u->translator, id); }

phrase ui_format(const ui *u, const text *t) {
    phrase said;
    translator_format(u->translator, t, said.words, sizeof said.words);
    return said;
}

phrase ui_format_with(const ui *u, const char *id, const char *literal) {
    text t = text_of(id);
    text_add_literal(&t, literal);
    return ui_format(u, &t);
}

static phrase format_with_message(const ui *u, const char *id, const char *argument_id) {
    text t = text_of(id);
    text_add_message(&t, argument_id);
    return ui_format(u, &t);
}

phrase ui_heading(const ui *u, const char *id) { return format_with_message(u, "{1}", id); }

phrase ui_amount(const ui *u, const char *id, int32_t number) {
    text t = text_of(id);
    text_add_number(&t, number);
    return ui_format(u, &t);
}

phrase ui_prompt(const ui *u, const char *id, action key) {
    return format_with_message(u, id, input_prompt(u->input, key));
}

void phrase_append(phrase *p, const char *words) {
    size_t used = strlen(p->words);
    text_copy(p->words + used, sizeof p->words - used, words);
}

// Capped at a day, so that callers can multiply it by a small rate.
int ui_since_ms(const ui *u, uint64_t then_ms) { return (int)sooner(u->now_ms - then_ms, 24 * 3600 * 1000); }

bool ui_blink(const ui *u) { return u->now_ms % BLINK_BEAT_MS < BLINK_ON_MS; }

__attribute__((format(printf, 2, 0))) static void print_line(const char *prefix, const char *format, va_list args) {
    char line[2 * FORMATTED_BYTES];
    vsnprintf(line, sizeof line, format, args);
    char *kept = line;
    for (const char *at = line; *at; at++)
        if (*at != EMPHASIS_TOGGLE) *kept++ = (char)((unsigned char)*at < ' ' ? ' ' : *at);
    *kept = '\0';
    fprintf(stderr, "%s%s\n", prefix, line);
}

void ui_print(const char *format, ...) {
    va_list args;
    va_start(args, format);
    print_line("whenfolk: ", format, args);
    va_end(args);
}

void ui_trace(const ui *u, const char *format, ...) {
    if (!u->verbose) return;
    va_list args;
    va_start(args, format);
    print_line("", format, args);
    va_end(args);
}

int ui_width(const ui *u, const char *words, font_size size) {
    return line_width(line_of(words), font_ruler(u->fonts[size]));
}

static text_line cut_to_width(text_line all, int width, ruler with) {
    text_line rest = all;
    for (text_line next = rest; rest.size > 0; rest = next) {
        width -= with.advance(with.context, line_take_letter(&next));
        if (width < 0) break;
    }
    all.size -= rest.size;
    return all;
}

static int aligned(int x, int width, alignment align) {
    return align == ALIGN_LEFT ? x : x - (align == ALIGN_RIGHT ? width : width / 2);
}

static int write_line(const ui *u, text_line words, int x, int y, style how) {
    font *face = u->fonts[how.size];
    colour ink = how.colour ? how.colour : COLOUR_CREAM;
    int width = line_width(words, font_ruler(face));
    text_line dots = line_of("");
    if (how.max_width > 0 && width > how.max_width) {
        dots = line_of("..");
        width = how.max_width;
        words = cut_to_width(words, width - line_width(dots, font_ruler(face)), font_ruler(face));
    }
    x = aligned(x, width, how.align);
    return font_draw(face, dots, font_draw(face, words, x, y, ink), y, ink);
}

int ui_write(const ui *u, const char *words, int x, int y, style how) {
    return write_line(u, line_of(words), x, y, how);
}

void ui_write_outlined(const ui *u, const char *words, int x, int y, style how) {
    int left = aligned(x, ui_width(u, words, how.size), how.align);
    font_draw_outline(u->fonts[how.size], line_of(words), left, y);
    ui_write(u, words, x, y, how);
}

void ui_write_large(const ui *u, const char *words, int x, int y, style how) {
    how.max_width /= 2;
    SDL_RenderSetScale(u->renderer, 2, 2);
    ui_write(u, words, x / 2, y / 2, how);
    SDL_RenderSetScale(u->renderer, 1, 1);
}

SDL_Point ui_paragraph_size(const ui *u, const char *words, style how) {
    text_line lines[PARAGRAPH_MAX_LINES];
    ruler with = font_ruler(u->fonts[how.size]);
    int count = wrap(words, how.max_width, with, lines, PARAGRAPH_MAX_LINES);
    SDL_Point size = {0, count * LINE_HEIGHT};
    for (int i = 0; i < count; i++) size.x = max_int(size.x, line_width(lines[i], with));
    return size;
}

int ui_paragraph(const ui *u, const char *words, int x, int y, style how) {
    text_line lines[PARAGRAPH_MAX_LINES];
    int count = wrap(words, how.max_width, font_ruler(u->fonts[how.size]), lines, PARAGRAPH_MAX_LINES);
    for (int i = 0; i < count; i++) write_line(u, lines[i], x, y + i * LINE_HEIGHT, how);
    return y + count * LINE_HEIGHT;
}
