// options.h: a program's command line, from one table that also writes its --help.
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

enum { EXIT_WRONG_CALL = 2 };

// Exactly one of `flag`, `words` and `number` says where the value goes. It is left alone when the option is absent.
typedef struct {
    const char *name;     // "max-players"
    const char *argument; // What the help calls its value: "N". NULL for a flag.
    const char *help;
    bool *flag;
    const char **words; // Never empty. Points into the arguments.
    int64_t *number;
    int64_t low, high; // Of a number, both included.
} option_spec;

typedef struct {
    const char *program;
    const char *usage;          // What --help prints above the options.
    const option_spec *options; // Ends with a NULL name. --help and --version are added.
    int max_operands;
} command_spec;

// The arguments that are not options, in order.
typedef struct {
    char **words;
    int count;
} operands;

// Skips argv[0] and may reorder the rest. Ends the program after --help or --version, and after a wrong call.
operands options_parse(const command_spec *command, int argc, char **argv);

// For a wrong call that the table cannot see: says so, and ends the program with EXIT_WRONG_CALL.
_Noreturn void options_refuse(const command_spec *command, const char *format, ...) PRINTF_LIKE(2);

// Sets an option from its text, which a flag spells true or false. The error reads on from the option's name.
bool option_assign(const option_spec *option, const char *value, error *err);
