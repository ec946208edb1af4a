// ctl.c: its command line, and the asking end of the admin socket.
#include "server/host/ctl.h"

#include <stdio.h>
#include <string.h>

#include "server/host/admin_socket.h"
#include "server/host/admin_talk.h"
#include "server/host/ctl_folder.h"
#include "server/host/ctl_print.h"
#include "server/host/ctl_realm.h"
#include "server/host/settings.h"
#include "shared/base/memory.h"
#include "shared/base/spelling.h"

static const char usage[] =
    "Usage: whenfolk-server ctl [OPTION]... COMMAND\n\n"
    "Runs a server from its machine. A PLAYER is a name, or at least 4 digits from the start of a key.\n\n"
    "Commands for a running server:\n"
    "  status                   show its load, every campaign, and the servers of its realm\n"
    "  health                   exit with 0 if it answers and can save, and otherwise 1\n"
    "  players                  list who is connected\n"
    "  say WORDS...             show a line to everyone who is playing\n"
    "  kick PLAYER              disconnect them; they may come back\n"
    "  ban PLAYER               disconnect them, refuse their key, and renew the invite\n"
    "  unban PLAYER             lift a ban\n"
    "  bans                     list the bans\n"
    "  allow PLAYER [NAME]      let a key in with no invite, and list it under that name\n"
    "  disallow PLAYER          take a key off the allow-list\n"
    "  allowed                  show the allow-list\n"
    "  new-invite               make a new invite; earlier ones stop admitting newcomers\n"
    "  replace OLD NEW [PARTY]  give a member's place to another key, in one party or all\n"
    "  free PARTY               end the battle, scene or vote that it is stuck in\n"
    "  backup                   make a backup now\n"
    "  stop                     have it save and exit, and wait until it has\n\n"
    "Commands for its data folder:\n"
    "  invite                   print the invite\n"
    "  backups                  check and list the backups\n"
    "  restore [FILE]           with the server stopped, go back to that backup or the newest good one\n\n"
    "Commands for setting up a realm:\n"
    "  move-in [URL]            with the server stopped, copy all that it has saved into an empty PostgreSQL database\n"
    "  realm-key                print its key and secret as a realm_key, with which its invite still works\n"
    "  new-realm-key            make a realm_key for a realm that begins afresh";

typedef enum {
    FOLDER_INVITE,
    FOLDER_BACKUPS,
    FOLDER_RESTORE,
    FOLDER_MOVE_IN,
    FOLDER_REALM_KEY,
    FOLDER_NEW_REALM_KEY,
    FOLDER_COMMAND_COUNT
} folder_command;

static const admin_syntax folder_commands[FOLDER_COMMAND_COUNT] = {
    [FOLDER_INVITE] = {"invite", ""},
    [FOLDER_BACKUPS] = {"backups", ""},
    [FOLDER_RESTORE] = {"restore", "[FILE]", 0, 1},
    [FOLDER_MOVE_IN] = {"move-in", "[URL]", 0, 1},
    [FOLDER_REALM_KEY] = {"realm-key", ""},
    [FOLDER_NEW_REALM_KEY] = {"new-realm-key", ""},
};

static bool exchange(admin_socket *socket, bytes request, buffer *reply, error *err) {
    uint8_t block[1 << 14];
    int size = admin_socket_send(socket, request);
    while (size > 0 && (size = admin_socket_receive(socket, block, sizeof block)) > 0)
        buffer_append(reply, (bytes){block, (size_t)size});
    return size == ADMIN_SOCKET_ENDED || error_set(err, "the server does not answer");
}

// The caller deletes the reply. NULL on failure.
static cJSON *ask(const char *data_folder, const admin_request *asked, error *err) {
    admin_socket *socket = admin_socket_connect(data_folder, err);
    if (!socket) return NULL;
    buffer request = {0};
    buffer answer = {0};
    cJSON *reply = NULL;
    admin_request_write(&request, asked);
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

static void check_word_count(const command_spec *command, const admin_syntax *syntax, int count) {
    if (count > 0 && syntax->max_words == 0) options_refuse(command, "%s takes nothing after it", syntax->name);
    if (count < syntax->min_words || count > syntax->max_words)
        options_refuse(command, "write it as: %s %s%s", syntax->name, syntax->operands,
                       count > syntax->max_words ? ", with quotes around a name that has spaces" : "");
}

// All the words of `say` are one line.
static void take_words(const command_spec *command, operands words, admin_request *request) {
    bool is_line = request->command == ADMIN_SAY && words.count > 0;
    request->word_count = is_line ? 1 : words.count;
    check_word_count(command, &admin_commands[request->command], request->word_count);
    for (int i = 0; i < words.count; i++) {
        char *word = request->words[is_line ? 0 : i];
        size_t used = strlen(word);
        if ((size_t)snprintf(word + used, CHAT_BYTES - used, "%s%s", used ? " " : "", words.words[i]) >=
            CHAT_BYTES - used)
            options_refuse(command, "that is longer than the limit of %d characters", CHAT_MAX_CHARS);
    }
}

static _Noreturn void refuse_command(const command_spec *command, const char *typed) {
    spelling_guess guess = {typed};
    for (int i = 0; i < ADMIN_COMMAND_COUNT; i++) spelling_offer(&guess, admin_commands[i].name);
    for (int i = 0; i < FOLDER_COMMAND_COUNT; i++) spelling_offer(&guess, folder_commands[i].name);
    if (guess.meant) options_refuse(command, "unknown command '%s': did you mean %s?", typed, guess.meant);
    options_refuse(command, "unknown command '%s'", typed);
}

static bool do_folder_command(folder_command which, const char *data, const char *word, bool all, cJSON *reply,
                              error *err) {
    switch (which) {
    case FOLDER_INVITE: return ctl_read_invite(data, reply, err);
    case FOLDER_BACKUPS: return ctl_list_backups(data, reply, err);
    case FOLDER_RESTORE: return ctl_restore(data, word, all, reply, err);
    case FOLDER_MOVE_IN: return ctl_move_in(data, word, reply, err);
    default: return ctl_realm_key(which == FOLDER_REALM_KEY ? data : NULL, reply, err);
    }
}

static cJSON *work_on_folder(folder_command which, const char *data, operands words, bool all, error *err) {
    cJSON *reply = cJSON_CreateObject();
    if (do_folder_command(which, data, words.count > 0 ? words.words[0] : NULL, all, reply, err)) return reply;
    cJSON_Delete(reply);
    return NULL;
}

static cJSON *carry_out(const command_spec *command, operands given, const char *data, admin_request *request,
                        error *err) {
    const char *name = given.words[0];
    operands words = {given.words + 1, given.count - 1};
    for (folder_command which = 0; which < FOLDER_COMMAND_COUNT; which++) {
        if (strcmp(name, folder_commands[which].name) != 0) continue;
        check_word_count(command, &folder_commands[which], words.count);
        return work_on_folder(which, data, words, request->all, err);
    }
    if (!admin_command_find(name, &request->command)) refuse_command(command, name);
    take_words(command, words, request);
    return ask(data, request, err);
}

bool ctl_run(int argc, char **argv, error *err) {
    const char *data = settings_data_folder();
    bool as_json = false;
    admin_request request = {0};
    const option_spec options[] = {
        {"data", "DIR", "the server's data folder (WHENFOLK_DATA, or ./" DEFAULT_DATA_FOLDER ")", .words = &data},
        {"json", NULL, "print the reply as one JSON object", .flag = &as_json},
        {"all", NULL, "players: also absent members and refused keys; restore: also keys and settings",
         .flag = &request.all},
        {"to-start", NULL, "free: also move the heroes to where the adventure begins", .flag = &request.to_start},
        {0},
    };
    command_spec command = {"whenfolk-server ctl", usage, options, .max_operands = argc};
    operands given = options_parse(&command, argc, argv);
    if (given.count == 0) options_refuse(&command, "name a command, such as status");

    cJSON *reply = carry_out(&command, given, data, &request, err);
    if (!reply) cJSON_AddStringToObject(reply = cJSON_CreateObject(), "error", err->message);
    const char *failure = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(reply, "error"));
    bool ok = !failure || error_set(err, "%s", failure);
    (as_json ? ctl_print_json : ctl_print_words)(reply);
    if (ok && !as_json && request.command == ADMIN_HEALTH) puts("The server is healthy.");
    if (ok && !as_json && request.command == ADMIN_STOP) puts("The server has saved every campaign and stopped.");
    cJSON_Delete(reply);
    return ok;
}
