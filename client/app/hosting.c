// hosting.c: the invite on the clipboard, the copies that let any member host, and the warning before a host quits.
#include "client/app/hosting.h"

#include "client/ui/signal.h"

enum { WARNING_MS = 8000, WARNING_WIDTH = 400, WARNING_Y = 140, PADDING = 14 };

static local_server *own_server(const app *a) { return a->connection ? connection_server(a->connection) : NULL; }

static sharing *own_sharing(const app *a) { return local_server_sharing(own_server(a)); }

// With a NULL `place`, it names the address by which this player came.
static bool copy_invite(app *a, const invite *place) {
    invite to_party = client_party_invite(app_client(a));
    if (place) {
        TEXT_COPY(to_party.host, place->host);
        to_party.port = place->port;
    }
    char line[INVITE_TEXT_BYTES];
    invite_format(&to_party, line);
    if (SDL_SetClipboardText(line) == 0) return true;
    notices_warn(&a->notices, &a->ui, tr(&a->ui, "The invite could not be copied."), SDL_GetError());
    return false;
}

void hosting_invite_friends(app *a) {
    if (own_server(a))
        local_server_ask(own_server(a), CHILD_SHARE "\n");
    else if (copy_invite(a, NULL))
        notices_add(&a->notices, &a->ui, tr(&a->ui, "Invite copied. Paste it to a friend."), COLOUR_CREAM);
}

static void copy_loopback_invite(app *a, const invite *place) {
    char where[INVITE_TEXT_BYTES];
    invite_format(place, where);
    phrase news = ui_format_with(&a->ui, MESSAGE_ID("Invite copied, but *{1}* works on this computer only."), where);
    if (copy_invite(a, place)) notices_add(&a->notices, &a->ui, news.words, COLOUR_CREAM);
}

static void follow_sharing(app *a) {
    sharing *s = own_sharing(a);
    if (s->outcome == SHARING_FAILED)
        notices_warn(&a->notices, &a->ui, tr(&a->ui, "The game could not be opened to friends."), s->cause.message);
    if (s->outcome == SHARING_LOOPBACK) copy_loopback_invite(a, &s->nearby);
    if (s->outcome == SHARING_NETWORK) invite_window_open(&a->invites, &a->ui, s);
    s->outcome = SHARING_UNANSWERED;
    if (a->invites.open) invite_window_follow(&a->invites, &a->ui, s);
}

void hosting_press(app *a, const press *p) {
    sharing *s = own_sharing(a);
    invite_choice chosen = invite_window_press(&a->invites, &a->ui, s, p);
    if (chosen == INVITE_ASK_ROUTER) {
        s->router = ROUTER_ASKED; // The server will say so too, but the last failure must not show meanwhile.
        local_server_ask(own_server(a), CHILD_FORWARD "\n");
    }
    if (chosen != INVITE_COPY_NEARBY && chosen != INVITE_COPY_AFAR) return;
    bool is_copied = copy_invite(a, chosen == INVITE_COPY_AFAR ? sharing_afar(s) : &s->nearby);
    a->invites.copied = is_copied ? chosen : INVITE_NOTHING;
    if (is_copied) ui_trace(&a->ui, "invites: copied");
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
    a->warned_of_dropping = a->invites.open = false;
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
    if (a->invites.open) invite_window_draw(&a->invites, u, own_sharing(a));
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
