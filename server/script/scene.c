// scene.c: starting, resuming and ending a script.
#include "server/script/scene_api.h"

#include "shared/base/memory.h"

// The words are handed to it as values, never as source.
static const char recital[] = "local speaker, lines = ... return function(scene) "
                              "for _, line in ipairs(lines) do scene:actor(speaker):say(line) end end";

static int load_recital(lua_State *lua, const script_def *script) {
    sandbox_compile(lua, script->file, bytes_of_string(recital));
    lua_pushstring(lua, script->speaker);
    lua_newtable(lua);
    for (size_t at = 0; at < script->lines.size;) {
        at += strlen(lua_pushstring(lua, (const char *)script->lines.data + at)) + 1;
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
    lua_call(lua, 2, 1);
    return 1;
}

static int load_function(lua_State *lua) {
    const script_def *script = ((const scene *)sandbox_owner(lua))->desc.script;
    if (script->lines.size) return load_recital(lua, script);
    if (script->compiled.size)
        sandbox_load_own(lua, buffer_bytes(&script->compiled));
    else
        sandbox_compile(lua, script->file, buffer_bytes(&script->source));
    lua_call(lua, 0, 1);
    if (!lua_isfunction(lua, -1)) return luaL_error(lua, "a script must end with: return function(scene) ... end");
    return 1;
}

static int finished(lua_State *lua, int status, lua_KContext context) {
    (void)status;
    (void)context;
    ((scene *)sandbox_owner(lua))->declined = lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
    return 0;
}

static int run_function(lua_State *lua) {
    load_function(lua);
    lua_newtable(lua);
    add_staging_methods(lua);
    add_progress_methods(lua);
    add_sequel_methods(lua);
    lua_callk(lua, 1, 1, 0, finished);
    return finished(lua, LUA_OK, 0);
}

static sandbox *sandbox_for(void *owner, lua_CFunction body) {
    return sandbox_create(&(sandbox_desc){SCENE_MAX_BYTES, SCENE_MAX_INSTRUCTIONS, owner, SCENE_MAX_STRING_BYTES},
                          body);
}

bool scene_check(const script_def *script, error *err) {
    scene s = {.desc.script = script};
    sandbox *trial = sandbox_for(&s, load_function);
    bool ok = sandbox_run(trial, 0, script->file, err) == SANDBOX_FINISHED;
    sandbox_destroy(trial);
    return ok;
}

static int dump_script(lua_State *lua) {
    script_def *script = sandbox_owner(lua);
    sandbox_compile(lua, script->file, buffer_bytes(&script->source));
    sandbox_dump(lua, &script->compiled);
    return 0;
}

bool scene_compile(script_def *script, error *err) {
    if (!scene_check(script, err)) return false;
    sandbox *compiler = sandbox_for(script, dump_script);
    bool ok = sandbox_run(compiler, 0, script->file, err) == SANDBOX_FINISHED;
    sandbox_destroy(compiler);
    return ok;
}

scene *scene_create(const scene_desc *desc) {
    scene *s = memory_alloc(1, sizeof *s);
    *s = (scene){.desc = *desc, .sandbox = sandbox_for(s, run_function), .dice = {desc->seed}, .was_heard = true};
    if (desc->is_private) {
        progress_copy(&s->draft, desc->progress);
        s->desc.progress = &s->draft;
    }
    return s;
}

void scene_destroy(scene *s) {
    sandbox_destroy(s->sandbox);
    progress_free(&s->draft);
    free(s->changes.all);
    free(s);
}

scene_state scene_resume(scene *s, int choice, int32_t clock, direction *next, error *err) {
    *next = (direction){.who.index = NONE, .other.index = NONE};
    s->next = next;
    s->clock = clock;
    if (s->was_heard) s->silent_since = clock;
    sandbox_result result = sandbox_run(s->sandbox, choice + 1, s->desc.script->file, err);
    s->next = NULL;
    s->was_heard = next->kind == DIRECT_SAY || next->kind == DIRECT_BATTLE;
    if (result == SANDBOX_YIELDED) return SCENE_DIRECTS;
    if (result == SANDBOX_FAILED) return SCENE_FAILED;
    return s->declined ? SCENE_DECLINED : SCENE_FINISHED;
}

const changes *scene_changes(const scene *s) { return &s->changes; }
sequel scene_sequel(const scene *s) { return s->sequel; }
