// form.c: typed fields of a Lua table.
#include "server/adventure/form.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Fields are struck off a copy, since an author may use one table twice.
form form_open(lua_State *lua, int table, const char *kind, const char *id) {
    form f = {.lua = lua, .kind = kind, .id = id};
    if (!lua_istable(lua, table)) form_fail(&f, "expected its fields between { and }");
    lua_newtable(lua);
    f.unread = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, f.unread);
    }
    return f;
}

void form_close(const form *f) {
    lua_pushnil(f->lua);
    if (lua_next(f->lua, f->unread)) form_fail(f, "unknown field '%s'", luaL_tolstring(f->lua, -2, NULL));
}

void form_fail(const form *f, const char *format, ...) {
    error cause;
    va_list args;
    va_start(args, format);
    vsnprintf(cause.message, sizeof cause.message, format, args);
    va_end(args);
    luaL_error(f->lua, "%s '%s': %s", f->kind, f->id, cause.message);
    abort(); // Not reached.
}

// Pushes the field, if it is there.
static bool take(const form *f, const char *key, bool required) {
    if (lua_getfield(f->lua, f->unread, key) == LUA_TNIL) {
        if (required) form_fail(f, "'%s' is missing", key);
        lua_pop(f->lua, 1);
        return false;
    }
    lua_pushnil(f->lua);
    lua_setfield(f->lua, f->unread, key);
    return true;
}

int32_t form_int(const form *f, const char *key, int32_t low, int32_t high, int32_t fallback) {
    if (!take(f, key, fallback == REQUIRED)) return fallback;
    int is_whole = 0;
    lua_Integer value = lua_tointegerx(f->lua, -1, &is_whole);
    if (!is_whole || value < low || value > high)
        form_fail(f, "'%s' must be a whole number from %d to %d", key, low, high);
    lua_pop(f->lua, 1);
    return (int32_t)value;
}

bool form_bool(const form *f, const char *key, bool fallback) {
    if (!take(f, key, false)) return fallback;
    if (!lua_isboolean(f->lua, -1)) form_fail(f, "'%s' must be true or false", key);
    bool value = lua_toboolean(f->lua, -1);
    lua_pop(f->lua, 1);
    return value;
}

static void pop_string(const form *f, const char *key, char *out, size_t capacity) {
    if (!sandbox_line(f->lua, -1, out, capacity))
        form_fail(f, "'%s' must be one line of text, of at most %zu bytes", key, capacity - 1);
    lua_pop(f->lua, 1);
}

void form_string(const form *f, const char *key, char *out, size_t capacity, const char *fallback) {
    if (take(f, key, !fallback))
        pop_string(f, key, out, capacity);
    else
        text_copy(out, capacity, fallback);
}

int form_word_index(const form *f, const char *key, const char *word, const char *const *words) {
    error known = {""};
    for (int i = 0; words[i]; i++) {
        if (strcmp(words[i], word) == 0) return i;
        error_set(&known, "%s%s%s", known.message, i ? ", " : "", words[i]);
    }
    form_fail(f, "'%s' is '%s', but must be one of: %s", key, word, known.message);
}

int form_word(const form *f, const char *key, const char *const *words, int fallback) {
    if (!take(f, key, fallback == REQUIRED)) return fallback;
    char word[LABEL_BYTES];
    pop_string(f, key, word, sizeof word);
    return form_word_index(f, key, word, words);
}

bool form_is_string(const form *f, const char *key) {
    bool is_string = lua_getfield(f->lua, f->unread, key) == LUA_TSTRING;
    lua_pop(f->lua, 1);
    return is_string;
}

int form_lines(const form *f, const char *key, char *lines, size_t capacity, int limit) {
    if (!take(f, key, false)) return 0;
    if (lua_type(f->lua, -1) == LUA_TSTRING) {
        pop_string(f, key, lines, capacity);
        return 1;
    }
    if (!lua_istable(f->lua, -1) || lua_rawlen(f->lua, -1) > (lua_Unsigned)limit)
        form_fail(f, "'%s' must be a list of at most %d strings", key, limit);
    int count = (int)lua_rawlen(f->lua, -1);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(f->lua, -1, i + 1);
        pop_string(f, key, lines + i * capacity, capacity);
    }
    lua_pop(f->lua, 1);
    return count;
}

int form_ids(const form *f, const char *key, char (*ids)[ID_BYTES], int limit) {
    return form_lines(f, key, (char *)ids, ID_BYTES, limit);
}

static void pop_pair(const form *f, const char *key, form_pair *pair) {
    *pair = (form_pair){0};
    if (!sandbox_line(f->lua, -2, pair->id, ID_BYTES) || !text_is_id(pair->id))
        form_fail(f, "'%s' must be written { id = value }", key);
    lua_Integer number = lua_isboolean(f->lua, -1) ? lua_toboolean(f->lua, -1) : lua_tointeger(f->lua, -1);
    if (!lua_isboolean(f->lua, -1) && !lua_isinteger(f->lua, -1)) {
        pop_string(f, key, pair->word, LABEL_BYTES);
        return;
    }
    if (number < INT32_MIN || number > INT32_MAX) form_fail(f, "the value of '%s' is too large", pair->id);
    pair->number = (int32_t)number;
    lua_pop(f->lua, 1);
}

static int compare_pairs(const void *a, const void *b) { return strcmp(a, b); }

int form_pairs(const form *f, const char *key, form_pair pairs[FORM_MAX_PAIRS]) {
    if (!take(f, key, false)) return 0;
    if (!lua_istable(f->lua, -1)) form_fail(f, "'%s' must be written { id = value }", key);
    int count = 0;
    for (lua_pushnil(f->lua); lua_next(f->lua, -2); count++) {
        if (count == FORM_MAX_PAIRS) form_fail(f, "'%s' may have at most %d entries", key, FORM_MAX_PAIRS);
        pop_pair(f, key, &pairs[count]);
    }
    lua_pop(f->lua, 1);
    qsort(pairs, count, sizeof *pairs, compare_pairs);
    return count;
}

source_pos form_position(const form *f, const char *file) {
    lua_Debug caller;
    bool found = lua_getstack(f->lua, 1, &caller) && lua_getinfo(f->lua, "l", &caller);
    return (source_pos){file, found ? caller.currentline : 0};
}
