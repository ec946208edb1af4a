// settings.h: what a host can choose. One table serves the command line and server.ini.
#pragma once

#include "shared/os/file.h"
#include "shared/os/options.h"

#define DEFAULT_DATA_FOLDER "whenfolk-data"

enum { SETTINGS_COUNT = 13, SETTINGS_MAX_FILE_BYTES = 64 << 10, RANDOM_SEED = -1 };

typedef struct {
    const char *data;
    const char *import, *owner, *bind, *public_address, *adventure; // NULL when not chosen.
    int64_t port, max_players, seed, speed;
    bool open, hidden, child;
    char *from_file[SETTINGS_COUNT]; // The values that server.ini gave, which the above may point to.
} settings;

settings settings_default(void);
void settings_free(settings *s);

void settings_options(settings *s, option_spec out[SETTINGS_COUNT + 1]); // For options_parse to fill `s` through.

// Applies the server.ini of the data folder, if there is one. The error names the line.
bool settings_load(settings *s, error *err);
bool settings_parse(settings *s, const char *file_name, bytes ini, error *err);
