// launch.c: puts the game together, runs its frames, and takes it apart.
#include "client/app/launch.h"

#include "client/app/display.h"
#include "client/app/hosting.h"
#include "client/app/language.h"
#include "client/app/screens.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

static bool find_assets(app *a, error *err) {
    if (!system_asset_path(a->interface_folder, "ui", err)) return false;
    if (!a->asked->adventure) return system_asset_path(a->adventure_folder, "adventure", err);
    TEXT_COPY(a->adventure_folder, a->asked->adventure);
    return file_exists(a->adventure_folder) || error_set(err, "there is no adventure at %s", a->adventure_folder);
}

static display *open_display(const app *a, error *err) {
    char icon_path[PATH_BYTES];
    return path_join(icon_path, a->interface_folder, "icon.png", err) ? display_create(icon_path, err) : NULL;
}

static bool create_ui(app *a, SDL_Renderer *renderer, error *err) {
    ui *u = &a->ui;
    *u = (ui){.renderer = renderer,
              .skin = pictures_create(renderer, folder_resolver(a->interface_folder)),
              .art = pictures_create(renderer, folder_resolver(a->adventure_folder)),
              .translator = translator_create(),
              .input = input_create(bindings_default()),
              .now_ms = clock_now_ms(),
              .verbose = a->asked->verbose};
    u->sprites = sprites_create(u->art);
    char fonts[PATH_BYTES];
    if (!system_asset_path(fonts, "fonts", err)) return false;
    for (font_size size = 0; size < FONT_SIZES; size++) {
        u->fonts[size] = font_create(renderer, fonts, size, err);
        if (!u->fonts[size]) return false;
    }
    return true;
}

static void destroy_ui(ui *u) {
    for (font_size size = 0; size < FONT_SIZES; size++) font_destroy(u->fonts[size]);
    audio_destroy(u->audio);
    input_destroy(u->input);
    translator_destroy(u->translator);
    sprites_destroy(u->sprites);
    pictures_destroy(u->art);
    pictures_destroy(u->skin);
}

static void load_language(app *a) {
    const char *language = language_find(a->asked->language ? a->asked->language : a->profile.preferences.language);
    if (!language) language = language_of_system();
    const char *folders[] = {a->interface_folder, a->adventure_folder};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        error err;
        if (!language_load(a->ui.translator, folders[i], language, &err))
            notices_warn(&a->notices, &a->ui, tr(&a->ui, "A translation could not be loaded."), err.message);
    }
}

static void start_audio(app *a) {
    error err;
    a->ui.audio = audio_create(folder_resolver(a->interface_folder), folder_resolver(a->adventure_folder), &err);
    if (!a->ui.audio)
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "No audio device: the game will be silent."), err.message);
}

static void report_settings(app *a) {
    const line_faults *faults = &a->profile.faults;
    for (const line_fault *fault = faults->all; fault < faults->all + faults->count; fault++) {
        text said = text_of(MESSAGE_ID("Line {1} of settings.ini was ignored: {2}."));
        text_add_number(&said, fault->line);
        text_add_message(&said, fault->why);
        notices_add(&a->notices, &a->ui, ui_format(&a->ui, &said).words, COLOUR_WARNING);
        ui_print("%s:%d: %s", a->profile.settings_path, fault->line, tr(&a->ui, fault->why));
    }
}

static void begin(app *a) {
    const launch *asked = a->asked;
    if (asked->has_invite && asked->name) {
        destination to = {.invite = asked->invite, .found_open = asked->party != NULL};
        TEXT_COPY(to.name, asked->name);
        TEXT_COPY(to.party, asked->party ? asked->party : "");
        app_connect(a, &to);
    } else {
        app_show(a, asked->has_invite ? join_screen(a, &asked->invite) : title_screen(a));
    }
    app_settle(a);
}

static void take_input(app *a, display *d) {
    press p;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) hosting_close_window(a);
        if (!display_handle(d, &event) && input_handle(a->ui.input, &event, a->ui.now_ms, &p)) app_press(a, &p);
    }
    if (input_repeat(a->ui.input, a->ui.now_ms, &p)) app_press(a, &p);
}

static bool play(app *a, display *d) {
    a->maps = content_create(folder_resolver(a->adventure_folder));
    load_language(a);
    start_audio(a);
    report_settings(a);
    begin(a);
    while (!a->quits) {
        a->ui.now_ms = clock_now_ms();
        take_input(a, d);
        app_update(a);
        display_begin(d);
        app_draw(a);
        display_present(d);
    }
    bool ended_well = app_finish(a);
    content_destroy(a->maps);
    return ended_well;
}

bool game_run(const launch *asked, error *err) {
    app *a = memory_alloc(1, sizeof *a);
    a->asked = asked;
    display *d = find_assets(a, err) && profile_open(&a->profile, asked->profile, err) ? open_display(a, err) : NULL;
    bool ok = d && create_ui(a, display_renderer(d), err) && play(a, d);
    destroy_ui(&a->ui);
    display_destroy(d);
    free(a);
    return ok;
}
