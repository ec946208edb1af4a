// calls.h: a script's calls, as far as they can be checked without running it: those whose names are spelt out.
#pragma once

#include "server/adventure/tokens.h"
#include "server/review/review.h"

typedef struct {
    review *review;
    char file[FILE_NAME_BYTES];
    tokens tokens;
    bool compiles, is_served;
    bool is_conversation, is_cutscene; // How maps use it: either, both or neither.
    int *stages, stage_count;          // The places where it may play.
    bool roams;                        // It may play anywhere.
} script_review;

void script_add_stage(script_review *s, int place_index);

void calls_survey(script_review *s); // Notes the flags that it sets, and where it travels.
void calls_check(script_review *s);  // Once every script has been surveyed.
