// chores.h: exporting and importing from the command line, with no window.
#pragma once

#include "client/app/launch.h"

static inline int chores_asked(const launch *asked) {
    return asked->show_key + !!asked->export_key + !!asked->import_key + !!asked->export_campaign +
           !!asked->import_campaign;
}

// Does the one that is asked, and prints how it went. It fails as game_run does.
bool chores_run(const launch *asked, error *err);
