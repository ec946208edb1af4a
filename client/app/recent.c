// recent.c: reads and writes recent.txt.
#include "client/app/recent.h"

#include <strings.h>

#include "shared/base/memory.h"

#define RECENT_FILE "recent.txt"

enum { RECENT_MAX_BYTES = 16 << 10 };

static bool is_same_server(const invite *a, const invite *b) {
    return (a->port == b->port && strcasecmp(a->host, b->host) == 0) ||
           (a->has_token && b->has_token && memcmp(a->server.bytes, b->server.bytes, FINGERPRINT_BYTES) == 0);
}

static void add(recent_list *list, invite server) {
    server.has_code = false;
    for (int i = 0; i < list->count; i++)
        if (is_same_server(&list->all[i], &server)) return;
    if (list->count < MAX_RECENT) list->all[list->count++] = server;
}

recent_list recent_parse(const char *lines) {
    recent_list list = {0};
    char *own = memory_copy_string(lines);
    char *rest = NULL;
    for (const char *line = strtok_r(own, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        invite server;
        if (invite_parse(line, &server, &(error){0})) add(&list, server);
    }
    free(own);
    return list;
}

// A profile from before recent.txt has only the last invite, in its settings.
recent_list recent_load(const profile *player) {
    char *lines = small_file_read(player->folder, RECENT_FILE, RECENT_MAX_BYTES);
    recent_list list = recent_parse(lines ? lines : player->preferences.invite);
    free(lines);
    return list;
}

bool recent_note(const profile *player, const invite *visited, error *err) {
    recent_list before = recent_load(player);
    recent_list after = {0};
    add(&after, *visited);
    for (int i = 0; i < before.count; i++) add(&after, before.all[i]);
    buffer lines = {0};
    for (int i = 0; i < after.count; i++) {
        char line[INVITE_TEXT_BYTES];
        invite_format(&after.all[i], line);
        buffer_append(&lines, bytes_of_string(line));
        buffer_append(&lines, bytes_of_string("\n"));
    }
    char path[PATH_BYTES];
    bool ok = path_join(path, player->folder, RECENT_FILE, err) && file_write(path, buffer_bytes(&lines), err);
    buffer_free(&lines);
    return ok;
}
