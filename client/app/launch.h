// launch.h: what the command line asks of the game.
#pragma once

#include "protocol/link/invite.h"

// Each string is NULL when it was not given.
typedef struct {
    bool has_invite;
    invite invite;
    const char *name, *party, *profile, *language, *adventure;
    const char *export_key, *import_key, *export_campaign, *import_campaign; // Files.
    bool show_key, verbose, times_frames;
} launch;

// Until the player quits. False if it could not start; or if it ends in trouble, which leaves `err` as it was.
bool game_run(const launch *asked, error *err);
