// transfer.c: the list of files to import, and the questions that they lead to.
#include "client/app/transfer.h"

#include "client/app/question.h"
#include "client/app/screens.h"
#include "client/app/transfer_files.h"
#include "shared/base/memory.h"

enum { MAX_FILES_LISTED = 200 };

static bool path_for_campaign(const app *a, const char *party, char out[PATH_BYTES], trouble *report) {
    *report = (trouble){text_of(MESSAGE_ID("The campaign of *{1}* could not be exported."))};
    text_add_literal(&report->words, party);
    return transfer_free_path(&a->profile, party, CAMPAIGN_SUFFIX, out, &report->cause);
}

void transfer_export_copy(app *a) {
    const client_state *state = client_state_of(app_client(a));
    const ui *u = &a->ui;
    if (state->copy.size == 0) {
        notices_warn(&a->notices, u, tr(u, "The server has not sent the save yet. Try again in a moment."), NULL);
        return;
    }
    char path[PATH_BYTES];
    trouble report;
    bool ok = path_for_campaign(a, state->joined.party, path, &report) &&
              transfer_write_campaign(path, state->joined.party, buffer_bytes(&state->copy), &report);
    phrase said = ui_format(u, &report.words);
    phrase_append(&said, "\n");
    phrase_append(&said, report.cause.message);
    if (ok)
        notices_add(&a->notices, u, said.words, COLOUR_CREAM);
    else
        notices_warn(&a->notices, u, said.words, NULL);
}

void transfer_export_party(app *a, const char *party) {
    destination to = app_destination(a, ERRAND_EXPORT, party);
    trouble report;
    if (path_for_campaign(a, party, to.file, &report))
        app_connect(a, &to);
    else
        app_show(a, report_screen(a, &report, false));
}

static void import_campaign(app *a, const char *path) {
    destination to = app_destination(a, ERRAND_IMPORT, "");
    TEXT_COPY(to.file, path);
    app_enter(a, &to);
}

// The connection was made with the old key, so it ends.
static void import_key(app *a, const char *path) {
    trouble report;
    bool ok = transfer_import_key(&a->profile, path, &report);
    (ok ? app_leave : app_show)(a, report_screen(a, &report, ok));
}

static void export_key(app *a, const char *unused) {
    (void)unused;
    char path[PATH_BYTES];
    trouble report = {text_of(MESSAGE_ID("Your key could not be exported."))};
    const char *name = app_player_name(a)[0] ? app_player_name(a) : "player";
    bool ok = transfer_free_path(&a->profile, name, KEY_SUFFIX, path, &report.cause) &&
              transfer_export_key(&a->profile, path, &report);
    app_show(a, report_screen(a, &report, ok));
}

static void copy_public_key(app *a, const char *unused) {
    (void)unused;
    key_hex key = key_to_hex(&a->profile.keys.public);
    bool copied = SDL_SetClipboardText(key.digits) == 0;
    trouble report = {
        text_of(copied ? MESSAGE_ID("Your public key is copied. Hosts know you by it, and it is safe to share.")
                       : MESSAGE_ID("Your public key could not be copied. Here it is:"))};
    error_set(&report.cause, "%s", key.digits);
    app_show(a, report_screen(a, &report, copied));
}

void transfer_offer_file(app *a, const char *path) {
    const ui *u = &a->ui;
    if (a->connection && a->route != ROUTE_LOBBY) {
        notices_add(&a->notices, u, tr(u, "To import a file, go back to the title first."), COLOUR_WARNING);
        return;
    }
    bool is_key = transfer_is_key(path);
    const char *words =
        is_key ? MESSAGE_ID("Play as the owner of this key? Your present key will be kept in the transfer folder.")
        : app_is_visiting(a)
            ? MESSAGE_ID("Import this campaign to this server? It becomes a new party, and replaces nothing.")
            : MESSAGE_ID("Import this campaign to your computer? It becomes a new party, and replaces nothing.");
    question *q = question_create("import", tr(u, "Import"), tr(u, words));
    TEXT_COPY(q->small_print, path);
    question_add(q, tr(u, is_key ? MESSAGE_ID("Use this key") : MESSAGE_ID("Import and play")),
                 is_key ? import_key : import_campaign, path);
    question_add_back(q, u);
    app_show(a, &q->base);
}

static bool is_listed(const char *name) {
    return name[0] != '.' && (path_ends_with(name, CAMPAIGN_SUFFIX) || path_ends_with(name, KEY_SUFFIX));
}

static void list_files(question *q, const app *a) {
    folder_listing found;
    folder_list(a->profile.transfer_folder, &found, &(error){0});
    for (int i = 0, listed = 0; i < found.count && listed < MAX_FILES_LISTED; i++) {
        const char *name = found.all[i].name;
        char path[PATH_BYTES];
        if (!is_listed(name) || !path_join(path, a->profile.transfer_folder, name, &(error){0})) continue;
        answer *file = question_add(q, name, transfer_offer_file, path);
        TEXT_COPY(file->detail,
                  tr(&a->ui, transfer_is_key(path) ? MESSAGE_ID("Import a key") : MESSAGE_ID("Import a campaign")));
        listed++;
    }
    folder_listing_free(&found);
}

screen *transfer_screen(const app *a) {
    const ui *u = &a->ui;
    question *q = question_create("transfer", tr(u, "Transfer"),
                                  tr(u, "To import a campaign or a key, drop its file on this window or put it in this "
                                        "folder, where exports go too:"));
    error err;
    TEXT_COPY(q->small_print, folder_make(a->profile.transfer_folder, &err) ? a->profile.transfer_folder : err.message);
    list_files(q, a);
    question_add(q, tr(u, "Export my key"), export_key, "");
    question_add(q, tr(u, "Copy my public key"), copy_public_key, "");
    question_add_back(q, u);
    return &q->base;
}
