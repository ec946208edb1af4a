// admin.h: serves `ctl` from within the loop, a little at a time. Nothing that a caller does can make it block.
#pragma once

#include "server/host/admin_talk.h"
#include "shared/os/wait.h"

enum {
    ADMIN_MAX_CALLERS = 8, // One more takes the place of the oldest, which is how a stalled one ends.
    ADMIN_MAX_WATCHED = 1 + ADMIN_MAX_CALLERS,
};

typedef struct admin admin;

// Borrows the path. NULL on failure.
admin *admin_create(const char *folder, status_source status, admin_clerk clerk, error *err);

int admin_watch(const admin *a, watch out[ADMIN_MAX_WATCHED]); // Returns how many to wait for.
void admin_serve(admin *a, const watch *watched);              // Takes those same entries, after every wait.
bool admin_wants_stop(const admin *a);

// Both accept NULL. Between the two, let go of everything else: whoever asked for the stop is answered only by the
// second, with the failure or NULL, and may start the next server at once.
void admin_stop_listening(admin *a);
void admin_destroy(admin *a, const char *failure);
