// timeline.c: a row of steps, each of which points into a document's history, holds a changeset, or both.
#include "client/editor/tools/timeline.h"

#include <assert.h>
#include <glib.h>

#include "shared/base/memory.h"

typedef struct {
    char *name;
    document *edited;         // Whose own history has this step; or NULL.
    changeset *files;         // Or NULL.
    document *before, *after; // What shows on either side of it.
} step;

struct timeline {
    step *steps;
    int count;
    int done;             // How many of them are in effect.
    GPtrArray *documents; // All that it owns.
    document *shown;
    bool has_added; // Set by each new step.
};

static void close_document(void *d) { document_close(d); }

timeline *timeline_create(void) {
    timeline *t = memory_alloc(1, sizeof *t);
    t->documents = g_ptr_array_new_with_free_func(close_document);
    return t;
}

static void drop(timeline *t, int index) {
    g_free(t->steps[index].name);
    changeset_destroy(t->steps[index].files);
    REMOVE_AT(t->steps, t->count, index);
    t->done -= index < t->done;
}

void timeline_forget(timeline *t) {
    while (t->count > 0) drop(t, t->count - 1);
}

void timeline_destroy(timeline *t) {
    timeline_forget(t);
    g_ptr_array_unref(t->documents);
    free(t->steps);
    free(t);
}

static void drop_steps_of(timeline *t, const document *d) {
    for (int i = t->count - 1; i >= 0; i--)
        if (t->steps[i].edited == d) drop(t, i);
}

static void lose_history_of(timeline *t, const document *d) {
    for (int i = 0; i < t->count; i++)
        if (t->steps[i].edited == d) timeline_forget(t);
}

static bool is_needed(const timeline *t, const document *d) {
    for (const step *s = t->steps; s < END_OF(t->steps, t->count); s++)
        if (s->before == d || s->after == d) return true;
    return false;
}

static void close_unneeded(timeline *t) {
    for (guint i = t->documents->len; i > 0; i--) {
        const document *d = t->documents->pdata[i - 1];
        if (d != t->shown && !is_needed(t, d)) g_ptr_array_remove_index(t->documents, i - 1);
    }
}

static void own(timeline *t, document *d) {
    if (d && !g_ptr_array_find(t->documents, d, NULL)) g_ptr_array_add(t->documents, d);
}

static void add(timeline *t, step s) {
    while (t->count > t->done) drop(t, t->count - 1);
    *APPEND(t->steps, t->count) = s;
    t->done++;
    t->has_added = true;
    for (close_unneeded(t); t->documents->len > TIMELINE_MAX_DOCUMENTS; close_unneeded(t)) drop(t, 0);
}

static void on_change(void *context, const document_change *change) {
    timeline *t = context;
    if (change->forgets_history) lose_history_of(t, t->shown);
    if (change->adds_step) add(t, (step){g_strdup(document_undo_name(t->shown)), t->shown, NULL, t->shown, t->shown});
}

static void put_aside(timeline *t, document *d) {
    document_unwatch(d, t);
    if (document_is_modified(d))
        timeline_forget(t);
    else // Removes its recovery file now: by the time that it is closed, that may be another document's.
        document_keep_recovery(d, &(error){0});
}

void timeline_show(timeline *t, document *d) {
    if (d == t->shown) return;
    if (t->shown) put_aside(t, t->shown);
    own(t, d);
    t->shown = d;
    if (d) document_watch(d, on_change, t);
    close_unneeded(t);
}

void timeline_add_files(timeline *t, const char *name, changeset *made, document *next) {
    own(t, next);
    if (t->shown && next != t->shown && document_is_modified(t->shown)) { // Discarded, but this step is not.
        timeline_forget(t);
        document_revert(t->shown, &(error){0});
    }
    add(t, (step){g_strdup(name), NULL, made, t->shown, next});
}

void timeline_end_with_files(timeline *t, const char *name, changeset *made) {
    t->has_added = false;
    document_end(t->shown);
    if (t->has_added)
        t->steps[t->done - 1].files = made;
    else
        timeline_add_files(t, name, made, t->shown);
}

static step *next_step(const timeline *t, timeline_way way) {
    int index = t->done - (way == TIMELINE_UNDO);
    return index >= 0 && index < t->count ? &t->steps[index] : NULL;
}

const char *timeline_name(const timeline *t, timeline_way way) {
    const step *s = next_step(t, way);
    return s ? s->name : NULL;
}

bool timeline_reaches_out(const timeline *t, timeline_way way) {
    const step *s = next_step(t, way);
    return s && (s->files || s->edited != t->shown);
}

static bool check_edited_map(const timeline *t, timeline_way way, error *err) {
    document *d = next_step(t, way)->edited;
    if (!d || !timeline_reaches_out(t, way) || document_is_modified(d)) return true; // Saving it asks for itself.
    return !document_changed_on_disk(d) || changeset_blame(document_path(d), err);
}

bool timeline_check(const timeline *t, timeline_way way, error *err) {
    const changeset *files = next_step(t, way)->files;
    const char *unsaved = t->shown && document_is_modified(t->shown) ? document_path(t->shown) : NULL;
    return check_edited_map(t, way, err) && (!files || changeset_check(files, unsaved, err));
}

// Another program may have changed or removed it while it was aside.
static document *brought_up_to_date(timeline *t, document *d) {
    if (!d || d == t->shown || !document_changed_on_disk(d)) return d;
    lose_history_of(t, d);
    return document_revert(d, &(error){0}) ? d : NULL;
}

bool timeline_travel(timeline *t, timeline_way way, document **next, error *err) {
    const step *s = next_step(t, way);
    assert(s && !(timeline_reaches_out(t, way) && t->shown && document_is_modified(t->shown)));
    *next = t->shown;
    if (!check_edited_map(t, way, err)) return false;
    if (s->files && !changeset_toggle(s->files, err)) return false;
    if (s->edited) (way == TIMELINE_UNDO ? document_undo : document_redo)(s->edited);
    // The map and those files refer to each other, so neither is saved alone.
    if (s->edited && s->files && !document_save(s->edited, err)) {
        (way == TIMELINE_UNDO ? document_redo : document_undo)(s->edited);
        changeset_toggle(s->files, err);
        return false;
    }
    t->done += way == TIMELINE_UNDO ? -1 : 1;
    *next = brought_up_to_date(t, way == TIMELINE_UNDO ? s->before : s->after);
    return true;
}

skip_kind timeline_skip_kind(const timeline *t, timeline_way way) {
    const step *s = next_step(t, way);
    if (!s->edited) return SKIPS_STEP;
    return s->files && !document_changed_on_disk(s->edited) ? SKIPS_OTHER_MAP : SKIPS_VISIT;
}

bool timeline_skip(timeline *t, timeline_way way) {
    step *s = next_step(t, way);
    skip_kind kind = timeline_skip_kind(t, way);
    switch (kind) {
    case SKIPS_STEP: drop(t, (int)(s - t->steps)); break;
    case SKIPS_OTHER_MAP: g_clear_pointer(&s->files, changeset_destroy); break;
    case SKIPS_VISIT: drop_steps_of(t, s->edited); break;
    }
    return kind == SKIPS_OTHER_MAP;
}
