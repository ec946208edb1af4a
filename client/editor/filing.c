// filing.c: opens, makes, resizes and saves, with the questions that go with them.
#include "client/editor/document/layers.h"
#include "client/editor/inner.h"
#include "client/editor/tools/register.h"
#include "shared/base/memory.h"

bool filing_save(editor *e) {
    error err;
    if (document_changed_on_disk(e->document) &&
        dialog_ask(e, "Another program has changed this map", "Saving will replace its changes with yours.", NULL,
                   ANSWERS("Save _Anyway", "_Cancel")) != 0)
        return false;
    if (!editor_check(e, document_save(e->document, &err), &err)) return false;
    editor_log(e, "saved: %s", document_map_id(e->document));
    return true;
}

bool filing_may_leave(editor *e) {
    editor_settle(e);
    if (!e->document || !document_is_modified(e->document)) return true;
    enum { DISCARD, CANCEL, SAVE };
    g_autofree char *question = g_strdup_printf("Save the changes to %s?", document_map_id(e->document));
    int answer =
        dialog_ask(e, question, "If you do not, they will be lost.", NULL, ANSWERS("_Discard", "_Cancel", "_Save"));
    return answer == DISCARD || (answer == SAVE && filing_save(e));
}

void filing_offer_recovery(editor *e) {
    if (!e->document || !document_has_recovery(e->document)) return;
    enum { DISCARD, RECOVER };
    g_autofree char *question = g_strdup_printf("Recover the unsaved changes to %s?", document_map_id(e->document));
    int answer = dialog_ask(e, question,
                            "The editor stopped before they were saved. The map's file stays as it is until you save.",
                            NULL, ANSWERS("_Discard Them", "_Recover"));
    error err;
    if (answer == DISCARD) document_discard_recovery(e->document);
    if (answer == RECOVER) editor_check(e, document_recover(e->document, &err), &err);
}

void filing_keep_watch(editor *e) {
    document *d = e->document;
    error err;
    if (!d || e->drafter.in_step) return;
    editor_check(e, document_keep_recovery(d, &err), &err);
    if (!e->open_dialogs && !document_is_modified(d) && document_changed_on_disk(d))
        editor_check(e, document_revert(d, &err), &err);
    if (e->workplace && workplace_has_changed(e->workplace)) forms_check(e->forms);
}

// The one that is open already, if the map is in it.
static workplace *workplace_of(editor *e, const document *d) {
    const char *folder = document_adventure(d);
    if (!folder) return NULL;
    if (e->workplace && strcmp(folder, workplace_folder(e->workplace)) == 0) return e->workplace;
    return workplace_open(folder, &(error){0});
}

// An adventure opens even if its first map does not, so that another can be chosen.
static bool open_adventure(editor *e, const char *folder) {
    error err;
    workplace *w = workplace_open(folder, &err);
    if (!editor_check(e, w, &err)) return false;
    g_autofree char *first = workplace_first_map(w);
    document *d = first ? document_open(first, &err) : NULL;
    editor_set_document(e, d, w);
    editor_check(e, d || !first, &err);
    return true;
}

bool filing_open(editor *e, const char *path) {
    if (e->document && strcmp(path, document_path(e->document)) == 0) return true;
    if (e->document && e->workplace && strcmp(path, workplace_folder(e->workplace)) == 0) return true;
    if (!filing_may_leave(e)) return false;
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        if (!open_adventure(e, path)) return false;
    } else {
        error err;
        document *d = document_open(path, &err);
        if (!editor_check(e, d, &err)) return false;
        editor_set_document(e, d, workplace_of(e, d));
    }
    filing_offer_recovery(e);
    return true;
}

// Where the game's title screen looks for them.
static char *adventures_folder(void) { return g_build_filename(g_get_user_data_dir(), "whenfolk", "adventures", NULL); }

void filing_browse(editor *e, bool for_adventure) {
    g_autofree char *start =
        e->document && !for_adventure ? g_path_get_dirname(document_path(e->document)) : adventures_folder();
    g_autofree char *path = dialog_choose_file(e, for_adventure ? "Open an adventure's folder" : "Open a map", start,
                                               for_adventure ? NULL : "*.tmx");
    if (path) filing_open(e, path);
}

static const char *text_of(GtkWidget *entry) { return gtk_editable_get_text(GTK_EDITABLE(entry)); }
static GtkWidget *entry_with(const char *words) { return g_object_new(GTK_TYPE_ENTRY, "text", words, NULL); }

void filing_new_adventure(editor *e) {
    enum { BROWSE, CANCEL, CREATE };
    g_autofree char *usual = adventures_folder();
    g_autoptr(GtkWidget) form = widget_form();
    GtkWidget *name = widget_form_add(form, "_Name", entry_with("my_adventure"));
    GtkWidget *parent = widget_form_add(form, "In _folder", entry_with(usual));
    error err = {"It starts as a small game that works, with all the bundled art, sounds, heroes and monsters. The "
                 "game's title screen lists the adventures in the folder below."};
    for (;;) {
        int answer = dialog_ask(e, "New adventure", err.message, form, ANSWERS("_Other Folder…", "_Cancel", "C_reate"));
        if (answer == BROWSE) {
            g_autofree char *chosen = dialog_choose_file(e, "Where to put the adventure", text_of(parent), NULL);
            if (chosen) gtk_editable_set_text(GTK_EDITABLE(parent), chosen);
        } else if (answer == CREATE) {
            g_autofree char *folder = g_build_filename(text_of(parent), text_of(name), NULL);
            if (!(*text_of(name) ? workplace_create(folder, &err) : error_set(&err, "It needs a name."))) continue;
            filing_open(e, folder);
            return;
        } else {
            return;
        }
    }
}

static GtkSpinButton *add_side(GtkWidget *form, const char *label, int tiles) {
    GtkWidget *control = widget_form_add(form, label, gtk_spin_button_new_with_range(1, MAP_MAX_TILES, 1));
    g_object_set(control, "value", (double)tiles, NULL);
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(control)), "activates-default", TRUE, NULL);
    return GTK_SPIN_BUTTON(control);
}

static int value_of(GtkSpinButton *control) {
    gtk_spin_button_update(control);
    return gtk_spin_button_get_value_as_int(control);
}

static GtkDropDown *add_choice(GtkWidget *form, const char *label, const char *const *choices, guint chosen) {
    GtkDropDown *control = GTK_DROP_DOWN(widget_form_add(form, label, gtk_drop_down_new_from_strings(choices)));
    gtk_drop_down_set_selected(control, chosen);
    return control;
}

static const char *choice_of(GtkDropDown *control) {
    GtkStringObject *chosen = gtk_drop_down_get_selected_item(control);
    return chosen ? gtk_string_object_get_string(chosen) : NULL;
}

// Among the names, the open map's first sheet of tiles, or its first collection of props.
static guint tileset_in_use(const editor *e, char **names, bool is_sheet) {
    const map *m = e->document ? document_map(e->document) : NULL;
    for (int i = 0; m && i < m->tileset_count; i++) {
        const tileset *set = m->tilesets[i].set;
        for (guint n = 0; names[n] && (set->sheet.name != NULL) == is_sheet; n++) {
            g_autofree char *ending = g_strdup_printf("/%s.tsx", names[n]);
            if (g_str_has_suffix(set->file, ending)) return n;
        }
    }
    return 0;
}

// Records the change, and goes on to the map at `path`, if there is one.
static void go_on(editor *e, const char *name, changeset *made, const char *path) {
    error err;
    document *next = path ? document_open(path, &err) : NULL;
    timeline_add_files(e->timeline, name, made, next);
    editor_set_document(e, next, e->workplace);
    editor_check(e, next || !path, &err);
    filing_offer_recovery(e);
}

void filing_new_map(editor *e) {
    if (!filing_may_leave(e)) return;
    g_auto(GStrv) sheets = workplace_tilesets(e->workplace, TILESETS_OF_TILES);
    g_auto(GStrv) collections = workplace_tilesets(e->workplace, TILESETS_OF_PROPS);
    g_autoptr(GtkWidget) form = widget_form();
    GtkWidget *name = widget_form_add(form, "_Name", entry_with(""));
    GtkSpinButton *columns = add_side(form, "_Width", 30);
    GtkSpinButton *rows = add_side(form, "_Height", 20);
    GtkDropDown *tiles = add_choice(form, "_Tiles", (const char *const *)sheets, tileset_in_use(e, sheets, true));
    GtkDropDown *props =
        add_choice(form, "_Props", (const char *const *)collections, tileset_in_use(e, collections, false));
    error err = {"A screen shows 20 x 12 tiles. More tilesets can be added later."};
    changeset *made = NULL;
    while (!made && dialog_ask(e, "New map", err.message, form, ANSWERS("_Cancel", "C_reate")) == 1) {
        map_plan plan = {text_of(name), value_of(columns), value_of(rows), {choice_of(tiles), choice_of(props)}};
        made = register_new_map(e->workplace, &plan, &err);
    }
    g_autofree char *path = workplace_map_path(e->workplace, text_of(name));
    if (made) go_on(e, "New map", made, path);
}

static bool is_saved(editor *e) { return !document_is_modified(e->document) || filing_save(e); }

void filing_rename_map(editor *e) {
    g_autoptr(GtkWidget) form = widget_form();
    GtkWidget *name = widget_form_add(form, "_Name", entry_with(document_map_id(e->document)));
    error err = {"The map is saved. Exits, scripts and commands that name it will follow; saved games will not. What "
                 "players see is its Title, in its form."};
    while (dialog_ask(e, "Rename the map", err.message, form, ANSWERS("_Cancel", "_Rename")) == 1 && is_saved(e)) {
        if (strcmp(text_of(name), document_map_id(e->document)) == 0) return;
        changeset *made = register_rename_map(e->workplace, document_map_id(e->document), text_of(name), &err);
        if (!made) continue;
        g_autofree char *path = workplace_map_path(e->workplace, text_of(name));
        go_on(e, "Rename map", made, path);
        return;
    }
}

void filing_delete_map(editor *e) {
    const char *id = document_map_id(e->document);
    g_autofree char *question = g_strdup_printf("Delete the map %s?", id);
    const char *detail = "Its file stays in the maps folder, with .deleted after its name. The list of problems will "
                         "show what still leads to it.";
    error err;
    if (dialog_ask(e, question, detail, NULL, ANSWERS("_Delete", "_Cancel")) != 0 || !is_saved(e)) return;
    changeset *made = register_delete_map(e->workplace, id, &err);
    if (!editor_check(e, made, &err)) return;
    g_autofree char *next = workplace_first_map(e->workplace);
    go_on(e, "Delete map", made, next);
}

// The selected one comes first.
static char **arrivals_of(const editor *e) {
    const map *m = document_map(e->document);
    GPtrArray *names = g_ptr_array_new();
    for (const map_object *o = m->objects; o < END_OF(m->objects, m->object_count); o++)
        if (map_object_is(o, "arrival")) g_ptr_array_insert(names, o->id == e->subject ? 0 : -1, g_strdup(o->name));
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, false);
}

void filing_set_start(editor *e) {
    g_auto(GStrv) arrivals = arrivals_of(e);
    error err = {"Heroes need somewhere to stand. Place an arrival first: press A, and click."};
    if (!editor_check(e, *arrivals, &err)) return;
    g_autoptr(GtkWidget) form = widget_form();
    GtkDropDown *at = add_choice(form, "_Arrival", (const char *const *)arrivals, 0);
    g_autofree char *question = g_strdup_printf("Start new games on %s?", document_map_id(e->document));
    int answer =
        dialog_ask(e, question, "This changes adventure.lua, and saves the map.", form, ANSWERS("_Cancel", "_OK"));
    if (answer != 1 || !is_saved(e)) return;
    changeset *made = register_set_start(e->workplace, document_map_id(e->document), choice_of(at), &err);
    if (editor_check(e, made, &err)) timeline_add_files(e->timeline, "Choose the start", made, e->document);
    forms_check(e->forms);
}

void filing_resize(editor *e) {
    g_autoptr(GtkWidget) form = widget_form();
    GtkSpinButton *columns = add_side(form, "_Width", document_map(e->document)->columns);
    GtkSpinButton *rows = add_side(form, "_Height", document_map(e->document)->rows);
    GtkDropDown *across =
        add_choice(form, "Keep _across", ANSWERS("The left edge", "The middle", "The right edge"), ANCHOR_START);
    GtkDropDown *down =
        add_choice(form, "Keep _down", ANSWERS("The top edge", "The middle", "The bottom edge"), ANCHOR_START);
    error err = {"In tiles. Objects stay with the tiles under them."};
    while (dialog_ask(e, "Resize the map", err.message, form, ANSWERS("_Cancel", "_Resize")) == 1)
        if (document_resize(e->document, value_of(columns), value_of(rows), gtk_drop_down_get_selected(across),
                            gtk_drop_down_get_selected(down), &err))
            break;
}

// One of the adventure's; or any file, for a map that is in none.
static char *choose_tileset(editor *e) {
    g_autofree char *folder = g_path_get_dirname(document_path(e->document));
    if (!e->workplace) return dialog_choose_file(e, "Add a tileset", folder, "*.tsx");
    g_auto(GStrv) names = workplace_tilesets(e->workplace, TILESETS_OF_TILES | TILESETS_OF_PROPS);
    g_autoptr(GtkWidget) form = widget_form();
    GtkDropDown *chosen = add_choice(form, "_Tileset", (const char *const *)names, 0);
    int answer = dialog_ask(e, "Add a tileset",
                            "Its terrains, tiles and props join this map's palette. These are the files in art/tiles.",
                            form, ANSWERS("_Cancel", "_Add"));
    return answer == 1 && choice_of(chosen) ? workplace_tileset_path(e->workplace, choice_of(chosen)) : NULL;
}

void filing_add_tileset(editor *e) {
    g_autofree char *path = choose_tileset(e);
    error err;
    if (path) editor_check(e, document_add_tileset(e->document, path, &err) >= 0, &err);
}
