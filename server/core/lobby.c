// lobby.c: resuming a party, asking to join one, and founding one.
#include "server/core/world.h"

#include "server/party/seating.h"
#include "shared/base/memory.h"

enum { MAX_CAMPAIGNS_FOUNDED = 8 }; // By one key.

void lobby_add(server *s, peer *who) { *APPEND(s->lobby, s->lobby_count) = who; }

void lobby_stop_waiting(server *s, peer *who) {
    campaign *knocked_at = who->purpose == PURPOSE_KNOCK ? who->campaign : NULL;
    who->campaign = NULL;
    who->purpose = PURPOSE_ENTER;
    if (knocked_at) lobby_show_knock(s, knocked_at);
}

void lobby_remove(server *s, peer *who) {
    int index = 0;
    while (s->lobby[index] != who) index++;
    REMOVE_AT(s->lobby, s->lobby_count, index);
    lobby_stop_waiting(s, who);
}

static bool has_room(const server *s, peer *who, const campaign *c) {
    if (c->roll.member_count < PARTY_MAX_MEMBERS || roll_find(&c->roll, &who->player.key) >= 0) return true;
    listing_deny(s, who, MESSAGE_ID("The party {1} is full: it has {2} members."), c->roll.name, PARTY_MAX_MEMBERS);
    return false;
}

void lobby_enter(server *s, peer *who, campaign *c) {
    who->purpose = PURPOSE_ENTER;
    if (c->deleting) {
        listing_deny(s, who, MESSAGE_ID("The campaign of {1} is being deleted."), c->roll.name, 0);
        return;
    }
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

peer *lobby_first_waiting(const server *s, const campaign *c, lobby_purpose to_do) {
    for (int i = 0; i < s->lobby_count; i++)
        if (s->lobby[i]->campaign == c && s->lobby[i]->purpose == to_do) return s->lobby[i];
    return NULL;
}

void lobby_loaded(server *s, campaign *c) {
    for (peer *who = NULL;
         (who = lobby_first_waiting(s, c, PURPOSE_ENTER)) || (who = lobby_first_waiting(s, c, PURPOSE_EXPORT));) {
        if (!c->party)
            listing_deny_unreadable(s, who, c);
        else if (who->purpose == PURPOSE_EXPORT)
            copies_deliver(s, who, c);
        else
            lobby_enter(s, who, c);
    }
}

void lobby_show_knock(server *s, campaign *c) {
    c->knock_is_due = true;
    for (peer *who = NULL; campaign_online(c) == 0 && (who = lobby_first_waiting(s, c, PURPOSE_KNOCK));)
        listing_deny(
            s, who,
            MESSAGE_ID("Nobody in {1} is here to let you in. Try again when they are, or ask for their invite."),
            c->roll.name, 0);
}

void lobby_send_knock_if_due(server *s, campaign *c) {
    if (!c->knock_is_due) return;
    c->knock_is_due = false;
    const peer *first = lobby_first_waiting(s, c, PURPOSE_KNOCK);
    message m = {.type = MESSAGE_KNOCK, .knock.serial = first ? (int32_t)first->id : 0};
    if (first) TEXT_COPY(m.knock.name, first->player.name);
    party_send(c->party, &m);
}

void lobby_admit(server *s, const peer *from, answer_message answer) {
    campaign *c = from->campaign;
    peer *first = lobby_first_waiting(s, c, PURPOSE_KNOCK);
    if (!first || (int32_t)first->id != answer.serial) return;
    if (answer.choice)
        lobby_enter(s, first, c);
    else
        listing_deny(s, first, MESSAGE_ID("The party {1} did not let you in."), c->roll.name, 0);
    lobby_show_knock(s, c);
}

static void knock(server *s, peer *who, campaign *c) {
    if (!has_room(s, who, c)) return;
    who->campaign = c;
    who->purpose = PURPOSE_KNOCK;
    player_send(&who->player, &(message){.type = MESSAGE_KNOCKING});
    lobby_show_knock(s, c);
}

bool lobby_may_found(const server *s, peer *who, const char *name) {
    int most = server_record_limit(s);
    if (s->campaigns.count >= most) {
        listing_deny(s, who,
                     MESSAGE_ID("You cannot found {1}: this server is at its limit of {2} campaigns. Tell its host."),
                     name, most);
        return false;
    }
    int founded = 0;
    for (int i = 0; i < s->campaigns.count; i++) founded += roll_find(&campaign_at(s, i)->roll, &who->player.key) == 0;
    if (founded < MAX_CAMPAIGNS_FOUNDED) return true;
    listing_deny(s, who, MESSAGE_ID("You cannot found {1}: you already have {2} campaigns on this server."), name,
                 MAX_CAMPAIGNS_FOUNDED);
    return false;
}

static void found(server *s, peer *who, const join_message *request) {
    if (lobby_may_found(s, who, request->party))
        lobby_enter(s, who, campaign_found(s, request->party, request->found_open));
}

static void join(server *s, peer *who, const join_message *request) {
    lobby_stop_waiting(s, who);
    TEXT_COPY(who->player.name, request->name);
    campaign *invited_to = request->has_code ? campaign_with_code(s, request->code) : NULL;
    campaign *named = request->party[0] ? campaign_named(s, request->party) : NULL;
    if (invited_to)
        lobby_enter(s, who, invited_to);
    else if (named && named->problem)
        listing_deny_unreadable(s, who, named);
    else if (named)
        (named->roll.open || listing_is_theirs(s, who, named) ? lobby_enter : knock)(s, who, named);
    else if (request->party[0])
        found(s, who, request);
    else if (request->has_code)
        listing_deny(s, who, MESSAGE_ID("The party of that invite is not on this server. Ask for a new one."), "", 0);
    else
        listing_send(s, who);
}

void lobby_take(server *s, peer *who, const message *request) {
    if (request->type == MESSAGE_JOIN) join(s, who, &request->join);
    if (request->type == MESSAGE_DELETE) founders_delete(s, who, request->party);
    if (request->type == MESSAGE_EXPORT) copies_export(s, who, request->party);
}
