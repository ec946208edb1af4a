// admin_talk.h: what `ctl` and the server say to each other. No sockets.
//
// A request is one line of JSON, such as {"command":"status"}. The reply is one JSON object, and then the connection
// closes. The reply to a request that failed is {"error":"why"}.
#pragma once

#include "server/core/server.h"

enum { ADMIN_MAX_REQUEST_BYTES = 4096 };

typedef enum { ADMIN_STATUS, ADMIN_STOP, ADMIN_COMMAND_COUNT } admin_command;

bool admin_command_find(const char *name, admin_command *out);
void admin_request_write(buffer *out, admin_command command);
bool admin_request_read(bytes line, admin_command *out, error *err);

void admin_reply_write(buffer *out, const char *failure); // For a command with nothing to tell. NULL means success.

typedef struct {
    int players, parties;
    uint32_t tick_p99_us;
    uint64_t late_ticks;
} status_figures;

typedef struct {
    status_figures (*figures)(const void *context);
    bool (*next_campaign)(const void *context, int *cursor, campaign_summary *out); // As server_next_campaign.
    const void *context;
} status_source;

// The reply to ADMIN_STATUS. It describes one moment, but a long list is written in parts, so as to hold up no tick.
typedef struct {
    campaign_summary *campaigns; // They own their problems.
    int count, written;
} status_reply;

status_reply status_reply_begin(buffer *out, status_source from);
bool status_reply_continue(status_reply *reply, buffer *out); // Appends a few kilobytes. True while more is to come.
void status_reply_free(status_reply *reply);                  // Accepts all zero.
