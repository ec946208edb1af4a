// scene.c: starting, resuming and ending a script.
#include "server/script/scene_api.h"

#include "shared/base/memory.h"

static int load_function(lua_State *lua) {
    const script_def *script = ((const scene *)sandbox_owner(lua))->desc.script;
    sandbox_compile(lua, script->file, buffer_bytes(&script->source));
    lua_call(lua, 0, 1);
    if (!lua_isfunction(lua, -1)) return luaL_error(lua, "a script must end with: return function(scene) ... end");
    return 1;
}

static int finished(lua_State *lua, int status, lua_KContext context) {
    (void)lua;
    (void)status;
    (void)context;
    return 0;
}

static int run_function(lua_State *lua) {
    load_function(lua);
    scene_api_push(lua);
    lua_callk(lua, 1, 0, 0, finished);
    return 0;
}

static sandbox *sandbox_for(scene *s, lua_CFunction body) {
    return sandbox_create(&(sandbox_desc){SCENE_MAX_BYTES, SCENE_MAX_INSTRUCTIONS, s}, body);
}

bool scene_check(const script_def *script, error *err) {
    scene s = {.desc.script = script};
    sandbox *trial = sandbox_for(&s, load_function);
    bool ok = sandbox_run(trial, 0, script->file, err) == SANDBOX_FINISHED;
    sandbox_destroy(trial);
    return ok;
}

scene *scene_create(const scene_desc *desc) {
    scene *s = memory_alloc(1, sizeof *s);
    *s = (scene){.desc = *desc, .sandbox = sandbox_for(s, run_function), .dice = {desc->seed}};
    progress_copy(&s->draft, desc->progress);
    return s;
}

void scene_destroy(scene *s) {
    sandbox_destroy(s->sandbox);
    progress_free(&s->draft);
    free(s->changes.all);
    free(s);
}

scene_state scene_resume(scene *s, int choice, scene_pause *pause, error *err) {
    *pause = (scene_pause){0};
    s->pause = pause;
    sandbox_result result = sandbox_run(s->sandbox, choice + 1, s->desc.script->file, err);
    s->pause = NULL;
    if (result == SANDBOX_YIELDED) return SCENE_WAITING;
    return result == SANDBOX_FINISHED ? SCENE_FINISHED : SCENE_FAILED;
}

const changes *scene_changes(const scene *s) { return &s->changes; }
