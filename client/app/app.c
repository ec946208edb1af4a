// app.c: changes of screen, and the screen that each stage of a connection calls for.
#include "client/app/app.h"

#include "client/app/hosting.h"
#include "client/app/outfit.h"
#include "client/app/recent.h"
#include "client/app/screens.h"
#include "client/dewdrops/screens.h"

enum { LOGO_Y = 34 };

static void destroy_screen(screen *s) {
    if (s && s->kind->release) s->kind->release(s);
    free(s);
}

static screen *front(const app *a) { return a->table ? a->table : a->screen; }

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

void app_change_adventure(app *a, const adventure_entry *to) {
    if (to == a->adventure) return;
    a->is_leaving = true;
    a->next_adventure = to;
}

static void remember(app *a, const destination *to) {
    preferences latest = a->profile.preferences;
    if (to->name[0]) TEXT_COPY(latest.name, to->name);
    if (!to->is_local && !a->connection) invite_format(&to->invite, latest.invite);
    error err;
    if (!profile_remember(&a->profile, &latest, &err))
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "Your settings could not be saved."), err.message);
}

void app_connect(app *a, const destination *to) {
    remember(a, to);
    if (!a->connection) {
        a->connection = connection_open(to, &a->profile, a->maps, a->adventure, &a->adventures);
    } else if (connection_redirect(a->connection, to)) {
        hosting_finish(a);
        a->route = ROUTE_NONE;
    } else {
        app_restart(a, to);
    }
}

void app_enter(app *a, const destination *to) {
    if (to->name[0])
        app_connect(a, to);
    else
        app_show(a, name_screen(a, to));
}

client *app_client(const app *a) { return a->connection ? connection_client(a->connection) : NULL; }
bool app_is_visiting(const app *a) { return a->connection && !connection_destination(a->connection)->is_local; }

const char *app_player_name(const app *a) {
    if (app_is_visiting(a)) return connection_destination(a->connection)->name;
    return a->asked->name ? a->asked->name : a->profile.preferences.name;
}

destination app_destination(const app *a, errand_kind errand, const char *party) {
    destination to = {.is_local = !app_is_visiting(a), .errand = errand};
    if (!to.is_local) to.invite = connection_destination(a->connection)->invite;
    to.invite.has_code = false;
    TEXT_COPY(to.name, app_player_name(a));
    TEXT_COPY(to.party, party);
    return to;
}

static route route_wanted(const app *a) {
    client_phase phase = app_client(a) ? client_state_of(app_client(a))->phase : CLIENT_CONNECTING;
    if (phase == CLIENT_FETCHING || (app_client(a) && connection_progress(a->connection).is_busy))
        return ROUTE_DOWNLOAD;
    if (phase == CLIENT_LOBBY) return ROUTE_LOBBY;
    bool stays_in_game = a->route == ROUTE_GAME && phase != CLIENT_KNOCKING;
    return phase == CLIENT_PLAYING || stays_in_game ? ROUTE_GAME : ROUTE_WAITING;
}

static void note_arrival(app *a) {
    error err;
    if (!app_is_visiting(a) && a->route == ROUTE_GAME)
        adventure_note_party(a->adventure, client_state_of(app_client(a))->joined.party);
    if (app_is_visiting(a) && !recent_note(&a->profile, &connection_destination(a->connection)->invite, &err))
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "Your settings could not be saved."), err.message);
}

static screen *screen_in_lobby(app *a) {
    trouble report;
    bool succeeded = false;
    if (connection_take_report(a->connection, &report, &succeeded)) return report_screen(a, &report, succeeded);
    if (connection_destination(a->connection)->errand == ERRAND_DEWDROPS) return tables_screen(a);
    return app_is_visiting(a) ? lobby_screen(a) : title_menu_screen(a, NULL);
}

static void follow_connection(app *a) {
    if (a->route == route_wanted(a)) return;
    a->route = route_wanted(a);
    if (a->route == ROUTE_LOBBY || a->route == ROUTE_GAME) note_arrival(a);
    if (a->route == ROUTE_DOWNLOAD) app_show(a, download_screen(a));
    if (a->route == ROUTE_WAITING) app_show(a, waiting_screen());
    if (a->route == ROUTE_LOBBY) app_show(a, screen_in_lobby(a));
    if (a->route == ROUTE_GAME) app_show(a, game_screen(a));
}

// A server that offers no download may be playing another of the installed adventures, which is no reason to give up.
static void take_failure(app *a, const trouble *t) {
    const destination *to = connection_destination(a->connection);
    welcome_message welcome = app_client(a) ? client_state_of(app_client(a))->welcome : (welcome_message){0};
    const adventure_entry *theirs =
        welcome.manifest.size ? NULL : adventures_with_id(&a->adventures, welcome.adventure);
    if (destination_is_title(to) && a->route != ROUTE_GAME) {
        app_leave(a, title_menu_screen(a, t));
    } else if (theirs && strcmp(theirs->id, a->adventure->id) != 0 && a->route != ROUTE_GAME && !to->is_local) {
        app_change_adventure(a, theirs);
        app_restart(a, to);
    } else {
        app_fail(a, t);
    }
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

static void follow_table(app *a) {
    bool is_at_table = app_client(a) && table_view_of(client_table(app_client(a)));
    if (is_at_table == (a->table != NULL)) return;
    destroy_screen(a->table);
    a->table = is_at_table ? table_screen(a) : NULL;
    input_stop_repeat(a->ui.input);
    ui_trace(&a->ui, "screen: %s", front(a)->kind->name);
}

// The screens of a visit point into its maps and pictures, so they go first.
static void change_outfit(app *a) {
    if (a->fetched) {
        destroy_screen(a->table);
        destroy_screen(a->screen);
        a->table = NULL;
        a->screen = waiting_screen();
    }
    outfit_put_on(a, a->next_adventure);
}

void app_settle(app *a) {
    if (a->is_leaving && a->fetched && !a->next_adventure) a->next_adventure = a->adventure;
    bool goes_on = a->is_leaving && disconnect(a);
    if (a->next_adventure) change_outfit(a);
    if (goes_on && a->restarts) app_connect(a, &a->restart_to);
    a->next_adventure = NULL;
    a->restarts = false;
    if (a->connection) follow_connection(a);
    if (a->next_screen) {
        destroy_screen(a->screen);
        a->screen = a->next_screen;
        a->next_screen = NULL;
        input_stop_repeat(a->ui.input);
        ui_trace(&a->ui, "screen: %s", a->screen->kind->name);
    }
    follow_table(a);
    input_set_typing(a->ui.input, front(a)->types && !a->invites.open);
}

void app_press(app *a, const press *p) {
    if (a->invites.open)
        hosting_press(a, p);
    else if (front(a)->kind->press)
        front(a)->kind->press(front(a), a, p);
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
    if (front(a)->kind->steer) front(a)->kind->steer(front(a), a);
    int buttons = front(a)->walks && !a->invites.open ? input_buttons(a->ui.input, a->ui.now_ms) : 0;
    if (a->connection && !connection_update(a->connection, a->ui.now_ms, buttons, &t)) take_failure(a, &t);
    const fetcher *fetched = a->connection ? connection_take_fetched(a->connection) : NULL;
    if (fetched) outfit_put_on_fetched(a, fetched);
    app_settle(a);
    hosting_update(a);
    if (front(a)->kind->update) front(a)->kind->update(front(a), a);
    app_settle(a);
    if (!front(a)->kind->is_in_game) audio_follow_title_music(a->ui.audio);
    report_missing_files(a);
}

void app_draw(const app *a) {
    bool is_framed = !front(a)->kind->is_in_game;
    if (is_framed) {
        skin_picture(&a->ui, "title.png", SCREEN_WIDTH / 2, 0);
        skin_picture(&a->ui, "logo.png", SCREEN_WIDTH / 2, LOGO_Y);
    }
    if (front(a)->kind->draw) front(a)->kind->draw(front(a), a);
    if (is_framed) notices_draw(&a->notices, &a->ui, SCREEN_MARGIN);
    hosting_draw(a);
}

bool app_finish(app *a) {
    bool ended_well = !a->screen->kind->is_trouble;
    disconnect(a);
    ended_well &= !a->next_screen;
    destroy_screen(a->next_screen);
    destroy_screen(a->table);
    destroy_screen(a->screen);
    return ended_well;
}
