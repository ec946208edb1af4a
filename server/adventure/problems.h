// problems.h: what is wrong with an adventure, each thing at the line that its author has to change.
#pragma once

#include "server/adventure/names.h"
#include "shared/base/error.h"

enum { PROBLEMS_MAX_LISTED = 1000 }; // Of each severity.

typedef enum {
    PROBLEM_FATAL,   // An error that the adventure cannot be played with.
    PROBLEM_ERROR,   // One that spoils only its own part of the game.
    PROBLEM_WARNING, // Perhaps meant.
    SEVERITIES
} severity;

// The map object that a problem is about.
typedef struct {
    char map[ID_BYTES]; // Empty for none.
    int object, column, row;
} problem_subject;

typedef struct {
    severity severity;
    char *file, *message; // Printable UTF-8.
    int line;             // From 1.
    problem_subject subject;
    int order; // In which they were found.
} problem;

typedef struct {
    problem *all;
    int count;
    int found[SEVERITIES]; // Those past the limit too.
    name_set seen;
} problems; // All zero is empty.

// The same message at the same line is kept once.
void problems_add(problems *list, severity how_bad, source_pos where, problem_subject subject, const char *message);

// Takes the position from the front of the error, "file:line: message", if it has one.
void problems_add_error(problems *list, severity how_bad, source_pos fallback, problem_subject subject,
                        const error *err);

int problems_error_count(const problems *list); // Fatal or not.
void problems_sort(problems *list);             // By file, then line.
void problems_free(problems *list);

bool problems_allow_play(const problems *list, error *err); // Else `err` has the first fatal one that was found.
error problem_describe(const problem *p);                   // "file:line: message", or "file:line: warning: message".
