// admin_talk.c: requests and replies, through cJSON.
#include "server/host/admin_talk.h"

#include <cJSON.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { CAMPAIGNS_AT_ONCE = 64 };

static const char *const command_names[ADMIN_COMMAND_COUNT] = {[ADMIN_STATUS] = "status", [ADMIN_STOP] = "stop"};

// Consumes the value.
static void append_json(buffer *out, cJSON *value) {
    char *printed = cJSON_PrintUnformatted(value);
    if (!printed) abort(); // Out of memory.
    buffer_append(out, bytes_of_string(printed));
    cJSON_free(printed);
    cJSON_Delete(value);
}

bool admin_command_find(const char *name, admin_command *out) {
    for (*out = 0; *out < ADMIN_COMMAND_COUNT; ++*out)
        if (strcmp(name, command_names[*out]) == 0) return true;
    return false;
}

void admin_request_write(buffer *out, admin_command command) {
    cJSON *request = cJSON_CreateObject();
    cJSON_AddStringToObject(request, "command", command_names[command]);
    append_json(out, request);
    buffer_append(out, bytes_of_string("\n"));
}

bool admin_request_read(bytes line, admin_command *out, error *err) {
    if (line.size > ADMIN_MAX_REQUEST_BYTES)
        return error_set(err, "the request is longer than the limit of %d bytes", ADMIN_MAX_REQUEST_BYTES);
    char terminated[ADMIN_MAX_REQUEST_BYTES + 1] = "";
    if (line.size > 0) memcpy(terminated, line.data, line.size);

    cJSON *request = cJSON_ParseWithOpts(terminated, NULL, true);
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(request, "command"));
    bool known = name && admin_command_find(name, out);
    cJSON_Delete(request);
    return known || error_set(err, "the running server, version " WHENFOLK_VERSION ", does not know that request");
}

void admin_reply_write(buffer *out, const char *failure) {
    cJSON *reply = cJSON_CreateObject();
    if (failure) cJSON_AddStringToObject(reply, "error", failure);
    append_json(out, reply);
}

static void open_status(buffer *out, status_figures figures) {
    cJSON *status = cJSON_CreateObject();
    cJSON_AddStringToObject(status, "version", WHENFOLK_VERSION);
    cJSON_AddNumberToObject(status, "players", figures.players);
    cJSON_AddNumberToObject(status, "parties", figures.parties);
    cJSON_AddNumberToObject(status, "tick_p99_ms", figures.tick_p99_us / 1000.0);
    cJSON_AddNumberToObject(status, "late_ticks", (double)figures.late_ticks);
    cJSON_AddArrayToObject(status, "campaigns");
    append_json(out, status);
    out->size -= strlen("]}"); // Reopens the array.
}

static cJSON *describe_campaign(const campaign_summary *summary) {
    cJSON *campaign = cJSON_CreateObject();
    cJSON_AddStringToObject(campaign, "name", summary->name);
    cJSON_AddStringToObject(campaign, "map", summary->map);
    cJSON_AddNumberToObject(campaign, "gold", summary->gold);
    cJSON_AddNumberToObject(campaign, "xp", summary->xp);
    cJSON_AddNumberToObject(campaign, "battles_won", summary->battles_won);
    if (summary->problem) cJSON_AddStringToObject(campaign, "problem", summary->problem);
    return campaign;
}

status_reply status_reply_begin(buffer *out, status_source from) {
    open_status(out, from.figures(from.context));
    status_reply reply = {0};
    campaign_summary summary;
    for (int cursor = 0; from.next_campaign(from.context, &cursor, &summary);) {
        if (summary.problem) summary.problem = memory_copy_string(summary.problem);
        *APPEND(reply.campaigns, reply.count) = summary;
    }
    return reply;
}

bool status_reply_continue(status_reply *reply, buffer *out) {
    for (int end = min_int(reply->count, reply->written + CAMPAIGNS_AT_ONCE); reply->written < end; reply->written++) {
        if (reply->written > 0) buffer_append(out, bytes_of_string(","));
        append_json(out, describe_campaign(&reply->campaigns[reply->written]));
    }
    if (reply->written < reply->count) return true;
    buffer_append(out, bytes_of_string("]}"));
    return false;
}

void status_reply_free(status_reply *reply) {
    for (int i = 0; i < reply->count; i++) free((char *)reply->campaigns[i].problem);
    free(reply->campaigns);
}
