// staging_api.c: the methods that put something on stage. Each fills in a direction, and yields it.
#include "server/script/scene_api.h"

#include <string.h>

#include "shared/base/memory.h"

enum { MOVE_MAX_PIXELS = 4096, WAIT_MAX_MS = 1000 * SCENE_MAX_SILENT_SECONDS };

// A loop that waits is not caught by the instruction budget, and would hold the heroes for ever.
static int direct(lua_State *lua, direction_kind kind, int32_t amount) {
    scene *s = sandbox_owner(lua);
    if (++s->directions > SCENE_MAX_DIRECTIONS)
        return luaL_error(lua, "a scene may give at most %d directions", SCENE_MAX_DIRECTIONS);
    if (s->clock - s->silent_since > SECONDS(SCENE_MAX_SILENT_SECONDS))
        return luaL_error(lua, "went on for more than %d seconds without any text", SCENE_MAX_SILENT_SECONDS);
    s->next->kind = kind;
    s->next->amount = amount;
    return lua_yield(lua, 0);
}

// Actors. Each is a table with its `id` and `name`, and is looked up at each use, since the scene may have travelled.

static role find_role(lua_State *lua, const char *id) {
    const scene_desc *in = &((const scene *)sandbox_owner(lua))->desc;
    int npc = FIND(in->place->residents, in->place->resident_count, id);
    if (npc != NONE && in->place->residents[npc].kind == RESIDENT_NPC) return (role){false, npc};
    int hero = adventure_hero(in->adventure, id);
    if (hero == NONE) luaL_error(lua, "the map '%s' has no npc named '%s', and no hero is", in->place->id, id);
    return (role){true, hero};
}

static role check_role(lua_State *lua, int index) {
    if (!lua_istable(lua, index) || lua_getfield(lua, index, "id") != LUA_TSTRING) luaL_error(lua, "expected an actor");
    role found = find_role(lua, lua_tostring(lua, -1));
    lua_pop(lua, 1);
    return found;
}

static direction *direct_actor(lua_State *lua) {
    const scene *s = scene_of(lua);
    role who = s->next->who = check_role(lua, 1);
    if (s->desc.is_private && who.is_hero && who.index != s->desc.hero)
        luaL_error(lua, "a conversation can direct only the hero who is in it");
    return s->next;
}

static stance check_mark(lua_State *lua, int index, const place *where) {
    const char *id = luaL_checkstring(lua, index);
    int arrival = FIND(where->arrivals, where->arrival_count, id);
    if (arrival == NONE) luaL_error(lua, "the map '%s' has no arrival named '%s'", where->id, id);
    return where->arrivals[arrival].stance;
}

// What a player has renamed the hero whom the author calls so; or NULL.
static const char *chosen_name(const scene_desc *in, const char *label) {
    const adventure *a = in->adventure;
    for (const hero_def *def = a->heroes; def < END_OF(a->heroes, a->hero_count); def++) {
        if (strcmp(a->names[def->label], label) != 0) continue;
        const hero_state *hero = FIND_ELEMENT(in->progress->heroes, in->progress->hero_count, def->id);
        return hero->name[0] ? hero->name : NULL;
    }
    return NULL;
}

static void add_words(const scene_desc *in, text *t, const char *words) {
    if (chosen_name(in, words))
        text_add_literal(t, chosen_name(in, words));
    else
        text_add_message(t, words);
}

static void read_speaker(lua_State *lua, dialog_message *dialog) {
    lua_getfield(lua, 1, "name");
    lua_getfield(lua, 1, "portrait");
    sandbox_line(lua, -2, dialog->speaker, LABEL_BYTES);
    if (!sandbox_line(lua, -1, dialog->portrait, ID_BYTES) || !text_is_id(dialog->portrait)) dialog->portrait[0] = '\0';
    lua_pop(lua, 2);
    const char *name = chosen_name(&scene_of(lua)->desc, dialog->speaker);
    dialog->speaker_is_renamed = name;
    if (name) TEXT_COPY(dialog->speaker, name);
}

// The scene itself has no name, and narrates.
static dialog_message *begin_dialog(lua_State *lua, int first_arg) {
    dialog_message *dialog = &scene_of(lua)->next->dialog;
    if (lua_gettop(lua) - first_arg >= TEXT_MAX_ARGS) luaL_error(lua, "a text has at most %d arguments", TEXT_MAX_ARGS);
    check_line(lua, 2, dialog->words.id, MESSAGE_ID_BYTES);
    for (int i = first_arg; i <= lua_gettop(lua); i++) {
        char words[LABEL_BYTES];
        if (lua_type(lua, i) == LUA_TNUMBER) {
            text_add_number(&dialog->words, check_int(lua, i, INT32_MIN, INT32_MAX));
        } else {
            check_line(lua, i, words, sizeof words);
            add_words(&scene_of(lua)->desc, &dialog->words, words);
        }
    }
    read_speaker(lua, dialog);
    return dialog;
}

static int say(lua_State *lua) {
    begin_dialog(lua, 3);
    return direct(lua, DIRECT_SAY, 0);
}

static int choose(lua_State *lua) {
    dialog_message *dialog = begin_dialog(lua, 4);
    lua_Unsigned count = lua_istable(lua, 3) ? lua_rawlen(lua, 3) : 0;
    if (count < 2 || count > DIALOG_MAX_CHOICES)
        luaL_error(lua, "a question needs a list of 2 to %d answers", DIALOG_MAX_CHOICES);
    for (dialog->choice_count = 0; dialog->choice_count < (int)count; dialog->choice_count++) {
        lua_rawgeti(lua, 3, dialog->choice_count + 1);
        check_line(lua, -1, dialog->choices[dialog->choice_count], LABEL_BYTES);
        lua_pop(lua, 1);
    }
    return direct(lua, DIRECT_SAY, 0);
}

static bool option(lua_State *lua, int index, const char *name, bool fallback) {
    if (lua_isnoneornil(lua, index)) return fallback;
    if (!lua_istable(lua, index)) luaL_error(lua, "expected options, such as { run = true, wait = false }");
    bool value = lua_getfield(lua, index, name) == LUA_TNIL ? fallback : lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

static int move_with_options(lua_State *lua, direction_kind kind, int index) {
    scene_of(lua)->next->waits = option(lua, index, "wait", true);
    return direct(lua, kind, option(lua, index, "run", false) ? RUN_UNITS_PER_STEP : WALK_UNITS_PER_STEP);
}

static int move_to(lua_State *lua) {
    direct_actor(lua)->spot = check_mark(lua, 2, scene_of(lua)->desc.place);
    return move_with_options(lua, DIRECT_MOVE_TO, 3);
}

static int move_by(lua_State *lua) {
    point *by = &direct_actor(lua)->spot.at;
    by->x = PIXELS(check_int(lua, 2, -MOVE_MAX_PIXELS, MOVE_MAX_PIXELS));
    by->y = PIXELS(check_int(lua, 3, -MOVE_MAX_PIXELS, MOVE_MAX_PIXELS));
    return move_with_options(lua, DIRECT_MOVE_BY, 4);
}

static facing check_facing(lua_State *lua, int index) {
    static const char *const facings[] = {"down", "left", "right", "up", NULL};
    return luaL_checkoption(lua, index, NULL, facings);
}

static int face(lua_State *lua) {
    direction *next = direct_actor(lua);
    if (lua_istable(lua, 2))
        next->other = check_role(lua, 2);
    else
        next->spot.facing = check_facing(lua, 2);
    return direct(lua, DIRECT_FACE, 0);
}

static int pose(lua_State *lua) {
    direct_actor(lua);
    name_id action = adventure_name(scene_of(lua)->desc.adventure, luaL_checkstring(lua, 2));
    if (action < ACTION_STAND || action > ACTION_VICTORY)
        return luaL_error(lua, "unknown pose '%s'", lua_tostring(lua, 2));
    return direct(lua, DIRECT_POSE, action);
}

static int effect(lua_State *lua) {
    check_id(lua, 2, direct_actor(lua)->name);
    return direct(lua, DIRECT_EFFECT, 0);
}

static int set_shown(lua_State *lua, bool shown) {
    if (direct_actor(lua)->who.is_hero) return luaL_error(lua, "a hero cannot be shown or hidden");
    return direct(lua, DIRECT_SHOW, shown);
}

static int show(lua_State *lua) { return set_shown(lua, true); }
static int hide(lua_State *lua) { return set_shown(lua, false); }

static int check_hero(lua_State *lua) {
    role who = check_role(lua, 1);
    return who.is_hero && who.index != NONE ? check_skill(lua, 1 << who.index)
                                            : luaL_error(lua, "only a hero has skills");
}

static int push_actor(lua_State *lua, const char *id) {
    static const luaL_Reg methods[] = {{"say", say},          {"choose", choose}, {"move_to", move_to},
                                       {"move_by", move_by},  {"face", face},     {"pose", pose},
                                       {"effect", effect},    {"show", show},     {"hide", hide},
                                       {"check", check_hero}, {NULL, NULL}};
    const scene_desc *in = &((const scene *)sandbox_owner(lua))->desc;
    role who = find_role(lua, id);
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0);
    lua_pushstring(lua, id);
    lua_setfield(lua, -2, "id");
    lua_pushstring(lua, in->adventure->names[who.is_hero ? in->adventure->heroes[who.index].label
                                                         : in->place->residents[who.index].label]);
    lua_setfield(lua, -2, "name");
    lua_pushstring(lua, in->adventure->names[who.is_hero ? in->adventure->heroes[who.index].portrait
                                                         : in->place->residents[who.index].portrait]);
    lua_setfield(lua, -2, "portrait");
    return 1;
}

static int actor(lua_State *lua) {
    scene_of(lua);
    return push_actor(lua, luaL_checkstring(lua, 2));
}

// The scene.

static int wait_ms(lua_State *lua) {
    scene_of(lua);
    return direct(lua, DIRECT_WAIT, SECONDS(check_int(lua, 2, 0, WAIT_MAX_MS)) / 1000);
}

static int camera(lua_State *lua) {
    const scene *s = scene_of(lua);
    bool at_mark = lua_type(lua, 2) == LUA_TSTRING;
    if (at_mark)
        s->next->spot = check_mark(lua, 2, s->desc.place);
    else if (!lua_isnoneornil(lua, 2))
        s->next->who = check_role(lua, 2);
    return direct(lua, DIRECT_CAMERA, at_mark);
}

static int fade(lua_State *lua) {
    static const char *const ways[] = {"in", "out", NULL};
    scene_of(lua);
    return direct(lua, DIRECT_FADE, luaL_checkoption(lua, 2, NULL, ways));
}

static int music(lua_State *lua) {
    const adventure *a = scene_of(lua)->desc.adventure;
    if (lua_isnoneornil(lua, 2)) return direct(lua, DIRECT_MUSIC, NONE);
    const char *id = luaL_checkstring(lua, 2);
    if (adventure_name(a, id) == NONE)
        return luaL_error(lua, "unknown music '%s': list it in the adventure's 'music'", id);
    return direct(lua, DIRECT_MUSIC, adventure_name(a, id));
}

static int sound(lua_State *lua) {
    check_id(lua, 2, scene_of(lua)->next->name);
    return direct(lua, DIRECT_SOUND, 0);
}

static int shake(lua_State *lua) {
    scene_of(lua);
    return direct(lua, DIRECT_SHAKE, SECONDS(check_int(lua, 2, 0, WAIT_MAX_MS)) / 1000);
}

static int lock(lua_State *lua) {
    scene_of(lua);
    return direct(lua, DIRECT_LOCK, 0);
}

static int gather(lua_State *lua) {
    const scene *s = cutscene_of(lua);
    s->next->spot = check_mark(lua, 2, s->desc.place);
    if (!lua_isnoneornil(lua, 3)) s->next->spot.facing = check_facing(lua, 3);
    return direct(lua, DIRECT_GATHER, 0);
}

static int start_battle(lua_State *lua) {
    const place *here = cutscene_of(lua)->desc.place;
    const char *id = luaL_checkstring(lua, 2);
    int group = FIND(here->groups, here->group_count, id);
    if (group == NONE) return luaL_error(lua, "the map '%s' has no monsters named '%s'", here->id, id);
    return direct(lua, DIRECT_BATTLE, group);
}

static int travel(lua_State *lua) {
    scene *s = cutscene_of(lua);
    const char *id = luaL_checkstring(lua, 2);
    int to = adventure_place(s->desc.adventure, id);
    if (to == NONE) return luaL_error(lua, "unknown map '%s': list it in the adventure's 'maps'", id);
    s->next->spot = check_mark(lua, 3, &s->desc.adventure->places[to]);
    s->desc.place = &s->desc.adventure->places[to];
    return direct(lua, DIRECT_TRAVEL, to);
}

void add_staging_methods(lua_State *lua) {
    static const luaL_Reg methods[] = {{"actor", actor},   {"say", say},       {"choose", choose},
                                       {"wait", wait_ms},  {"camera", camera}, {"fade", fade},
                                       {"music", music},   {"sound", sound},   {"lock", lock},
                                       {"shake", shake},   {"gather", gather}, {"battle", start_battle},
                                       {"travel", travel}, {NULL, NULL}};
    const scene_desc *in = &((const scene *)sandbox_owner(lua))->desc;
    luaL_setfuncs(lua, methods, 0);
    push_actor(lua, in->adventure->heroes[in->hero].id);
    lua_setfield(lua, -2, "hero");
}
