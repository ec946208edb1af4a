// errand.h: carries out what a destination asks, once its server has been reached.
#pragma once

#include "client/app/destination.h"
#include "client/core/client.h"

typedef enum { ERRAND_WAITS, ERRAND_BEGUN, ERRAND_OVER } errand_stage;

typedef struct {
    errand_stage stage;
    trouble report; // Of one that ended in the lobby; its words are empty if there is nothing to tell.
    bool succeeded;
} errand_run; // All zero is about to begin.

void errand_update(errand_run *e, const destination *to, client *c); // After each client_receive.

// The player's own name if no party in the lobby has it, else with the first number that makes it new.
void unused_party_name(const lobby_message *lobby, const char *player, char out[NAME_BYTES]);
