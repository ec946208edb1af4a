// ini_cursor.c: gives inih one line at a time, because it numbers only the first bad line, takes an indented one as
// more of the value above, and a long one as several.
#include "shared/os/ini_cursor.h"

#include <assert.h>
#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

#define BYTE_ORDER_MARK "\ufeff"
#define NO_BREAK_SPACE "\u00a0" // Text copied from a web page brings them.

static_assert(INI_LINE_MAX_BYTES < INI_MAX_LINE, "inih must take a line whole");

static bool skip(bytes *from, const char *start) {
    size_t size = strlen(start);
    if (from->size < size || memcmp(from->data, start, size) != 0) return false;
    *from = (bytes){END_OF(from->data, size), from->size - size};
    return true;
}

static bytes take_line(bytes *unread) {
    while (skip(unread, BYTE_ORDER_MARK) || skip(unread, " ") || skip(unread, "\t") || skip(unread, "\v") ||
           skip(unread, "\f")) {
    }
    bytes line = {unread->data, 0};
    while (line.size < unread->size && line.data[line.size] != '\r' && line.data[line.size] != '\n') line.size++;
    if (line.size > 0) *unread = (bytes){unread->data + line.size, unread->size - line.size};
    skip(unread, "\r");
    skip(unread, "\n");
    return line;
}

// A comment starts with # or ; at the start or after a space.
static bytes before_comment(bytes words) {
    size_t size = 0;
    while (size < words.size &&
           !((words.data[size] == '#' || words.data[size] == ';') && (size == 0 || isblank(words.data[size - 1]))))
        size++;
    while (size > 0 && isblank(words.data[size - 1])) size--;
    return (bytes){words.data, size};
}

// What is between its quotes, if no more than a comment follows them; else what is before its comment.
static bytes bare_value(const char *written) {
    bytes value = bytes_of_string(written);
    while (skip(&value, NO_BREAK_SPACE)) {
    }
    const char *opening = (const char *)value.data;
    if (*opening != '"' && *opening != '\'') return before_comment(value);
    for (const char *closing = strchr(opening + 1, *opening); closing; closing = strchr(closing + 1, *opening))
        if (before_comment(bytes_of_string(closing)).size == 1) return (bytes){value.data + 1, closing - opening - 1};
    return before_comment(value);
}

static int take_pair(void *context, const char *section, const char *key, const char *written) {
    (void)section;
    ini_cursor *r = context;
    bytes value = bare_value(written);
    TEXT_COPY(r->key, key);
    snprintf(r->value, sizeof r->value, "%.*s", (int)value.size, (const char *)value.data);
    return true;
}

static ini_fault read_line(ini_cursor *r, bytes line) {
    if (memchr(line.data, '\0', line.size)) return INI_NOT_TEXT;
    if (line.size > INI_LINE_MAX_BYTES) line = before_comment(line);
    if (line.size > INI_LINE_MAX_BYTES) return INI_TOO_LONG;
    char terminated[INI_LINE_MAX_BYTES + 1] = {0};
    memcpy(terminated, line.data, line.size);
    if (ini_parse_string(terminated, take_pair, r) != 0) return INI_MALFORMED;
    if (terminated[0] == '[')
        snprintf(r->section, sizeof r->section, "%.*s", (int)strcspn(terminated + 1, "]"), terminated + 1);
    return INI_FINE;
}

bool ini_cursor_next(ini_cursor *r) {
    while (r->unread.size > 0) {
        bytes line = take_line(&r->unread);
        r->line++;
        if (before_comment(line).size == 0) continue;
        r->key[0] = r->value[0] = '\0';
        r->fault = read_line(r, line);
        if (r->fault != INI_FINE || line.data[0] != '[') return true;
    }
    return false;
}
