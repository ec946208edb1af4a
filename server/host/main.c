// main.c: whenfolk-server's command line.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/authoring/check.h"
#include "server/authoring/new.h"
#include "server/host/ctl.h"
#include "server/host/host.h"
#include "shared/os/system.h"

#define PROGRAM "whenfolk-server"

static const char serve_usage[] =
    "Usage: " PROGRAM " [OPTION]...\n"
    "       " PROGRAM " ctl [--data DIR] status | players | say | kick | ban | backup | restore | stop ...\n"
    "       " PROGRAM " check [ADVENTURE_DIR] [--json]\n"
    "       " PROGRAM " new ADVENTURE_DIR\n\n"
    "Hosts Whenfolk, and prints the invite to pass on to friends. Ctrl-C or SIGTERM saves and exits.\n"
    "Options after --child can also be set in DIR/server.ini, as in 'max_players = 8'. They and --data can be\n"
    "variables too, as in WHENFOLK_MAX_PLAYERS=8. Defaults are in brackets.";

static int exit_code(bool ok, const error *err) {
    if (!ok) fprintf(stderr, PROGRAM ": %s\n", err->message);
    if (!ok) system_alert(err->message);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool serve(const settings *chosen, error *err) {
    adventure_folder folder;
    adventure *story = NULL;
    if (adventure_folder_open(&folder, chosen->adventure, err))
        story = chosen->start ? adventure_load_from(adventure_folder_resolver(&folder), chosen->start, err)
                              : check_and_load(&folder, err);
    adventure_folder_close(&folder);
    if (!story) {
        error_set(err, "cannot load the adventure: %s", err->message);
        return settings_blame(chosen, &chosen->adventure, err);
    }
    bool ok = host_run(chosen, story, err);
    adventure_destroy(story);
    return ok;
}

static int serve_command(int argc, char **argv) {
    settings chosen;
    error err;
    bool ok = settings_gather(&chosen, (command_spec){PROGRAM, serve_usage}, argc, argv, &err) && serve(&chosen, &err);
    settings_free(&chosen);
    return exit_code(ok, &err);
}

static int ctl_command(int argc, char **argv) {
    error err;
    return exit_code(ctl_run(argc, argv, &err), &err);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "ctl") == 0) return ctl_command(argc - 1, argv + 1);
    if (argc > 1 && strcmp(argv[1], "check") == 0) return check_command(argc - 1, argv + 1);
    if (argc > 1 && strcmp(argv[1], "new") == 0) return new_command(argc - 1, argv + 1);
    return serve_command(argc, argv);
}
