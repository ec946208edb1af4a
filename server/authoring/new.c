// new.c: makes an adventure from the starter's story and a copy of what the bundled one has to build on. Being a copy,
// it stays as it is when the game is upgraded.
#include "server/authoring/new.h"

#include <stdlib.h>

#include "server/adventure/loading.h"
#include "server/authoring/folder.h"
#include "shared/base/memory.h"
#include "shared/base/po.h"
#include "shared/os/options.h"
#include "shared/os/system.h"

#define PROGRAM "whenfolk-server"
#define STARTER_ID "\"starter\""
#define STARTER_TITLE "\"The Quiet Spring\""

static const char usage[] =
    "Usage: " PROGRAM " new ADVENTURE_DIR\n\n"
    "Makes a small adventure to start from, named after its folder, which must be new or empty.";

// Of the bundled adventure, the files whose names begin or end so.
static const char *const copied_starts[] = {
    "art/", "audio/", "data/items.lua", "data/statuses.lua", "data/heroes.lua", "data/techs.lua"};
static const char *const copied_ends[] = {"monsters.lua", ".tiled-project", "objecttypes.xml"};

typedef struct {
    const char *path;
    adventure_heading heading;
    adventure_folder starter, bundled;
    buffer definitions; // The Lua copied from the bundled adventure, with a terminator once it is whole.
    name_set made;      // The paths of its files and folders, to take back after a failure.
    error *err;
} making;

static bool starts_with(const char *name, const char *start) { return strncmp(name, start, strlen(start)) == 0; }

static bool is_copied(const char *name) {
    bool copied = false;
    for (int i = 0; i < COUNT_OF(copied_starts); i++) copied |= starts_with(name, copied_starts[i]);
    for (int i = 0; i < COUNT_OF(copied_ends); i++) copied |= path_ends_with(name, copied_ends[i]);
    return copied;
}

// Of `name`, in the adventure's folder. Makes the folders on the way there.
static bool prepare_path(making *m, const char *name, char path[PATH_BYTES]) {
    if (!path_join(path, m->path, name, m->err)) return false;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_exists(path)) {
            if (!folder_create(path, m->err)) return false;
            names_add(&m->made, path);
        }
        *slash = '/';
    }
    return true;
}

static bool write_file(making *m, const char *name, const buffer *content) {
    char path[PATH_BYTES];
    bool ok = prepare_path(m, name, path) && file_create(path, buffer_bytes(content), m->err);
    if (ok) names_add(&m->made, path);
    return ok;
}

static void terminate(buffer *source) { buffer_append(source, (bytes){(const uint8_t *)"", 1}); }

static void replace_quoted(buffer *source, const char *old_quoted, const char *new_words) {
    buffer changed = {0};
    terminate(source);
    const char *rest = (const char *)source->data;
    for (const char *found; (found = strstr(rest, old_quoted)); rest = found + strlen(old_quoted) - 1) {
        buffer_append(&changed, (bytes){(const uint8_t *)rest, (size_t)(found - rest) + 1});
        buffer_append(&changed, bytes_of_string(new_words));
    }
    buffer_append(&changed, bytes_of_string(rest));
    buffer_free(source);
    *source = changed;
}

static bool is_quoted_in(const buffer *lua, const char *words) {
    char quoted[MESSAGE_ID_BYTES + 2];
    snprintf(quoted, sizeof quoted, "\"%s\"", words);
    return words[0] && lua->size && strstr((const char *)lua->data, quoted);
}

// Adds the entries of the bundled catalogue that translate the copied definitions, as they are written there.
static bool add_translations(making *m, const char *name, buffer *catalogue) {
    buffer theirs = {0};
    bool ok = !names_have(&m->bundled.files, name) ||
              resolver_read(adventure_folder_resolver(&m->bundled), name, &theirs, m->err);
    po_reader entries = po_open(name, buffer_bytes(&theirs), m->err);
    const uint8_t *start = entries.rest.data;
    for (po_entry entry; ok && po_next(&entries, &entry); po_entry_free(&entry)) {
        if (is_quoted_in(&m->definitions, entry.id))
            buffer_append(catalogue, (bytes){start, (size_t)(entries.rest.data - start)});
        start = entries.rest.data;
    }
    buffer_free(&theirs);
    return ok && !entries.failed;
}

static bool copy_bundled(making *m, const char *name) {
    buffer content = {0};
    bool ok =
        resolver_read(adventure_folder_resolver(&m->bundled), name, &content, m->err) && write_file(m, name, &content);
    if (starts_with(name, "data/")) buffer_append(&m->definitions, buffer_bytes(&content));
    buffer_free(&content);
    return ok;
}

static bool copy_starter(making *m, const char *name) {
    buffer content = {0};
    bool ok = resolver_read(adventure_folder_resolver(&m->starter), name, &content, m->err);
    if (strcmp(name, ADVENTURE_FILE) == 0) {
        replace_quoted(&content, STARTER_ID, m->heading.id);
        replace_quoted(&content, STARTER_TITLE, m->heading.title);
    }
    if (ok && starts_with(name, "locale/")) {
        buffer_append(&content, bytes_of_string("\n"));
        ok = add_translations(m, name, &content);
    }
    ok = ok && write_file(m, name, &content);
    buffer_free(&content);
    return ok;
}

static bool copy_all(making *m) {
    bool ok = true;
    for (int i = 0; ok && i < m->bundled.files.count; i++) {
        const char *name = names_at(&m->bundled.files, i);
        if (is_copied(name) && !names_have(&m->starter.files, name)) ok = copy_bundled(m, name);
    }
    terminate(&m->definitions);
    for (int i = 0; ok && i < m->starter.files.count; i++) ok = copy_starter(m, names_at(&m->starter.files, i));
    return ok;
}

static bool is_free(const char *path, error *err) {
    folder_listing listing;
    if (!file_exists(path)) return true;
    bool is_empty = folder_list(path, &listing, err) && listing.count == 0;
    folder_listing_free(&listing);
    return is_empty || error_set(err, "%s is already there, and nothing is ever overwritten: name a new folder", path);
}

static bool name_after_folder(making *m) {
    char path[PATH_BYTES];
    char real[PATH_BYTES];
    if (!prepare_path(m, ".", path) || !path_real(real, path, m->err)) return false;
    m->heading = heading_from_name(strrchr(real, '/') + 1);
    return true;
}

static bool make_adventure(making *m) {
    char starter[PATH_BYTES];
    if (!is_free(m->path, m->err)) return false;
    bool ok = system_asset_path(starter, "starter", m->err) && adventure_folder_open(&m->starter, starter, m->err) &&
              adventure_folder_open(&m->bundled, NULL, m->err) && name_after_folder(m) && copy_all(m);
    for (int i = m->made.count; !ok && i-- > 0;) file_remove(names_at(&m->made, i), &(error){0}); // Inside out.
    adventure_folder_close(&m->starter);
    adventure_folder_close(&m->bundled);
    buffer_free(&m->definitions);
    names_free(&m->made);
    return ok;
}

static void print_next_steps(const making *m) {
    printf("Made \"%s\" in %s. Its README.txt says what is where.\n\n", m->heading.title, m->path);
    printf("  Play it:   whenfolk --adventure \"%s\"\n", m->path);
    printf("  Edit it:   whenfolk-edit \"%s\"\n", m->path);
    printf("  Check it:  " PROGRAM " check \"%s\"\n", m->path);
    printf("  Host it:   " PROGRAM " --adventure \"%s\"\n\n", m->path);
    puts("To have it on the title screen, under New game, move the folder into your profile's adventures:\n"
         "~/.local/share/whenfolk/adventures, or on Windows %APPDATA%\\whenfolk\\adventures.");
}

int new_command(int argc, char **argv) {
    command_spec command = {PROGRAM " new", usage, (option_spec[]){{0}}, .max_operands = 1};
    operands given = options_parse(&command, argc, argv);
    if (given.count == 0 || !given.words[0][0])
        options_refuse(&command, "name a folder for the adventure, such as my-tale");
    error err;
    making m = {.path = given.words[0], .err = &err};
    if (!make_adventure(&m)) {
        fprintf(stderr, PROGRAM ": %s\n", err.message);
        return EXIT_FAILURE;
    }
    print_next_steps(&m);
    return EXIT_SUCCESS;
}
