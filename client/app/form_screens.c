// form_screens.c: the screens that ask for words: the player's name, an invite, a party's name.
#include "client/app/screens.h"
#include "client/ui/form.h"
#include "shared/base/memory.h"

enum { JOIN_INVITE, JOIN_NAME };

typedef struct {
    screen base;
    form form;
    bool founds_party;
    const char *party; // Named on the command line, with the invite offered; else NULL.
} form_screen;

static form_screen *create(const screen_kind *kind, const form *blank) {
    form_screen *f = memory_alloc(1, sizeof *f);
    *f = (form_screen){{kind, .types = true}, *blank};
    return f;
}

static void draw_form(const screen *s, const app *a) { form_draw(&((const form_screen *)s)->form, &a->ui); }

static form_entry name_entry(const app *a) {
    const char *known = a->asked->name ? a->asked->name : a->profile.preferences.name;
    return (form_entry){MESSAGE_ID("Your name"), text_field_offering(known, NAME_MAX_CHARS)};
}

static bool take_name(form *f, const ui *u, int entry, char out[NAME_BYTES]) {
    text_copy(out, NAME_BYTES, f->entries[entry].field.words);
    if (!text_is_name(out)) form_refuse(f, u, entry, MESSAGE_ID("Type a name of 1 to 16 characters."));
    return text_is_name(out);
}

static void name_press(screen *s, app *a, const press *p) {
    form_screen *f = (form_screen *)s;
    destination to = {.is_local = true, .founds_party = f->founds_party};
    form_outcome outcome = form_press(&f->form, &a->ui, p);
    if (outcome == FORM_CANCELLED) app_show(a, title_screen(a));
    if (outcome == FORM_SUBMITTED && take_name(&f->form, &a->ui, 0, to.name)) app_connect(a, &to);
}

screen *name_screen(const app *a, bool founds_party) {
    static const screen_kind kind = {"name", name_press, .draw = draw_form};
    form_screen *f = create(&kind, &(form){.title = founds_party ? MESSAGE_ID("New game") : MESSAGE_ID("Continue"),
                                           .button = MESSAGE_ID("Begin"),
                                           .help = MESSAGE_ID("This is what friends will see you as."),
                                           .entries = {name_entry(a)},
                                           .count = 1});
    f->founds_party = founds_party;
    return &f->base;
}

static void join(form *f, app *a, const char *party) {
    destination to = {0};
    error err;
    TEXT_COPY(to.party, party ? party : "");
    if (!invite_parse(f->entries[JOIN_INVITE].field.words, &to.invite, &err))
        form_refuse(f, &a->ui, JOIN_INVITE, err.message);
    else if (take_name(f, &a->ui, JOIN_NAME, to.name))
        app_connect(a, &to);
}

static void join_press(screen *s, app *a, const press *p) {
    form *f = &((form_screen *)s)->form;
    form_outcome outcome = form_press(f, &a->ui, p);
    if (outcome == FORM_CANCELLED) app_show(a, title_screen(a));
    if (outcome == FORM_SUBMITTED) join(f, a, ((form_screen *)s)->party);
}

// Almost any word is a possible host name, so only a whole invite counts.
static bool clipboard_invite(invite *out) {
    char *copied = SDL_GetClipboardText();
    bool found = invite_parse(copied, out, &(error){0}) && out->has_token;
    SDL_free(copied);
    return found;
}

screen *join_screen(const app *a, const invite *offered) {
    static const screen_kind kind = {"join", join_press, .draw = draw_form};
    invite copied;
    bool is_copied = !offered && clipboard_invite(&copied);
    char line[INVITE_TEXT_BYTES];
    TEXT_COPY(line, a->profile.preferences.invite);
    if (offered || is_copied) invite_format(offered ? offered : &copied, line);
    form blank = {.title = MESSAGE_ID("Join"),
                  .button = MESSAGE_ID("Connect"),
                  .help = is_copied ? MESSAGE_ID("This invite was on your clipboard.")
                                    : MESSAGE_ID("Paste a friend's invite with Ctrl+V, or type a server's address."),
                  .entries = {[JOIN_INVITE] = {MESSAGE_ID("Invite"), text_field_offering(line, FIELD_MAX_CHARS)},
                              [JOIN_NAME] = name_entry(a)},
                  .count = 2,
                  .cursor = offered ? JOIN_NAME : JOIN_INVITE};
    form_screen *f = create(&kind, &blank);
    f->party = offered ? a->asked->party : NULL;
    return &f->base;
}

static void founding_press(screen *s, app *a, const press *p) {
    form *f = &((form_screen *)s)->form;
    char party[NAME_BYTES];
    form_outcome outcome = form_press(f, &a->ui, p);
    if (outcome == FORM_CANCELLED) app_show(a, lobby_screen(a));
    if (outcome == FORM_SUBMITTED && take_name(f, &a->ui, 0, party)) client_join(app_client(a), party);
}

screen *founding_screen(void) {
    static const screen_kind kind = {"founding", founding_press, .draw = draw_form};
    form blank = {.title = MESSAGE_ID("Found a party"),
                  .button = MESSAGE_ID("Begin"),
                  .help = MESSAGE_ID("If a party already has this name, you will ask to join it."),
                  .entries = {{MESSAGE_ID("Its name"), text_field_offering("", NAME_MAX_CHARS)}},
                  .count = 1};
    return &create(&kind, &blank)->base;
}
