// register.c: chooses the start, and makes, renames and deletes maps, in an adventure's maps and Lua files.
#include "client/editor/tools/register.h"

#include <glib.h>

#include "client/editor/document/layers.h"
#include "client/editor/document/objects.h"
#include "client/editor/document/terrain.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

#define LUA_STRING "(?:\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+')"
#define LUA_LONG_STRING "\\[(=*)\\[.*?\\]\\g{-1}\\]"
#define LUA_REMARK "--(?:" LUA_LONG_STRING "|[^\\n]*)"
#define LUA_LIST_SO_FAR "\\{(?:" LUA_REMARK "|[^{}])*?"
#define START_FIELD "\\bstart\\s*=\\s*\\K(?:" LUA_STRING "|" LUA_LIST_SO_FAR "\\})"
#define AT_FIELD "\\bat\\s*=\\s*\\K" LUA_STRING

// What stands before the quote that opens a map's id: in adventure.lua, and in the other files.
#define BEFORE_MAP_IN_HEADING "\\b(?:start|maps|arrival_room)\\s*=\\s*(?:" LUA_LIST_SO_FAR ")?"
#define BEFORE_MAP_ELSEWHERE "\\b(?:travel|command|action)\\s*\\(?\\s*|\\blead\\s*=\\s*" LUA_LIST_SO_FAR

static bool check_free_name(const workplace *w, const char *id, error *err) {
    g_autofree char *path = workplace_map_path(w, id);
    if (!text_is_id(id))
        return error_set(err, "A map's name is 1 to %d letters without accents, digits, '_' or '-'.", ID_BYTES - 1);
    return !file_exists(path) || error_set(err, "There is a map named %s already.", id);
}

// The terrain's own layer takes the place of the empty one that a new document has.
static bool cover_ground(document *d, error *err) {
    if (document_terrain_count(d) == 0) return true;
    int layer = document_terrain_layer(d, 0, err);
    if (layer < 0) return false;
    document_paint_terrain(d, layer, 0, (cell_box){0, 0, document_map(d)->columns, document_map(d)->rows});
    return layer == 0 || document_remove_layer(d, 0, err);
}

changeset *register_new_map(const workplace *w, const map_plan *plan, error *err) {
    if (!check_free_name(w, plan->id, err)) return NULL;
    g_autofree char *path = workplace_map_path(w, plan->id);
    g_autofree char *folder = g_path_get_dirname(path);
    document *d = folder_make(folder, err) ? document_create(path, plan->columns, plan->rows, err) : NULL;
    bool ok = d != NULL;
    for (int i = 0; ok && i < COUNT_OF(plan->tilesets); i++) {
        g_autofree char *tiles = plan->tilesets[i] ? workplace_tileset_path(w, plan->tilesets[i]) : NULL;
        ok = !tiles || document_add_tileset(d, tiles, err) >= 0;
    }
    changeset *c = changeset_create();
    ok = ok && cover_ground(d, err) && changeset_save(c, d, err);
    document_close(d);
    return changeset_carry_out(c, ok, err);
}

// Replaces each match that starts outside remarks and strings. Returns whether there was one.
static bool replace_in_lua(GString *source, const char *pattern, const char *with) {
    g_autofree char *whole =
        g_strconcat(pattern, "|(?:" LUA_REMARK "|" LUA_STRING "|" LUA_LONG_STRING ")(*SKIP)(*FAIL)", NULL);
    g_autoptr(GRegex) regex = g_regex_new(whole, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    if (!g_regex_match(regex, source->str, 0, NULL)) return false;
    g_autofree char *changed = g_regex_replace_literal(regex, source->str, -1, 0, with, 0, NULL);
    if (changed) g_string_assign(source, changed);
    return changed != NULL;
}

static GString *read_lua(const char *path, error *err) {
    buffer content = {0};
    bool ok = file_read(path, RESOLVER_MAX_FILE_BYTES, &content, err);
    if (ok && content.size > 0 && memchr(content.data, 0, content.size))
        ok = error_set(err, "%s is not UTF-8 text", path);
    GString *source = ok ? g_string_new_len((const char *)content.data, (gssize)content.size) : NULL;
    buffer_free(&content);
    return source;
}

static char *heading_path(const workplace *w) { return g_build_filename(workplace_folder(w), "adventure.lua", NULL); }

static bool plan_start(changeset *c, const workplace *w, const char *map_id, const char *arrival, error *err) {
    if (!text_is_id(map_id) || !text_is_id(arrival))
        return error_set(err, "A game cannot start at '%s' on '%s': both names must be ids.", arrival, map_id);
    g_autofree char *path = heading_path(w);
    g_autoptr(GString) source = read_lua(path, err);
    if (!source) return false;
    g_autofree char *at = g_strdup_printf("\"%s\"", arrival);
    bool has_at = replace_in_lua(source, AT_FIELD, at);
    g_autofree char *start = g_strdup_printf("\"%s\"%s%s", map_id, has_at ? "" : ", at = ", has_at ? "" : at);
    if (!replace_in_lua(source, START_FIELD, start))
        return error_set(err, "%s has no start = \"...\" to change: edit it as text.", path);
    return changeset_write(c, path, bytes_of_string(source->str), err);
}

changeset *register_set_start(const workplace *w, const char *map_id, const char *arrival, error *err) {
    changeset *c = changeset_create();
    return changeset_carry_out(c, plan_start(c, w, map_id, arrival, err), err);
}

typedef struct {
    const char *from, *to;
    changeset *changes;
} renaming;

static bool redirect_exits(const renaming *r, document *d, error *err) {
    for (int i = 0; i < document_map(d)->object_count; i++) {
        const map_object *o = &document_map(d)->objects[i];
        if (strcmp(properties_string(&o->properties, "map", ""), r->from) == 0 &&
            !document_set_property(d, o->id, "map", PROPERTY_TEXT, r->to, err))
            return false;
    }
    return true;
}

static bool plan_map(const renaming *r, const workplace *w, const char *id, error *err) {
    g_autofree char *path = workplace_map_path(w, id);
    document *d = document_open(path, err);
    bool ok = d && redirect_exits(r, d, err) && (!document_is_modified(d) || changeset_save(r->changes, d, err));
    document_close(d);
    return ok;
}

// A list may hold the name more than once, and each pass finds its first.
static bool plan_lua(const renaming *r, const char *path, const char *before_name, error *err) {
    g_autoptr(GString) source = read_lua(path, err);
    if (!source) return false;
    g_autofree char *name = g_regex_escape_string(r->from, -1);
    g_autofree char *pattern = g_strdup_printf("(?:%s)[\"']\\K%s(?=[\"']| [\\w-]+[\"'])", before_name, name);
    bool has_changed = false;
    while (replace_in_lua(source, pattern, r->to)) has_changed = true;
    return !has_changed || changeset_write(r->changes, path, bytes_of_string(source->str), err);
}

static bool plan_lua_folder(const renaming *r, const workplace *w, const char *part, error *err) {
    g_auto(GStrv) names = workplace_names(w, part, ".lua");
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strdup_printf("%s/%s/%s.lua", workplace_folder(w), part, *name);
        if (!plan_lua(r, path, BEFORE_MAP_ELSEWHERE, err)) return false;
    }
    return true;
}

static bool plan_references(const renaming *r, const workplace *w, error *err) {
    g_auto(GStrv) ids = workplace_maps(w);
    g_autofree char *heading = heading_path(w);
    for (char **id = ids; *id; id++)
        if (!plan_map(r, w, *id, err)) return false;
    return plan_lua(r, heading, BEFORE_MAP_IN_HEADING, err) && plan_lua_folder(r, w, "data", err) &&
           plan_lua_folder(r, w, "scripts", err);
}

changeset *register_rename_map(const workplace *w, const char *from, const char *to, error *err) {
    g_autofree char *old_path = workplace_map_path(w, from);
    g_autofree char *new_path = workplace_map_path(w, to);
    changeset *c = changeset_create();
    bool ok = check_free_name(w, to, err) && plan_references(&(renaming){from, to, c}, w, err);
    changeset_move(c, old_path, new_path);
    return changeset_carry_out(c, ok, err);
}

changeset *register_delete_map(const workplace *w, const char *id, error *err) {
    g_autofree char *path = workplace_map_path(w, id);
    g_autoptr(GString) aside = g_string_new(path);
    g_string_append(aside, ".deleted");
    for (int number = 2; file_exists(aside->str); number++) g_string_printf(aside, "%s.deleted%d", path, number);
    changeset *c = changeset_create();
    changeset_move(c, path, aside->str);
    return changeset_carry_out(c, true, err);
}
