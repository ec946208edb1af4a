// forms.c: keeps the panels in step with the document, and starts and ends a playtest.
#include "client/editor/forms/parts.h"

#include "shared/base/memory.h"

bool forms_expect(forms *f, bool ok, const error *err) {
    if (!ok) f->host.report(f->host.context, err->message);
    return ok;
}

void forms_note(const forms *f, const char *what, const char *detail) {
    g_autofree char *line = g_strconcat(what, ": ", detail, NULL);
    if (f->host.note) f->host.note(f->host.context, line);
}

choice_context forms_choices(const forms *f) { return (choice_context){f->document, f->subject, f->verdict}; }

forms *forms_create(const forms_host *host) {
    forms *f = memory_alloc(1, sizeof *f);
    f->host = *host;
    f->samples = samples_create();
    sheet_create(f);
    problems_create(f);
    return f;
}

void forms_destroy(forms *f) {
    if (!f) return;
    destination_close(f);
    if (f->document) document_unwatch(f->document, f);
    playtest_destroy(f->playtest);
    sheet_destroy(f);
    problems_destroy(f);
    samples_destroy(f->samples);
    free(f);
}

GtkWidget *forms_object_panel(forms *f) { return f->panel; }
GtkWidget *forms_problems_panel(forms *f) { return f->problems_panel; }
void forms_check(forms *f) { problems_check(f); }

static void on_change(void *context, const document_change *change) {
    forms *f = context;
    if (change->replaced) sheet_refresh(f);
    if (document_disk_count(f->document) == f->checked_saves) return;
    if (change->replaced) destination_close(f); // The file was read again, and may have lost that exit.
    f->next_problem = 0;
    problems_check(f);
}

void forms_set_document(forms *f, document *d) {
    destination_close(f);
    forms_commit(f);
    if (f->document) document_unwatch(f->document, f);
    f->document = d;
    samples_forget(f->samples);
    if (d) document_watch(d, on_change, f);
    forms_select(f, THE_MAP);
    problems_check(f);
}

void forms_select(forms *f, int object_id) {
    destination_close(f);
    forms_commit(f);
    f->subject = object_id;
    g_clear_pointer(&f->focused, g_free);
    sheet_refresh(f);
}

static void on_playtest_ended(void *context, const char *failure) {
    forms *f = context;
    if (failure) f->host.report(f->host.context, failure);
    g_clear_pointer(&f->playtest, playtest_destroy);
    forms_note(f, "play", "ended");
}

static void on_script_failed(void *context, const char *line) {
    const forms *f = context;
    f->host.report(f->host.context, line);
}

void forms_play(forms *f, int column, int row, int bots) {
    g_clear_pointer(&f->playtest, playtest_destroy);
    error err;
    playtest_desc desc = {document_adventure(f->document),
                          document_map_id(f->document),
                          column,
                          row,
                          bots,
                          on_playtest_ended,
                          on_script_failed,
                          f};
    if (desc.adventure)
        f->playtest = playtest_start(&desc, &err);
    else
        error_set(&err, "Only a map in an adventure's maps folder can be played.");
    forms_expect(f, f->playtest, &err);
}
