// folder.h: an adventure's folder on disk, which nothing in the adventure can lead out of.
#pragma once

#include "server/adventure/names.h"
#include "shared/os/file.h"

enum { FOLDER_MAX_DEPTH = 16, FOLDER_MAX_ENTRIES = 100000 };

typedef struct {
    char path[PATH_BYTES]; // Absolute, with no link in it.
    name_set files;        // As "art/tiles/town.png". Without names that begin with a dot, or links that lead outside.
} adventure_folder;

// A NULL path means the bundled adventure. After a failure it is empty, and need not be closed.
bool adventure_folder_open(adventure_folder *f, const char *path, error *err);
void adventure_folder_close(adventure_folder *f);

// Reads only its `files`, so letter case counts on every system. Borrows the folder.
resolver adventure_folder_resolver(const adventure_folder *f);
