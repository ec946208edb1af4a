// settings.h: what a host can choose. Flags override the environment, which overrides server.ini.
//
// A new setting is a field here, a row in settings_table.c and a line in docs/hosting.md.
#pragma once

#include "shared/os/file.h"
#include "shared/os/options.h"

#define DEFAULT_DATA_FOLDER "whenfolk-data"
#define SETTINGS_FILE "server.ini"

enum { SETTINGS_MAX = 32, SETTINGS_MAX_FILE_BYTES = 64 << 10, RANDOM_SEED = -1 };

// A value that server.ini or the environment gave.
typedef struct {
    const void *field; // Which it set; NULL once a flag has changed that.
    char *value;       // The field may point to it.
    char *place;       // "DIR/server.ini:3" or "WHENFOLK_PORT".
} setting_source;

// Words are NULL when not chosen. Do not move it once it has been filled.
typedef struct {
    const char *data, *import, *owner, *start;
    bool child;
    const char *bind, *public_address, *adventure;
    int64_t port, download_rate, max_players, seed, speed;
    bool upnp, open, hidden, allow_list_only;
    const char *backup_folder;
    int64_t backup_minutes, backups_kept;
    const char *database, *realm_key, *advertise;
    int64_t health_port;

    setting_source sources[SETTINGS_MAX]; // By row of the table.
} settings;

settings settings_default(void);
void settings_free(settings *s);

// Fills `s` from all three. `command` lacks only its options. Like options_parse, it ends the program on a wrong call.
bool settings_gather(settings *s, command_spec command, int argc, char **argv, error *err);

const char *settings_data_folder(void); // When no flag names one.

// Applies the server.ini of the data folder, if there is one, then the environment. The error names the line.
bool settings_load(settings *s, error *err);
bool settings_parse(settings *s, const char *file_name, bytes ini, error *err);

// For a value that fails only when it is used: puts where it was set before the error's message. Returns false.
bool settings_blame(const settings *s, const void *field, error *err);

void settings_write_template(buffer *out); // A server.ini that explains every key, and sets none.
