// profile.h: the folder that holds one player's key, settings, pinned server keys, local saves and copies of others.
#pragma once

#include "client/app/preferences.h"
#include "shared/os/file.h"

typedef struct {
    char folder[PATH_BYTES], settings_path[PATH_BYTES], server_folder[PATH_BYTES], copies_folder[PATH_BYTES];
    key_pair keys;
    preferences preferences;
    line_faults faults; // Of settings.ini.
} profile;

// Makes the folder and the key if need be. A NULL folder means the system's place for a game's files.
bool profile_open(profile *p, const char *folder, error *err);

// Keeps the preferences. A settings.ini with faults is left as its owner wrote it, and they last for this run only.
bool profile_remember(profile *p, const preferences *wanted, error *err);

bool profile_has_saves(const profile *p); // Of its own server, or copies.

// The key that the server at the invite's address showed last. `*found` is false if it was never met.
bool profile_find_pin(const profile *p, const invite *to, fingerprint *pin, bool *found, error *err);
bool profile_pin(const profile *p, const invite *to, fingerprint key, error *err);
