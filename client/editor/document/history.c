// history.c: records swaps, and plays them backwards and forwards.
#include "client/editor/document/history.h"

#include <assert.h>

typedef struct {
    enum { SWAP_TEXT, SWAP_CHILD, SWAP_CELL } kind;
    int place; // Among the parent's children, or the grid's cells.
    union {
        struct {
            const char **slot, *text;
        };
        struct {
            element *parent, *child;
        };
        struct {
            grid *grid;
            uint32_t gid;
        };
    };
} swap;

typedef struct {
    char *name;
    GArray *swaps;
} step;

static void step_destroy(void *old) {
    step *s = old;
    g_free(s->name);
    g_array_unref(s->swaps);
    g_free(s);
}

static GArray *no_swaps(void) { return g_array_new(FALSE, FALSE, sizeof(swap)); }

void history_init(history *h) {
    *h = (history){.steps = g_ptr_array_new_with_free_func(step_destroy),
                   .swaps = no_swaps(),
                   .marks = g_array_new(FALSE, FALSE, sizeof(guint))};
}

void history_free(history *h) {
    g_ptr_array_unref(h->steps);
    g_array_unref(h->swaps);
    g_array_unref(h->marks);
    g_free(h->name);
}

static void perform(history *h, swap *s) {
    h->revision++;
    if (s->kind == SWAP_CELL) {
        grid *g = s->grid;
        uint32_t old = g->cells[s->place];
        g->cells[s->place] = s->gid;
        s->gid = old;
        g->touched = cell_box_with(g->touched, s->place % g->frame.columns, s->place / g->frame.columns);
        return;
    }
    h->tree_moved = true;
    if (s->kind == SWAP_TEXT) {
        const char *old = *s->slot;
        *s->slot = s->text;
        s->text = old;
    } else if (s->child->parent) {
        element_detach(s->child);
    } else {
        element_attach(s->parent, s->place, s->child);
    }
}

static void take_back(history *h, GArray *swaps, guint first) {
    for (guint i = swaps->len; i > first; i--) perform(h, &g_array_index(swaps, swap, i - 1));
}

static void record(history *h, swap s) {
    assert(h->marks->len > 0);
    perform(h, &s);
    g_array_append_val(h->swaps, s);
}

void history_set_text(history *h, const char **slot, const char *text) {
    if (g_strcmp0(*slot, text) != 0) record(h, (swap){SWAP_TEXT, .slot = slot, .text = text});
}

void history_attach(history *h, element *parent, int index, element *child) {
    record(h, (swap){SWAP_CHILD, index, .parent = parent, .child = child});
}

void history_detach(history *h, element *child) {
    record(h, (swap){SWAP_CHILD, element_index(child), .parent = child->parent, .child = child});
}

void history_set_cell(history *h, grid *g, int place, uint32_t gid) {
    if (g->cells[place] != gid) record(h, (swap){SWAP_CELL, place, .grid = g, .gid = gid});
}

void history_begin(history *h, const char *name) {
    if (h->marks->len == 0) {
        g_free(h->name);
        h->name = g_strdup(name);
    }
    g_array_append_val(h->marks, h->swaps->len);
}

bool history_end(history *h) {
    assert(h->marks->len > 0);
    g_array_set_size(h->marks, h->marks->len - 1);
    if (h->marks->len > 0 || h->swaps->len == 0) return false;
    if (h->saved > h->done) h->saved = -1;
    g_ptr_array_set_size(h->steps, h->done++);
    step made = {g_steal_pointer(&h->name), h->swaps};
    g_ptr_array_add(h->steps, g_memdup2(&made, sizeof made));
    h->swaps = no_swaps();
    return true;
}

void history_cancel(history *h) {
    assert(h->marks->len > 0);
    guint mark = g_array_index(h->marks, guint, h->marks->len - 1);
    take_back(h, h->swaps, mark);
    g_array_set_size(h->swaps, mark);
    history_end(h);
}

static step *step_at(const history *h, int index) {
    return h->marks->len == 0 && index >= 0 && index < (int)h->steps->len ? h->steps->pdata[index] : NULL;
}

static const char *name_of(const step *s) { return s ? s->name : NULL; }
const char *history_undo_name(const history *h) { return name_of(step_at(h, h->done - 1)); }
const char *history_redo_name(const history *h) { return name_of(step_at(h, h->done)); }

void history_undo(history *h) {
    const step *s = step_at(h, h->done - 1);
    if (!s) return;
    take_back(h, s->swaps, 0);
    h->done--;
}

void history_redo(history *h) {
    const step *s = step_at(h, h->done);
    if (!s) return;
    for (guint i = 0; i < s->swaps->len; i++) perform(h, &g_array_index(s->swaps, swap, i));
    h->done++;
}

bool history_is_modified(const history *h) { return h->swaps->len > 0 || h->done != h->saved; }
void history_mark_saved(history *h) { h->saved = h->swaps->len > 0 ? -1 : h->done; }
