// form.c: typed fields of a Lua table.
#include "server/adventure/form.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFINITION_MAX_TOKENS = 2000 }; // How far a field is looked for.

source_pos form_position(const form *f, const char *key) {
    const tokens *t = f->source;
    int first = tokens_find_line(t, f->written_at.line);
    for (int i = first; i < t->count && i < first + DEFINITION_MAX_TOKENS; i++) {
        if (t->all[i].line > f->written_at.line && t->all[i].depth <= t->all[first].depth && !token_is(t, i, "{"))
            break;
        if (t->all[i].depth > t->all[first].depth && token_is(t, i, key) && token_is(t, i + 1, "="))
            return (source_pos){f->written_at.file, t->all[i].line};
    }
    return f->written_at;
}

void form_problem(const form *f, const char *key, const char *format, ...) {
    error cause;
    va_list args;
    va_start(args, format);
    vsnprintf(cause.message, sizeof cause.message, format, args);
    va_end(args);
    f->notes->is_faulty = true;
    loading_problem(f->loading, form_position(f, key), "%s '%s': %s", f->kind, f->id, cause.message);
}

void form_unknown(const form *f, const char *key, const char *kind, guess meant) {
    f->notes->is_faulty = true;
    if (loading_doubts(f->loading, meant.written)) return;
    form_problem(f, key, "unknown %s '%s'%s", kind, meant.written,
                 meant.best[0] ? meant.hint : ": it must be defined before this");
}

void form_abandon(const form *f) {
    lua_pushboolean(f->lua, false);
    lua_error(f->lua);
    abort(); // Not reached.
}

void form_fail(const form *f, const char *format, ...) {
    error cause;
    va_list args;
    va_start(args, format);
    vsnprintf(cause.message, sizeof cause.message, format, args);
    va_end(args);
    if (!f->notes->is_faulty) form_problem(f, "", "%s", cause.message);
    form_abandon(f);
}

// Fields are struck off a copy, since an author may use one table twice.
void form_open(form *f, lua_State *lua, int table) {
    f->lua = lua;
    if (!lua_istable(lua, table)) form_fail(f, "expected its fields between { and }");
    lua_newtable(lua);
    f->unread = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, f->unread);
    }
}

static void report_unknown_field(const form *f, const char *key) {
    form_problem(f, key, "unknown field '%s'%s", key, guess_among_words(key, f->notes->asked).hint);
}

void form_close(const form *f) {
    for (lua_pushnil(f->lua); lua_next(f->lua, f->unread); lua_pop(f->lua, 2))
        report_unknown_field(f, luaL_tolstring(f->lua, -2, NULL));
}

// Pushes the field and strikes it off, if it is there.
static bool take_written(const form *f, const char *key) {
    if (lua_getfield(f->lua, f->unread, key) == LUA_TNIL) {
        lua_pop(f->lua, 1);
        return false;
    }
    lua_pushnil(f->lua);
    lua_setfield(f->lua, f->unread, key);
    return true;
}

// The same. A required field that is misspelt is one problem, rather than one missing and one unknown.
static bool take(const form *f, const char *key, bool required) {
    if (f->notes->asked_count < FORM_MAX_KEYS) f->notes->asked[f->notes->asked_count++] = key;
    if (take_written(f, key)) return true;
    if (!required) return false;
    guess written = {.written = key};
    for (lua_pushnil(f->lua); lua_next(f->lua, f->unread); lua_pop(f->lua, 1))
        if (lua_type(f->lua, -2) == LUA_TSTRING) guess_offer(&written, lua_tostring(f->lua, -2));
    if (written.best[0])
        report_unknown_field(f, written.best);
    else
        form_problem(f, key, "'%s' is missing", key);
    return written.best[0] && take_written(f, written.best);
}

int32_t form_int(const form *f, const char *key, int32_t low, int32_t high, int32_t fallback) {
    int32_t harmless = fallback == REQUIRED ? high : fallback;
    if (!take(f, key, fallback == REQUIRED)) return harmless;
    int is_whole = 0;
    lua_Integer value = lua_tointegerx(f->lua, -1, &is_whole);
    lua_pop(f->lua, 1);
    if (is_whole && value >= low && value <= high) return (int32_t)value;
    form_problem(f, key, "'%s' must be a whole number from %d to %d", key, low, high);
    return harmless;
}

bool form_bool(const form *f, const char *key, bool fallback) {
    if (!take(f, key, false)) return fallback;
    if (!lua_isboolean(f->lua, -1)) form_problem(f, key, "'%s' must be true or false", key);
    bool value = lua_toboolean(f->lua, -1);
    lua_pop(f->lua, 1);
    return value;
}

static bool pop_string(const form *f, const char *key, char *out, size_t capacity) {
    bool ok = sandbox_line(f->lua, -1, out, capacity);
    if (!ok) form_problem(f, key, "'%s' must be one line of text, of at most %zu bytes, in UTF-8", key, capacity - 1);
    lua_pop(f->lua, 1);
    return ok;
}

void form_string(const form *f, const char *key, char *out, size_t capacity, const char *fallback) {
    if (!take(f, key, !fallback) || !pop_string(f, key, out, capacity))
        text_copy(out, capacity, fallback ? fallback : "");
}

void form_text(const form *f, const char *key, char *out, size_t capacity, const char *fallback) {
    form_string(f, key, out, capacity, fallback);
    loading_text(f->loading, form_position(f, key), out);
}

int form_word_index(const form *f, const char *key, const char *word, const char *const *words) {
    error known = {""};
    for (int i = 0; words[i]; i++) {
        if (strcmp(words[i], word) == 0) return i;
        error_set(&known, "%s%s%s", known.message, i ? ", " : "", words[i]);
    }
    form_problem(f, key, "'%s' is '%s', but must be one of: %s", key, word, known.message);
    form_abandon(f);
}

int form_word(const form *f, const char *key, const char *const *words, int fallback) {
    char word[LABEL_BYTES];
    bool is_given = take(f, key, fallback == REQUIRED);
    if (!is_given && fallback != REQUIRED) return fallback;
    if (!is_given || !pop_string(f, key, word, sizeof word)) form_abandon(f);
    return form_word_index(f, key, word, words);
}

bool form_is_string(const form *f, const char *key) {
    bool is_string = lua_getfield(f->lua, f->unread, key) == LUA_TSTRING;
    lua_pop(f->lua, 1);
    return is_string;
}

int form_lines(const form *f, const char *key, char *lines, size_t capacity, int limit) {
    if (!take(f, key, false)) return 0;
    if (lua_type(f->lua, -1) == LUA_TSTRING) return pop_string(f, key, lines, capacity);
    bool fits = lua_istable(f->lua, -1) && lua_rawlen(f->lua, -1) <= (lua_Unsigned)limit;
    if (!fits) form_problem(f, key, "'%s' must be a list of at most %d strings", key, limit);
    int count = 0;
    for (int i = 1; fits && i <= (int)lua_rawlen(f->lua, -1); i++) {
        lua_rawgeti(f->lua, -1, i);
        count += pop_string(f, key, lines + count * capacity, capacity);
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
        if (!pop_string(f, key, pair->word, LABEL_BYTES)) form_abandon(f);
        return;
    }
    if (number < INT32_MIN || number > INT32_MAX) form_problem(f, key, "the value of '%s' is too large", pair->id);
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
