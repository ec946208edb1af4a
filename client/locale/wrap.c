// wrap.c: greedy line breaking.
#include "client/locale/wrap.h"

#include <string.h>
#include <utf8proc.h>

#include "client/locale/translator.h"

enum { FIRST_ACCENT_BYTE = 0xcc }; // That which starts U+0300.
enum { REPLACEMENT_CHARACTER = 0xfffd, OPENING_GUILLEMET = 0xab, CLOSING_GUILLEMET = 0xbb };

text_line line_of(const char *words) { return (text_line){.start = words, .size = strlen(words)}; }

int32_t line_take(text_line *rest) {
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t used = utf8proc_iterate((const uint8_t *)rest->start, (utf8proc_ssize_t)rest->size, &code);
    size_t size = used < 0 ? 1 : (size_t)used;
    rest->start += size;
    rest->size -= size;
    if (code == EMPHASIS_TOGGLE) rest->emphasised = !rest->emphasised;
    return used < 0 ? REPLACEMENT_CHARACTER : code;
}

// Some systems type an accent after its letter. The fonts have the two as one.
int32_t line_take_letter(text_line *rest) {
    int32_t code = line_take(rest);
    for (text_line after = *rest; after.size > 0 && (uint8_t)*after.start >= FIRST_ACCENT_BYTE; *rest = after) {
        utf8proc_int32_t pair[] = {code, line_take(&after)};
        if (utf8proc_normalize_utf32(pair, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE) != 1) break;
        code = pair[0];
    }
    return code;
}

static int advance(ruler with, int32_t code) { return code == EMPHASIS_TOGGLE ? 0 : with.advance(with.context, code); }

int line_width(text_line line, ruler with) {
    int width = 0;
    while (line.size > 0) width += advance(with, line_take_letter(&line));
    return width;
}

static bool may_break_between(int32_t before, text_line after) {
    int32_t next = after.size > 0 ? line_take(&after) : ' ';
    bool clings = next == '!' || next == '?' || next == ':' || next == ';' || next == CLOSING_GUILLEMET;
    return before != OPENING_GUILLEMET && !clings;
}

// Where the first line of `all` ends: the text from there on, starting with the space or newline that it broke at.
static text_line find_break(text_line all, int width, ruler with) {
    text_line at_space = {0};
    text_line rest = all;
    for (int32_t previous = ' '; rest.size > 0;) {
        text_line here = rest;
        int32_t code = line_take_letter(&rest);
        if (code == '\n') return here;
        if (code == ' ' && previous != ' ' && may_break_between(previous, rest)) at_space = here;
        width -= advance(with, code);
        if (width < 0 && here.start != all.start) return at_space.start ? at_space : here;
        previous = code;
    }
    return rest;
}

int wrap(const char *words, int width, ruler with, text_line *lines, int capacity) {
    int count = 0;
    for (text_line rest = line_of(words); rest.size > 0 && count < capacity; count++) {
        lines[count] = rest;
        rest = find_break(rest, width, with);
        lines[count].size -= rest.size;
        while (rest.start[0] == ' ') line_take(&rest);
        if (rest.start[0] == '\n') line_take(&rest);
    }
    return count;
}

// The space after the last sentence that ends on the line, or NULL. French sets off a closing quotation mark with one.
static const char *last_pause(text_line line) {
    for (const char *at = line.start + line.size; at > line.start; at--)
        if (*at == ' ' && strchr(".!?", at[-1]) && strncmp(at + 1, "»", strlen("»")) != 0) return at;
    return NULL;
}

int wrap_pages(char *words, int width, ruler with, text_line *lines, int capacity, int page_lines) {
    int count = wrap(words, width, with, lines, capacity);
    for (int last = page_lines - 1; last < count - 1; last += page_lines) {
        const char *pause = last_pause(lines[last]);
        if (!pause) continue;
        words[pause - words] = '\n';
        count = wrap(words, width, with, lines, capacity);
    }
    return count;
}
