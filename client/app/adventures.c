// adventures.c: looks through the folders of adventures.
#include "client/app/adventures.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/os/system.h"

#define LAST_PARTY_FILE "last-party.txt"
#define SPACES " \t\r\n"

enum { HEADING_MAX_BYTES = 1 << 20 };

// The first string that follows `word` and any of `between`, outside comment lines. Returns what follows it, or NULL.
static const char *find_quoted(const char *source, const char *word, const char *between, char out[LABEL_BYTES]) {
    for (const char *at = source; *at; at++) {
        if (strncmp(at, "--", 2) == 0) at += strcspn(at, "\n") - 1;
        if (strncmp(at, word, strlen(word)) != 0) continue;
        const char *quote = at + strlen(word) + strspn(at + strlen(word), between);
        if (*quote != '"' && *quote != '\'') continue;
        size_t size = strcspn(quote + 1, *quote == '"' ? "\"\\" : "'\\");
        if (quote[size + 1] != *quote || size >= LABEL_BYTES) return NULL;
        snprintf(out, LABEL_BYTES, "%.*s", (int)size, quote + 1);
        return quote + size + 2;
    }
    return NULL;
}

void adventure_read_heading(const char *source, adventure_entry *out) {
    char found[LABEL_BYTES];
    const char *rest = find_quoted(source, "adventure", SPACES "(", found);
    if (!rest || !text_is_id(found)) return;
    TEXT_COPY(out->id, found);
    if (find_quoted(rest, "title", SPACES "=", found) && text_length(bytes_of_string(found)) > 0)
        TEXT_COPY(out->title, found);
}

// False if its folder holds no adventure.
static bool describe(adventure_entry *a, const char *name) {
    char *source = small_file_read(a->folder, "adventure.lua", HEADING_MAX_BYTES);
    a->id[0] = '\0';
    TEXT_COPY(a->title, name);
    if (source) adventure_read_heading(source, a);
    bool found = source;
    free(source);
    return found;
}

static void add_installed(const profile *player, adventure_list *list) {
    char folder[PATH_BYTES];
    char saves[PATH_BYTES];
    error ignored;
    if (!path_join(folder, player->folder, "adventures", &ignored) ||
        !path_join(saves, player->folder, "servers", &ignored))
        return;
    folder_listing found;
    folder_list(folder, &found, &ignored);
    for (int i = 0; i < found.count; i++) {
        const char *name = found.all[i].name;
        adventure_entry *a = &list->all[list->count];
        if (list->count < MAX_ADVENTURES && name[0] != '.' && path_join(a->folder, folder, name, &ignored) &&
            path_join(a->saves, saves, name, &ignored) && describe(a, name))
            list->count++;
    }
    folder_listing_free(&found);
}

bool adventures_find(const profile *player, const char *only, adventure_list *out, error *err) {
    adventure_entry *first = out->all;
    out->count = 1;
    if (only && !file_exists(only)) return error_set(err, "there is no adventure at %s", only);
    if (only) TEXT_COPY(first->folder, only);
    if (!only && !system_asset_path(first->folder, "adventure", err)) return false;
    describe(first, "Whenfolk");
    if (!only) add_installed(player, out);
    return path_join(first->saves, player->folder, "server", err);
}

static int64_t played_at_ns(const adventure_entry *a) {
    char path[PATH_BYTES];
    file_info about;
    error ignored;
    bool found = path_join(path, a->saves, LAST_PARTY_FILE, &ignored) && file_inspect(path, &about, &ignored);
    return found ? about.written_ns : 0;
}

const adventure_entry *adventures_last_played(const adventure_list *list) {
    const adventure_entry *latest = list->all;
    for (const adventure_entry *a = list->all; a < END_OF(list->all, list->count); a++)
        if (played_at_ns(a) > played_at_ns(latest)) latest = a;
    return latest;
}

const adventure_entry *adventures_with_id(const adventure_list *list, const char *id) {
    for (const adventure_entry *a = list->all; a < END_OF(list->all, list->count); a++)
        if (id[0] && strcmp(a->id, id) == 0) return a;
    return NULL;
}

bool adventure_has_saves(const adventure_entry *a) {
    char path[PATH_BYTES];
    return path_join(path, a->saves, "whenfolk.db", &(error){0}) && file_exists(path);
}

void adventure_last_party(const adventure_entry *a, char out[NAME_BYTES]) {
    char *name = small_file_read(a->saves, LAST_PARTY_FILE, NAME_BYTES);
    text_copy(out, NAME_BYTES, name && text_is_name(name) ? name : "");
    free(name);
}

void adventure_note_party(const adventure_entry *a, const char *party) {
    char path[PATH_BYTES];
    error ignored;
    if (path_join(path, a->saves, LAST_PARTY_FILE, &ignored)) file_write(path, bytes_of_string(party), &ignored);
}
