// preferences.h: what the game remembers of a player between runs, as the text of settings.ini.
#pragma once

#include "client/ui/player_options.h"
#include "protocol/link/invite.h"
#include "shared/base/text.h"

enum { PREFERENCES_MAX_BYTES = 64 << 10, PREFERENCES_MAX_FAULTS = 8, PREFERENCES_TEXT_BYTES = 4096 };

// Each string is empty when it is not set.
typedef struct {
    char name[NAME_BYTES];
    char invite[INVITE_TEXT_BYTES];
    char language[ID_BYTES];
    player_options options;
} preferences;

typedef struct {
    int line;
    const char *why; // A message id.
} line_fault;

typedef struct {
    int count; // The first PREFERENCES_MAX_FAULTS.
    line_fault all[PREFERENCES_MAX_FAULTS];
} line_faults;

preferences preferences_parse(bytes ini, line_faults *faults); // A bad line costs that line alone.
void preferences_format(const preferences *p, char out[PREFERENCES_TEXT_BYTES]);
