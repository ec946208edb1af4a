// forwarding.h: keeps a port forwarded, on a thread of its own so that a slow router holds up nothing.
#pragma once

#include "server/host/router.h"

typedef struct forwarding forwarding;

typedef struct {
    address listening;
    uint16_t outside_port;       // The one to ask for first.
    void (*wake)(void *context); // Called on that thread when there is news, until forwarding_stop.
    void *context;
} forwarding_desc;

forwarding *forwarding_start(const forwarding_desc *desc); // NULL if there is no thread to be had.

// True once for the first outcome, and for each change of it. A failure is tried again every minute.
bool forwarding_take_news(forwarding *f, router_report *out);
void forwarding_ask_again(forwarding *f); // At once; the outcome is news even if it is the same.

// Withdraws the forwarding and frees `f`. False if the router took more than two seconds over that, in which case the
// lease ends it. Accepts NULL.
bool forwarding_stop(forwarding *f);
