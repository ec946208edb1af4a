// tokens.h: Lua source as a row of words, strings and marks, each with its line. Lua itself keeps no such thing, and
// this is how a name is found in a script that has not run, or in a file that cannot. Any bytes give some tokens.
#pragma once

#include "shared/base/bytes.h"

enum { TOKENS_MAX = 1 << 18 }; // The rest of a longer file is left out.

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_STRING, TOKEN_MARK } token_kind;

typedef struct {
    token_kind kind; // A word is a name, a keyword or a number.
    int line;
    int depth;        // How many brackets are open around it. A bracket is outside itself.
    const char *text; // Of a string, its value.
} token;

typedef struct {
    token *all;
    int count;
    char *texts;
} tokens;

tokens tokens_read(bytes source);
void tokens_free(tokens *t);

const token *token_at(const tokens *t, int index);           // A TOKEN_END before the first and after the last.
bool token_is(const tokens *t, int index, const char *text); // That word or mark, and not a string.
int tokens_find_line(const tokens *t, int line);             // The first one on or after it.
