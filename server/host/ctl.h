// ctl.h: `whenfolk-server ctl`: puts one request to a running server, or works on its backups.
#pragma once

#include "shared/base/error.h"

// Prints the outcome, but not the error. Like options_parse, it ends the program on a wrong call.
bool ctl_run(int argc, char **argv, error *err);
