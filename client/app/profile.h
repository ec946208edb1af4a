// profile.h: the folder that holds one player's key, settings, pinned server keys, local saves and copies of others.
#pragma once

#include "client/app/preferences.h"
#include "shared/os/file.h"

typedef struct {
    char folder[PATH_BYTES], settings_path[PATH_BYTES], key_path[PATH_BYTES];
    char copies_folder[PATH_BYTES], transfer_folder[PATH_BYTES], cache_folder[PATH_BYTES];
    key_pair keys;
    preferences preferences;
    line_faults faults; // Of settings.ini.
} profile;

// Makes the folder and the key if need be. A NULL folder means the system's place for a game's files.
bool profile_open(profile *p, const char *folder, error *err);
bool profile_locate(profile *p, const char *folder, error *err); // The folder and the paths alone: it reads no file.

// Keeps the preferences. A settings.ini with faults is left as its owner wrote it, and they last for this run only.
bool profile_remember(profile *p, const preferences *wanted, error *err);

// For a file that the game can do without: its text, which the caller frees; or NULL if it cannot be read.
char *small_file_read(const char *folder, const char *name, size_t max_size);

// The key that the server at the invite's address showed last. `*found` is false if it was never met.
bool profile_find_pin(const profile *p, const invite *to, fingerprint *pin, bool *found, error *err);
bool profile_pin(const profile *p, const invite *to, fingerprint key, error *err);
