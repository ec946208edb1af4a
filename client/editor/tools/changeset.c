// changeset.c: each change holds both sides of its file, and swaps them whenever it is made.
#include "client/editor/tools/changeset.h"

#include <glib.h>

#include "shared/base/memory.h"
#include "shared/map/limits.h"
#include "shared/os/file.h"

typedef struct {
    char *path;
    char *other_path;            // Where it moves to. If NULL, it stays,
    GBytes *content, *other_one; // and goes from holding the first to holding the second. NULL is no file.
} change;

struct changeset {
    change *all;
    int count;
    bool is_made;
};

changeset *changeset_create(void) { return memory_alloc(1, sizeof(changeset)); }

void changeset_destroy(changeset *c) {
    if (!c) return;
    for (change *one = c->all; one < END_OF(c->all, c->count); one++) {
        g_free(one->path);
        g_free(one->other_path);
        g_bytes_unref(one->content);
        g_bytes_unref(one->other_one);
    }
    free(c->all);
    free(c);
}

static bool read_if_there(const char *path, GBytes **out, error *err) {
    if (!file_exists(path)) return true;
    buffer content = {0};
    bool ok = file_read(path, MAP_MAX_BYTES, &content, err);
    if (ok) *out = g_bytes_new(content.data, content.size);
    buffer_free(&content);
    return ok;
}

bool changeset_write(changeset *c, const char *path, bytes content, error *err) {
    GBytes *now = NULL;
    if (!read_if_there(path, &now, err)) return false;
    *APPEND(c->all, c->count) = (change){g_strdup(path), NULL, now, g_bytes_new(content.data, content.size)};
    return true;
}

bool changeset_save(changeset *c, const document *d, error *err) {
    buffer content = {0};
    bool ok =
        document_write_checked(d, &content, err) && changeset_write(c, document_path(d), buffer_bytes(&content), err);
    buffer_free(&content);
    return ok;
}

void changeset_move(changeset *c, const char *from, const char *to) {
    *APPEND(c->all, c->count) = (change){g_strdup(from), g_strdup(to)};
}

static change *change_at(const changeset *c, int turn) { return &c->all[c->is_made ? c->count - 1 - turn : turn]; }

// Where that file is before the turns that come first have moved it.
static const char *present_path(const changeset *c, int turn) {
    const char *path = change_at(c, turn)->path;
    while (turn-- > 0)
        if (g_strcmp0(change_at(c, turn)->other_path, path) == 0) path = change_at(c, turn)->path;
    return path;
}

bool changeset_blame(const char *path, error *err) {
    return error_set(err, "%s has %s since.", path, file_exists(path) ? "changed" : "been renamed or removed");
}

static bool check_content(const change *one, const char *path, error *err) {
    g_autoptr(GBytes) now = NULL;
    if (!read_if_there(path, &now, err)) return false;
    return (now && one->content ? g_bytes_equal(now, one->content) : now == one->content) || changeset_blame(path, err);
}

bool changeset_check(const changeset *c, const char *but, error *err) {
    for (int turn = 0; turn < c->count; turn++) {
        const change *one = change_at(c, turn);
        const char *path = present_path(c, turn);
        if (one->other_path && file_exists(one->other_path))
            return error_set(err, "%s is in the way.", one->other_path);
        if (!one->other_path && g_strcmp0(path, but) != 0 && !check_content(one, path, err)) return false;
    }
    return true;
}

static bool perform(changeset *c, int turn, error *err) {
    change *one = change_at(c, turn);
    GBytes *next = one->other_one;
    if (one->other_path) {
        if (!file_move(one->path, one->other_path, err)) return false;
        *one = (change){one->other_path, one->path};
        return true;
    }
    if (next ? !authored_file_replace(one->path, (bytes){g_bytes_get_data(next, NULL), g_bytes_get_size(next)}, err)
             : !file_remove(one->path, err))
        return false;
    *one = (change){one->path, NULL, next, one->content};
    return true;
}

bool changeset_toggle(changeset *c, error *err) {
    if (!changeset_check(c, NULL, err)) return false;
    int done = 0;
    while (done < c->count && perform(c, done, err)) done++;
    if (done == c->count) {
        c->is_made = !c->is_made;
        return true;
    }
    error stuck;
    while (done > 0)
        if (!perform(c, --done, &stuck)) error_set(err, "The files are left half changed: %s", stuck.message);
    return false;
}

changeset *changeset_carry_out(changeset *c, bool is_planned, error *err) {
    if (is_planned && changeset_toggle(c, err)) return c;
    changeset_destroy(c);
    return NULL;
}
