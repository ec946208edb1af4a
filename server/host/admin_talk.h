// admin_talk.h: what `ctl` and the server say to each other. No sockets.
//
// A request is one line of JSON, such as {"command":"kick","words":["Ada"]}. The reply is one JSON object, and then the
// connection closes. The reply to a request that failed is {"error":"why"}.
#pragma once

#include <cJSON.h>

#include "server/core/realm.h"

enum { ADMIN_MAX_REQUEST_BYTES = 4096, ADMIN_MAX_WORDS = 3 };

typedef enum {
    ADMIN_STATUS,
    ADMIN_HEALTH,
    ADMIN_STOP,
    ADMIN_PLAYERS,
    ADMIN_SAY,
    ADMIN_KICK,
    ADMIN_BAN,
    ADMIN_UNBAN,
    ADMIN_BANS,
    ADMIN_ALLOW,
    ADMIN_DISALLOW,
    ADMIN_ALLOWED,
    ADMIN_NEW_INVITE,
    ADMIN_REPLACE,
    ADMIN_FREE,
    ADMIN_BACKUP,
    ADMIN_COMMAND_COUNT,
} admin_command;

typedef struct {
    const char *name, *operands; // As the help shows them.
    int min_words, max_words;
} admin_syntax;

extern const admin_syntax admin_commands[ADMIN_COMMAND_COUNT];

typedef struct {
    admin_command command;
    char words[ADMIN_MAX_WORDS][CHAT_BYTES]; // As typed: any bytes.
    int word_count;
    bool all, to_start;
} admin_request;

bool admin_command_find(const char *name, admin_command *out);
void admin_request_write(buffer *out, const admin_request *request);
bool admin_request_read(bytes line, admin_request *out, error *err); // It has as many words as its command takes.

void admin_reply_write(buffer *out, const char *failure); // For a command with nothing to tell. NULL means success.
void admin_json_write(buffer *out, cJSON *value);         // Consumes it.

// Takes every request but health and stop, one at a time. Of status it gets only a realm's, to bring it up to date.
typedef struct {
    void (*begin)(void *context, const admin_request *request);
    bool (*answer)(void *context, cJSON *reply); // Fills in the object; or returns false, to be asked again later.
    void *context;
} admin_clerk;

typedef struct {
    int players, parties;
    uint32_t tick_p99_us;
    uint64_t late_ticks;
    int unsaved; // Campaigns whose last save failed.
    bool is_backup_failing;
    bool is_cut_off; // From its realm's database.
} status_figures;

typedef struct {
    status_figures (*figures)(const void *context);
    bool (*next_campaign)(const void *context, int *cursor, campaign_summary *out); // As server_next_campaign.
    const void *context;
    bool (*next_server)(const void *context, int *cursor, realm_server *out); // NULL outside a realm.
} status_source;

// The reply to ADMIN_STATUS. It describes one moment, but a long list is written in parts, so as to hold up no tick.
typedef struct {
    campaign_summary *campaigns; // They own their problems.
    int count, written;
} status_reply;

status_reply status_reply_begin(buffer *out, status_source from);
bool status_reply_continue(status_reply *reply, buffer *out); // Appends a few kilobytes. True while more is to come.
void status_reply_free(status_reply *reply);                  // Accepts all zero.
