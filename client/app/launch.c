// launch.c: puts the game together, runs its frames, and takes it apart.
#include "client/app/launch.h"

#include "client/app/applied_options.h"
#include "client/app/display.h"
#include "client/app/hosting.h"
#include "client/app/outfit.h"
#include "client/app/screens.h"
#include "client/app/transfer.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

static bool open_files(app *a, error *err) {
    return system_asset_path(a->interface_folder, "ui", err) && profile_open(&a->profile, a->asked->profile, err) &&
           adventures_find(&a->profile, a->asked->adventure, &a->adventures, err);
}

static display *open_display(const app *a, error *err) {
    char icon_path[PATH_BYTES];
    return path_join(icon_path, a->interface_folder, "icon.png", err) ? display_create(icon_path, err) : NULL;
}

static bool create_ui(app *a, SDL_Renderer *renderer, error *err) {
    ui *u = &a->ui;
    *u = (ui){.renderer = renderer,
              .skin = pictures_create(renderer, folder_resolver(a->interface_folder)),
              .input = input_create(bindings_default()),
              .now_ms = clock_now_ms(),
              .verbose = a->asked->verbose};
    for (font_size size = 0; size < FONT_SIZES; size++) {
        u->fonts[size] = font_create(renderer, size, err);
        if (!u->fonts[size]) return false;
    }
    return true;
}

static void destroy_ui(ui *u) {
    for (font_size size = 0; size < FONT_SIZES; size++) font_destroy(u->fonts[size]);
    input_destroy(u->input);
    pictures_destroy(u->skin);
}

static void report_settings(app *a) {
    const line_faults *faults = &a->profile.faults;
    for (const line_fault *fault = faults->all; fault < END_OF(faults->all, faults->count); fault++) {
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
        app_show(a, asked->has_invite ? invite_screen(a, &asked->invite, asked->party) : title_screen(a));
    }
    app_settle(a);
}

static void take_dropped_file(app *a, char *path) {
    transfer_offer_file(a, path);
    SDL_free(path);
    app_settle(a);
}

static void take_input(app *a, display *d) {
    press p;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) hosting_close_window(a);
        if (event.type == SDL_DROPFILE) take_dropped_file(a, event.drop.file);
        if (!display_handle(d, &event) && input_handle(a->ui.input, &event, a->ui.now_ms, &p)) app_press(a, &p);
    }
    if (input_repeat(a->ui.input, a->ui.now_ms, &p)) app_press(a, &p);
}

static bool play(app *a, display *d) {
    outfit_put_on(a, adventures_last_played(&a->adventures));
    report_settings(a);
    begin(a);
    while (!a->quits) {
        uint64_t began_us = clock_now_us();
        a->ui.now_ms = began_us / 1000;
        apply_options(a, d);
        take_input(a, d);
        app_update(a);
        display_begin(d);
        app_draw(a);
        display_present(d);
        if (a->asked->times_frames) ui_print("frame: %d us", (int)(clock_now_us() - began_us));
        display_wait_for_next_frame(d);
    }
    bool ended_well = app_finish(a);
    outfit_take_off(a);
    return ended_well;
}

bool game_run(const launch *asked, error *err) {
    app *a = memory_alloc(1, sizeof *a);
    a->asked = asked;
    display *d = open_files(a, err) ? open_display(a, err) : NULL;
    bool ok = d && create_ui(a, display_renderer(d), err) && play(a, d);
    destroy_ui(&a->ui);
    display_destroy(d);
    free(a);
    return ok;
}
