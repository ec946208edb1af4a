// resolve.c: puzzle-resolve, which prints the chain that a written Dewdrops board sets off.
#include <stdio.h>
#include <stdlib.h>

#include "shared/os/file.h"
#include "shared/os/options.h"
#include "shared/puzzle/board_text.h"

int main(int argc, char **argv) {
    const option_spec options[] = {{NULL}};
    const command_spec command = {"puzzle-resolve",
                                  "Usage: puzzle-resolve BOARD.txt\nPrints CHAINS SCORE for a Dewdrops board: up to 13 "
                                  "lines of 6 of .RGBYPO, top row first.",
                                  options, 1};
    operands rest = options_parse(&command, argc, argv);
    if (rest.count == 0) options_refuse(&command, "a board is needed");
    buffer written = {0};
    board b;
    error err;
    bool ok = file_read(rest.words[0], BOARD_TEXT_MAX_BYTES, &written, &err) &&
              board_parse(buffer_bytes(&written), rest.words[0], &b, &err);
    buffer_free(&written);
    if (!ok) {
        fprintf(stderr, "puzzle-resolve: %s\n", err.message);
        return EXIT_FAILURE;
    }
    board_chain chain = board_resolve(&b);
    printf("%d %d\n", chain.steps, chain.score);
    return EXIT_SUCCESS;
}
