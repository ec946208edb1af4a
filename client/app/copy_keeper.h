// copy_keeper.h: writes each save that a client receives into the folder of copies, without holding up a frame.
#pragma once

#include "client/app/copies.h"
#include "client/core/client.h"

typedef struct copy_keeper copy_keeper;

copy_keeper *copy_keeper_create(const char *folder, const invite *server); // Borrows the folder.

// Each frame; it never blocks. False, once only, when a write has failed; later saves are still tried.
bool copy_keeper_update(copy_keeper *k, const client_state *state, uint64_t now_ms, error *err);

// Waits until the latest save is on disk, and frees `k`. It fails as copy_keeper_update does. Accepts NULL.
bool copy_keeper_finish(copy_keeper *k, error *err);
