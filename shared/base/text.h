// text.h: words that players type, ids that authors choose, and text that each client translates for itself.
#pragma once

#include "shared/base/bytes.h"

enum {
    NAME_MAX_CHARS = 16,
    CHAT_MAX_CHARS = 200,
    // Sizes of buffers, terminator included.
    NAME_BYTES = 4 * NAME_MAX_CHARS + 1,
    FOLDED_NAME_BYTES = 3 * NAME_BYTES,
    CHAT_BYTES = 4 * CHAT_MAX_CHARS + 1,
    ID_BYTES = 32,
    LABEL_BYTES = 128, // The message id of a name or a short description.
    MESSAGE_ID_BYTES = 512,
    TEXT_MAX_ARGS = 4,
};

// How many characters; -1 for invalid UTF-8, a control character or a bidirectional override.
int text_length(bytes utf8);

// 1 to NAME_MAX_CHARS characters, with no space at either end.
bool text_is_name(const char *name);

bool text_is_chat(const char *line); // 1 to CHAT_MAX_CHARS characters.

// The form in which two names that differ only by letter case or composition are equal. `name` is valid.
void text_fold_name(const char *name, char folded[FOLDED_NAME_BYTES]);

// 1 to ID_BYTES - 1 of the letters a-z and A-Z, digits, '_' and '-'. Safe as part of a file name.
bool text_is_id(const char *id);

// Copies as many whole characters as fit, and always terminates.
void text_copy(char *to, size_t capacity, const char *from);
#define TEXT_COPY(array, from) text_copy((array), sizeof(array), (from))

typedef enum { TEXT_NUMBER, TEXT_LITERAL, TEXT_MESSAGE } text_arg_kind;

typedef enum { GENDER_MASCULINE, GENDER_FEMININE, GENDER_NEUTER } gender;

typedef struct {
    text_arg_kind kind;
    int32_t number;
    gender gender;           // Of a message id as its author wrote it; a translation has its own.
    char words[LABEL_BYTES]; // A player's own words, never translated; or another message id.
} text_arg;

// A message id is the author's own sentence. In it and in its translations, {1} to {4} stand for the arguments and
// *asterisks* mark key words. The first number among the arguments chooses the plural form.
typedef struct {
    char id[MESSAGE_ID_BYTES]; // Empty for no text.
    int arg_count;
    text_arg args[TEXT_MAX_ARGS];
} text;

// Marks a message id in C source, so that xgettext collects it.
#define MESSAGE_ID(sentence) sentence

text text_of(const char *id);
void text_add_number(text *t, int32_t number);
void text_add_literal(text *t, const char *words);
void text_add_message(text *t, const char *id);
void text_add_noun(text *t, const char *id, gender of_id); // A message id that the sentence agrees with.
