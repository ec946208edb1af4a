// host.h: a server's life, from opening its data folder to its last save.
#pragma once

#include "server/adventure/loader.h"
#include "server/host/settings.h"

// Serves until asked to stop. False if it could not start, or could not save. Standard output gets one line: the
// invite, once the server is ready.
bool host_run(const settings *chosen, const adventure *story, error *err);
