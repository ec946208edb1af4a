// applied_options.c: hands each option to the module that it concerns.
#include "client/app/applied_options.h"

#include "client/app/language.h"

static void keep(app *a, const preferences *wanted) {
    error err;
    if (!profile_remember(&a->profile, wanted, &err))
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "Your settings could not be saved."), err.message);
}

static void apply_to_ui(ui *u, const player_options *o) {
    audio_set_volumes(u->audio, option_get(o, OPTION_MUSIC), option_get(o, OPTION_SOUNDS));
    input_set_bindings(u->input, option_controls(o));
    u->text_speed = option_get(o, OPTION_TEXT_SPEED);
    u->reduced_flashing = option_get(o, OPTION_REDUCED_FLASHING);
    u->auto_accept = option_get(o, OPTION_AUTO_ACCEPT);
}

void keep_options(app *a, const player_options *wanted) {
    preferences latest = a->profile.preferences;
    latest.options = *wanted;
    keep(a, &latest);
    apply_to_ui(&a->ui, wanted);
}

void apply_options(app *a, display *d) {
    player_options o = a->profile.preferences.options;
    if (display_take_fullscreen_key(d)) {
        option_set(&o, OPTION_FULLSCREEN, !option_get(&o, OPTION_FULLSCREEN));
        keep_options(a, &o);
    }
    apply_to_ui(&a->ui, &o);
    display_arrange(d, option_get(&o, OPTION_FULLSCREEN), option_get(&o, OPTION_SCALE));
}

void apply_language(app *a) {
    ui *u = &a->ui;
    if (!u->language)
        u->language = language_find(a->asked->language ? a->asked->language : a->profile.preferences.language);
    if (!u->language) u->language = language_of_system();
    translator_destroy(u->translator);
    u->translator = translator_create();
    error err;
    bool ok = language_load(u->translator, a->interface_folder, u->language, &err);
    ok &= a->fetched ? language_load_fetched(u->translator, a->fetched, u->language, &err)
                     : language_load(u->translator, a->adventure_folder, u->language, &err);
    if (!ok) notices_warn(&a->notices, u, tr(u, "A translation could not be loaded."), err.message);
}

void keep_next_language(app *a) {
    a->ui.language = language_after(a->ui.language);
    apply_language(a);
    preferences latest = a->profile.preferences;
    TEXT_COPY(latest.language, a->ui.language);
    keep(a, &latest);
}
