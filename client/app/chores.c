// chores.c: runs one errand to its end.
#include "client/app/chores.h"

#include <SDL.h>
#include <stdio.h>

#include "client/app/connection.h"
#include "client/app/language.h"
#include "client/app/transfer_files.h"
#include "client/ui/ui.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

enum { POLL_MS = 5 };

typedef struct {
    const launch *asked;
    profile player;
    adventure_list adventures;
    ui words; // Only its translator.
} chore;

typedef enum { CHORE_RUNS, CHORE_DONE, CHORE_FAILED } chore_state;

static void say(const chore *c, const trouble *report) {
    ui_print("%s%s%s", ui_format(&c->words, &report->words).words, report->cause.message[0] ? " " : "",
             report->cause.message);
}

// An import leads into its party, and is done once the server has saved it.
static chore_state follow_import(const chore *c, client *in_party, trouble *report) {
    for (message m; client_next_event(in_party, clock_now_ms(), &m);) {
        if (m.type != MESSAGE_NOTICE) continue;
        *report = (trouble){m.notice.words};
        if (m.notice.kind == NOTICE_SAVED) return CHORE_DONE;
        if (m.notice.kind == NOTICE_TROUBLE) return CHORE_FAILED;
        say(c, report);
    }
    *report = (trouble){text_of(MESSAGE_ID("The connection was lost before the server had answered. Try again."))};
    return client_state_of(in_party)->disconnects > 0 ? CHORE_FAILED : CHORE_RUNS;
}

static chore_state step(const chore *c, connection *link, trouble *report) {
    bool succeeded = false;
    if (!connection_update(link, clock_now_ms(), 0, report)) return CHORE_FAILED;
    if (connection_take_report(link, report, &succeeded)) return succeeded ? CHORE_DONE : CHORE_FAILED;
    return connection_client(link) ? follow_import(c, connection_client(link), report) : CHORE_RUNS;
}

static bool visit(const chore *c, const destination *to, trouble *report, error *err) {
    const adventure_entry *story = adventures_last_played(&c->adventures);
    content *maps = content_create(folder_resolver(story->folder));
    connection *link = connection_open(to, &c->player, maps, story, &c->adventures);
    chore_state state = CHORE_RUNS;
    while ((state = step(c, link, report)) == CHORE_RUNS) SDL_Delay(POLL_MS);
    error closing;
    bool closed = connection_close(link, &closing) || error_set(err, "%s", closing.message);
    content_destroy(maps);
    return closed && state == CHORE_DONE;
}

static bool move_campaign(chore *c, trouble *report, error *err) {
    const launch *asked = c->asked;
    destination to = {!asked->has_invite, asked->invite,
                      .errand = asked->export_campaign ? ERRAND_EXPORT : ERRAND_IMPORT};
    TEXT_COPY(to.name, asked->name ? asked->name : c->player.preferences.name);
    TEXT_COPY(to.party, asked->party ? asked->party : "");
    TEXT_COPY(to.file, asked->export_campaign ? asked->export_campaign : asked->import_campaign);
    if (to.errand == ERRAND_IMPORT && !to.name[0]) return error_set(err, "say who is importing it, with --name");
    return adventures_find(&c->player, asked->adventure, &c->adventures, err) && visit(c, &to, report, err);
}

// A key can be imported into a profile whose own is damaged, or that has none yet.
static bool perform(chore *c, trouble *report, error *err) {
    const launch *asked = c->asked;
    if (asked->import_key)
        return profile_locate(&c->player, asked->profile, err) &&
               transfer_import_key(&c->player, asked->import_key, report);
    if (!profile_open(&c->player, asked->profile, err)) return false;
    if (asked->show_key) return puts(key_to_hex(&c->player.keys.public).digits) >= 0;
    return asked->export_key ? transfer_export_key(&c->player, asked->export_key, report)
                             : move_campaign(c, report, err);
}

bool chores_run(const launch *asked, error *err) {
    chore *c = memory_alloc(1, sizeof *c);
    c->asked = asked;
    c->words.translator = translator_create();
    char interface[PATH_BYTES];
    trouble report = {0};
    bool ok =
        system_asset_path(interface, "ui", err) &&
        language_load(c->words.translator, interface, asked->language ? language_find(asked->language) : "en", err) &&
        perform(c, &report, err);
    if (report.words.id[0]) say(c, &report);
    translator_destroy(c->words.translator);
    free(c);
    return ok;
}
