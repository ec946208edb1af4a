// undoing.c: undo and redo, with the questions that a step beyond the open map raises.
#include "client/editor/inner.h"

// A held key must not write over saved work unasked.
static bool save_first(editor *e, timeline_way way) {
    if (!e->document || !document_is_modified(e->document)) return true;
    g_autofree char *question = g_strdup_printf("Save %s as it now stands?", document_map_id(e->document));
    g_autofree char *detail = g_strdup_printf(
        "The next step, “%s”, is not in this map alone, so the map must be saved first.%s",
        timeline_name(e->timeline, way), way == TIMELINE_UNDO ? " Redo brings back all that you undo." : "");
    const char *agreement = way == TIMELINE_UNDO ? "_Save and Undo" : "_Save and Redo";
    return dialog_ask(e, question, detail, NULL, ANSWERS("_Cancel", agreement)) == 1 && filing_save(e);
}

static bool wants_to_skip(editor *e, timeline_way way, const error *cause) {
    const char *done = way == TIMELINE_UNDO ? "undone" : "redone";
    g_autofree char *question = g_strdup_printf("“%s” cannot be %s", timeline_name(e->timeline, way), done);
    static const char *const outcomes[] = {
        [SKIPS_STEP] = "Skip it to leave the files as they are, and go on to the next step.",
        [SKIPS_OTHER_MAP] = "Skip it to leave the other map as it is, and change only the one with the exit.",
        [SKIPS_VISIT] = "Skip it to leave that map as it is, and give up your other steps in it too.",
    };
    g_autofree char *detail =
        g_strdup_printf("%s\n\n%s", cause->message, outcomes[timeline_skip_kind(e->timeline, way)]);
    return dialog_ask(e, question, detail, NULL, ANSWERS("S_kip", "_Cancel")) == 0;
}

void undoing_step(editor *e, timeline_way way) {
    bool reaches_out = timeline_reaches_out(e->timeline, way);
    document *next = NULL;
    error err;
    bool can = timeline_check(e->timeline, way, &err);
    if (can && reaches_out && !save_first(e, way)) return;
    if (!can || !timeline_travel(e->timeline, way, &next, &err)) {
        if (wants_to_skip(e, way, &err) && timeline_skip(e->timeline, way)) undoing_step(e, way);
    } else if (next != e->document) {
        editor_set_document(e, next, e->workplace);
    } else if (reaches_out) {
        forms_check(e->forms);
    }
}
