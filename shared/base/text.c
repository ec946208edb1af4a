// text.c: checks on typed words, and the building of translatable text.
#include "shared/base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool is_printable(utf8proc_int32_t code) {
    const utf8proc_property_t *about = utf8proc_get_property(code);
    bool overrides_direction = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return about->category != UTF8PROC_CATEGORY_CC && about->category != UTF8PROC_CATEGORY_ZL &&
           about->category != UTF8PROC_CATEGORY_ZP && !overrides_direction;
}

int text_length(bytes utf8) {
    int length = 0;
    for (size_t at = 0; at < utf8.size; length++) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t used = utf8proc_iterate(utf8.data + at, (utf8proc_ssize_t)(utf8.size - at), &code);
        if (used < 0 || !is_printable(code)) return -1;
        at += (size_t)used;
    }
    return length;
}

bool text_is_name(const char *name) {
    bytes utf8 = bytes_of_string(name);
    int length = text_length(utf8);
    return length >= 1 && length <= NAME_MAX_CHARS && name[0] != ' ' && name[utf8.size - 1] != ' ';
}

bool text_is_chat(const char *line) {
    int length = text_length(bytes_of_string(line));
    return length >= 1 && length <= CHAT_MAX_CHARS;
}

void text_fold_name(const char *name, char folded[FOLDED_NAME_BYTES]) {
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD;
    if (utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped, options) < 0) abort(); // Out of memory.
    text_copy(folded, FOLDED_NAME_BYTES, (const char *)mapped);
    free(mapped);
}

static bool is_id_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

bool text_is_id(const char *id) {
    size_t length = 0;
    while (is_id_letter(id[length])) length++;
    return length > 0 && length < ID_BYTES && id[length] == '\0';
}

void text_copy(char *to, size_t capacity, const char *from) {
    size_t size = strnlen(from, capacity);
    if (size == capacity)
        for (size--; size > 0 && (from[size] & 0xc0) == 0x80;) size--;
    memmove(to, from, size);
    to[size] = '\0';
}

text text_of(const char *id) {
    text t = {0};
    TEXT_COPY(t.id, id);
    return t;
}

static void add_arg(text *t, text_arg_kind kind, int32_t number, const char *words) {
    assert(t->arg_count < TEXT_MAX_ARGS);
    text_arg *arg = &t->args[t->arg_count++];
    *arg = (text_arg){.kind = kind, .number = number};
    TEXT_COPY(arg->words, words);
}

void text_add_number(text *t, int32_t number) { add_arg(t, TEXT_NUMBER, number, ""); }
void text_add_literal(text *t, const char *words) { add_arg(t, TEXT_LITERAL, 0, words); }
void text_add_message(text *t, const char *id) { add_arg(t, TEXT_MESSAGE, 0, id); }

void text_add_noun(text *t, const char *id, gender of_id) {
    text_add_message(t, id);
    t->args[t->arg_count - 1].gender = of_id;
}
