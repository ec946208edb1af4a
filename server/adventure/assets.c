// assets.c: the names, pictures, sounds and scripts that the parts of an adventure refer to.
#include "server/adventure/loading.h"

#include <stdio.h>

#include "server/script/scene.h"
#include "shared/base/memory.h"

static const struct {
    const char *what, *folder, *suffix;
} kinds[ASSET_KINDS] = {[ASSET_SPRITE] = {"sprite", "art/sprites/", ".tsx"},
                        [ASSET_SOUND] = {"sound", "audio/sounds/", ".ogg"},
                        [ASSET_MUSIC] = {"music", "audio/music/", ".ogg"},
                        [ASSET_AMBIENCE] = {"ambience", "art/ambience/", ".png"},
                        [ASSET_MAP] = {"map", "maps/", ".tmx"},
                        [ASSET_SCRIPT] = {"script", "scripts/", ".lua"},
                        [ASSET_TILESET] = {"tileset", "art/tiles/", ".tsx"}};

void asset_file(asset_kind kind, const char *id, char out[FILE_NAME_BYTES]) {
    snprintf(out, FILE_NAME_BYTES, "%s%s%s", kinds[kind].folder, id, kinds[kind].suffix);
}

bool asset_id(asset_kind kind, const char *file, char out[FILE_NAME_BYTES]) {
    size_t start = strlen(kinds[kind].folder);
    const char *dot = strrchr(file, '.');
    if (strncmp(file, kinds[kind].folder, start) != 0 || !dot || strcmp(dot, kinds[kind].suffix) != 0) return false;
    snprintf(out, FILE_NAME_BYTES, "%.*s", (int)(dot - file - start), file + start);
    return !strchr(out, '/');
}

static void list_asset(loading *l, asset_kind kind, const char *file) {
    char id[FILE_NAME_BYTES];
    if (!asset_id(kind, file, id)) return;
    if (text_is_id(id))
        names_add(&l->listed[kind], id);
    else if (kind != ASSET_TILESET)
        loading_warning(l, (source_pos){file, 1},
                        "nothing can use this %s: name it with up to %d letters, digits, '_' and '-'", kinds[kind].what,
                        ID_BYTES - 1);
}

void loading_list_assets(loading *l) {
    for (int i = 0; i < l->listing->count; i++)
        for (int kind = 0; kind < ASSET_KINDS; kind++) list_asset(l, kind, names_at(l->listing, i));
}

bool loading_name(loading *l, const char *name, name_id *out) {
    adventure *a = l->adventure;
    if (strlen(name) >= LABEL_BYTES || text_length(bytes_of_string(name)) < 0)
        return error_set(l->err, "a name must be one line of at most %d bytes", LABEL_BYTES - 1);
    name_id known = adventure_name(a, name);
    if (known == NONE && a->name_count == CATALOG_MAX_ENTRIES)
        return error_set(l->err, "more than %d different names", CATALOG_MAX_ENTRIES);
    *out = known == NONE ? a->name_count : known;
    if (known == NONE) *APPEND(a->names, a->name_count) = memory_copy_string(name);
    return true;
}

bool loading_read(loading *l, asset_kind kind, const char *id, buffer *out) {
    char file[FILE_NAME_BYTES];
    asset_file(kind, id, file);
    if (!text_is_id(id))
        error_set(l->err, "an id has up to %d letters, digits, '_' and '-', and no folder or '%s'", ID_BYTES - 1,
                  kinds[kind].suffix);
    else if (resolver_read(l->files, file, out, l->err))
        return true;
    guess meant = guess_among_names(id, &l->listed[kind]);
    if (kind == ASSET_MAP) names_add(&l->meant_maps, meant.best);
    return error_set(l->err, "unknown %s '%s': %s%s", kinds[kind].what, id, l->err->message, meant.hint);
}

bool loading_asset(loading *l, asset_kind kind, const char *id) {
    char file[FILE_NAME_BYTES];
    asset_file(kind, id, file);
    if (!id[0] || names_have(&l->seen_assets, file)) return true;
    buffer content = {0};
    bool found = loading_read(l, kind, id, &content);
    buffer_free(&content);
    if (found) names_add(&l->seen_assets, file);
    return found;
}

bool loading_named_asset(loading *l, asset_kind kind, const char *id, name_id *out) {
    return loading_asset(l, kind, id) && loading_name(l, id, out);
}

bool loading_script(loading *l, const char *id, int *index) {
    adventure *a = l->adventure;
    *index = FIND(a->scripts, a->script_count, id);
    if (*index != NONE || !id[0]) return true;
    script_def script = {0};
    if (!loading_read(l, ASSET_SCRIPT, id, &script.source)) {
        buffer_free(&script.source);
        return false;
    }
    TEXT_COPY(script.id, id);
    asset_file(ASSET_SCRIPT, id, script.file);
    *index = a->script_count;
    *APPEND(a->scripts, a->script_count) = script;
    error cause;
    if (scene_compile(&a->scripts[*index], &cause)) return true;
    problems_add_error(l->problems, l->severity, (source_pos){script.file, 1}, (problem_subject){0}, &cause);
    names_add(&l->doubtful, script.file);
    return true;
}
