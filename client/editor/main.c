// main.c: whenfolk-edit's command line.
#include <stdio.h>
#include <stdlib.h>

#include "client/editor/editor.h"
#include "shared/os/options.h"

static const char usage[] = "Usage: whenfolk-edit [ADVENTURE_DIR | MAP.tmx] [OPTION]...\n\n"
                            "Edits the maps of an adventure. Alone, it offers to make or open one.";

int main(int argc, char **argv) {
    bool verbose = false;
    const option_spec options[] = {{"verbose", NULL, "log what is shown on standard error", .flag = &verbose}, {0}};
    command_spec command = {"whenfolk-edit", usage, options, .max_operands = 1};
    operands given = options_parse(&command, argc, argv);
    error err;
    if (editor_run(given.count ? given.words[0] : NULL, verbose, &err)) return EXIT_SUCCESS;
    fprintf(stderr, "whenfolk-edit: %s\n", err.message);
    return EXIT_FAILURE;
}
