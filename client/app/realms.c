// realms.c: reads and writes one file for each realm, named by its key's fingerprint.
#include "client/app/realms.h"

#include <sodium.h>

#include "shared/base/memory.h"

enum { REALM_FILE_MAX_BYTES = 16 << 10 };

typedef struct {
    char folder[PATH_BYTES], name[2 * FINGERPRINT_BYTES + 1];
} realm_file;

static bool locate(const profile *player, fingerprint key, realm_file *out, error *err) {
    sodium_bin2hex(out->name, sizeof out->name, key.bytes, sizeof key.bytes);
    return path_join(out->folder, player->folder, "realms", err);
}

realm_message realms_parse(const char *lines) {
    realm_message known = {0};
    char *own = memory_copy_string(lines);
    char *rest = NULL;
    for (const char *line = strtok_r(own, "\r\n", &rest); line && known.count < REALM_MAX_ADDRESSES;
         line = strtok_r(NULL, "\r\n", &rest)) {
        invite server;
        if (invite_parse(line, &server, &(error){0}) && address_parse_ip(server.host, &known.servers[known.count]))
            known.servers[known.count++].port = server.port;
    }
    free(own);
    return known;
}

realm_message realms_load(const profile *player, fingerprint key) {
    realm_file file;
    char *lines =
        locate(player, key, &file, &(error){0}) ? small_file_read(file.folder, file.name, REALM_FILE_MAX_BYTES) : NULL;
    realm_message known = realms_parse(lines ? lines : "");
    free(lines);
    return known;
}

bool realms_note(const profile *player, fingerprint key, const realm_message *servers, error *err) {
    buffer lines = {0};
    for (int i = 0; i < servers->count; i++) {
        address_words line = address_text(servers->servers[i]);
        buffer_append(&lines, bytes_of_string(line.words));
        buffer_append(&lines, bytes_of_string("\n"));
    }
    realm_file file;
    char path[PATH_BYTES];
    bool ok = locate(player, key, &file, err) && folder_make(file.folder, err) &&
              path_join(path, file.folder, file.name, err) && file_write(path, buffer_bytes(&lines), err);
    buffer_free(&lines);
    return ok;
}
