// loop.h: moves datagrams, the store's answers and the time into the core, and sleeps in between.
#pragma once

#include "server/backup/schedule.h"
#include "server/host/admin.h"
#include "server/host/health.h"
#include "server/host/pace.h"
#include "server/host/parent.h"
#include "server/store/store.h"

// All borrowed.
typedef struct {
    server *core;
    sockets *sockets;
    store *store;
    backup_schedule *backups; // NULL in a realm.
    admin *admin;
    health *health; // NULL without health_port.
    bool is_in_realm;
    int stop_signal;                 // A descriptor that becomes readable.
    parent *parent;                  // NULL without --child.
    int parent_input;                // From process_watch_input; NO_DESCRIPTOR without --child.
    void (*follow_news)(void *host); // After the store, or a thread that borrows its bell, has rung.
    void *host;
    tick_meter meter;
} loop;

bool loop_warm_up(loop *l, error *err); // Until the core has read what is stored.
const char *loop_serve(loop *l);        // Until something asks for a stop; returns what, for the log.

// Hands over to the realm if there is one, says goodbye, and waits for the disk however slow it is: only a supervisor
// should decide to lose a save.
bool loop_wind_down(loop *l, error *err);

status_source loop_status(const loop *l);
