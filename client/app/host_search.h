// host_search.h: looks up a server's name on a thread of its own, since that can take seconds.
#pragma once

#include "protocol/link/address.h"
#include "protocol/link/invite.h"

typedef struct host_search host_search;

typedef enum { SEARCH_RUNNING, SEARCH_FOUND, SEARCH_FAILED } search_outcome;

host_search *host_search_start(const invite *to);
search_outcome host_search_poll(host_search *s, address *found, error *err);
void host_search_abandon(host_search *s); // Never waits: a running search ends unheeded. Accepts NULL.
