// progress_api.c: the methods that read and change the story, the bag and the purse. Each change returns whether it
// could be made.
#include "server/script/scene_api.h"

#include "server/campaign/hero.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

static int make_change(lua_State *lua, change c) {
    scene *s = scene_of(lua);
    if (s->changes.count == SCENE_MAX_CHANGES)
        return luaL_error(lua, "a scene may make at most %d changes", SCENE_MAX_CHANGES);
    bool made = change_apply(&c, s->desc.adventure, s->desc.progress);
    if (made) *APPEND(s->changes.all, s->changes.count) = c;
    lua_pushboolean(lua, made);
    return 1;
}

static void check_flag(lua_State *lua, bool local, char flag[SCOPED_ID_BYTES]) {
    char id[ID_BYTES];
    check_id(lua, 2, id);
    if (local)
        scoped_id(flag, scene_of(lua)->desc.place->id, id);
    else
        text_copy(flag, SCOPED_ID_BYTES, id);
}

static int get_flag(lua_State *lua, bool local) {
    const scene *s = scene_of(lua);
    char id[SCOPED_ID_BYTES];
    check_flag(lua, local, id);
    int32_t value = tally_get(&s->desc.progress->flags, id);
    if (value)
        lua_pushinteger(lua, value);
    else
        lua_pushboolean(lua, false);
    return 1;
}

static int put_flag(lua_State *lua, bool local) {
    const scene *s = scene_of(lua);
    change c = {.kind = CHANGE_FLAG, .is_guarded = true};
    check_flag(lua, local, c.id);
    c.expected = tally_get(&s->desc.progress->flags, c.id);
    c.amount = lua_type(lua, 3) == LUA_TNUMBER ? check_int(lua, 3, INT32_MIN, INT32_MAX)
                                               : lua_isnone(lua, 3) || lua_toboolean(lua, 3);
    return make_change(lua, c);
}

static int flag(lua_State *lua) { return get_flag(lua, false); }
static int local_flag(lua_State *lua) { return get_flag(lua, true); }
static int set_flag(lua_State *lua) { return put_flag(lua, false); }
static int set_local_flag(lua_State *lua) { return put_flag(lua, true); }

static int journal(lua_State *lua) {
    const adventure *a = scene_of(lua)->desc.adventure;
    change c = {.kind = CHANGE_JOURNAL};
    check_id(lua, 2, c.id);
    if (FIND(a->events, a->event_count, c.id) == NONE) return luaL_error(lua, "unknown event '%s'", c.id);
    return make_change(lua, c);
}

static int roll_dice(lua_State *lua) {
    lua_pushinteger(lua, dice_between(&scene_of(lua)->dice, 1, check_int(lua, 2, 1, INT32_MAX)));
    return 1;
}

int check_skill(lua_State *lua, int32_t heroes) {
    scene *s = scene_of(lua);
    const adventure *a = s->desc.adventure;
    const progress *p = s->desc.progress;
    skill which = luaL_checkoption(lua, 2, NULL, skill_words);
    int32_t bonus = lua_isnone(lua, 3) ? 0 : check_int(lua, 3, -SKILL_MAX, SKILL_MAX);
    int32_t percent = 0;
    for (int i = 0; i < a->hero_count; i++) {
        if (!(heroes >> i & 1)) continue;
        profile hero = hero_profile(FIND_ELEMENT(p->heroes, p->hero_count, a->heroes[i].id), a);
        percent = max_int(percent, rules_skill_percent(&hero, which, bonus));
    }
    lua_pushboolean(lua, dice_check(&s->dice, percent));
    return 1;
}

static int check_party(lua_State *lua) { return check_skill(lua, scene_of(lua)->desc.company); }

static int carries(lua_State *lua) {
    const scene *s = scene_of(lua);
    const char *id = luaL_checkstring(lua, 2);
    if (adventure_object(s->desc.adventure, id) == NONE) return luaL_error(lua, "unknown object '%s'", id);
    lua_pushboolean(lua, progress_object(s->desc.progress, id)->place == OBJECT_CARRIED);
    return 1;
}

static int story(lua_State *lua) {
    lua_pushinteger(lua, scene_of(lua)->desc.progress->story);
    return 1;
}

static int set_story(lua_State *lua) {
    int32_t was = scene_of(lua)->desc.progress->story;
    return make_change(
        lua,
        (change){.kind = CHANGE_STORY, .amount = check_int(lua, 2, 0, INT32_MAX), .is_guarded = true, .expected = was});
}

static const char *check_item(lua_State *lua) {
    const adventure *a = scene_of(lua)->desc.adventure;
    const char *id = luaL_checkstring(lua, 2);
    int item = adventure_item(a, id);
    if (item == NONE || a->items[item].is_natural) luaL_error(lua, "unknown item '%s'", id);
    return id;
}

static int change_items(lua_State *lua, int sign) {
    change c = {.kind = CHANGE_ITEMS};
    TEXT_COPY(c.id, check_item(lua));
    c.amount = sign * (lua_isnone(lua, 3) ? 1 : check_int(lua, 3, 1, STACK_MAX_ITEMS));
    return make_change(lua, c);
}

static int change_gold(lua_State *lua, int sign) {
    scene_of(lua);
    return make_change(lua, (change){.kind = CHANGE_GOLD, .amount = sign * check_int(lua, 2, 0, GOLD_MAX)});
}

static int give(lua_State *lua) { return change_items(lua, 1); }
static int take(lua_State *lua) { return change_items(lua, -1); }
static int earn(lua_State *lua) { return change_gold(lua, 1); }
static int spend(lua_State *lua) { return change_gold(lua, -1); }
static int rest(lua_State *lua) { return make_change(lua, (change){.kind = CHANGE_REST}); }

static int count(lua_State *lua) {
    lua_pushinteger(lua, tally_get(&scene_of(lua)->desc.progress->bag, check_item(lua)));
    return 1;
}

static int gold(lua_State *lua) {
    lua_pushinteger(lua, scene_of(lua)->desc.progress->gold);
    return 1;
}

void add_progress_methods(lua_State *lua) {
    static const luaL_Reg of_scene[] = {
        {"flag", flag},   {"set_flag", set_flag},   {"local_flag", local_flag}, {"set_local_flag", set_local_flag},
        {"story", story}, {"set_story", set_story}, {"journal", journal},       {"roll", roll_dice},
        {NULL, NULL}};
    static const luaL_Reg of_party[] = {{"give", give},         {"take", take}, {"count", count}, {"earn", earn},
                                        {"spend", spend},       {"gold", gold}, {"rest", rest},   {"carries", carries},
                                        {"check", check_party}, {NULL, NULL}};
    luaL_setfuncs(lua, of_scene, 0);
    lua_newtable(lua);
    luaL_setfuncs(lua, of_party, 0);
    lua_setfield(lua, -2, "party");
}
