// ctl_folder.h: the commands of `ctl` that work on the data folder itself, and need no server. Each fills in a reply.
#pragma once

#include <cJSON.h>

#include "shared/base/error.h"

bool ctl_read_invite(const char *data, cJSON *reply, error *err);
bool ctl_list_backups(const char *data, cJSON *reply, error *err);

// `named` is a path, a name in the folder of backups, or NULL for the newest good one there.
bool ctl_restore(const char *data, const char *named, bool all_files, cJSON *reply, error *err);
