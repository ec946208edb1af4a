// document.c: the steps of a document's history, and telling its watchers of them.
#include "client/editor/document/inside.h"

#include <assert.h>

#include "shared/os/file.h"

typedef struct {
    document_watcher *tell;
    void *context;
} watch;

const char *document_path(const document *d) { return d->path; }
const char *document_adventure(const document *d) { return d->adventure; }
const char *document_map_id(const document *d) { return d->map_id; }
resolver document_files(const document *d) { return folder_resolver(d->root); }
const map *document_map(const document *d) { return d->now->map; }

const ground *document_ground(document *d, cell_box area) {
    map *m = d->now->map;
    area = cell_box_within(area, m->columns, m->rows);
    map_refresh_ground(m, area.column, area.row, area.columns, area.rows);
    return &m->ground;
}

void document_watch(document *d, document_watcher *watcher, void *context) {
    if (!d->watchers) d->watchers = g_array_new(FALSE, FALSE, sizeof(watch));
    g_array_append_vals(d->watchers, &(watch){watcher, context}, 1);
}

void document_unwatch(document *d, void *context) {
    for (guint i = d->watchers ? d->watchers->len : 0; i > 0; i--)
        if (g_array_index(d->watchers, watch, i - 1).context == context) g_array_remove_index(d->watchers, i - 1);
}

void document_announce(const document *d, document_change change) {
    for (guint i = 0; d->watchers && i < d->watchers->len; i++) {
        const watch *w = &g_array_index(d->watchers, watch, i);
        w->tell(w->context, &change);
    }
}

// `old` is the map that has just been replaced, if one has.
static void announce_changes(document *d, map *old, bool adds_step) {
    bool told = old || adds_step;
    if (adds_step) document_announce(d, (document_change){.adds_step = true});
    if (old) document_announce(d, (document_change){.replaced = true});
    edition_release_map(old);
    for (int i = 0; i < d->now->map->layer_count; i++) {
        grid *g = edition_grid(d->now, i);
        if (!g || g->touched.columns == 0) continue;
        cell_box cells = g->touched;
        g->touched = (cell_box){0};
        document_announce(d, (document_change){.layer = i, .cells = cells});
        told = true;
    }
    if (!told) document_announce(d, (document_change){0});
}

// After a return to a state that has loaded before, from the same files.
static void show_again(document *d) {
    error err;
    map *old = d->now->history.tree_moved ? edition_renew_map(d, d->now, &err) : NULL;
    assert(!d->now->history.tree_moved);
    announce_changes(d, old, false);
}

void document_begin(document *d, const char *name) { history_begin(&d->now->history, name); }

void document_end(document *d) { announce_changes(d, NULL, history_end(&d->now->history)); }

void document_cancel(document *d) {
    history_cancel(&d->now->history);
    show_again(d);
}

bool document_finish(document *d, bool ok, error *err) {
    history *h = &d->now->history;
    map *old = ok && h->tree_moved ? edition_renew_map(d, d->now, err) : NULL;
    if (!ok || h->tree_moved) {
        document_cancel(d);
        return false;
    }
    announce_changes(d, old, history_end(h));
    return true;
}

const char *document_undo_name(const document *d) { return history_undo_name(&d->now->history); }
const char *document_redo_name(const document *d) { return history_redo_name(&d->now->history); }

void document_undo(document *d) {
    history_undo(&d->now->history);
    show_again(d);
}

void document_redo(document *d) {
    history_redo(&d->now->history);
    show_again(d);
}

bool document_is_modified(const document *d) { return history_is_modified(&d->now->history); }

void document_write(const document *d, buffer *out) {
    g_autoptr(GString) text = g_string_new("");
    markup_write(&d->now->markup, grid_write, text);
    buffer_append(out, (bytes){(const uint8_t *)text->str, text->len});
}
