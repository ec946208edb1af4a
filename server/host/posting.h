// posting.h: writes invite.txt, and first a new join.secret if need be, on a thread of its own: the game waits for no
// disk.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "protocol/link/invite.h"
#include "server/host/data_folder.h"

typedef struct {
    data_folder folder; // A copy. Afterwards its secret is the one on disk, even if the rest has failed.
    invite place;       // The host and the port.
    bool renews_secret;
    void (*wake)(void *context); // Called on the thread, when it has ended.
    void *context;

    bool ok; // The outcome.
    char link[INVITE_TEXT_BYTES];
    error failure;

    bool is_under_way, has_thread;
    atomic_bool has_ended;
    pthread_t thread;
} posting;

// Fill in the first five and zero the rest; then leave it alone for as long as it `is_under_way`.
void posting_begin(posting *p);
bool posting_collect(posting *p); // Never blocks. True once, when the outcome is there.
void posting_wait(posting *p);    // For the outcome, if one is to come.
