// tokens.c: the lexical rules of Lua 5.4, without their errors.
#include "server/adventure/tokens.h"

#include <ctype.h>
#include <utf8proc.h>

#include "shared/base/memory.h"

enum { LAST_CHARACTER = 0x10ffff };

typedef struct {
    const char *at, *end; // A zero follows the end.
    int line, depth;
    char *out;
} lexer;

static bool accept(lexer *x, const char *start) {
    bool found = strncmp(x->at, start, strlen(start)) == 0;
    if (found) x->at += strlen(start);
    return found;
}

static bool at_line_end(const lexer *x) { return x->at == x->end || *x->at == '\n' || *x->at == '\r'; }

// Any line end reads as '\n'.
static char take(lexer *x) {
    if (x->at == x->end) return '\0';
    if (!at_line_end(x)) return *x->at++;
    if (!accept(x, "\r\n") && !accept(x, "\n\r")) x->at++;
    x->line++;
    return '\n';
}

static void skip_spaces(lexer *x) {
    while (isspace((unsigned char)*x->at)) take(x);
}

// How many '=' stand in the long bracket that is next, such as [==[ or ]]; -1 if none is.
static int bracket_level(const lexer *x, char bracket) {
    if (*x->at != bracket) return -1;
    size_t level = strspn(x->at + 1, "=");
    return x->at[level + 1] == bracket ? (int)level : -1;
}

static bool read_long_string(lexer *x) {
    int level = bracket_level(x, '[');
    if (level < 0) return false;
    x->at += level + 2;
    if (at_line_end(x)) take(x);
    while (x->at < x->end && bracket_level(x, ']') != level) *x->out++ = take(x);
    if (x->at < x->end) x->at += level + 2;
    return true;
}

static int read_digits(lexer *x, int base, int max_count) {
    int value = 0;
    for (; max_count > 0 && (base == 16 ? isxdigit : isdigit)((unsigned char)*x->at); max_count--)
        value = value * base + (int)strtol((char[]){*x->at++, '\0'}, NULL, base);
    return value;
}

// What follows a backslash.
static void read_escape(lexer *x) {
    static const char letters[] = "abfnrtv";
    const char *letter = *x->at ? strchr(letters, *x->at) : NULL;
    if (accept(x, "z")) {
        skip_spaces(x);
    } else if (accept(x, "u{")) {
        x->out += utf8proc_encode_char(read_digits(x, 16, 6) % (LAST_CHARACTER + 1), (uint8_t *)x->out);
        accept(x, "}");
    } else if (accept(x, "x")) {
        *x->out++ = (char)read_digits(x, 16, 2);
    } else if (isdigit((unsigned char)*x->at)) {
        *x->out++ = (char)read_digits(x, 10, 3);
    } else {
        *x->out = take(x);
        if (letter) *x->out = "\a\b\f\n\r\t\v"[letter - letters];
        x->out++;
    }
}

static bool read_quoted_string(lexer *x) {
    const char quote[] = {*x->at, '\0'};
    if (!accept(x, "\"") && !accept(x, "'")) return false;
    while (!at_line_end(x) && !accept(x, quote)) {
        if (accept(x, "\\"))
            read_escape(x);
        else
            *x->out++ = take(x);
    }
    return true;
}

static bool read_word(lexer *x) {
    const char *start = x->at;
    while (isalnum((unsigned char)*x->at) || *x->at == '_') *x->out++ = take(x);
    return x->at > start;
}

static void read_mark(lexer *x) {
    char first = *x->out++ = take(x);
    bool compares = first && strchr("=~<>", first) && *x->at == '=';
    if (compares || ((first == '.' || first == ':') && *x->at == first)) *x->out++ = take(x);
    if (first == '(' || first == '{' || first == '[') x->depth++;
    if (first == ')' || first == '}' || first == ']') x->depth--;
}

static void skip_comments(lexer *x) {
    char *out = x->out;
    for (skip_spaces(x); accept(x, "--"); skip_spaces(x))
        if (!read_long_string(x))
            while (!at_line_end(x)) take(x);
    x->out = out;
}

static token read_token(lexer *x) {
    token found = {TOKEN_MARK, x->line, x->depth, x->out};
    if (read_long_string(x) || read_quoted_string(x))
        found.kind = TOKEN_STRING;
    else if (read_word(x))
        found.kind = TOKEN_WORD;
    else
        read_mark(x);
    *x->out++ = '\0';
    if (x->depth < found.depth) found.depth = x->depth;
    return found;
}

tokens tokens_read(bytes source) {
    char *copy = memory_alloc(source.size + 1, 1);
    if (source.size) memcpy(copy, source.data, source.size);
    tokens t = {.texts = memory_alloc(source.size + 1, 2)}; // A token's text is no longer than its source, plus a zero.
    lexer x = {.at = copy, .end = copy + source.size, .line = 1, .out = t.texts};
    accept(&x, "\xef\xbb\xbf");
    for (skip_comments(&x); x.at < x.end && t.count < TOKENS_MAX; skip_comments(&x))
        *APPEND(t.all, t.count) = read_token(&x);
    free(copy);
    return t;
}

void tokens_free(tokens *t) {
    free(t->all);
    free(t->texts);
    *t = (tokens){0};
}

const token *token_at(const tokens *t, int index) {
    static const token end = {.kind = TOKEN_END, .depth = INT32_MIN, .text = ""};
    return index >= 0 && index < t->count ? &t->all[index] : &end;
}

bool token_is(const tokens *t, int index, const char *text) {
    return token_at(t, index)->kind != TOKEN_STRING && strcmp(token_at(t, index)->text, text) == 0;
}

int tokens_find_line(const tokens *t, int line) {
    int low = 0;
    for (int high = t->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (t->all[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
