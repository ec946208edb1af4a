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
} data_file;

static bool load_file(loading *l, const char *file, bool is_included);

static const struct {
    const char *word;
    void (*define)(loading *l, const form *f);
} definers[] = {{"item", define_item},     {"hero", define_hero},       {"tech", define_tech},
                {"move", define_move},     {"monster", define_monster}, {"adventure", define_adventure},
                {"event", define_event},   {"object", define_object},   {"command", define_command},
                {"action", define_action}, {"element", define_element}, {"status", define_status},
                {"shop", define_shop},     {"trainer", define_trainer}, {"combo", define_combo},
                {"phase", define_phase},   {"ending", define_ending}};

// The second call of `item "tonic" { ... }`. Its upvalues are the definer's index and the id.
static int take_fields(lua_State *lua) {
    const data_file *data = sandbox_owner(lua);
    lua_Integer which = lua_tointeger(lua, lua_upvalueindex(1));
    form f = form_open(lua, 1, definers[which].word, lua_tostring(lua, lua_upvalueindex(2)));
    definers[which].define(data->loading, &f);
    form_close(&f);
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

static int include(lua_State *lua) {
    const data_file *data = sandbox_owner(lua);
    const char *id = luaL_checkstring(lua, 1);
    if (!text_is_id(id)) return luaL_error(lua, "include needs the id of a file in data/, without '.lua'");
    if (data->is_included) return luaL_error(lua, "an included file cannot include another");
    if (++data->loading->include_count > DATA_MAX_INCLUDES)
        return luaL_error(lua, "an adventure may include at most %d files", DATA_MAX_INCLUDES);
    char file[FILE_NAME_BYTES];
    snprintf(file, sizeof file, "data/%s.lua", id);
    if (load_file(data->loading, file, true)) return 0;
    lua_pushstring(lua, data->loading->err->message);
    return lua_error(lua);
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

static bool load_file(loading *l, const char *file, bool is_included) {
    data_file data = {.loading = l, .file = file, .is_included = is_included};
    sandbox *s =
        sandbox_create(&(sandbox_desc){DATA_MAX_BYTES, DATA_MAX_INSTRUCTIONS, &data, DATA_MAX_STRING_BYTES}, run_file);
    bool ok =
        resolver_read(l->files, file, &data.source, l->err) && sandbox_run(s, 0, file, l->err) == SANDBOX_FINISHED;
    sandbox_destroy(s);
    buffer_free(&data.source);
    return ok;
}

bool load_data(loading *l) {
    // A definition may refer to any before it.
    static const char *const files[] = {"data/items.lua",   "data/heroes.lua",  "data/techs.lua", "data/monsters.lua",
                                        "data/journal.lua", "data/objects.lua", ADVENTURE_FILE};
    for (int i = 0; i < COUNT_OF(files); i++)
        if (!load_file(l, files[i], false)) return false;
    if (!l->adventure->id[0])
        return error_at(l->err, (source_pos){ADVENTURE_FILE, 0}, "expected: adventure \"ID\" { ... }");
    return load_file(l, "data/rooms.lua", false); // It needs the maps, which the adventure has brought in.
}
