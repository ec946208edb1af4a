// join_screen.c: the servers to join: the clipboard's invite, those visited lately, and those on the LAN.
#include <stdio.h>

#include "client/app/lan_search.h"
#include "client/app/question.h"
#include "client/app/recent.h"
#include "client/app/screens.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { CLIPBOARD_INTERVAL_MS = 1000 };

typedef struct {
    question list;
    recent_list recent;
    lan_search *search; // May be NULL.
    invite copied;      // Only if it has a token: almost any word is a possible host name.
    uint64_t next_look_ms;
    int found;      // On the LAN, a frame ago.
    bool has_moved; // Until then the pointer stays on the first line, whatever arrives.
} servers;

static void choose_server(app *a, const char *line) {
    invite chosen;
    app_show(a, invite_screen(a, invite_parse(line, &chosen, &(error){0}) ? &chosen : NULL, NULL));
}

static answer *add_server(servers *s, const invite *to, const char *detail) {
    char line[INVITE_TEXT_BYTES];
    char place[INVITE_TEXT_BYTES];
    invite bare = *to;
    bare.has_token = false;
    invite_format(to, line);
    invite_format(&bare, place);
    answer *added = question_add(&s->list, place, choose_server, line);
    TEXT_COPY(added->detail, detail);
    return added;
}

static bool is_signed_by(const invite *to, const lan_server *found) {
    return to->has_token && memcmp(to->server.bytes, found->sign.server.bytes, FINGERPRINT_BYTES) == 0;
}

// A server that was visited under another address keeps its invite: the handshake checks that it is the same one.
static void add_from_lan(servers *s, const ui *u, const lan_server *found) {
    invite to = {0};
    for (const invite *known = s->recent.all; known < END_OF(s->recent.all, s->recent.count); known++)
        if (is_signed_by(known, found)) to = *known;
    char place[ADDRESS_TEXT_BYTES];
    address_format(found->at, place);
    snprintf(to.host, sizeof to.host, "%.*s", (int)strcspn(place, ":"), place); // It is IPv4.
    to.port = found->at.port;
    text about = text_of(found->sign.open || to.has_token ? MESSAGE_ID("LAN, {1}/{2} players")
                                                          : MESSAGE_ID("LAN, {1}/{2}, private"));
    text_add_number(&about, found->sign.players);
    text_add_number(&about, found->sign.max_players);
    answer *added = add_server(s, &to, ui_format(u, &about).words);
    snprintf(added->label, sizeof added->label, "%s, %s", place, tr(u, found->sign.adventure));
}

static void look_at_clipboard(servers *s, uint64_t now_ms) {
    if (now_ms < s->next_look_ms) return;
    s->next_look_ms = now_ms + CLIPBOARD_INTERVAL_MS;
    char *copied = SDL_GetClipboardText();
    if (!invite_parse(copied, &s->copied, &(error){0})) s->copied = (invite){0};
    SDL_free(copied);
}

static void list_servers(servers *s, const ui *u, const lan_servers *nearby) {
    s->list.count = 0;
    if (s->copied.has_token) add_server(s, &s->copied, tr(u, "Invite on the clipboard"));
    for (int i = 0; i < s->recent.count; i++) add_server(s, &s->recent.all[i], tr(u, "Visited lately"));
    question_add(&s->list, tr(u, "Type an invite or an address"), choose_server, "");
    for (int i = 0; i < nearby->count; i++) add_from_lan(s, u, &nearby->all[i]);
    const char *status = nearby->count == 0 ? MESSAGE_ID("Looking for servers on your network...")
                                            : MESSAGE_ID("A private server asks a newcomer for its invite.");
    TEXT_COPY(s->list.small_print, s->search ? tr(u, status) : "");
}

// The list is made afresh each frame, and the pointer follows its server.
static void servers_update(screen *base, app *a) {
    static const lan_servers none;
    servers *s = (servers *)base;
    question *q = &s->list;
    answer pointed = q->count > 0 ? q->answers[q->cursor] : (answer){0};
    s->has_moved |= q->cursor > 0;
    look_at_clipboard(s, a->ui.now_ms);
    const lan_servers *nearby = s->search ? lan_search_update(s->search, a->ui.now_ms) : &none;
    list_servers(s, &a->ui, nearby);
    for (int i = s->found; i < nearby->count; i++)
        ui_trace(&a->ui, "found: %s", q->answers[q->count - nearby->count + i].label);
    s->found = nearby->count;
    q->cursor = min_int(q->cursor, q->count - 1);
    for (int i = 0; s->has_moved && i < q->count; i++)
        if (strcmp(q->answers[i].label, pointed.label) == 0 && strcmp(q->answers[i].detail, pointed.detail) == 0)
            q->cursor = i;
    question_update(base, a);
}

static void servers_release(screen *base) {
    lan_search_destroy(((servers *)base)->search);
    question_release(base);
}

screen *join_screen(const app *a) {
    const ui *u = &a->ui;
    servers *s = memory_alloc(1, sizeof *s);
    question_init(&s->list, "join", tr(u, "Join"), tr(u, "Copy a friend's invite, and it appears here."));
    s->list.kind.update = servers_update;
    s->list.kind.release = servers_release;
    s->recent = recent_load(&a->profile);
    s->search = lan_search_create();
    look_at_clipboard(s, u->now_ms);
    list_servers(s, u, &(lan_servers){0});
    return &s->list.base;
}
