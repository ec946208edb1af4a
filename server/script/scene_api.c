// scene_api.c: the methods that a script calls. Each takes its object first, so their own arguments start at 2.
#include "server/script/scene_api.h"

#include "shared/base/memory.h"

static scene *scene_of(lua_State *lua) {
    if (!lua_istable(lua, 1)) luaL_error(lua, "call this with a colon, as in scene:say(...)");
    return sandbox_owner(lua);
}

static int32_t check_int(lua_State *lua, int index, int32_t low, int32_t high) {
    lua_Integer value = luaL_checkinteger(lua, index);
    if (value < low || value > high) luaL_error(lua, "%I is not between %d and %d", value, low, high);
    return (int32_t)value;
}

static void check_line(lua_State *lua, int index, char *out, size_t capacity) {
    if (!sandbox_line(lua, index, out, capacity))
        luaL_error(lua, "expected one line of text, of at most %d bytes", (int)capacity - 1);
}

static void check_id(lua_State *lua, int index, char id[ID_BYTES]) {
    if (!sandbox_line(lua, index, id, ID_BYTES) || !text_is_id(id))
        luaL_error(lua, "expected an id of up to %d letters, digits, '_' and '-'", ID_BYTES - 1);
}

// Words.

// An actor is a table with the message id of its name at [1]; the scene itself has none, and narrates.
static dialog_message *begin_dialog(lua_State *lua, int first_arg) {
    dialog_message *dialog = &scene_of(lua)->pause->dialog;
    if (lua_gettop(lua) - first_arg >= TEXT_MAX_ARGS) luaL_error(lua, "a text has at most %d arguments", TEXT_MAX_ARGS);
    check_line(lua, 2, dialog->words.id, MESSAGE_ID_BYTES);
    for (int i = first_arg; i <= lua_gettop(lua); i++) {
        char words[LABEL_BYTES];
        if (lua_type(lua, i) == LUA_TNUMBER) {
            text_add_number(&dialog->words, check_int(lua, i, INT32_MIN, INT32_MAX));
        } else {
            check_line(lua, i, words, sizeof words);
            text_add_message(&dialog->words, words);
        }
    }
    lua_rawgeti(lua, 1, 1);
    sandbox_line(lua, -1, dialog->speaker, LABEL_BYTES);
    return dialog;
}

static int say(lua_State *lua) {
    begin_dialog(lua, 3);
    return lua_yield(lua, 0);
}

static int ask(lua_State *lua) {
    dialog_message *dialog = begin_dialog(lua, 4);
    lua_Unsigned count = lua_istable(lua, 3) ? lua_rawlen(lua, 3) : 0;
    if (count < 2 || count > DIALOG_MAX_CHOICES)
        luaL_error(lua, "a question needs a list of 2 to %d answers", DIALOG_MAX_CHOICES);
    for (dialog->choice_count = 0; dialog->choice_count < (int)count; dialog->choice_count++) {
        lua_rawgeti(lua, 3, dialog->choice_count + 1);
        check_line(lua, -1, dialog->choices[dialog->choice_count], LABEL_BYTES);
    }
    return lua_yield(lua, 0);
}

static const luaL_Reg speaker_methods[] = {{"say", say}, {"ask", ask}, {NULL, NULL}};

static int push_speaker(lua_State *lua, const char *label) {
    lua_newtable(lua);
    luaL_setfuncs(lua, speaker_methods, 0);
    lua_pushstring(lua, label);
    lua_rawseti(lua, -2, 1);
    lua_pushstring(lua, label);
    lua_setfield(lua, -2, "name");
    return 1;
}

static int actor(lua_State *lua) {
    const scene_desc *in = &scene_of(lua)->desc;
    const char *id = luaL_checkstring(lua, 2);
    int npc = FIND(in->place->npcs, in->place->npc_count, id);
    if (npc == NONE) return luaL_error(lua, "the map '%s' has no npc named '%s'", in->place->id, id);
    return push_speaker(lua, in->adventure->names[in->place->npcs[npc].label]);
}

static int sound(lua_State *lua) {
    check_id(lua, 2, scene_of(lua)->pause->sound);
    return 0;
}

static int roll(lua_State *lua) {
    lua_pushinteger(lua, dice_between(&scene_of(lua)->dice, 1, check_int(lua, 2, 1, INT32_MAX)));
    return 1;
}

// The story, the bag and the purse. Each change returns whether it could be made.

static int make_change(lua_State *lua, change c) {
    scene *s = scene_of(lua);
    if (s->changes.count == MAX_CHANGES) return luaL_error(lua, "a scene may make at most %d changes", MAX_CHANGES);
    bool made = change_apply(&c, s->desc.adventure, &s->draft);
    if (made) *APPEND(s->changes.all, s->changes.count) = c;
    lua_pushboolean(lua, made);
    return 1;
}

static int flag(lua_State *lua) {
    const scene *s = scene_of(lua);
    char id[ID_BYTES];
    check_id(lua, 2, id);
    int32_t value = tally_get(&s->draft.flags, id);
    if (value)
        lua_pushinteger(lua, value);
    else
        lua_pushboolean(lua, false);
    return 1;
}

static int set_flag(lua_State *lua) {
    const scene *s = scene_of(lua);
    change c = {.kind = CHANGE_FLAG};
    check_id(lua, 2, c.id);
    c.expected = tally_get(&s->draft.flags, c.id);
    c.amount = lua_type(lua, 3) == LUA_TNUMBER ? check_int(lua, 3, INT32_MIN, INT32_MAX)
                                               : lua_isnone(lua, 3) || lua_toboolean(lua, 3);
    return make_change(lua, c);
}

static int story(lua_State *lua) {
    lua_pushinteger(lua, scene_of(lua)->draft.story);
    return 1;
}

static int set_story(lua_State *lua) {
    int32_t was = scene_of(lua)->draft.story;
    return make_change(lua, (change){.kind = CHANGE_STORY, .amount = check_int(lua, 2, 0, INT32_MAX), .expected = was});
}

static const char *check_item(lua_State *lua) {
    const adventure *a = scene_of(lua)->desc.adventure;
    const char *id = luaL_checkstring(lua, 2);
    if (adventure_item(a, id) == NONE) luaL_error(lua, "unknown item '%s'", id);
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
    lua_pushinteger(lua, tally_get(&scene_of(lua)->draft.bag, check_item(lua)));
    return 1;
}

static int gold(lua_State *lua) {
    lua_pushinteger(lua, scene_of(lua)->draft.gold);
    return 1;
}

void scene_api_push(lua_State *lua) {
    static const luaL_Reg scene_methods[] = {
        {"actor", actor},       {"sound", sound}, {"roll", roll},           {"flag", flag},
        {"set_flag", set_flag}, {"story", story}, {"set_story", set_story}, {NULL, NULL}};
    static const luaL_Reg party_methods[] = {{"give", give},   {"take", take}, {"count", count}, {"earn", earn},
                                             {"spend", spend}, {"gold", gold}, {"rest", rest},   {NULL, NULL}};
    const scene_desc *in = &((const scene *)sandbox_owner(lua))->desc;
    lua_newtable(lua);
    luaL_setfuncs(lua, scene_methods, 0);
    luaL_setfuncs(lua, speaker_methods, 0);
    push_speaker(lua, in->adventure->names[in->hero->label]);
    lua_pushstring(lua, in->hero->id);
    lua_setfield(lua, -2, "id");
    lua_setfield(lua, -2, "hero");
    lua_newtable(lua);
    luaL_setfuncs(lua, party_methods, 0);
    lua_setfield(lua, -2, "party");
}
