// destination.h: where a player wants to go, what for, and what they are told of it.
#pragma once

#include "protocol/link/invite.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

typedef enum {
    ERRAND_PLAY,      // In `party`; if that is empty, stop in the lobby.
    ERRAND_FOUND,     // A party, under a name that none has.
    ERRAND_HOST_COPY, // Start the local server with the copy `file`, and play the party that it becomes.
    ERRAND_IMPORT,    // The campaign in `file`, and play it.
    ERRAND_EXPORT,    // `party`, to the new `file`. These two end in the lobby.
    ERRAND_DELETE,
    ERRAND_DEWDROPS, // Stop in the lobby, at its Dewdrops tables.
} errand_kind;

typedef struct {
    bool is_local; // To the profile's own server, rather than by the invite.
    invite invite;
    char name[NAME_BYTES]; // The player's. May be empty, unless it leads into a party.
    errand_kind errand;
    char party[NAME_BYTES];
    bool found_open;
    int slot; // To load once in the party: its index plus one; or 0.
    char file[PATH_BYTES];
} destination;

// Only to read the local server's saves, for the title screen.
static inline bool destination_is_title(const destination *to) {
    return to->is_local && to->errand == ERRAND_PLAY && !to->party[0];
}

typedef struct {
    text words;  // What happened, for the player.
    error cause; // The system's own words, or a path; may be empty.
} trouble;
