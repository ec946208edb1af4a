// options.c: command lines, on getopt_long.
#include "shared/os/options.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "shared/base/number.h"
#include "shared/os/system.h"

// getopt_long answers with one of these, or with FIRST_CODE plus the option's index.
enum { MAX_OPTIONS = 32, HELP_CODE = 256, VERSION_CODE, FIRST_CODE };

_Noreturn void options_refuse(const command_spec *command, const char *format, ...) {
    error cause;
    va_list args;
    va_start(args, format);
    vsnprintf(cause.message, sizeof cause.message, format, args);
    va_end(args);
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", command->program, cause.message, command->program);
    system_alert(cause.message);
    exit(EXIT_WRONG_CALL);
}

bool option_assign(const option_spec *option, const char *value, error *err) {
    if (option->number)
        return number_parse(value, option->low, option->high, option->number) ||
               error_set(err, "takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", option->low,
                         option->high, value);
    if (option->flag) {
        *option->flag = strcasecmp(value, "true") == 0;
        return *option->flag || strcasecmp(value, "false") == 0 ||
               error_set(err, "takes true or false, not '%s'", value);
    }
    *option->words = value;
    return value[0] != '\0' || error_set(err, "needs a value");
}

static void print_option(const char *name, const char *argument, const char *help) {
    char call[64];
    snprintf(call, sizeof call, "--%s %s", name, argument ? argument : "");
    printf("  %-22s %s\n", call, help);
}

static _Noreturn void show_help(const command_spec *command) {
    printf("%s\n\nOptions:\n", command->usage);
    for (const option_spec *o = command->options; o->name; o++) print_option(o->name, o->argument, o->help);
    print_option("help", NULL, "show this help");
    print_option("version", NULL, "show the version");
    exit(EXIT_SUCCESS);
}

static _Noreturn void show_version(const command_spec *command) {
    printf("%s %s\n", command->program, WHENFOLK_VERSION);
    exit(EXIT_SUCCESS);
}

static void take_option(const command_spec *command, int code, const char *last_word) {
    if (code == HELP_CODE) show_help(command);
    if (code == VERSION_CODE) show_version(command);
    if (code == ':') options_refuse(command, "%s needs a value", last_word);
    if (code == '?' && optopt >= HELP_CODE) options_refuse(command, "%s: this option takes no value", last_word);
    if (code == '?' && optopt != 0) options_refuse(command, "unknown option -%c", optopt);
    if (code == '?') options_refuse(command, "unknown option %s", last_word);

    const option_spec *option = &command->options[code - FIRST_CODE];
    error err;
    if (!option_assign(option, option->flag ? "true" : optarg, &err))
        options_refuse(command, "--%s %s", option->name, err.message);
}

operands options_parse(const command_spec *command, int argc, char **argv) {
    struct option table[2 + MAX_OPTIONS + 1] = {{"help", no_argument, NULL, HELP_CODE},
                                                {"version", no_argument, NULL, VERSION_CODE}};
    for (int i = 0; command->options[i].name; i++) {
        assert(i < MAX_OPTIONS);
        const option_spec *o = &command->options[i];
        table[2 + i] = (struct option){o->name, o->flag ? no_argument : required_argument, NULL, FIRST_CODE + i};
    }

    optind = 0; // Starts afresh, even on a second call.
    for (int code; (code = getopt_long(argc, argv, ":", table, NULL)) != -1;)
        take_option(command, code, argv[optind - 1]);

    operands rest = {argv + optind, argc - optind};
    if (rest.count > command->max_operands)
        options_refuse(command, "unexpected argument '%s'", rest.words[command->max_operands]);
    return rest;
}
