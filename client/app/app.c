// app.c: changes of screen, and the screen that each stage of a connection calls for.
#include "client/app/app.h"

#include "client/app/hosting.h"
#include "client/app/screens.h"

enum { LOGO_Y = 34 };

static void destroy_screen(screen *s) {
    if (s && s->kind->release) s->kind->release(s);
    free(s);
}

void app_show(app *a, screen *next) {
    destroy_screen(a->next_screen);
    a->next_screen = next;
}

void app_leave(app *a, screen *next) {
    a->is_leaving = true;
    app_show(a, next);
}

void app_fail(app *a, const trouble *t) { app_leave(a, trouble_screen(a, t)); }

void app_restart(app *a, const destination *to) {
    a->is_leaving = a->restarts = true;
    a->restart_to = *to;
}

void app_connect(app *a, const destination *to) {
    preferences latest = a->profile.preferences;
    TEXT_COPY(latest.name, to->name);
    if (!to->is_local) invite_format(&to->invite, latest.invite);
    error err;
    if (!profile_remember(&a->profile, &latest, &err))
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "Your settings could not be saved."), err.message);
    a->connection = connection_open(to, &a->profile, a->maps, a->adventure_folder);
}

client *app_client(const app *a) { return a->connection ? connection_client(a->connection) : NULL; }

static route route_wanted(const app *a) {
    client_phase phase = app_client(a) ? client_state_of(app_client(a))->phase : CLIENT_CONNECTING;
    if (phase == CLIENT_LOBBY) return ROUTE_LOBBY;
    bool stays_in_game = a->route == ROUTE_GAME && phase != CLIENT_KNOCKING;
    return phase == CLIENT_PLAYING || stays_in_game ? ROUTE_GAME : ROUTE_WAITING;
}

static void follow_connection(app *a) {
    if (a->route == route_wanted(a)) return;
    a->route = route_wanted(a);
    if (a->route == ROUTE_WAITING) app_show(a, waiting_screen());
    if (a->route == ROUTE_LOBBY) app_show(a, lobby_screen(a));
    if (a->route == ROUTE_GAME) app_show(a, game_screen(a));
}

static bool disconnect(app *a) {
    hosting_finish(a);
    error err;
    bool ok = connection_close(a->connection, &err);
    if (!ok)
        app_show(a, trouble_screen(a, &(trouble){text_of(MESSAGE_ID("The latest progress may not be saved.")), err}));
    a->connection = NULL;
    a->route = ROUTE_NONE;
    a->is_leaving = false;
    return ok;
}

void app_settle(app *a) {
    if (a->is_leaving && disconnect(a) && a->restarts) app_connect(a, &a->restart_to);
    a->restarts = false;
    if (a->connection) follow_connection(a);
    if (a->next_screen) {
        destroy_screen(a->screen);
        a->screen = a->next_screen;
        a->next_screen = NULL;
        input_stop_repeat(a->ui.input);
        ui_trace(&a->ui, "screen: %s", a->screen->kind->name);
    }
    input_set_typing(a->ui.input, a->screen->types);
}

void app_press(app *a, const press *p) {
    a->screen->kind->press(a->screen, a, p);
    app_settle(a);
}

static void report_missing_files(app *a) {
    error err;
    if (pictures_take_error(a->ui.skin, &err) || pictures_take_error(a->ui.art, &err) ||
        audio_take_error(a->ui.audio, &err))
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "A picture or a sound could not be loaded."), err.message);
}

void app_update(app *a) {
    trouble t;
    int buttons = a->screen->walks ? input_buttons(a->ui.input, a->ui.now_ms) : 0;
    if (a->connection && !connection_update(a->connection, a->ui.now_ms, buttons, &t)) app_fail(a, &t);
    app_settle(a);
    hosting_update(a);
    if (a->screen->kind->update) a->screen->kind->update(a->screen, a);
    app_settle(a);
    if (!a->screen->kind->is_in_game) audio_follow_title_music(a->ui.audio);
    report_missing_files(a);
}

void app_draw(const app *a) {
    bool is_framed = !a->screen->kind->is_in_game;
    if (is_framed) {
        skin_picture(&a->ui, "title.png", SCREEN_WIDTH / 2, 0);
        skin_picture(&a->ui, "logo.png", SCREEN_WIDTH / 2, LOGO_Y);
    }
    a->screen->kind->draw(a->screen, a);
    if (is_framed) notices_draw(&a->notices, &a->ui, SCREEN_MARGIN);
    hosting_draw(a);
}

bool app_finish(app *a) {
    bool ended_well = !a->screen->kind->is_trouble;
    disconnect(a);
    ended_well &= !a->next_screen;
    destroy_screen(a->next_screen);
    destroy_screen(a->screen);
    return ended_well;
}
