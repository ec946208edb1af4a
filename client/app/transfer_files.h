// transfer_files.h: the files that carry a campaign or a player's key to another computer. None is ever written over.
#pragma once

#include "client/app/destination.h"
#include "client/app/profile.h"

#define CAMPAIGN_SUFFIX ".save"
#define KEY_SUFFIX ".key"

// A path in the profile's transfer folder, which it makes, that no file has yet: `name`, as far as every disk takes it.
bool transfer_free_path(const profile *player, const char *name, const char *suffix, char out[PATH_BYTES], error *err);

bool transfer_is_key(const char *path); // By its name.

// Each says in `report` what it did, or why it could not.
bool transfer_write_campaign(const char *path, const char *party, bytes save, trouble *report);
bool transfer_export_key(const profile *player, const char *path, trouble *report);
bool transfer_import_key(profile *player, const char *path, trouble *report); // Keeps the old one in the folder.
