// invite_window.c: its choices and its advice, for each thing that the router can have said.
#include "client/app/invite_window.h"

#include <stdio.h>

#include "client/ui/hint.h"
#include "client/ui/menu.h"

enum { WIDTH = 500, LEFT = (SCREEN_WIDTH - WIDTH) / 2, TOP = 84, PADDING = 16, GAP = 3, MAX_CHOICES = 4 };

typedef struct {
    invite_choice all[MAX_CHOICES];
    int count, cursor;
} offer;

static bool has_failed(const sharing *s) { return s->router > ROUTER_FORWARDS; }

static offer offer_of(const invite_window *w, const sharing *s) {
    offer o = {0};
    if (w->confirms) {
        o = (offer){{INVITE_DECLINE_UPNP, INVITE_ASK_ROUTER}, 2};
    } else {
        if (s->nearby.host[0]) o.all[o.count++] = INVITE_COPY_NEARBY;
        if (sharing_afar(s)) o.all[o.count++] = INVITE_COPY_AFAR;
        if (s->nearby.host[0] && s->router != ROUTER_FORWARDS) o.all[o.count++] = INVITE_OFFER_UPNP;
        o.all[o.count++] = INVITE_CLOSE;
    }
    for (int i = 0; i < o.count; i++)
        if (o.all[i] == w->pointed) o.cursor = i;
    return o;
}

static menu_item item_of(invite_choice choice, const ui *u, const sharing *s) {
    static const char *const labels[] = {[INVITE_COPY_NEARBY] = MESSAGE_ID("Copy the LAN invite"),
                                         [INVITE_COPY_AFAR] = MESSAGE_ID("Copy the internet invite"),
                                         [INVITE_OFFER_UPNP] = MESSAGE_ID("Open the port with UPnP"),
                                         [INVITE_DECLINE_UPNP] = MESSAGE_ID("No, leave my router alone"),
                                         [INVITE_ASK_ROUTER] = MESSAGE_ID("Yes, ask my router"),
                                         [INVITE_CLOSE] = MESSAGE_ID("Back")};
    menu_item item = {tr(u, labels[choice]), .disabled = choice == INVITE_OFFER_UPNP && s->router == ROUTER_ASKED};
    char place[INVITE_TEXT_BYTES] = "";
    if (choice == INVITE_COPY_NEARBY) invite_format(&s->nearby, place);
    if (choice == INVITE_COPY_AFAR) invite_format(sharing_afar(s), place);
    TEXT_COPY(item.detail, place);
    return item;
}

// In these sentences {1} is the port to forward, and {2} the address to forward it to.
static const char *advice_id(const invite_window *w, const sharing *s) {
    static const char *const by_state[ROUTER_STATES] = {
        [ROUTER_UNASKED] = MESSAGE_ID("The LAN invite works on your own network. For friends elsewhere, let UPnP "
                                      "open the port, or forward *UDP port {1}* to *{2}* in your router."),
        [ROUTER_ASKED] = MESSAGE_ID("Asking your router..."),
        [ROUTER_FORWARDS] = MESSAGE_ID("Your router has opened the port. Send the internet invite to friends "
                                       "elsewhere, and the LAN invite to those on your own network."),
        [ROUTER_BEHIND_ANOTHER] = MESSAGE_ID("Your router has opened the port, but is behind another one. In that "
                                             "one, forward *UDP port {1}* to *{2}*."),
        [ROUTER_CARRIER_NAT] = MESSAGE_ID("Your provider shares one address between its customers, so no port can be "
                                          "opened. Use a VPN or a rented server, or let a friend host."),
        [ROUTER_OFFLINE] = MESSAGE_ID("Your router is not connected to the internet."),
        [ROUTER_REFUSES] = MESSAGE_ID("Your router refused. In its settings, allow UPnP, or forward *UDP port {1}* "
                                      "to *{2}*."),
        [ROUTER_ABSENT] = MESSAGE_ID("No router answered. In your router's settings, turn UPnP on, or forward "
                                     "*UDP port {1}* to *{2}*."),
    };
    if (w->confirms)
        return MESSAGE_ID("Ask your router to pass *UDP port {1}* on to this computer? Anyone on the internet could "
                          "then reach your server, though newcomers still need your invite. The port closes when "
                          "you return to the title.");
    if (s->router != ROUTER_UNASKED || !s->chosen.host[0]) return by_state[s->router];
    return s->nearby.host[0] ? MESSAGE_ID("The internet invite names the address that you set. It works once your "
                                          "router forwards *UDP port {1}* to *{2}*.")
                             : MESSAGE_ID("The internet invite names the address that you set.");
}

static phrase advice(const invite_window *w, const ui *u, const sharing *s) {
    const invite *to = s->router == ROUTER_BEHIND_ANOTHER && !w->confirms ? &s->forwarded : &s->nearby;
    char port[sizeof "65535"]; // As a literal, which no language groups into thousands.
    snprintf(port, sizeof port, "%u", to->port);
    text words = text_of(advice_id(w, s));
    text_add_literal(&words, port);
    text_add_literal(&words, to->host);
    return ui_format(u, &words);
}

static const char *small_print(const invite_window *w, const ui *u, const sharing *s) {
    bool forwards_by_hand = s->router == ROUTER_UNASKED || s->router == ROUTER_BEHIND_ANOTHER ||
                            s->router == ROUTER_REFUSES || s->router == ROUTER_ABSENT;
    if (w->confirms || sharing_afar(s) || !forwards_by_hand) return "";
    return tr(u, "If you forward it yourself, replace the address in the LAN invite with your public one.");
}

static void point_at(invite_window *w, const ui *u, const sharing *s, invite_choice choice) {
    w->pointed = choice;
    offer o = offer_of(w, s);
    w->pointed = o.all[o.cursor];
    menu_item item = item_of(w->pointed, u, s);
    ui_trace(u, "choice: %s%s%s", item.label, item.detail[0] ? " | " : "", item.detail);
}

static void show(invite_window *w, const ui *u, const sharing *s, invite_choice pointed) {
    w->router = s->router;
    ui_trace(u, "invites: %s", advice(w, u, s).words);
    point_at(w, u, s, pointed);
}

void invite_window_open(invite_window *w, const ui *u, const sharing *s) {
    *w = (invite_window){.open = true};
    input_stop_repeat(u->input);
    show(w, u, s, INVITE_COPY_AFAR);
}

void invite_window_follow(invite_window *w, const ui *u, const sharing *s) {
    if (w->router == s->router) return;
    if (s->router != ROUTER_ASKED) audio_play(u->audio, has_failed(s) ? SOUND_REFUSE : SOUND_SAVED);
    if (w->copied == INVITE_COPY_AFAR) w->copied = INVITE_NOTHING;
    show(w, u, s, s->router == ROUTER_FORWARDS ? INVITE_COPY_AFAR : w->pointed);
}

invite_choice invite_window_press(invite_window *w, const ui *u, const sharing *s, const press *p) {
    offer o = offer_of(w, s);
    if (menu_move(u, &o.cursor, o.count, p)) point_at(w, u, s, o.all[o.cursor]);
    invite_choice chosen = INVITE_NOTHING;
    if (menu_backs_out(u, p)) {
        chosen = w->confirms ? INVITE_DECLINE_UPNP : INVITE_CLOSE;
    } else if (press_is(p, ACTION_CONFIRM)) {
        if (!item_of(o.all[o.cursor], u, s).disabled) chosen = o.all[o.cursor];
        audio_play(u->audio, chosen ? SOUND_CONFIRM : SOUND_REFUSE);
    }
    if (chosen == INVITE_CLOSE) w->open = false;
    if (chosen == INVITE_ASK_ROUTER) *w = (invite_window){.open = true, .pointed = INVITE_OFFER_UPNP};
    if (chosen == INVITE_OFFER_UPNP || chosen == INVITE_DECLINE_UPNP) {
        w->confirms = chosen == INVITE_OFFER_UPNP;
        show(w, u, s, w->confirms ? INVITE_DECLINE_UPNP : INVITE_OFFER_UPNP);
    }
    return chosen;
}

// Returns the y below it. It keeps room for the usual advice, so that the choices stay put as that changes.
static int draw_advice(const invite_window *w, const ui *u, const sharing *s) {
    style body = {has_failed(s) && !w->confirms ? COLOUR_WARNING : COLOUR_CREAM, .max_width = WIDTH - 2 * PADDING};
    style small = {COLOUR_LABEL, FONT_SMALL, .max_width = body.max_width};
    phrase words = advice(w, u, s);
    int height = ui_paragraph_size(u, words.words, body).y + ui_paragraph_size(u, small_print(w, u, s), small).y;
    SDL_Rect area = {LEFT, TOP, WIDTH, 18 + SDL_max(height, 4 * LINE_HEIGHT)};
    skin_window(u, area);
    skin_tab(u, area, tr(u, "Invite friends"));
    int y = ui_paragraph(u, words.words, LEFT + PADDING, TOP + 9, body);
    ui_paragraph(u, small_print(w, u, s), LEFT + PADDING, y, small);
    return area.y + area.h + GAP;
}

void invite_window_draw(const invite_window *w, const ui *u, const sharing *s) {
    offer o = offer_of(w, s);
    menu_item items[MAX_CHOICES];
    for (int i = 0; i < o.count; i++) items[i] = item_of(o.all[i], u, s);
    menu list = {items, o.count, o.cursor};
    skin_veil(u, 90);
    SDL_Rect area = {LEFT, draw_advice(w, u, s), WIDTH, menu_size(u, &list).y};
    menu_draw(u, &list, area);
    if (w->copied && !w->confirms)
        skin_strip(u,
                   w->copied == INVITE_COPY_AFAR ? tr(u, "Internet invite copied. Paste it to a friend.")
                                                 : tr(u, "LAN invite copied. Paste it to a friend."),
                   SCREEN_WIDTH / 2, area.y + area.h + GAP, (style){COLOUR_KEYWORD, .align = ALIGN_CENTRE});
}
