// route.h: an adventure's walkthrough.txt, as data. docs/bots.md describes the file.
#pragma once

#include "client/bot/atlas.h"

#define ROUTE_FILE "walkthrough.txt"

enum { ROUTE_MAX_BYTES = 256 << 10, ROUTE_MAX_ANSWERS = 3 };

typedef enum {
    LINE_ENDING, // `name` is reached by answering `words` to the party's votes.
    LINE_WAY,    // `name`, on `map`, leads to `arrival` on `far_map`, though the map does not say so.
    LINE_GOAL,   // The steps below are for when the journal's goal holds `words`.
    LINE_DEFEAT, // The steps below are for when the party has lost, and gone home.
    LINE_WALK,   // The steps: to `map`, and to `name` there if one is given ...
    LINE_VISIT,  // ... to confirm on it, and answer `words` ...
    LINE_REST,   // ... the same, if the party is worn ...
    LINE_FIGHT,  // ... or to fight it.
    LINE_KINDS,
} line_kind;

typedef struct {
    line_kind kind;
    int number;
    char map[ID_BYTES], name[ID_BYTES], far_map[ID_BYTES], arrival[ID_BYTES];
    char words[ROUTE_MAX_ANSWERS][LABEL_BYTES];
    int word_count;
    char if_told[LABEL_BYTES], unless_told[LABEL_BYTES]; // Words of an event in the journal; or empty.
} route_line;

typedef struct {
    route_line *lines; // There is an ending among them, and a goal before any step.
    int count;
} walkthrough;

// Both leave it empty on failure. Loading also checks every name against the maps.
bool route_parse(bytes file, walkthrough *out, error *err);
bool route_load(resolver files, content *maps, walkthrough *out, error *err);
void route_free(walkthrough *r);

const route_line *route_ending(const walkthrough *r, const char *id); // The first if `id` is NULL; NULL if unknown.
const route_line *route_goal(const walkthrough *r, const char *goal); // NULL if none is for it.
const route_line *route_defeat(const walkthrough *r);                 // NULL if there is none.
const route_line *route_step_after(const walkthrough *r, const route_line *line); // NULL at the next heading.

bool route_words_are_in(const char *words, const char *sentence); // Ignoring asterisks.
