// data.c: runs adventure.lua and data/*.lua, and hands each definition, such as `item "tonic" { ... }`, to its reader.
#include "server/adventure/definitions.h"

#include <stdio.h>

#include "shared/base/memory.h"

enum {
    DATA_MAX_BYTES = 32 << 20,
    DATA_MAX_STRING_BYTES = 8 << 10,
    DATA_MAX_INSTRUCTIONS = 10000000,
    DATA_MAX_INCLUDES = 256,
};

typedef struct {
    loading *loading;
    const char *file;
    bool is_included;
    buffer source;
    tokens tokens;
    name_set included;
} data_file;

static void load_file(loading *l, const char *file, const source_pos *included_at);

static const struct {
    const char *word;
    void (*define)(loading *l, const form *f);
} definers[] = {{"item", define_item},     {"hero", define_hero},       {"tech", define_tech},
                {"move", define_move},     {"monster", define_monster}, {"adventure", define_adventure},
                {"event", define_event},   {"object", define_object},   {"command", define_command},
                {"action", define_action}, {"element", define_element}, {"status", define_status},
                {"shop", define_shop},     {"trainer", define_trainer}, {"combo", define_combo},
                {"phase", define_phase},   {"ending", define_ending}};

static source_pos caller_position(lua_State *lua) {
    lua_Debug caller;
    bool found = lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "l", &caller);
    return (source_pos){((const data_file *)sandbox_owner(lua))->file, found ? caller.currentline : 0};
}

// Its arguments are the fields, the form and the definer's index.
static int read_definition(lua_State *lua) {
    form *f = lua_touserdata(lua, 2);
    form_open(f, lua, 1);
    definers[lua_tointeger(lua, 3)].define(f->loading, f);
    form_close(f);
    return 0;
}

// The second call of `item "tonic" { ... }`. Its upvalues are the definer's index and the id.
static int take_fields(lua_State *lua) {
    const data_file *data = sandbox_owner(lua);
    form f = {.loading = data->loading,
              .kind = definers[lua_tointeger(lua, lua_upvalueindex(1))].word,
              .id = lua_tostring(lua, lua_upvalueindex(2)),
              .written_at = caller_position(lua),
              .source = &data->tokens,
              .notes = &(form_notes){0}};
    lua_settop(lua, 1);
    lua_pushcfunction(lua, read_definition);
    lua_insert(lua, 1);
    lua_pushlightuserdata(lua, &f);
    lua_pushvalue(lua, lua_upvalueindex(1));
    bool is_abandoned = lua_pcall(lua, 3, 0, 0) != LUA_OK;
    if (is_abandoned && !lua_isboolean(lua, -1)) return lua_error(lua); // Not form_abandon, but a limit of the sandbox.
    if (is_abandoned) names_add(&data->loading->doubtful, f.id);
    if (f.notes->is_faulty && ++data->loading->faulty_definitions > PROBLEMS_MAX_LISTED)
        return luaL_error(lua, "more than %d definitions have problems, so the rest are not read", PROBLEMS_MAX_LISTED);
    return 0;
}

static int take_id(lua_State *lua) {
    if (!text_is_id(luaL_checkstring(lua, 1)))
        return luaL_error(lua, "'%s' is not an id: use up to %d letters, digits, '_' and '-'", lua_tostring(lua, 1),
                          ID_BYTES - 1);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, take_fields, 2);
    return 1;
}

static void include_file(data_file *data, const char *id, source_pos where) {
    char file[FILE_NAME_BYTES];
    snprintf(file, sizeof file, "data/%s.lua", id);
    names_add(&data->included, id);
    load_file(data->loading, file, &where);
}

static int include(lua_State *lua) {
    data_file *data = sandbox_owner(lua);
    const char *id = luaL_checkstring(lua, 1);
    if (!text_is_id(id)) return luaL_error(lua, "include needs the id of a file in data/, without '.lua'");
    if (data->is_included) return luaL_error(lua, "an included file cannot include another");
    if (++data->loading->include_count > DATA_MAX_INCLUDES)
        return luaL_error(lua, "an adventure may include at most %d files", DATA_MAX_INCLUDES);
    include_file(data, id, caller_position(lua));
    return 0;
}

static int run_file(lua_State *lua) {
    const data_file *data = sandbox_owner(lua);
    lua_register(lua, "include", include);
    for (int i = 0; i < COUNT_OF(definers); i++) {
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, take_id, 1);
        lua_setglobal(lua, definers[i].word);
    }
    sandbox_compile(lua, data->file, buffer_bytes(&data->source));
    lua_call(lua, 0, 0);
    return 0;
}

// A file that stops short leaves out what it would have defined, and nothing that refers to that is to blame.
static void salvage(data_file *data) {
    const tokens *t = &data->tokens;
    for (int i = 0; i < t->count; i++) {
        const token *id = &t->all[i];
        if (id->kind != TOKEN_STRING || !text_is_id(id->text)) continue;
        int word = i - 1 - token_is(t, i - 1, "(");
        if (token_at(t, word)->kind != TOKEN_WORD) continue;
        if (!token_is(t, word, "include"))
            names_add(&data->loading->doubtful, id->text);
        else if (!data->is_included && !names_have(&data->included, id->text) &&
                 ++data->loading->include_count <= DATA_MAX_INCLUDES)
            include_file(data, id->text, (source_pos){data->file, id->line});
    }
}

static void run_source(data_file *data) {
    loading *l = data->loading;
    data->tokens = tokens_read(buffer_bytes(&data->source));
    sandbox *s =
        sandbox_create(&(sandbox_desc){DATA_MAX_BYTES, DATA_MAX_INSTRUCTIONS, data, DATA_MAX_STRING_BYTES}, run_file);
    bool finished = sandbox_run(s, 0, data->file, l->err) == SANDBOX_FINISHED;
    sandbox_destroy(s);
    if (!loading_expect(l, (source_pos){data->file, 1}, finished)) salvage(data);
    tokens_free(&data->tokens);
    names_free(&data->included);
}

static void load_file(loading *l, const char *file, const source_pos *included_at) {
    data_file data = {.loading = l, .file = file, .is_included = included_at};
    source_pos blamed = included_at ? *included_at : (source_pos){file, 1};
    if (loading_expect(l, blamed, resolver_read(l->files, file, &data.source, l->err)))
        run_source(&data);
    else
        l->lacks_data = true;
    buffer_free(&data.source);
}

void load_data(loading *l) {
    // A definition may refer to any before it.
    static const char *const files[] = {"data/items.lua",    "data/heroes.lua",  "data/techs.lua",
                                        "data/monsters.lua", "data/journal.lua", "data/objects.lua"};
    for (int i = 0; i < COUNT_OF(files); i++) load_file(l, files[i], NULL);
    int before = l->problems->found[PROBLEM_FATAL];
    load_file(l, ADVENTURE_FILE, NULL);
    if (!l->adventure->id[0] && l->problems->found[PROBLEM_FATAL] == before)
        loading_problem(l, (source_pos){ADVENTURE_FILE, 1}, "expected: adventure \"ID\" { ... }");
    if (l->start) load_start(l);
    load_file(l, "data/rooms.lua", NULL); // It needs the maps, which the adventure has brought in.
    load_map_commands(l);
}
