// sandbox.h: a Lua state that an author's mistake cannot turn against the server: bounded in memory and instructions,
// the same on every run, and with nothing in it that touches the machine, catches an error or loops unseen in C.
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "shared/base/bytes.h"
#include "shared/base/error.h"

typedef struct sandbox sandbox;

typedef struct {
    size_t max_bytes;
    int max_instructions; // For each sandbox_run.
    void *owner;
    size_t max_string_bytes; // Comparing or converting one is a single instruction, however long it is.
} sandbox_desc;

// `setup` runs first, in a coroutine of its own, so it may raise errors, call Lua and yield like any script.
sandbox *sandbox_create(const sandbox_desc *desc, lua_CFunction setup);
void sandbox_destroy(sandbox *s); // Accepts NULL.

void *sandbox_owner(lua_State *lua);

// From inside the sandbox: compiles source text and pushes it as a function, or raises the syntax error.
void sandbox_compile(lua_State *lua, const char *file, bytes source);

// Adds the function on top of the stack to the buffer as bytecode; and pushes it from there again. Lua does not verify
// bytecode, so none may ever come from a file.
void sandbox_dump(lua_State *lua, buffer *out);
void sandbox_load_own(lua_State *lua, bytes dumped);

// Copies the value at `index` if it is a string of printable UTF-8 that fits.
bool sandbox_line(lua_State *lua, int index, char *out, size_t capacity);

typedef enum { SANDBOX_YIELDED, SANDBOX_FINISHED, SANDBOX_FAILED } sandbox_result;

// Runs until the coroutine yields or ends. The yield that it continues returns `answer`. A failure reads
// "file:line: message"; `file` stands in when Lua was in none.
sandbox_result sandbox_run(sandbox *s, int answer, const char *file, error *err);
