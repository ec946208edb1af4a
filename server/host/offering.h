// offering.h: the shell's part in downloads: hashes the adventure's folder at start, and reads from it afterwards.
#pragma once

#include "server/host/file_reader.h"
#include "server/host/settings.h"
#include "shared/os/file.h"

typedef struct {
    logger *log;
    char folder[PATH_BYTES];
    edition *edition;
    file_reader *reader;
} offering; // Start with the first, which is borrowed, and the rest zero.

// Fills in `out`, for the core, which must be gone before offering_close. Close it after a failure too.
bool offering_open(offering *o, const settings *chosen, const adventure *story, downloads_desc *out, error *err);
void offering_close(offering *o);
