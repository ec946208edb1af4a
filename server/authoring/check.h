// check.h: `whenfolk-server check`, and the same checks before a server starts.
#pragma once

#include "server/adventure/loader.h"
#include "server/authoring/folder.h"

int check_command(int argc, char **argv); // argv[0] is "check". Returns the exit code.

// Prints the errors on standard error, and how many warnings there are. NULL if one is fatal: the first is in `err`.
adventure *check_and_load(const adventure_folder *folder, error *err);
