// ctl.c: the asking end of the admin socket.
#include "server/host/ctl.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

#include "server/host/admin_socket.h"

static bool exchange(admin_socket *socket, bytes request, buffer *reply, error *err) {
    uint8_t block[1 << 14];
    int size = admin_socket_send(socket, request);
    while (size > 0 && (size = admin_socket_receive(socket, block, sizeof block)) > 0)
        buffer_append(reply, (bytes){block, (size_t)size});
    return size == ADMIN_SOCKET_ENDED || error_set(err, "the server does not answer");
}

// The caller deletes the reply. NULL on failure.
static cJSON *ask(const char *data_folder, admin_command command, error *err) {
    admin_socket *socket = admin_socket_connect(data_folder, err);
    if (!socket) return NULL;
    buffer request = {0};
    buffer answer = {0};
    cJSON *reply = NULL;
    admin_request_write(&request, command);
    if (exchange(socket, buffer_bytes(&request), &answer, err)) {
        buffer_append(&answer, (bytes){(const uint8_t *)"", 1});
        reply = cJSON_Parse((const char *)answer.data);
        if (!reply) error_set(err, "the server hung up before it had answered");
    }
    buffer_free(&request);
    buffer_free(&answer);
    admin_socket_close(socket);
    return reply;
}

static double number_in(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

// Empty when there is none.
static const char *words_in(const cJSON *object, const char *key) {
    const char *words = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    return words ? words : "";
}

static void print_campaign(const cJSON *campaign) {
    const char *problem = words_in(campaign, "problem");
    if (problem[0] != '\0')
        printf("  %s: cannot be opened: %s\n", words_in(campaign, "name"), problem);
    else
        printf("  %s: map %s, gold %.0f, xp %.0f, battles won %.0f\n", words_in(campaign, "name"),
               words_in(campaign, "map"), number_in(campaign, "gold"), number_in(campaign, "xp"),
               number_in(campaign, "battles_won"));
}

static void print_status(const cJSON *status) {
    const cJSON *campaigns = cJSON_GetObjectItemCaseSensitive(status, "campaigns");
    printf("Players: %.0f\nParties: %.0f\n", number_in(status, "players"), number_in(status, "parties"));
    printf("Work per tick (p99): %.2f ms\n", number_in(status, "tick_p99_ms"));
    printf("Late ticks: %.0f\nCampaigns: %d\n", number_in(status, "late_ticks"), cJSON_GetArraySize(campaigns));
    for (const cJSON *c = campaigns ? campaigns->child : NULL; c; c = c->next) print_campaign(c);
}

static void print_json(const cJSON *reply) {
    char *printed = cJSON_PrintUnformatted(reply);
    puts(printed);
    cJSON_free(printed);
}

bool ctl_run(const char *data_folder, admin_command command, bool as_json, error *err) {
    cJSON *reply = ask(data_folder, command, err);
    if (!reply) return false;
    const char *failure = words_in(reply, "error");
    bool ok = failure[0] == '\0' || error_set(err, "%s", failure);
    if (as_json)
        print_json(reply);
    else if (ok && command == ADMIN_STATUS)
        print_status(reply);
    else if (ok)
        puts("The server has saved every campaign and stopped.");
    cJSON_Delete(reply);
    return ok;
}
