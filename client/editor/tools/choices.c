// choices.c: gathers ids from the last check and from the open map, which may be newer.
#include "client/editor/tools/choices.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

enum { PICTURE_MIN_WIDTH = 128 };

static const char *const sprite_uses[] = {"@people", "@things", "@portraits", "@pictures", NULL};

bool choices_are_sprites(const char *choices) { return g_strv_contains(sprite_uses, choices); }
bool choices_are_open(const char *choices) { return strcmp(choices, "@flags") == 0; }

static void add(GPtrArray *list, const char *id) {
    if (*id && !g_ptr_array_find_with_equal_func(list, id, g_str_equal, NULL)) g_ptr_array_add(list, g_strdup(id));
}

static void add_strings(GPtrArray *list, const cJSON *array) {
    for (const cJSON *item = array ? array->child : NULL; item; item = item->next)
        if (cJSON_IsString(item)) g_ptr_array_add(list, g_strdup(item->valuestring));
}

static const cJSON *known_ids(const choice_context *c, const char *key) {
    return cJSON_GetObjectItem(cJSON_GetObjectItem(c->verdict, "ids"), key);
}

// The names of the map's objects of a class, or one of their properties.
static void add_from_map(GPtrArray *list, const map *m, const char *kind, const char *name, int except) {
    for (int i = 0; i < m->object_count; i++) {
        const map_object *o = &m->objects[i];
        if (map_object_is(o, kind) && o->id != except)
            add(list, name ? properties_string(&o->properties, name, "") : o->name);
    }
}

static void add_arrivals(GPtrArray *list, const choice_context *c) {
    const properties *exit = document_properties(c->document, c->object);
    const char *to = exit ? properties_string(exit, "map", "") : "";
    if (strcmp(to, document_map_id(c->document)) == 0) {
        add_from_map(list, document_map(c->document), "arrival", NULL, 0);
        return;
    }
    const cJSON *maps = cJSON_GetObjectItem(c->verdict, "maps");
    for (const cJSON *there = maps ? maps->child : NULL; there; there = there->next)
        if (strcmp(json_string(there, "id"), to) == 0) add_strings(list, cJSON_GetObjectItem(there, "arrivals"));
}

static void add_flags_of(GPtrArray *list, const properties *all) {
    static const char *const single[] = {"flag", "when", "unless", "scene_when", NULL};
    for (int i = 0; i < all->count; i++) {
        const property *p = &all->all[i];
        if (g_strv_contains(single, p->name)) add(list, p->value);
        if (!g_str_has_suffix(p->name, ".flags") && !g_str_has_suffix(p->name, ".if_flags")) continue;
        g_autoptr(GArray) entries = list_read(p->value, true);
        for (guint k = 0; k < entries->len; k++) add(list, g_array_index(entries, list_entry, k).name);
    }
}

static tileset *load_sprite(const char *adventure, const char *name) {
    g_autofree char *file = g_strdup_printf("art/sprites/%s.tsx", name);
    return adventure && text_is_id(name) ? tileset_load(folder_resolver(adventure), file, &(error){0}) : NULL;
}

static const tile_entry *animation(const tileset *sprite, const char *prefix) {
    for (int i = 0; i < sprite->entry_count; i++)
        if (g_str_has_prefix(sprite->entries[i].kind, prefix)) return &sprite->entries[i];
    return NULL;
}

// Empty for monsters and effects.
static const char *use_of(const tileset *sprite, const char *name) {
    if (animation(sprite, "stand_down")) return g_str_has_suffix(name, "_small") ? "" : "@people";
    if (animation(sprite, "stand_") || animation(sprite, "play")) return "";
    if (g_str_has_suffix(name, "_portrait")) return "@portraits";
    return sprite->tile_width >= PICTURE_MIN_WIDTH && animation(sprite, "stand") ? "@pictures" : "@things";
}

static void add_sprites(GPtrArray *list, const choice_context *c, const char *use) {
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    add_strings(all, known_ids(c, "sprites"));
    for (guint i = 0, suited = 0; i < all->len; i++) {
        tileset *sprite = load_sprite(document_adventure(c->document), all->pdata[i]);
        bool suits = sprite && strcmp(use_of(sprite, all->pdata[i]), use) == 0;
        g_ptr_array_insert(list, suits ? (int)suited++ : -1, all->pdata[i]);
        tileset_destroy(sprite);
    }
}

char *sprite_sample(const char *adventure, const char *name, box *part) {
    tileset *sprite = load_sprite(adventure, name);
    int columns = sprite && sprite->sheet.name ? tileset_fit(sprite, sprite->sheet.width, sprite->tile_width) : 0;
    char *path = columns > 0 ? g_build_filename(adventure, sprite->sheet.name, NULL) : NULL;
    if (path) {
        const tile_entry *shown = animation(sprite, "stand_down");
        if (!shown) shown = animation(sprite, "closed");
        div_t at = div(shown ? shown->id : 0, columns);
        *part = (box){sprite->margin + at.rem * (sprite->tile_width + sprite->spacing),
                      sprite->margin + at.quot * (sprite->tile_height + sprite->spacing), sprite->tile_width,
                      sprite->tile_height};
    }
    tileset_destroy(sprite);
    return path;
}

static int compare_ids(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

char **choices_list(const choice_context *c, const char *choices) {
    if (*choices != '@') return g_strsplit(choices, " ", 0);
    const map *m = document_map(c->document);
    const char *key = choices + 1;
    GPtrArray *list = g_ptr_array_new();
    add_strings(list, known_ids(c, key));
    if (strcmp(key, "arrivals") == 0) add_arrivals(list, c);
    if (strcmp(key, "maps") == 0) add(list, document_map_id(c->document));
    if (strcmp(key, "objects") == 0) add_from_map(list, m, "object", NULL, 0);
    if (strcmp(key, "groups") == 0) add_from_map(list, m, "monsters", NULL, c->object);
    if (strcmp(key, "directions") == 0) add_from_map(list, m, "exit", "direction", 0);
    if (strcmp(key, "directions") == 0) add_from_map(list, m, "place", "direction", 0);
    for (int i = 0; choices_are_open(choices) && i < m->object_count; i++)
        add_flags_of(list, &m->objects[i].properties);
    g_ptr_array_sort(list, compare_ids);
    if (choices_are_sprites(choices)) add_sprites(list, c, choices);
    g_ptr_array_add(list, NULL);
    return (char **)g_ptr_array_free(list, FALSE);
}

static void list_entry_clear(void *entry) {
    g_free(((list_entry *)entry)->name);
    g_free(((list_entry *)entry)->value);
}

GArray *list_read(const char *written, bool has_values) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(list_entry));
    g_array_set_clear_func(entries, list_entry_clear);
    g_auto(GStrv) parts = g_strsplit_set(written, has_values ? ",\n" : ", \t\r\n", 0);
    for (char **part = parts; *part; part++) {
        char *equals = has_values ? strchr(*part, '=') : NULL;
        if (equals) *equals = '\0';
        if (!*g_strstrip(*part)) continue;
        list_entry entry = {g_strdup(*part), has_values ? g_strdup(equals ? g_strstrip(equals + 1) : "true") : NULL};
        g_array_append_val(entries, entry);
    }
    return entries;
}

char *list_write(const GArray *entries) {
    GString *written = g_string_new("");
    for (guint i = 0; i < entries->len; i++) {
        const list_entry *entry = &g_array_index(entries, list_entry, i);
        g_string_append_printf(written, "%s%s", i ? ", " : "", entry->name);
        if (entry->value) g_string_append_printf(written, " = %s", entry->value);
    }
    return g_string_free(written, FALSE);
}

bool object_is_in_lua(const choice_context *c) {
    const map_object *o = map_object_by_id(document_map(c->document), c->object);
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    add_strings(known, known_ids(c, "objects"));
    return o && !properties_find(&o->properties, "title") &&
           g_ptr_array_find_with_equal_func(known, o->name, g_str_equal, NULL);
}

static bool has_first_name(const map_object *o) {
    if (!g_str_has_prefix(o->name, o->kind)) return false;
    const char *rest = o->name + strlen(o->kind);
    return !rest[strspn(rest, "_0123456789")];
}

char *name_from_title(const choice_context *c, const char *title) {
    enum { ROOM_FOR_A_NUMBER = 6 };
    const map *m = document_map(c->document);
    const map_object *o = map_object_by_id(m, c->object);
    if (!o || !has_first_name(o)) return NULL;
    g_autofree char *plain = g_str_to_ascii(title, "C");
    g_autoptr(GString) stem = g_string_new("");
    for (const char *at = plain; *at && stem->len < ID_BYTES - ROOM_FOR_A_NUMBER; at++) {
        if (!g_ascii_isalnum(*at)) continue;
        if (stem->len > 0 && !g_ascii_isalnum(at[-1])) g_string_append_c(stem, '_');
        g_string_append_c(stem, g_ascii_tolower(*at));
    }
    if (stem->len == 0) g_string_append(stem, document_map_id(c->document));
    g_string_truncate(stem, ID_BYTES - ROOM_FOR_A_NUMBER);
    g_autoptr(GPtrArray) taken = g_ptr_array_new_with_free_func(g_free);
    add_strings(taken, known_ids(c, map_object_is(o, "object") ? "objects" : "heroes"));
    for (int i = 0; i < m->object_count; i++) g_ptr_array_add(taken, g_strdup(m->objects[i].name));
    char *name = g_strdup(stem->str);
    for (int number = 2; g_ptr_array_find_with_equal_func(taken, name, g_str_equal, NULL); number++) {
        g_free(name);
        name = g_strdup_printf("%s_%d", stem->str, number);
    }
    return name;
}
