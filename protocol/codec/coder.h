// coder.h: one description of a record that both writes and reads it, so that the two can never disagree.
//
//     static void code_stack(coder *c, stack *s) {
//         code_string(c, s->item, sizeof s->item);
//         s->count = code_int(c, s->count, 1, 99);
//     }
#pragma once

#include "protocol/codec/reader.h"

typedef struct {
    writer *out; // NULL when reading.
    reader in;
    int32_t format; // For a record that has versions: nested coders inherit it.
} coder;

static inline bool coder_is_reading(const coder *c) { return !c->out; }

// Each returns the value: the one given when writing, the one found when reading.
int32_t code_int(coder *c, int32_t value, int32_t low, int32_t high);
bool code_bool(coder *c, bool value);

void code_string(coder *c, char *string, size_t capacity);
void code_binary(coder *c, uint8_t *data, size_t size);
#define CODE_STRING(c, array) code_string((c), (array), sizeof(array))

void code_numbers(coder *c, int32_t *numbers, int count, int32_t low, int32_t high); // An array of that many.

// A nested array, and its end.
coder code_open(coder *c);
void code_close(coder *c, const coder *inner);

// The condition of a loop over a list that fills the array `list`: whether element `index` is to be coded. Reading
// sets `*count`, and fails past `limit`.
bool code_has_element(coder *list, int index, int *count, int limit);

// Whether fields that an older writer left out are there. They read as zero when they are not.
static inline bool code_has_more(const coder *c) { return c->out || reader_has_more(&c->in); }

void code_require(coder *c, bool condition); // When reading, fails unless it holds.
