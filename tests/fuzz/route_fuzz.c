// route_fuzz.c: any bytes as an adventure's walkthrough.txt.
#include <stdlib.h>
#include <string.h>

#include "client/bot/route.h"
#include "tests/fuzz/fuzz.h"

void fuzz_seeds(seed_sink *sink) {
    fuzz_seed(sink, bytes_of_string("ending dawn \"Yes\"\nway wood dial hub in # A remark.\r\ngoal \"Go *north*\"\n"
                                    "\twalk wood\n fight wood wolves if \"howl\" unless \"peace\"\n"
                                    " visit hut lamp \"Use with...\" \"Mèche\"\ndefeat\n rest inn host\n"));
}

// A refusal names the file. What is accepted has an ending, and a goal that can be found for each step.
void fuzz_one(bytes input) {
    walkthrough r;
    error err;
    if (!route_parse(input, &r, &err)) {
        if (r.lines || strncmp(err.message, ROUTE_FILE ":", sizeof ROUTE_FILE) != 0) abort();
        return;
    }
    bool has_goal = false;
    for (const route_line *line = r.lines; line < r.lines + r.count; line++) {
        if (line->kind == LINE_GOAL && !has_goal) has_goal = route_goal(&r, line->words[0]) == line;
        if (line->kind >= LINE_WALK && (!has_goal || !text_is_id(line->map))) abort();
    }
    if (!route_ending(&r, NULL)) abort();
    route_free(&r);
}
