// map_definitions.c: what a map's properties can say in place of Lua: an NPC's lines, an object, and its commands.
//
// The last two become the tables that data/objects.lua and data/rooms.lua would give, for the same readers.
#include "server/adventure/definitions.h"
#include "server/adventure/map_objects.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

#define SPACES " \t\r"

enum { MAX_LINES = 100, DEFINITION_MAX_BYTES = 1 << 20, DEFINITION_MAX_INSTRUCTIONS = 1000 };

static void add_line(loading *l, source_pos where, script_def *script, bytes words) {
    if (words.size >= MESSAGE_ID_BYTES || text_length(words) < 0) {
        loading_problem(l, where, "each of the 'lines' must be plain text of at most %d bytes", MESSAGE_ID_BYTES - 1);
        return;
    }
    size_t start = script->lines.size;
    buffer_append(&script->lines, words);
    buffer_append(&script->lines, (bytes){(const uint8_t *)"", 1});
    loading_text(l, where, (const char *)script->lines.data + start);
}

void read_lines(loading *l, const map_object *o, int *script_index) {
    const property *lines = properties_find(&o->properties, "lines");
    if (!lines) return;
    if (*script_index != NONE) loading_problem(l, lines->written_at, "an NPC has 'lines' or a 'script', not both");
    script_def script = {"(lines)"}; // The id of no file.
    TEXT_COPY(script.file, o->written_at.file);
    TEXT_COPY(script.speaker, o->name);
    int count = 0;
    for (const char *at = lines->value; *(at += strspn(at, SPACES "\n")) && ++count <= MAX_LINES;) {
        bytes words = {(const uint8_t *)at, strcspn(at, "\n")};
        at += words.size;
        while (strchr(SPACES, words.data[words.size - 1])) words.size--;
        add_line(l, lines->written_at, &script, words);
    }
    if (count > MAX_LINES) loading_problem(l, lines->written_at, "an NPC has at most %d 'lines'", MAX_LINES);
    if (script.lines.size == 0) return;
    *script_index = l->adventure->script_count;
    *APPEND(l->adventure->scripts, l->adventure->script_count) = script;
}

typedef struct {
    form form;
    void (*define)(loading *l, const form *f);
    const map_object *object;
    const char *prefix; // Of a command's properties; NULL for the object itself.
} definition;

static bool is_among(const char *name, const char *list) {
    char word[LABEL_BYTES];
    while (list_next(&list, word))
        if (strcmp(word, name) == 0) return true;
    return false;
}

static void push_value(lua_State *lua, const char *word) {
    int64_t number = 0;
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0)
        lua_pushboolean(lua, word[0] == 't');
    else if (number_parse(word, INT32_MIN, INT32_MAX, &number))
        lua_pushinteger(lua, number);
    else
        lua_pushstring(lua, word);
}

static void push_list(lua_State *lua, const char *words) {
    char word[LABEL_BYTES];
    lua_newtable(lua);
    for (int i = 1; i <= FORM_MAX_PAIRS + 1 && list_next(&words, word); i++) {
        lua_pushstring(lua, word);
        lua_rawseti(lua, -2, i);
    }
}

static void copy_trimmed(char out[LABEL_BYTES], const char *from, size_t length) {
    for (; length > 0 && strchr(SPACES, *from); length--) from++;
    while (length > 0 && strchr(SPACES, from[length - 1])) length--;
    snprintf(out, LABEL_BYTES, "%.*s", (int)length, from);
}

// "lamp = lit, rings = 3, bell": a name by itself is true.
static void push_pairs(lua_State *lua, const char *pairs) {
    lua_newtable(lua);
    for (int i = 0; i <= FORM_MAX_PAIRS && *(pairs += strspn(pairs, SPACES ",\n")); i++) {
        size_t length = strcspn(pairs, ",\n");
        size_t name_length = strcspn(pairs, "=,\n");
        char name[LABEL_BYTES];
        char value[LABEL_BYTES] = "true";
        copy_trimmed(name, pairs, name_length);
        if (name_length < length) copy_trimmed(value, pairs + name_length + 1, length - name_length - 1);
        push_value(lua, value);
        lua_setfield(lua, -2, name);
        pairs += length;
    }
}

static void set_field(lua_State *lua, const char *key, const char *value) {
    if (!value[0]) return;
    if (is_among(key, "portable story hidden solid"))
        push_value(lua, value);
    else if (is_among(key, "needs_command never appear vanish open close"))
        push_list(lua, value);
    else if (is_among(key, "if_flags if_local_flags if_modes flags local_flags modes lead"))
        push_pairs(lua, value);
    else
        lua_pushstring(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_command_fields(lua_State *lua, const properties *from, const char *prefix) {
    int next = 0;
    for (const property *p = NULL; (p = properties_next(from, prefix, &next));)
        set_field(lua, p->name + strlen(prefix), p->value);
}

static void set_object_fields(lua_State *lua, const map_object *o) {
    char key[LABEL_BYTES];
    set_field(lua, "name", object_string(o, "title"));
    for (const char *keys = OBJECT_FIELDS; list_next(&keys, key);) set_field(lua, key, object_string(o, key));
}

static int read_definition(lua_State *lua) {
    definition *d = sandbox_owner(lua);
    lua_newtable(lua);
    if (d->prefix) {
        set_command_fields(lua, &d->object->properties, d->prefix);
        set_field(lua, "object", d->object->name);
    } else {
        set_object_fields(lua, d->object);
    }
    form_open(&d->form, lua, lua_gettop(lua));
    d->define(d->form.loading, &d->form);
    form_close(&d->form);
    return 0;
}

static void run_definition(definition *d) {
    loading *l = d->form.loading;
    tokens none = {0};
    form_notes notes = {0};
    d->form.source = &none;
    d->form.notes = &notes;
    sandbox_desc limits = {DEFINITION_MAX_BYTES, DEFINITION_MAX_INSTRUCTIONS, d, DEFINITION_MAX_BYTES};
    sandbox *s = sandbox_create(&limits, read_definition);
    bool finished = sandbox_run(s, 0, d->form.written_at.file, l->err) == SANDBOX_FINISHED;
    sandbox_destroy(s);
    if (!finished && !notes.is_faulty) loading_expect(l, d->form.written_at, false);
    if (!finished && !d->prefix) names_add(&l->doubtful, d->object->name);
}

void define_map_object(loading *l, const map_object *o) {
    if (!object_string(o, "title")[0] || adventure_object(l->adventure, o->name) != NONE) return;
    run_definition(&(definition){{l, "object", o->name, o->written_at}, define_object, o});
}

static void define_commands(loading *l, const place *p, const map_object *o) {
    object_blame(l, p, o);
    for (int number = 1; number <= OBJECT_MAX_COMMANDS; number++) {
        char prefix[ID_BYTES];
        snprintf(prefix, sizeof prefix, "command%d.", number);
        if (properties_next(&o->properties, prefix, &(int){0}))
            run_definition(&(definition){{l, "command", p->id, o->written_at}, define_command, o, prefix});
    }
    object_blame(l, NULL, NULL);
}

void load_map_commands(loading *l) {
    for (; l->places_with_commands < l->adventure->place_count; l->places_with_commands++) {
        const place *p = &l->adventure->places[l->places_with_commands];
        for (int i = 0; i < p->map->object_count; i++)
            if (map_object_is(&p->map->objects[i], "object")) define_commands(l, p, &p->map->objects[i]);
    }
}
