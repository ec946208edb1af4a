// hosting.c: the invite on the clipboard, the copies that let any member host, and the warning before a host quits.
#include "client/app/hosting.h"

#include "client/ui/signal.h"

enum { WARNING_MS = 8000, WARNING_WIDTH = 400, WARNING_Y = 140, PADDING = 14 };

static local_server *own_server(const app *a) { return a->connection ? connection_server(a->connection) : NULL; }

// In `news`, {1} stands for the invite's address.
static void copy_invite(app *a, const invite *to_party, const char *news) {
    const ui *u = &a->ui;
    char line[INVITE_TEXT_BYTES];
    invite_format(to_party, line);
    if (SDL_SetClipboardText(line) != 0) {
        notices_warn(&a->notices, u, tr(u, "The invite could not be copied."), SDL_GetError());
        return;
    }
    invite place = *to_party;
    place.has_token = false;
    invite_format(&place, line);
    notices_add(&a->notices, u, ui_format_with(u, news, line).words, COLOUR_CREAM);
}

void hosting_invite_friends(app *a) {
    if (own_server(a)) {
        local_server_share(own_server(a));
        return;
    }
    invite to_party = client_party_invite(app_client(a));
    copy_invite(a, &to_party, MESSAGE_ID("Invite copied. Paste it to a friend."));
}

static void follow_sharing(app *a) {
    static const char *const news[] = {
        [SHARED_CHOSEN] = MESSAGE_ID("Invite copied. Friends will reach you at *{1}*."),
        [SHARED_LAN] = MESSAGE_ID("Invite copied. *{1}* is a LAN address: it works for friends on your network."),
        [SHARED_LOOPBACK] = MESSAGE_ID("Invite copied, but *{1}* works on this computer only."),
    };
    sharing answer;
    if (!local_server_take_sharing(own_server(a), &answer)) return;
    if (answer.outcome == NOT_SHARED) {
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "The game could not be opened to friends."), answer.cause.message);
        return;
    }
    invite to_party = client_party_invite(app_client(a));
    TEXT_COPY(to_party.host, answer.place.host);
    to_party.port = answer.place.port;
    copy_invite(a, &to_party, news[answer.outcome]);
}

static void warn_of_lost_copy(app *a, const error *cause) {
    notices_warn(&a->notices, &a->ui, tr(&a->ui, "Your own copy of the save could not be kept."), cause->message);
}

static void keep_copies(app *a) {
    if (!a->keeper)
        a->keeper = copy_keeper_create(a->profile.copies_folder, &connection_destination(a->connection)->invite);
    error err;
    if (!copy_keeper_update(a->keeper, client_state_of(app_client(a)), a->ui.now_ms, &err)) warn_of_lost_copy(a, &err);
}

void hosting_update(app *a) {
    if (!app_client(a)) return;
    if (own_server(a))
        follow_sharing(a);
    else
        keep_copies(a);
}

void hosting_finish(app *a) {
    error err;
    if (!copy_keeper_finish(a->keeper, &err)) warn_of_lost_copy(a, &err);
    a->keeper = NULL;
    a->warned_of_dropping = false;
}

bool hosting_quit_drops_friends(const app *a) { return own_server(a) && local_server_players(own_server(a)) > 1; }

void hosting_close_window(app *a) {
    if (a->warned_of_dropping || !hosting_quit_drops_friends(a)) {
        a->quits = true;
        return;
    }
    a->warned_of_dropping = true;
    a->warned_ms = a->ui.now_ms;
    audio_play(a->ui.audio, SOUND_REFUSE);
    ui_trace(&a->ui, "warning: %s", tr(&a->ui, HOSTING_QUIT_WARNING));
}

int hosting_draw_signal(const app *a, int y) {
    bool shows = app_is_visiting(a) && app_client(a) && client_state_of(app_client(a))->phase == CLIENT_PLAYING;
    return shows ? signal_draw(&a->ui, client_health(app_client(a), a->ui.now_ms), y) : y;
}

void hosting_draw(const app *a) {
    const ui *u = &a->ui;
    if (!a->warned_of_dropping || u->now_ms - a->warned_ms >= WARNING_MS) return;
    const char *warning = tr(u, HOSTING_QUIT_WARNING);
    style how = {COLOUR_WARNING, .align = ALIGN_CENTRE, .max_width = WARNING_WIDTH - 2 * PADDING};
    int height = ui_paragraph_size(u, warning, how).y + LINE_HEIGHT + 2 * PADDING;
    skin_veil(u, 90);
    skin_window(u, (SDL_Rect){(SCREEN_WIDTH - WARNING_WIDTH) / 2, WARNING_Y, WARNING_WIDTH, height});
    int y = ui_paragraph(u, warning, SCREEN_WIDTH / 2, WARNING_Y + PADDING, how);
    ui_write(u, tr(u, "Close the window again to quit."), SCREEN_WIDTH / 2, y,
             (style){.size = FONT_SMALL, .align = ALIGN_CENTRE});
}
