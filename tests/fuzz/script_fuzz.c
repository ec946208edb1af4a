// script_fuzz.c: any bytes as a script and as a data file, for a review to read without running them.
#include <stdlib.h>

#include "server/review/review.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/files.h"

void fuzz_seeds(seed_sink *sink) {
    fuzz_seed(sink, bytes_of_string("\xef\xbb\xbf--[=[ ]] ]=]\r\nreturn function(scene)\n local a = scene:actor 'a'\n"
                                    " a:choose(\"\\u{e9}\\x41\\65\\z  \\n.\", { [[\nb]], 'c' .. 1 })\n"
                                    " scene:travel('m', 'n') scene.party:give('i') scene:set_flag(a.id) ::x:: end"));
    fuzz_seed(sink,
              bytes_of_string("include 'more'\nitem 'i' {\n nmae = 'I', class = 'ring', takes = { e = 1 } }\n"
                              "hero 'a' { name = 'A', ring = 'i' } move 'm' { name = 'M' }\n"
                              "monster 'b' { name = 'B', weapon = 'i', moves = { 'm' } } phase 'b' { below = 5 }\n"
                              "object 'o' { name = 'O' } adventure 'x' { title = 'X', start = 'm', bag = 'i' }\n"
                              "command 'anywhere' { verb = 'use', object = 'o', with = 'p', appear = 'o' }"));
}

void fuzz_one(bytes input) {
    const char *content = input.size ? (const char *)input.data : "";
    const test_file files[] = {{"scripts/s.lua", content, input.size}, {"data/items.lua", content, input.size}, {0}};
    const test_files folder = {files};
    name_set listing = {0};
    for (const test_file *f = files; f->name; f++) names_add(&listing, f->name);
    review *r = review_create(test_files_resolver(&folder), &listing);
    for (const problem *p = r->problems.all; p && p < r->problems.all + r->problems.count; p++)
        if (p->line < 1 || text_length(bytes_of_string(p->message)) < 0) abort();
    review_destroy(r);
    names_free(&listing);
}
