// scene_api.h: a scene's insides, shared by its life cycle and the methods that its script calls. Each method takes its
// object first, so its own arguments start at 2.
#pragma once

#include "server/script/sandbox.h"
#include "server/script/scene.h"

struct scene {
    scene_desc desc; // Its place follows the scene's travels, and its progress is the draft, if there is one.
    sandbox *sandbox;
    progress draft;
    changes changes;
    dice dice;
    int directions;
    int32_t clock, silent_since;
    bool was_heard; // The last direction was text or a battle, or there has been none.
    bool declined;
    sequel sequel;
    direction *next; // While it runs.
};

// arguments.c. Each raises an error unless the argument is right.
scene *scene_of(lua_State *lua);
scene *cutscene_of(lua_State *lua);
int32_t check_int(lua_State *lua, int index, int32_t low, int32_t high);
void check_line(lua_State *lua, int index, char *out, size_t capacity);
void check_id(lua_State *lua, int index, char id[ID_BYTES]);

// These add their methods to the table on top of the stack.
void add_staging_methods(lua_State *lua);  // staging_api.c
void add_progress_methods(lua_State *lua); // progress_api.c
void add_sequel_methods(lua_State *lua);   // sequel_api.c

// progress_api.c: `object:check(SKILL, BONUS)`, by the best of these heroes, who have a bit each.
int check_skill(lua_State *lua, int32_t heroes);
