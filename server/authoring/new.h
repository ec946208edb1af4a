// new.h: `whenfolk-server new`.
#pragma once

#include "shared/base/text.h"

int new_command(int argc, char **argv); // argv[0] is "new". Returns the exit code.

typedef struct {
    char id[ID_BYTES], title[LABEL_BYTES];
} adventure_heading;

// "my_first-tale" is "My first tale". A name that an id cannot spell, such as "勇者", gets one from its hash.
adventure_heading heading_from_name(const char *folder_name);
