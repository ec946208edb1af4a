// main.c: whenfolk's command line.
#include <stdlib.h>
#include <string.h>

#include "client/app/chores.h"
#include "client/app/language.h"
#include "client/app/launch.h"
#include "client/render/export.h"
#include "client/ui/ui.h"
#include "shared/os/options.h"
#include "shared/os/system.h"

static const char play_usage[] =
    "Usage: whenfolk [INVITE | HOST[:PORT]] [OPTION]...\n"
    "       whenfolk render MAP.tmx OUT.png [--scenery]\n\n"
    "Plays Whenfolk. Alone, it opens the title screen. With an invite, --name and --party it goes straight into that\n"
    "party's game, founding the party if need be.\n\n"
    "--export and --import work on the invite's server, or without one on your own saves. They and the options for\n"
    "keys open no window, and never write over a file.";

static const char render_usage[] = "Usage: whenfolk render MAP.tmx OUT.png [--scenery]\n\n"
                                   "Draws a map's tile and image layers on transparency. Needs no display.";

static int exit_code(bool ok, const error *err) {
    if (!ok && err->message[0]) {
        ui_print("%s", err->message);
        system_alert(err->message);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void check_name(const command_spec *command, const char *option, const char *name) {
    if (name && !text_is_name(name))
        options_refuse(command, "--%s takes 1 to %d printable characters in UTF-8, with no space at either end", option,
                       NAME_MAX_CHARS);
}

static int play_command(int argc, char **argv) {
    launch asked = {0};
    const option_spec options[] = {
        {"name", "NAME", "what friends will see you as", .words = &asked.name},
        {"party", "NAME", "the party to join; if this founds it, anyone who names it may join", .words = &asked.party},
        {"profile", "DIR", "where your key, settings and solo saves are kept", .words = &asked.profile},
        {"language", "en|fr", "the language, for this run", .words = &asked.language},
        {"adventure", "DIR", "the adventure's files, in place of the bundled ones", .words = &asked.adventure},
        {"export", "FILE", "write the campaign of --party to a new file", .words = &asked.export_campaign},
        {"import", "FILE", "add that campaign as a new party", .words = &asked.import_campaign},
        {"export-key", "FILE", "write your key to a new file", .words = &asked.export_key},
        {"import-key", "FILE", "play under that key from now on", .words = &asked.import_key},
        {"show-key", NULL, "print your public key, by which a host knows you", .flag = &asked.show_key},
        {"verbose", NULL, "log what is shown on standard error", .flag = &asked.verbose},
        {"frame-times", NULL, "log how long each frame took on standard error", .flag = &asked.times_frames},
        {0},
    };
    command_spec command = {"whenfolk", play_usage, options, .max_operands = 1};
    operands given = options_parse(&command, argc, argv);
    error err = {0};
    asked.has_invite = given.count > 0;
    if (asked.has_invite && !invite_parse(given.words[0], &asked.invite, &err))
        options_refuse(&command, "%s", err.message);
    if (chores_asked(&asked) > 1) options_refuse(&command, "export or import one thing at a time");
    if (asked.export_campaign && !asked.party) options_refuse(&command, "--export needs --party");
    if (asked.party && !asked.has_invite && !asked.export_campaign)
        options_refuse(&command, "--party needs an invite or a server's address");
    if (asked.language && !language_find(asked.language)) options_refuse(&command, "--language takes en or fr");
    check_name(&command, "name", asked.name);
    check_name(&command, "party", asked.party);
    return exit_code((chores_asked(&asked) ? chores_run : game_run)(&asked, &err), &err);
}

static int render_command(int argc, char **argv) {
    bool scenery = false;
    const option_spec options[] = {{"scenery", NULL, "also draw tile objects and shadows", .flag = &scenery}, {0}};
    command_spec command = {"whenfolk render", render_usage, options, .max_operands = 2};
    operands given = options_parse(&command, argc, argv);
    if (given.count < 2) options_refuse(&command, "name a map and the picture to write");
    error err;
    return exit_code(export_map(given.words[0], given.words[1], scenery ? EXPORT_SCENERY : EXPORT_LAYERS, &err), &err);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "render") == 0) return render_command(argc - 1, argv + 1);
    return play_command(argc, argv);
}
