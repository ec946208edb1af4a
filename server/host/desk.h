// desk.h: carries out the requests of `ctl` that concern players, invites and backups, and words the replies.
#pragma once

#include "protocol/link/invite.h"
#include "server/backup/schedule.h"
#include "server/host/admin_talk.h"

// Start with the first four, which are borrowed, and the rest zero.
typedef struct {
    server *core;
    backup_schedule *backups;
    bool (*renew_invite)(void *context, char out[INVITE_TEXT_BYTES], error *err);
    void *context;

    admin_request request;
    bool has_failed;
    error news; // The failure; or what to say if the order that was given goes well.
} desk;

admin_clerk desk_clerk(desk *d);
