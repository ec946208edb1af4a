// ctl.h: `whenfolk-server ctl`: puts one request to a running server, and prints its reply.
#pragma once

#include "server/host/admin_talk.h"

bool ctl_run(const char *data_folder, admin_command command, bool as_json, error *err);
