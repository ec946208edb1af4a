// return_paths.h: which of this machine's addresses each peer last wrote to. A reply from any other would be dropped by
// the peer or its router. The table is of a fixed size, which forgets the longest silent of a flood of peers.
#pragma once

#include "protocol/link/address.h"

typedef struct return_paths return_paths;

return_paths *return_paths_create(void); // Release with free().
void return_paths_note(return_paths *paths, address peer, address local);
const address *return_paths_find(const return_paths *paths, address peer); // NULL if it is not known.
