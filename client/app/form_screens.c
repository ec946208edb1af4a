// form_screens.c: the screens that ask for words: the player's name, an invite, a party's name.
#include "client/app/screens.h"
#include "client/ui/form.h"
#include "shared/base/memory.h"

enum { JOIN_INVITE, JOIN_NAME };

typedef struct {
    screen base;
    form form;
    destination to; // As much as is known without the form.
} form_screen;

static form_screen *create(const screen_kind *kind, const form *blank) {
    form_screen *f = memory_alloc(1, sizeof *f);
    *f = (form_screen){{kind, .types = true}, *blank};
    return f;
}

static void draw_form(const screen *s, const app *a) { form_draw(&((const form_screen *)s)->form, &a->ui); }

static form_entry name_entry(const app *a) {
    return (form_entry){MESSAGE_ID("Your name"), text_field_offering(app_player_name(a), NAME_MAX_CHARS)};
}

// Then the pointer starts on the button, since confirming on a field would bring up the keyboard.
static bool is_named_on_a_pad(const app *a) { return app_player_name(a)[0] && input_prefers_pad(a->ui.input); }

static bool take_name(form *f, const ui *u, int entry, char out[NAME_BYTES]) {
    text_copy(out, NAME_BYTES, f->entries[entry].field.words);
    if (!text_is_name(out)) form_refuse(f, u, entry, MESSAGE_ID("Type a name of 1 to 16 characters."));
    return text_is_name(out);
}

static void name_press(screen *s, app *a, const press *p) {
    form_screen *f = (form_screen *)s;
    form_outcome outcome = form_press(&f->form, &a->ui, p);
    if (outcome == FORM_CANCELLED) app_show(a, title_screen(a));
    if (outcome == FORM_SUBMITTED && take_name(&f->form, &a->ui, 0, f->to.name)) app_connect(a, &f->to);
}

screen *name_screen(const app *a, const destination *to) {
    static const screen_kind kind = {"name", name_press, .draw = draw_form};
    const char *title = to->errand == ERRAND_FOUND ? MESSAGE_ID("New game") : MESSAGE_ID("Continue");
    form_screen *f = create(&kind, &(form){.title = to->errand == ERRAND_DEWDROPS ? MESSAGE_ID("Dewdrops") : title,
                                           .button = MESSAGE_ID("Begin"),
                                           .help = MESSAGE_ID("This is what friends will see you as."),
                                           .entries = {name_entry(a)},
                                           .count = 1,
                                           .cursor = is_named_on_a_pad(a)});
    f->to = *to;
    return &f->base;
}

static void join(form *f, app *a, destination to) {
    error err;
    if (!invite_parse(f->entries[JOIN_INVITE].field.words, &to.invite, &err))
        form_refuse(f, &a->ui, JOIN_INVITE, err.message);
    else if (take_name(f, &a->ui, JOIN_NAME, to.name))
        app_connect(a, &to);
}

static void join_press(screen *s, app *a, const press *p) {
    form *f = &((form_screen *)s)->form;
    form_outcome outcome = form_press(f, &a->ui, p);
    if (outcome == FORM_CANCELLED) app_show(a, join_screen(a));
    if (outcome == FORM_SUBMITTED) join(f, a, ((form_screen *)s)->to);
}

screen *invite_screen(const app *a, const invite *offered, const char *party) {
    static const screen_kind kind = {"invite", join_press, .draw = draw_form};
    char line[INVITE_TEXT_BYTES] = "";
    if (offered) invite_format(offered, line);
    form blank = {.title = MESSAGE_ID("Join"),
                  .button = MESSAGE_ID("Connect"),
                  .help = offered ? MESSAGE_ID("This is what friends will see you as.")
                                  : MESSAGE_ID("Paste a friend's invite with Ctrl+V, or type a server's address."),
                  .entries = {[JOIN_INVITE] = {MESSAGE_ID("Invite"), text_field_offering(line, FIELD_MAX_CHARS)},
                              [JOIN_NAME] = name_entry(a)},
                  .count = 2,
                  .cursor = offered ? JOIN_NAME + is_named_on_a_pad(a) : JOIN_INVITE};
    form_screen *f = create(&kind, &blank);
    TEXT_COPY(f->to.party, party ? party : "");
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
