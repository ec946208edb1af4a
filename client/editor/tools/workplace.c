// workplace.c: lists an adventure's files and runs the server's authoring commands.
#include "client/editor/tools/workplace.h"

#include <cJSON.h>
#include <glib/gstdio.h>

#include "client/editor/document/cells.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

struct workplace {
    char *folder;
    cJSON *report; // Of `whenfolk-server check`. NULL if there is none, which only costs its conveniences.
    char *stamp;
};

// The name, size and time of each file that authors make in other programs.
static char *stamp_of(const char *adventure) {
    static const char *const parts[] = {"", "data", "scripts", "locale", "art/sprites", "audio/music", "audio/sounds"};
    GString *all = g_string_new("");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        g_autofree char *path = g_build_filename(adventure, parts[i], NULL);
        g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));) {
            g_autofree char *file = g_build_filename(path, name, NULL);
            GStatBuf facts;
            if (*name != '.' && g_stat(file, &facts) == 0 && S_ISREG(facts.st_mode))
                g_string_append_printf(all, "%s/%jd %jd.%ld/", name, (intmax_t)facts.st_size,
                                       (intmax_t)facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec);
        }
    }
    return g_string_free(all, false);
}

bool workplace_has_changed(workplace *w) {
    g_autofree char *before = w->stamp;
    w->stamp = stamp_of(w->folder);
    return strcmp(before, w->stamp) != 0;
}

// What it printed goes to `printed` whether or not it succeeds.
static bool run_server(const char *command, const char *folder, const char *flag, char **printed, error *err) {
    char server[PATH_BYTES];
    if (!system_program_path(server, "whenfolk-server", err)) return false;
    const char *arguments[] = {server, command, folder, flag, NULL};
    char *complaint = NULL;
    GError *failure = NULL;
    int status = 0;
    bool ok = g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, printed, &complaint, &status, &failure) &&
              g_spawn_check_wait_status(status, &failure);
    if (!ok) error_set(err, "%s", complaint && *complaint ? g_strchomp(complaint) : failure->message);
    g_clear_error(&failure);
    g_free(complaint);
    return ok;
}

bool workplace_is_at(const char *folder, error *err) {
    char heading[PATH_BYTES];
    return path_join(heading, folder, "adventure.lua", err) &&
           (file_exists(heading) || error_set(err, "%s is not an adventure: it has no adventure.lua", folder));
}

workplace *workplace_open(const char *folder, error *err) {
    if (!workplace_is_at(folder, err)) return NULL;
    workplace *w = memory_alloc(1, sizeof *w);
    w->folder = g_canonicalize_filename(folder, NULL);
    w->stamp = stamp_of(w->folder);
    g_autofree char *printed = NULL;
    run_server("check", w->folder, "--json", &printed, &(error){0}); // The list of problems tells of those.
    w->report = cJSON_Parse(printed);
    return w;
}

void workplace_close(workplace *w) {
    if (!w) return;
    cJSON_Delete(w->report);
    g_free(w->folder);
    g_free(w->stamp);
    free(w);
}

bool workplace_create(const char *folder, error *err) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *printed = NULL;
    return run_server("new", whole, NULL, &printed, err);
}

static const char *string_in(const cJSON *parent, const char *table, const char *key, const char *fallback) {
    const char *found =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItemCaseSensitive(parent, table), key));
    return found && *found ? found : fallback;
}

bool workplace_take_report(workplace *w, const cJSON *report) {
    if (!string_in(report, "adventure", "title", NULL) || cJSON_Compare(report, w->report, true)) return false;
    cJSON_Delete(w->report);
    w->report = cJSON_Duplicate(report, true);
    return true;
}

const char *workplace_folder(const workplace *w) { return w->folder; }
const char *workplace_title(const workplace *w) { return string_in(w->report, "adventure", "title", w->folder); }

const char *workplace_sprite(const workplace *w, const char *table, const char *id) {
    return string_in(cJSON_GetObjectItemCaseSensitive(w->report, "sprites_of"), table, id, id);
}

static int compare_names(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

char **workplace_names(const workplace *w, const char *part, const char *suffix) {
    g_autofree char *path = g_build_filename(w->folder, part, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    GPtrArray *names = g_ptr_array_new();
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (g_str_has_suffix(name, suffix) && *name != '.' && g_utf8_validate(name, -1, NULL))
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(suffix)));
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, false);
}

char **workplace_maps(const workplace *w) { return workplace_names(w, "maps", ".tmx"); }

char **workplace_tilesets(const workplace *w, unsigned kinds) {
    g_auto(GStrv) names = workplace_names(w, "art/tiles", ".tsx");
    g_autoptr(GStrvBuilder) wanted = g_strv_builder_new();
    for (char **name = names; *name; name++) {
        g_autofree char *file = g_strdup_printf("art/tiles/%s.tsx", *name);
        tileset *set = tileset_load(folder_resolver(w->folder), file, &(error){0});
        if (set && !tileset_is_walkability(set) && kinds & (set->sheet.name ? TILESETS_OF_TILES : TILESETS_OF_PROPS))
            g_strv_builder_add(wanted, *name);
        tileset_destroy(set);
    }
    return g_strv_builder_end(wanted);
}

char *workplace_map_path(const workplace *w, const char *id) {
    return g_strdup_printf("%s/maps/%s.tmx", w->folder, id);
}

bool workplace_lists(const workplace *w, const document *d) {
    g_autofree char *path = workplace_map_path(w, document_map_id(d));
    return strcmp(path, document_path(d)) == 0;
}

char *workplace_tileset_path(const workplace *w, const char *name) {
    return g_strdup_printf("%s/art/tiles/%s.tsx", w->folder, name);
}

char *workplace_first_map(const workplace *w) {
    g_autofree char *last = last_map();
    g_auto(GStrv) ids = workplace_maps(w);
    const char *start = string_in(w->report, "adventure", "start_map", "");
    for (char **id = ids; last && *id; id++) {
        g_autofree char *path = workplace_map_path(w, *id);
        if (strcmp(path, last) == 0) return g_strdup(last);
    }
    if (!*ids) return NULL;
    return workplace_map_path(w, g_strv_contains((const char *const *)ids, start) ? start : *ids);
}

static char *note_path(void) { return g_build_filename(g_get_user_state_dir(), "whenfolk", "last-map", NULL); }

void last_map_note(const char *path) {
    g_autofree char *note = note_path();
    g_autofree char *folder = g_path_get_dirname(note);
    error ignored;
    if (folder_make(folder, &ignored)) file_write(note, bytes_of_string(path), &ignored);
}

char *last_map(void) {
    g_autofree char *note = note_path();
    g_autofree char *path = NULL;
    return g_file_get_contents(note, &path, NULL, NULL) && file_exists(path) ? g_strdup(path) : NULL;
}
