// title_screen.c: the title's commands and saves, and the choice of an adventure. The saves come from the lobby of the
// local server, which therefore runs behind the title whenever there are any.
#include "client/app/hall.h"
#include "client/app/hosting.h"
#include "client/app/options_screen.h"
#include "client/app/outfit.h"
#include "client/app/question.h"
#include "client/app/screens.h"
#include "client/app/transfer.h"
#include "shared/base/memory.h"

static void ask_name(app *a) {
    destination to = app_destination(a, ERRAND_FOUND, "");
    app_show(a, name_screen(a, &to));
}

static void use_adventure(app *a, const char *folder) {
    for (const adventure_entry *entry = a->adventures.all; entry < END_OF(a->adventures.all, a->adventures.count);
         entry++)
        if (strcmp(entry->folder, folder) == 0) app_change_adventure(a, entry);
}

static void begin_adventure(app *a, const char *folder) {
    use_adventure(a, folder);
    ask_name(a);
}

static void show_saves_of(app *a, const char *folder) {
    use_adventure(a, folder);
    app_show(a, title_screen(a));
}

static void list_adventures(app *a, const char *title, const char *words, answer_action *act) {
    const ui *u = &a->ui;
    question *q = question_create("adventures", tr(u, title), tr(u, words));
    for (const adventure_entry *entry = a->adventures.all; entry < END_OF(a->adventures.all, a->adventures.count);
         entry++) {
        if (entry == a->adventure) q->cursor = q->count;
        answer *added = question_add(q, outfit_title_of(a, entry).words, act, entry->folder);
        if (adventure_has_saves(entry)) TEXT_COPY(added->detail, tr(u, "Played before"));
    }
    app_show(a, &q->base);
}

static void new_game(app *a) {
    if (a->adventures.count > 1)
        list_adventures(a, MESSAGE_ID("New game"), MESSAGE_ID("Which adventure will you begin?"), begin_adventure);
    else
        ask_name(a);
}

static void other_saves(app *a) {
    list_adventures(a, MESSAGE_ID("Adventures"), MESSAGE_ID("Which adventure's saves do you want?"), show_saves_of);
}

static void dewdrops(app *a) {
    destination to = app_destination(a, ERRAND_DEWDROPS, "");
    app_enter(a, &to);
}

static void join(app *a) { app_show(a, join_screen(a)); }
static void options(app *a) { app_show(a, options_screen(a)); }
static void transfer(app *a) { app_show(a, transfer_screen(a)); }
static void quit(app *a) { hosting_close_window(a); } // Friends may still be at a Dewdrops table.

screen *title_menu_screen(const app *a, const trouble *unreadable) {
    const ui *u = &a->ui;
    bool has_choice = a->adventures.count > 1;
    hall *h = hall_create("title", tr(u, has_choice ? a->adventure->title : MESSAGE_ID("Continue")));
    hall_add_command(h, MESSAGE_ID("New game"), new_game);
    hall_add_command(h, MESSAGE_ID("Join"), join);
    if (has_choice) hall_add_command(h, MESSAGE_ID("Adventures"), other_saves);
    hall_add_command(h, MESSAGE_ID("Dewdrops"), dewdrops);
    hall_add_command(h, MESSAGE_ID("Options"), options);
    hall_add_command(h, MESSAGE_ID("Transfer"), transfer);
    hall_add_command(h, MESSAGE_ID("Quit"), quit);
    if (unreadable) {
        TEXT_COPY(h->problem.words, tr(u, "Your saves cannot be opened, and have been left untouched."));
        phrase_append(&h->problem, "\n");
        phrase_append(&h->problem, unreadable->cause.message[0] ? unreadable->cause.message
                                                                : ui_format(u, &unreadable->words).words);
        ui_print("%s", h->problem.words);
        return &h->base;
    }
    char last[NAME_BYTES];
    adventure_last_party(a->adventure, last);
    if (app_client(a)) hall_add_parties(h, a, last);
    hall_add_copies(h, a);
    return &h->base;
}

static void opening_update(screen *s, app *a) {
    (void)s;
    if (a->connection || !adventure_has_saves(a->adventure))
        app_show(a, title_menu_screen(a, NULL));
    else
        app_connect(a, &(destination){.is_local = true});
}

// It lasts until the connection that it is shown after has ended: only then can it tell what the title needs.
screen *title_screen(const app *a) {
    static const screen_kind kind = {"opening", .update = opening_update};
    (void)a;
    return memory_copy(&(screen){&kind}, 1, sizeof(screen));
}
