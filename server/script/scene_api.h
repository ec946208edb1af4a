// scene_api.h: a scene's insides, shared by its life cycle and the functions that its script calls.
#pragma once

#include "server/script/sandbox.h"
#include "server/script/scene.h"

struct scene {
    scene_desc desc;
    sandbox *sandbox;
    progress draft;
    changes changes;
    dice dice;
    scene_pause *pause; // While it runs.
};

void scene_api_push(lua_State *lua); // The `scene` that a script's function is given.
