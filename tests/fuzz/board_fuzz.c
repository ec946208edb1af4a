// board_fuzz.c: any text is refused with a message, or is a board that resolves to one where nothing more pops.
#include <string.h>

#include "shared/puzzle/board_text.h"
#include "tests/fuzz/steps.h"

void fuzz_one(bytes input) {
    board b;
    error err = {0};
    bool parsed = board_parse(input, "board.txt", &b, &err);
    REQUIRE(parsed == !err.message[0]);
    if (!parsed) return;
    board before = b;
    board_collapse(&b, NULL);
    REQUIRE(memcmp(&b, &before, sizeof b) == 0);
    board_chain chain = board_resolve(&b);
    REQUIRE(chain.steps <= CHAIN_MAX_STEPS && chain.score >= 40 * chain.steps);
    REQUIRE(board_find_pop(&b, 1).score == 0);
}

void fuzz_seeds(seed_sink *sink) {
    fuzz_seed(sink, bytes_of_string(".G....\n.R....\nGRR...\nGGROYB\n"));
    fuzz_seed(sink, bytes_of_string("\xef\xbb\xbfrgbyp.\r\nrgbyp.\r\nrgbyp.\r\nrgbypo"));
}
