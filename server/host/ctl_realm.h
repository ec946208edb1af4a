// ctl_realm.h: the commands of `ctl` that set up a realm, and need no server. Each fills in a reply.
#pragma once

#include <cJSON.h>

#include "shared/base/error.h"

bool ctl_realm_key(const char *data, cJSON *reply, error *err); // That of the folder's server; with NULL, a new one.

// Copies a stopped server's records into the database of `url`, or with NULL into that of the settings.
bool ctl_move_in(const char *data, const char *url, cJSON *reply, error *err);
