// admin_talk.c: requests and replies, through cJSON.
#include "server/host/admin_talk.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { CAMPAIGNS_AT_ONCE = 64 };

const admin_syntax admin_commands[ADMIN_COMMAND_COUNT] = {
    [ADMIN_STATUS] = {"status", ""},
    [ADMIN_HEALTH] = {"health", ""},
    [ADMIN_STOP] = {"stop", ""},
    [ADMIN_PLAYERS] = {"players", ""},
    [ADMIN_SAY] = {"say", "WORDS...", 1, 1},
    [ADMIN_KICK] = {"kick", "PLAYER", 1, 1},
    [ADMIN_BAN] = {"ban", "PLAYER", 1, 1},
    [ADMIN_UNBAN] = {"unban", "PLAYER", 1, 1},
    [ADMIN_BANS] = {"bans", ""},
    [ADMIN_ALLOW] = {"allow", "PLAYER [NAME]", 1, 2},
    [ADMIN_DISALLOW] = {"disallow", "PLAYER", 1, 1},
    [ADMIN_ALLOWED] = {"allowed", ""},
    [ADMIN_NEW_INVITE] = {"new-invite", ""},
    [ADMIN_REPLACE] = {"replace", "OLD NEW [PARTY]", 2, 3},
    [ADMIN_FREE] = {"free", "PARTY", 1, 1},
    [ADMIN_BACKUP] = {"backup", ""},
};

void admin_json_write(buffer *out, cJSON *value) {
    char *printed = cJSON_PrintUnformatted(value);
    if (!printed) abort(); // Out of memory.
    buffer_append(out, bytes_of_string(printed));
    cJSON_free(printed);
    cJSON_Delete(value);
}

bool admin_command_find(const char *name, admin_command *out) {
    for (*out = 0; *out < ADMIN_COMMAND_COUNT; ++*out)
        if (strcmp(name, admin_commands[*out].name) == 0) return true;
    return false;
}

void admin_request_write(buffer *out, const admin_request *request) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "command", admin_commands[request->command].name);
    cJSON *words = cJSON_AddArrayToObject(json, "words");
    for (int i = 0; i < request->word_count; i++) cJSON_AddItemToArray(words, cJSON_CreateString(request->words[i]));
    if (request->all) cJSON_AddTrueToObject(json, "all");
    if (request->to_start) cJSON_AddTrueToObject(json, "to_start");
    admin_json_write(out, json);
    buffer_append(out, bytes_of_string("\n"));
}

static bool read_words(const cJSON *words, admin_request *out) {
    for (const cJSON *w = cJSON_IsArray(words) ? words->child : NULL; w; w = w->next) {
        const char *word = cJSON_GetStringValue(w);
        if (!word || strlen(word) >= CHAT_BYTES || out->word_count == admin_commands[out->command].max_words)
            return false;
        memcpy(out->words[out->word_count++], word, strlen(word) + 1);
    }
    return out->word_count >= admin_commands[out->command].min_words;
}

bool admin_request_read(bytes line, admin_request *out, error *err) {
    if (line.size > ADMIN_MAX_REQUEST_BYTES)
        return error_set(err, "the request is longer than the limit of %d bytes", ADMIN_MAX_REQUEST_BYTES);
    char terminated[ADMIN_MAX_REQUEST_BYTES + 1] = "";
    if (line.size > 0) memcpy(terminated, line.data, line.size);

    cJSON *request = cJSON_ParseWithOpts(terminated, NULL, true);
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(request, "command"));
    *out = (admin_request){.all = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(request, "all")),
                           .to_start = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(request, "to_start"))};
    bool known = name && admin_command_find(name, &out->command) &&
                 read_words(cJSON_GetObjectItemCaseSensitive(request, "words"), out);
    cJSON_Delete(request);
    return known || error_set(err, "the running server, version " WHENFOLK_VERSION ", does not know that request");
}

void admin_reply_write(buffer *out, const char *failure) {
    cJSON *reply = cJSON_CreateObject();
    if (failure) cJSON_AddStringToObject(reply, "error", failure);
    admin_json_write(out, reply);
}

static void describe_realm(cJSON *servers, status_source from) {
    realm_server one;
    for (int cursor = 0; from.next_server(from.context, &cursor, &one);) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "address", address_text(one.at).words);
        cJSON_AddNumberToObject(entry, "players", one.players);
        cJSON_AddNumberToObject(entry, "max_players", one.max_players);
        cJSON_AddNumberToObject(entry, "parties", one.parties);
        cJSON_AddStringToObject(entry, "state", one.is_leaving ? "leaving" : one.is_overdue ? "overdue" : "serving");
        cJSON_AddBoolToObject(entry, "this", one.is_this_one);
        cJSON_AddItemToArray(servers, entry);
    }
}

static void open_status(buffer *out, status_source from) {
    status_figures figures = from.figures(from.context);
    cJSON *status = cJSON_CreateObject();
    cJSON_AddStringToObject(status, "version", WHENFOLK_VERSION);
    cJSON_AddNumberToObject(status, "players", figures.players);
    cJSON_AddNumberToObject(status, "parties", figures.parties);
    cJSON_AddNumberToObject(status, "tick_p99_ms", figures.tick_p99_us / 1000.0);
    cJSON_AddNumberToObject(status, "late_ticks", (double)figures.late_ticks);
    cJSON_AddNumberToObject(status, "unsaved", figures.unsaved);
    cJSON_AddBoolToObject(status, "backup_failing", figures.is_backup_failing);
    if (from.next_server) cJSON_AddBoolToObject(status, "cut_off", figures.is_cut_off);
    if (from.next_server) describe_realm(cJSON_AddArrayToObject(status, "realm"), from);
    cJSON_AddArrayToObject(status, "campaigns");
    admin_json_write(out, status);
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
    if (summary->is_held) cJSON_AddStringToObject(campaign, "server", address_text(summary->server).words);
    return campaign;
}

status_reply status_reply_begin(buffer *out, status_source from) {
    open_status(out, from);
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
        admin_json_write(out, describe_campaign(&reply->campaigns[reply->written]));
    }
    if (reply->written < reply->count) return true;
    buffer_append(out, bytes_of_string("]}"));
    return false;
}

void status_reply_free(status_reply *reply) {
    for (int i = 0; i < reply->count; i++) free((char *)reply->campaigns[i].problem);
    free(reply->campaigns);
}
