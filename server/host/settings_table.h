// settings_table.h: every setting, once: its flag, its variable, its key and what server.ini says of it.
#pragma once

#include "server/host/settings.h"

// The option --max-players is the key max_players and the variable WHENFOLK_MAX_PLAYERS.
typedef struct {
    option_spec option;
    const char *advice;                           // Its comment in server.ini. NULL for one that is only ever a flag.
    const char *example;                          // The value that server.ini shows: the default, if it has one.
    bool is_path;                                 // In server.ini, a relative one starts from the data folder.
    bool is_secret;                               // Never a flag, which every user of the machine could read.
    bool (*check)(const char *words, error *err); // May be NULL.
} setting;

typedef struct {
    setting all[SETTINGS_MAX];
    int count;
} settings_table;

settings_table settings_table_for(settings *s); // Its options point into `s`.
