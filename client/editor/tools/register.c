// register.c: chooses the start, and renames and deletes maps, in an adventure's maps and Lua files.
#include "client/editor/tools/register.h"

#include <glib.h>

#include "client/editor/document/objects.h"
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

bool register_set_start(const workplace *w, const char *map_id, const char *arrival, error *err) {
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
    return authored_file_replace(path, bytes_of_string(source->str), err);
}

typedef struct {
    const char *from, *to;
    GPtrArray *paths, *texts; // What is to be written, in order.
} renaming;

static void plan(renaming *r, const char *path, bytes content) {
    g_ptr_array_add(r->paths, g_strdup(path));
    g_ptr_array_add(r->texts, g_bytes_new(content.data, content.size));
}

static bool redirect_exits(const renaming *r, document *d, error *err) {
    for (int i = 0; i < document_map(d)->object_count; i++) {
        const map_object *o = &document_map(d)->objects[i];
        if (strcmp(properties_string(&o->properties, "map", ""), r->from) == 0 &&
            !document_set_property(d, o->id, "map", PROPERTY_TEXT, r->to, err))
            return false;
    }
    return true;
}

static bool plan_map(renaming *r, const workplace *w, const char *id, const char *new_id, error *err) {
    g_autofree char *path = workplace_map_path(w, id);
    g_autofree char *new_path = workplace_map_path(w, new_id);
    document *d = document_open(path, err);
    bool ok = d && redirect_exits(r, d, err);
    if (ok && (document_is_modified(d) || strcmp(id, new_id) != 0)) {
        buffer content = {0};
        document_write(d, &content);
        plan(r, new_path, buffer_bytes(&content));
        buffer_free(&content);
    }
    document_close(d);
    return ok;
}

// A list may hold the name more than once, and each pass finds its first.
static bool plan_lua(renaming *r, const char *path, const char *before_name, error *err) {
    g_autoptr(GString) source = read_lua(path, err);
    if (!source) return false;
    g_autofree char *name = g_regex_escape_string(r->from, -1);
    g_autofree char *pattern = g_strdup_printf("(?:%s)[\"']\\K%s(?=[\"']| [\\w-]+[\"'])", before_name, name);
    bool has_changed = false;
    while (replace_in_lua(source, pattern, r->to)) has_changed = true;
    if (has_changed) plan(r, path, bytes_of_string(source->str));
    return true;
}

static bool plan_lua_folder(renaming *r, const workplace *w, const char *part, error *err) {
    g_auto(GStrv) names = workplace_names(w, part, ".lua");
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strdup_printf("%s/%s/%s.lua", workplace_folder(w), part, *name);
        if (!plan_lua(r, path, BEFORE_MAP_ELSEWHERE, err)) return false;
    }
    return true;
}

static bool plan_all(renaming *r, const workplace *w, error *err) {
    g_auto(GStrv) ids = workplace_maps(w);
    g_autofree char *heading = heading_path(w);
    if (!plan_map(r, w, r->from, r->to, err)) return false;
    for (char **id = ids; *id; id++)
        if (strcmp(*id, r->from) != 0 && !plan_map(r, w, *id, *id, err)) return false;
    return plan_lua(r, heading, BEFORE_MAP_IN_HEADING, err) && plan_lua_folder(r, w, "data", err) &&
           plan_lua_folder(r, w, "scripts", err);
}

bool register_rename_map(const workplace *w, const char *from, const char *to, error *err) {
    if (strcmp(from, to) == 0) return true;
    g_autofree char *old_path = workplace_map_path(w, from);
    g_autofree char *new_path = workplace_map_path(w, to);
    if (!workplace_is_map_name(to, err)) return false;
    if (file_exists(new_path)) return error_set(err, "There is a map named %s already.", to);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    if (!plan_all(&(renaming){from, to, paths, texts}, w, err)) return false;
    for (guint i = 0; i < paths->len; i++) {
        bytes content = {g_bytes_get_data(texts->pdata[i], NULL), g_bytes_get_size(texts->pdata[i])};
        if (!authored_file_replace(paths->pdata[i], content, err)) return false;
    }
    return file_remove(old_path, err);
}

bool register_delete_map(const workplace *w, const char *id, error *err) {
    g_autofree char *path = workplace_map_path(w, id);
    g_autoptr(GString) aside = g_string_new(path);
    g_string_append(aside, ".deleted");
    for (int number = 2; file_exists(aside->str); number++) g_string_printf(aside, "%s.deleted%d", path, number);
    return file_move(path, aside->str, err);
}
