// loading.c: the order in which an adventure is loaded, and the names, assets and scripts that its parts refer to.
#include "server/adventure/loading.h"

#include <stdio.h>

#include "server/adventure/budget.h"
#include "server/script/scene.h"
#include "shared/base/memory.h"

bool loading_fails_at(loading *l, source_pos where) { return error_at(l->err, where, "%s", l->err->message); }

bool loading_name(loading *l, const char *name, name_id *out) {
    adventure *a = l->adventure;
    if (strlen(name) >= LABEL_BYTES || text_length(bytes_of_string(name)) < 0)
        return error_set(l->err, "a name must be one line of at most %d bytes", LABEL_BYTES - 1);
    *out = adventure_name(a, name);
    if (*out != NONE) return true;
    *out = a->name_count;
    if (a->name_count == CATALOG_MAX_ENTRIES)
        return error_set(l->err, "more than %d different names", CATALOG_MAX_ENTRIES);
    *APPEND(a->names, a->name_count) = memory_copy_string(name);
    return true;
}

static bool check_id(loading *l, const char *what, const char *id) {
    return text_is_id(id) || error_set(l->err, "the %s '%s' is not an id: use up to %d letters, digits, '_' and '-'",
                                       what, id, ID_BYTES - 1);
}

bool loading_asset(loading *l, asset_kind kind, const char *id) {
    static const struct {
        const char *what, *folder, *extension;
    } kinds[] = {[ASSET_SPRITE] = {"sprite", "art/sprites", "tsx"},
                 [ASSET_SOUND] = {"sound", "audio/sounds", "ogg"},
                 [ASSET_MUSIC] = {"music", "audio/music", "ogg"},
                 [ASSET_AMBIENCE] = {"ambience", "art/ambience", "png"}};
    if (!id[0]) return true;
    if (!check_id(l, kinds[kind].what, id)) return false;
    char file[FILE_NAME_BYTES];
    snprintf(file, sizeof file, "%s/%s.%s", kinds[kind].folder, id, kinds[kind].extension);
    if (lookup_find(&l->seen_assets, bytes_of_string(file))) return true;
    char *kept = memory_copy_string(file);
    lookup_add(&l->seen_assets, bytes_of_string(kept), kept);
    buffer content = {0};
    bool found = resolver_read(l->files, file, &content, l->err);
    buffer_free(&content);
    return found || error_set(l->err, "unknown %s '%s': %s", kinds[kind].what, id, l->err->message);
}

bool loading_named_asset(loading *l, asset_kind kind, const char *id, name_id *out) {
    return loading_asset(l, kind, id) && loading_name(l, id, out);
}

bool loading_script(loading *l, const char *id, int *index) {
    adventure *a = l->adventure;
    *index = FIND(a->scripts, a->script_count, id);
    if (*index != NONE || !id[0]) return true;
    if (!check_id(l, "script", id)) return false;
    *index = a->script_count;
    script_def *script = APPEND(a->scripts, a->script_count);
    TEXT_COPY(script->id, id);
    snprintf(script->file, sizeof script->file, "scripts/%s.lua", id);
    return resolver_read(l->files, script->file, &script->source, l->err) ||
           error_set(l->err, "unknown script '%s': %s", id, l->err->message);
}

static bool load_built_in_names(loading *l) {
    static const char *const names[BUILT_IN_NAMES] = {"",     "stand", "walk", "run",    "ready",   "attack",
                                                      "cast", "guard", "hurt", "fallen", "victory", "closed",
                                                      "open", "off",   "lit",  "full",   "empty"};
    name_id id = NAME_NONE;
    for (int i = 0; i < BUILT_IN_NAMES; i++)
        if (!loading_name(l, names[i], &id)) return false;
    return true;
}

static bool check_scripts(loading *l) {
    for (int i = 0; i < l->adventure->script_count; i++)
        if (!scene_check(&l->adventure->scripts[i], l->err)) return false;
    return true;
}

adventure *adventure_load(resolver files, error *err) {
    file_budget *budget = file_budget_create(files);
    loading l = {.adventure = memory_alloc(1, sizeof(adventure)), .files = file_budget_resolver(budget), .err = err};
    bool ok = load_built_in_names(&l) && load_data(&l) && check_scripts(&l) && load_greeting(&l);
    for (int i = 0; i < l.seen_assets.count; i++) free(l.seen_assets.all[i].value);
    lookup_free(&l.seen_assets);
    tileset_shelf_free(&l.tilesets);
    free(l.manifest);
    file_budget_destroy(budget);
    if (ok) return l.adventure;
    adventure_destroy(l.adventure);
    return NULL;
}
