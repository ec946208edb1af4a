// desk.h: carries out the requests of `ctl` that concern players, invites and backups, and words the replies.
#pragma once

#include "protocol/link/invite.h"
#include "server/backup/schedule.h"
#include "server/core/orders.h"
#include "server/host/admin_talk.h"
#include "server/host/log.h"

// Start with the first six, which are borrowed, and the rest zero.
typedef struct {
    server *core;
    backup_schedule *backups; // NULL in a realm.
    // Called again for as long as it is under way. A realm's is renewed by then.
    order_state (*renew_invite)(void *context, char out[INVITE_TEXT_BYTES], error *err);
    void *context;
    bool is_in_realm;
    logger *log;

    admin_request request;
    bool has_failed, is_renewing_invite;
    error news; // The failure; or what to say if the order that was given goes well.
} desk;

admin_clerk desk_clerk(desk *d);
