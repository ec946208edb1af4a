// arguments.c: checks on what a script passes.
#include "server/script/scene_api.h"

scene *scene_of(lua_State *lua) {
    if (!lua_istable(lua, 1)) luaL_error(lua, "call this with a colon, as in scene:say(...)");
    return sandbox_owner(lua);
}

int32_t check_int(lua_State *lua, int index, int32_t low, int32_t high) {
    lua_Integer value = luaL_checkinteger(lua, index);
    if (value < low || value > high) luaL_error(lua, "%I is not between %d and %d", value, low, high);
    return (int32_t)value;
}

void check_line(lua_State *lua, int index, char *out, size_t capacity) {
    if (!sandbox_line(lua, index, out, capacity))
        luaL_error(lua, "expected one line of text, of at most %d bytes", (int)capacity - 1);
}

void check_id(lua_State *lua, int index, char id[ID_BYTES]) {
    if (!sandbox_line(lua, index, id, ID_BYTES) || !text_is_id(id))
        luaL_error(lua, "expected an id of up to %d letters, digits, '_' and '-'", ID_BYTES - 1);
}

scene *cutscene_of(lua_State *lua) {
    scene *s = scene_of(lua);
    if (s->desc.is_private) luaL_error(lua, "only a cutscene can do this, since it concerns the whole party");
    return s;
}
