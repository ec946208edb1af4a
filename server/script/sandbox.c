// sandbox.c: Lua's environment, built from an allow-list, and its budgets.
#include "server/script/sandbox.h"

#include <lualib.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

// The hook counts instructions in batches. Work that Lua does in C is charged at these rates.
enum { INSTRUCTIONS_PER_HOOK = 500, BYTES_PER_INSTRUCTION = 256 };

// A conversation is some 500 small objects that all die together. Its first ones come from one block, in order.
enum { BLOCK_BYTES = 24 << 10, BLOCK_GRAIN = 16 };

struct sandbox {
    sandbox_desc desc;
    size_t used_bytes;
    uint64_t spent;      // Instructions, in this run.
    bool string_refused; // By the last allocation.
    lua_State *main, *coroutine;
    size_t block_used;
    _Alignas(BLOCK_GRAIN) char block[BLOCK_BYTES];
};

static void *resize(sandbox *s, void *old, size_t old_size, size_t new_size) {
    bool is_in_block = (uintptr_t)old - (uintptr_t)s->block < BLOCK_BYTES;
    if (new_size == 0) {
        if (!is_in_block) free(old);
        return NULL;
    }
    if (old && !is_in_block) return memory_resize(old, new_size, 1);
    if (old && new_size <= old_size) return old;
    bool fits = new_size <= BLOCK_BYTES - s->block_used;
    void *fresh = fits ? s->block + s->block_used : memory_resize(NULL, new_size, 1);
    if (fits) s->block_used += (new_size + BLOCK_GRAIN - 1) / BLOCK_GRAIN * BLOCK_GRAIN;
    return old ? memcpy(fresh, old, old_size) : fresh;
}

static void *allocate(void *context, void *block, size_t old_size, size_t new_size) {
    sandbox *s = context;
    size_t without = s->used_bytes - (block ? old_size : 0);
    s->string_refused = !block && old_size == LUA_TSTRING && new_size > s->desc.max_string_bytes;
    if (s->string_refused || new_size > s->desc.max_bytes - without) return NULL;
    s->used_bytes = without + new_size;
    s->spent += new_size / BYTES_PER_INSTRUCTION;
    return resize(s, block, old_size, new_size);
}

static sandbox *sandbox_of(lua_State *lua) {
    void *context = NULL;
    lua_getallocf(lua, &context);
    return context;
}

void *sandbox_owner(lua_State *lua) { return sandbox_of(lua)->desc.owner; }

// Without pcall, a script has no way to catch the error.
static void spend(lua_State *lua, uint64_t instructions) {
    sandbox *s = sandbox_of(lua);
    s->spent += instructions;
    if (s->spent <= (uint64_t)s->desc.max_instructions) return;
    lua_pushfstring(lua, "ran for more than %d instructions without waiting", s->desc.max_instructions);
    lua_error(lua);
}

static void count_instructions(lua_State *lua, lua_Debug *event) {
    (void)event;
    spend(lua, INSTRUCTIONS_PER_HOOK);
}

// Stands in for a function of the table library, its upvalue, which may walk the whole of its first argument. The hook
// does not run inside C. The second upvalue says with how many arguments it only touches the end.
static int call_and_charge(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (lua_gettop(lua) != lua_tointeger(lua, lua_upvalueindex(2))) spend(lua, lua_rawlen(lua, 1));
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static void charge_for(lua_State *lua, const char *name, int cheap_arguments) {
    lua_getfield(lua, -1, name);
    lua_pushinteger(lua, cheap_arguments);
    lua_pushcclosure(lua, call_and_charge, 2);
    lua_setfield(lua, -2, name);
}

static int key_is_before(lua_State *lua) {
    bool same_type = lua_type(lua, 1) == lua_type(lua, 2);
    lua_pushboolean(lua, same_type ? lua_compare(lua, 1, 2, LUA_OPLT) : lua_type(lua, 1) < lua_type(lua, 2));
    return 1;
}

// Its upvalues are the table, its sorted keys, and how many have been given.
static int next_sorted(lua_State *lua) {
    lua_Integer index = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
    lua_pushinteger(lua, index);
    lua_replace(lua, lua_upvalueindex(3));
    if (lua_rawgeti(lua, lua_upvalueindex(2), index) == LUA_TNIL) return 1;
    lua_pushvalue(lua, -1);
    lua_rawget(lua, lua_upvalueindex(1));
    return 2;
}

// Lua's own order changes from run to run. The upvalue is table.sort.
static int sorted_pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_pushnil(lua);
    for (lua_Integer count = 1; lua_next(lua, 1); count++) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, 2, count);
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 2);
    lua_pushcfunction(lua, key_is_before);
    lua_call(lua, 2, 0);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_sorted, 3);
    return 1;
}

// Opens a standard library, and pushes a table of just these names from it.
static void push_allowed(lua_State *lua, lua_CFunction open, const char *const *names) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_newtable(lua);
    for (; *names; names++) {
        lua_getfield(lua, -2, *names);
        lua_setfield(lua, -2, *names);
    }
    lua_remove(lua, -2);
}

static void build_environment(lua_State *lua) {
    static const char *const base[] = {"assert", "error", "ipairs", "select", "tonumber", "tostring", "type", NULL};
    static const char *const math[] = {"abs", "ceil", "floor", "max", "min", NULL};
    static const char *const string[] = {"format", "len", "lower", "sub", "upper", NULL};
    static const char *const table[] = {"concat", "insert", "remove", "sort", "unpack", NULL};
    push_allowed(lua, luaopen_base, base);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    push_allowed(lua, luaopen_math, math);
    lua_setglobal(lua, "math");

    push_allowed(lua, luaopen_table, table);
    charge_for(lua, "concat", 0);
    charge_for(lua, "insert", 2);
    charge_for(lua, "remove", 1);
    charge_for(lua, "sort", 0);
    charge_for(lua, "unpack", 0);
    lua_getfield(lua, -1, "sort");
    lua_pushcclosure(lua, sorted_pairs, 1);
    lua_setglobal(lua, "pairs");
    lua_setglobal(lua, "table");

    push_allowed(lua, luaopen_string, string);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index"); // Or ("x"):rep() would still reach the whole library.
    lua_pop(lua, 2);
    lua_setglobal(lua, "string");
}

// Any budget of memory has room for this, so it need not be protected.
sandbox *sandbox_create(const sandbox_desc *desc, lua_CFunction setup) {
    sandbox *s = memory_resize(NULL, 1, sizeof *s);
    memset(s, 0, offsetof(sandbox, block));
    s->desc = *desc;
    s->main = lua_newstate(allocate, s);
    build_environment(s->main);
    s->coroutine = lua_newthread(s->main);
    lua_pushcfunction(s->coroutine, setup);
    return s;
}

void sandbox_destroy(sandbox *s) {
    if (s) lua_close(s->main);
    free(s);
}

// Lua names a stray byte by its number, which tells an author nothing.
static void explain_stray_byte(lua_State *lua) {
    const char *complaint = lua_tostring(lua, -1);
    if (strstr(complaint, "near '<\\255>'") || strstr(complaint, "near '<\\254>'"))
        lua_pushfstring(lua, "%s: save the file as UTF-8", complaint);
    else if (strstr(complaint, "near '<\\"))
        lua_pushfstring(lua, "%s: curly quotes, accents and special spaces can only be inside straight quotes",
                        complaint);
}

void sandbox_compile(lua_State *lua, const char *file, bytes source) {
    size_t mark = source.size >= 3 && memcmp(source.data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; // Byte-order mark.
    const char *chunk_name = lua_pushfstring(lua, "@%s", file);
    const char *code = source.size ? (const char *)source.data + mark : "";
    if (luaL_loadbufferx(lua, code, source.size - mark, chunk_name, "t") != LUA_OK) {
        explain_stray_byte(lua);
        lua_error(lua);
    }
    lua_remove(lua, -2);
}

static int append_dumped(lua_State *lua, const void *data, size_t size, void *out) {
    (void)lua;
    buffer_append(out, (bytes){data, size});
    return 0;
}

void sandbox_dump(lua_State *lua, buffer *out) { lua_dump(lua, append_dumped, out, false); }

void sandbox_load_own(lua_State *lua, bytes dumped) {
    if (luaL_loadbufferx(lua, (const char *)dumped.data, dumped.size, "=", "b") != LUA_OK) lua_error(lua);
}

bool sandbox_line(lua_State *lua, int index, char *out, size_t capacity) {
    if (lua_type(lua, index) != LUA_TSTRING) return false;
    size_t size = 0;
    const char *line = lua_tolstring(lua, index, &size);
    if (size >= capacity || text_length((bytes){(const uint8_t *)line, size}) < 0) return false;
    memcpy(out, line, size + 1);
    return true;
}

// A coroutine keeps its stack after an error, so the innermost Lua function can still be found.
static source_pos failed_at(lua_State *lua, lua_Debug *frame, const char *file) {
    for (int level = 0; lua_getstack(lua, level, frame) && lua_getinfo(lua, "Sl", frame); level++)
        if (frame->currentline > 0) return (source_pos){frame->short_src, frame->currentline};
    return (source_pos){file, 0};
}

// Whether it begins "folder/file.ext:", as Lua's errors and our loaders' do.
static bool names_a_file(const char *cause) {
    size_t length = strcspn(cause, ": ");
    return cause[length] == ':' && memchr(cause, '.', length);
}

static void describe_failure(const sandbox *s, int status, const char *file, error *err) {
    lua_State *lua = s->coroutine;
    lua_Debug frame;
    source_pos where = failed_at(lua, &frame, file);
    const char *cause = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "an error without a message";
    if (status == LUA_ERRMEM && s->string_refused)
        error_at(err, where, "makes a string longer than %zu KiB", s->desc.max_string_bytes >> 10);
    else if (status == LUA_ERRMEM)
        error_at(err, where, "uses more than %zu KiB of memory", s->desc.max_bytes >> 10);
    else if (names_a_file(cause))
        error_set(err, "%s", cause);
    else
        error_at(err, where, "%s", cause);
}

sandbox_result sandbox_run(sandbox *s, int answer, const char *file, error *err) {
    s->spent = 0;
    lua_sethook(s->coroutine, count_instructions, LUA_MASKCOUNT, INSTRUCTIONS_PER_HOOK);
    lua_pushinteger(s->coroutine, answer);
    int results = 0;
    int status = lua_resume(s->coroutine, NULL, 1, &results);
    if (status == LUA_OK) return SANDBOX_FINISHED;
    if (status == LUA_YIELD) return SANDBOX_YIELDED;
    describe_failure(s, status, file, err);
    return SANDBOX_FAILED;
}
