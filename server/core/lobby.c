// lobby.c: resuming a party, asking to join one, and founding one.
#include "server/core/world.h"

#include <sodium.h>

#include "server/party/seating.h"
#include "shared/base/memory.h"

enum { MAX_CAMPAIGNS_FOUNDED = 8 }; // By one key.

void lobby_add(server *s, peer *who) { *APPEND(s->lobby, s->lobby_count) = who; }

static void stop_waiting(server *s, peer *who) {
    campaign *knocked_at = who->knocking ? who->campaign : NULL;
    who->campaign = NULL;
    who->knocking = false;
    if (knocked_at) lobby_show_knock(s, knocked_at);
}

void lobby_remove(server *s, peer *who) {
    int index = 0;
    while (s->lobby[index] != who) index++;
    REMOVE_AT(s->lobby, s->lobby_count, index);
    stop_waiting(s, who);
}

static int online_in(const campaign *c) { return c->party ? c->party->present_count : 0; }

static void list_parties(const server *s, const peer *who, bool mine, lobby_message *list) {
    for (int i = 0; i < s->campaigns.count && list->count < LOBBY_MAX_PARTIES; i++) {
        const campaign *c = campaign_at(s, i);
        if ((roll_find(&c->roll, &who->player.key) >= 0) != mine || (!mine && online_in(c) == 0)) continue;
        lobby_party *entry = &list->parties[list->count++];
        *entry = (lobby_party){.members = c->roll.member_count, .online = online_in(c), .is_mine = mine};
        TEXT_COPY(entry->name, c->roll.name);
    }
}

static void send_lobby(const server *s, peer *who) {
    message m = {.type = MESSAGE_LOBBY};
    list_parties(s, who, true, &m.lobby);
    list_parties(s, who, false, &m.lobby);
    player_send(&who->player, &m);
}

// The sentence may use the party's name as {1} and the limit as {2}.
static void deny(const server *s, peer *who, const char *sentence, const char *party_name, int limit) {
    message m = {.type = MESSAGE_DENIED, .denied = text_of(sentence)};
    text_add_literal(&m.denied, party_name);
    text_add_number(&m.denied, limit);
    player_send(&who->player, &m);
    who->campaign = NULL;
    who->knocking = false;
    send_lobby(s, who);
}

static void deny_unreadable(const server *s, peer *who, const campaign *c) {
    static const char *const why[] = {
        [SAVE_OK] = MESSAGE_ID("The server could not read the campaign of {1}. Its log says why."),
        [SAVE_DAMAGED] =
            MESSAGE_ID("The campaign of {1} is damaged. It has been left untouched; ask the host to restore a copy."),
        [SAVE_TOO_NEW] =
            MESSAGE_ID("The campaign of {1} was saved by a newer Whenfolk. Ask the host to update the server."),
        [SAVE_OTHER_ADVENTURE] =
            MESSAGE_ID("The campaign of {1} belongs to another adventure than the one this server is running."),
    };
    deny(s, who, why[c->verdict], c->committed.name, 0);
}

static bool has_room(const server *s, peer *who, const campaign *c) {
    if (c->roll.member_count < PARTY_MAX_MEMBERS || roll_find(&c->roll, &who->player.key) >= 0) return true;
    deny(s, who, MESSAGE_ID("The party {1} is full: it has {2} members."), c->roll.name, PARTY_MAX_MEMBERS);
    return false;
}

static void enter(server *s, peer *who, campaign *c) {
    who->knocking = false;
    if (!has_room(s, who, c)) return;
    if (!c->party) {
        who->campaign = c;
        campaign_load(s, c);
        return;
    }
    lobby_remove(s, who);
    who->campaign = c;
    int index = roll_add(&c->roll, &who->player.key);
    member *m = &c->roll.members[index];
    c->party->wants_save |= strcmp(m->name, who->player.name) != 0;
    TEXT_COPY(m->name, who->player.name);
    seating_arrive(c->party, &who->player);
    c->copy_is_due = true;
    server_log(s, LOG_INFO, "\"%s\" joined the party \"%s\"", m->name, c->roll.name);
    lobby_show_knock(s, c);
}

static peer *first_waiting(const server *s, const campaign *c, bool knocking) {
    for (int i = 0; i < s->lobby_count; i++)
        if (s->lobby[i]->campaign == c && s->lobby[i]->knocking == knocking) return s->lobby[i];
    return NULL;
}

void lobby_loaded(server *s, campaign *c) {
    for (peer *who = NULL; (who = first_waiting(s, c, false));) {
        if (c->party)
            enter(s, who, c);
        else
            deny_unreadable(s, who, c);
    }
}

void lobby_show_knock(server *s, campaign *c) {
    c->knock_is_due = true;
    for (peer *who = NULL; online_in(c) == 0 && (who = first_waiting(s, c, true));)
        deny(s, who,
             MESSAGE_ID("Nobody in {1} is here to let you in. Try again when they are, or ask for their invite."),
             c->roll.name, 0);
}

void lobby_send_knock_if_due(server *s, campaign *c) {
    if (!c->knock_is_due) return;
    c->knock_is_due = false;
    const peer *first = first_waiting(s, c, true);
    message m = {.type = MESSAGE_KNOCK, .knock.serial = first ? (int32_t)first->id : 0};
    if (first) TEXT_COPY(m.knock.name, first->player.name);
    party_send(c->party, &m);
}

void lobby_admit(server *s, const peer *from, answer_message answer) {
    campaign *c = from->campaign;
    peer *first = first_waiting(s, c, true);
    if (!first || (int32_t)first->id != answer.serial) return;
    if (answer.choice)
        enter(s, first, c);
    else
        deny(s, first, MESSAGE_ID("The party {1} did not let you in."), c->roll.name, 0);
    lobby_show_knock(s, c);
}

static void knock(server *s, peer *who, campaign *c) {
    if (!has_room(s, who, c)) return;
    who->campaign = c;
    who->knocking = true;
    player_send(&who->player, &(message){.type = MESSAGE_KNOCKING});
    lobby_show_knock(s, c);
}

static void found(server *s, peer *who, const join_message *request) {
    int founded = 0;
    for (int i = 0; i < s->campaigns.count; i++) founded += roll_find(&campaign_at(s, i)->roll, &who->player.key) == 0;
    if (founded >= MAX_CAMPAIGNS_FOUNDED)
        deny(s, who, MESSAGE_ID("You cannot found {1}: you already have {2} campaigns on this server."), request->party,
             MAX_CAMPAIGNS_FOUNDED);
    else
        enter(s, who, campaign_found(s, request->party, request->found_open));
}

static campaign *campaign_with_code(const server *s, const uint8_t *code) {
    for (int i = 0; i < s->campaigns.count; i++) {
        campaign *c = campaign_at(s, i);
        if (!c->problem && sodium_memcmp(c->roll.code, code, PARTY_CODE_BYTES) == 0) return c;
    }
    return NULL;
}

void lobby_join(server *s, peer *who, const join_message *request) {
    stop_waiting(s, who);
    TEXT_COPY(who->player.name, request->name);
    campaign *invited_to = request->has_code ? campaign_with_code(s, request->code) : NULL;
    campaign *named = request->party[0] ? campaign_named(s, request->party) : NULL;
    if (invited_to)
        enter(s, who, invited_to);
    else if (named && named->problem)
        deny_unreadable(s, who, named);
    else if (named)
        (named->roll.open || roll_find(&named->roll, &who->player.key) >= 0 ? enter : knock)(s, who, named);
    else if (request->party[0])
        found(s, who, request);
    else if (request->has_code)
        deny(s, who, MESSAGE_ID("The party of that invite is not on this server. Ask for a new one."), "", 0);
    else
        send_lobby(s, who);
}
