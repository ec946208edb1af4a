// sequel_api.c: the methods that take effect once the script has ended.
#include "server/script/scene_api.h"

static int open_counter(lua_State *lua, counter_kind kind, const char *word) {
    scene *s = scene_of(lua);
    const adventure *a = s->desc.adventure;
    const char *id = luaL_checkstring(lua, 2);
    if (!s->desc.is_private) return luaL_error(lua, "only a conversation can open a %s", word);
    s->sequel.counter = FIND_ELEMENT(a->counters, a->counter_count, id);
    if (!s->sequel.counter || s->sequel.counter->offer.kind != kind)
        return luaL_error(lua, "unknown %s '%s'", word, id);
    return 0;
}

static int shop(lua_State *lua) { return open_counter(lua, COUNTER_SHOP, "shop"); }
static int train(lua_State *lua) { return open_counter(lua, COUNTER_TRAINER, "trainer"); }

static int ending(lua_State *lua) {
    scene *s = cutscene_of(lua);
    const char *id = luaL_checkstring(lua, 2);
    s->sequel.ending = FIND_ELEMENT(s->desc.adventure->endings, s->desc.adventure->ending_count, id);
    return s->sequel.ending ? 0 : luaL_error(lua, "unknown ending '%s'", id);
}

static int new_game_plus(lua_State *lua) {
    cutscene_of(lua)->sequel.begins_again = true;
    return 0;
}

void add_sequel_methods(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"shop", shop}, {"train", train}, {"ending", ending}, {"new_game_plus", new_game_plus}, {NULL, NULL}};
    luaL_setfuncs(lua, methods, 0);
}
