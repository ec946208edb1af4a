// inner.h: a client's insides, shared by the files of this folder.
#pragma once

#include "client/core/client.h"
#include "client/core/prediction.h"
#include "client/core/replica.h"
#include "protocol/link/dialer.h"
#include "shared/base/lookup.h"

struct client {
    client_desc desc; // Its strings and its pinned key are not kept here.
    client_state state;
    join_message join; // What to ask on connecting; once in a party, for that party.
    bool knows_server; // `state.server` is the only key to accept.
    bool has_played;
    entropy entropy;
    unpacker *unpacker;
    table_client *table;

    dialer *dialer; // At most one of these two is set.
    session *session;
    uint64_t redial_ms; // When there is neither.
    uint64_t dialled_ms;
    int addresses_tried;
    struct {
        bool is_open;
        message_type type; // MESSAGE_DELETE or MESSAGE_EXPORT.
        char party[NAME_BYTES];
    } errand;            // To ask again of the server that it is sent on to.
    bool awaits_welcome; // It cannot tell yet whether it has what it needs to join.
    bool joined;         // In this session.
    download *download;
    bool replica_is_stale; // It is the last session's, shown until this one has a snapshot.

    catalogue catalogue;
    catalogue incoming; // This session's, until it has joined.
    replica replica;
    prediction prediction;
    int32_t commanded_turn[PARTY_SEATS];
    point_message pointed[PARTY_SEATS];
    bool saves_are_whole; // The lobby that they came with has, too.
    int32_t acked;        // The newest snapshot that the server has been told of.
    uint64_t frame_beat_ms;
    bool has_intent; // A message is waiting, and should not wait for the tick.

    buffer incoming_copy;
    lookup guests; // Of guest_message, by actor.

    message *events;
    int event_count;
    int32_t ending_step; // Of the last ending that came; 0 before any.
};

void client_fail(client *c, text trouble);
void client_send(client *c, const message *m);            // Dropped without a session.
void client_await_session(client *c, uint64_t redial_ms); // After hanging up.
bool close_is_passing(close_reason why);                  // It is worth dialling again.

// roaming.c
bool roaming_is_impatient(const client *c, uint64_t now_ms); // With its dialer.
bool roaming_try_elsewhere(client *c, close_reason why);     // True if it has chosen where to dial next.
void roaming_take_wait(client *c, wait_reason why);
void roaming_take_move(client *c, address to);
void roaming_point_invite(const client *c, invite *made); // At this server, if its own is no longer one of the realm.
void roaming_arrive(client *c);                           // A server has answered its request.

// arrival.c
void client_begin_arrival(client *c, uint64_t now_ms);
void client_take_welcome(client *c, const welcome_message *welcome);
bool client_take_chunk(client *c, uint64_t now_ms, const datagram *d); // False if it is authentic but malformed.
void client_fetch(client *c, uint64_t now_ms);

// intent.c
void client_send_errand(client *c);

// inbox.c
void client_forget_adventure(client *c); // Nothing points into its content afterwards.
void client_take_message(client *c, const message *m);
const char *client_guest_name(const client *c, int32_t actor); // Empty unless it is a guest.
