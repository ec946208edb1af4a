// wrap.h: breaks formatted text into lines that fit a width.
#pragma once

#include "shared/base/bytes.h"

typedef struct {
    int (*advance)(void *context, int32_t code); // A character's width in pixels.
    void *context;
} ruler;

typedef struct {
    const char *start; // Within the text given.
    size_t size;
    bool emphasised; // Key words began on an earlier line, and go on here.
} text_line;

text_line line_of(const char *words);       // All of it, unbroken.
int32_t line_take(text_line *rest);         // Removes and returns its first character; U+FFFD for a stray byte.
int32_t line_take_letter(text_line *rest);  // The same, made one with the accents that follow it: for drawing.
int line_width(text_line line, ruler with); // EMPHASIS_TOGGLE takes no room.

// Breaks at newlines and spaces, and inside a word only when it is wider than a line. Punctuation that French sets off
// with a space stays with its word. Returns how many lines were filled; what exceeds `capacity` is left out.
int wrap(const char *words, int width, ruler with, text_line *lines, int capacity);

// The same, but a page ends with a sentence where it can, so that the next does not hold a stray word. It puts newlines
// in `words` for that.
int wrap_pages(char *words, int width, ruler with, text_line *lines, int capacity, int page_lines);
