// client.c: the connection: dialling, reconnecting, and what is sent when.
#include "client/core/inner.h"

#include "client/core/health.h"
#include "protocol/link/lane.h"
#include "shared/base/memory.h"

enum {
    FAREWELLS = 3,
    LONE_ACK_MS = 2 * TICK_MS, // A frame that only acknowledges a snapshot can wait this long.
    REDIAL_MS = 500,           // After a refusal, or a server's farewell.
};

static void send_datagram(const client *c, const datagram *d) {
    if (d->size > 0) c->desc.sink.send(c->desc.sink.context, d);
}

static void hang_up(client *c) {
    dialer_destroy(c->dialer);
    session_destroy(c->session);
    c->dialer = NULL;
    c->session = NULL;
}

static void dial(client *c, uint64_t now_ms) {
    c->dialled_ms = now_ms;
    c->dialer =
        dialer_create(&(dialer_desc){.server = c->state.at,
                                     .keys = c->desc.keys,
                                     .expected = c->knows_server ? &c->state.server : NULL,
                                     .join_secret = c->desc.invite.has_token ? c->desc.invite.join_secret : NULL,
                                     .version = c->desc.version,
                                     .fetches = c->desc.fetches},
                      &c->entropy, now_ms);
}

static void send_encoded(void *context, bytes encoded) {
    client *c = context;
    if (!c->session) return;
    session_send_message(c->session, encoded);
    c->has_intent = true;
}

client *client_create(const client_desc *desc, uint64_t now_ms) {
    client *c = memory_alloc(1, sizeof *c);
    c->desc = *desc;
    c->desc.name = c->desc.party = NULL;
    c->desc.pinned = NULL;
    c->entropy = entropy_from_seed(desc->entropy_seed);
    c->unpacker = desc->unpacker ? desc->unpacker : unpacker_create();
    c->table = table_client_create((table_sink){send_encoded, c});
    c->knows_server = desc->invite.has_token || desc->pinned;
    if (c->knows_server) c->state.server = desc->invite.has_token ? desc->invite.server : *desc->pinned;
    c->join = (join_message){.found_open = desc->found_open, .has_code = desc->invite.has_code, .can_move = true};
    c->state.at = desc->server;
    if (c->knows_server) c->state.realm = desc->realm;
    TEXT_COPY(c->join.name, desc->name);
    TEXT_COPY(c->join.party, desc->party ? desc->party : "");
    memcpy(c->join.code, desc->invite.party_code, PARTY_CODE_BYTES);
    dial(c, now_ms);
    return c;
}

void client_leave(client *c) {
    for (int i = 0; c->session && i < FAREWELLS; i++) {
        datagram farewell;
        session_farewell(c->session, CLOSE_LEAVING, &farewell);
        send_datagram(c, &farewell);
    }
    hang_up(c);
}

void client_destroy(client *c) {
    if (!c) return;
    hang_up(c);
    catalogue_free(&c->catalogue);
    catalogue_free(&c->incoming);
    replica_free(&c->replica);
    if (!c->desc.unpacker) unpacker_destroy(c->unpacker);
    table_client_destroy(c->table);
    for (int i = 0; i < c->guests.count; i++) free(c->guests.all[i].value);
    lookup_free(&c->guests);
    buffer_free(&c->incoming_copy);
    buffer_free(&c->state.copy);
    free(c->state.journal);
    free(c->state.saves);
    free(c->state.sheets);
    free(c->events);
    free(c);
}

const client_state *client_state_of(const client *c) { return &c->state; }
table_client *client_table(client *c) { return c->table; }

void client_probe(client *c) {
    if (c->session) session_probe(c->session);
}

link_health client_health(const client *c, uint64_t now_ms) {
    if (!c->session) return (link_health){.silent_ms = SILENCE_MS};
    return (link_health){session_round_trip_ms(c->session), (int32_t)(now_ms - session_heard_ms(c->session))};
}

void client_fail(client *c, text trouble) {
    client_leave(c);
    c->state.phase = CLIENT_FAILED;
    c->state.trouble = trouble;
}

static const char *explain(close_reason why, bool had_token) {
    switch (why) {
    case CLOSE_WRONG_INVITE:
        return had_token ? MESSAGE_ID("Wrong invite: the server does not accept it. Ask the host for the current one.")
                         : MESSAGE_ID("This server is private. Ask the host for its invite.");
    case CLOSE_KEY_CHANGED:
        return MESSAGE_ID("The server's key has changed: it was set up afresh, or something else is answering at its "
                          "address. Ask the host for a new invite.");
    case CLOSE_FULL: return MESSAGE_ID("The server is full. Try again later, or ask the host to allow more players.");
    case CLOSE_BANNED: return MESSAGE_ID("The host has banned you from this server.");
    case CLOSE_KICKED: return MESSAGE_ID("The host has disconnected you from this server.");
    case CLOSE_NOT_LISTED:
        return MESSAGE_ID("This server admits only the players on its list. Ask the host to allow your key, *{1}*.");
    case CLOSE_SERVER_TOO_OLD: return MESSAGE_ID("The server is older than your game. Ask the host to update it.");
    case CLOSE_REPLACED:
        return MESSAGE_ID("You have connected from another window or computer, so this one has stopped.");
    case CLOSE_REMOVED: return MESSAGE_ID("The party's founder has removed you from it.");
    case CLOSE_STOPPING: return MESSAGE_ID("The server has stopped.");
    case CLOSE_SILENCE:
        return MESSAGE_ID(
            "No answer from the server. Check the address, that it is running, and that its UDP port is open.");
    case CLOSE_BROKE_PROTOCOL: return MESSAGE_ID("The game and the server did not understand each other. Update both.");
    default: return MESSAGE_ID("The server ended the connection.");
    }
}

// A refusal that anyone could have forged is among these, so that none can end a game under way.
bool close_is_passing(close_reason why) {
    return why == CLOSE_SILENCE || why == CLOSE_STOPPING || why == CLOSE_TOO_SLOW || why == CLOSE_FULL ||
           why == CLOSE_SERVER_TOO_OLD;
}

void client_await_session(client *c, uint64_t redial_ms) {
    c->state.phase = c->has_played ? CLIENT_RECONNECTING : CLIENT_CONNECTING;
    c->state.dialog = (dialog_message){0};
    c->state.knock = (knock_message){0};
    c->prediction.buttons = 0;
    c->redial_ms = redial_ms;
}

static void lose_connection(client *c, uint64_t now_ms, close_reason why) {
    c->state.disconnects += c->session != NULL;
    hang_up(c);
    if (!roaming_try_elsewhere(c, why) && !(c->state.admitted && close_is_passing(why))) {
        text trouble = text_of(explain(why, c->desc.invite.has_token));
        if (why == CLOSE_NOT_LISTED) text_add_literal(&trouble, key_to_brief_hex(&c->desc.keys.public).digits);
        client_fail(c, trouble);
        return;
    }
    c->state.wait = WAIT_OVER;
    c->errand.is_open = false;
    client_await_session(c, why == CLOSE_SILENCE ? now_ms : now_ms + REDIAL_MS);
}

static void begin_session(client *c, uint64_t now_ms, session *s) {
    c->state.server = dialer_server(c->dialer);
    c->state.admitted = c->knows_server = true;
    hang_up(c);
    c->session = s;
    c->joined = false;
    c->acked = 0;
    client_begin_arrival(c, now_ms);
}

static prediction_context predicting(const client *c, uint64_t now_ms) {
    return (prediction_context){history_newest(&c->replica.snapshots), &c->replica.map->ground, now_ms,
                                c->replica.speed};
}

// A snapshot can overtake the catalogue that explains it; it is then left unacknowledged, and comes again.
static void take_frame(client *c, uint64_t now_ms, reader *frame) {
    if (!c->joined) return;
    if (c->replica_is_stale) {
        replica_free(&c->replica);
        c->replica.speed = c->state.welcome.speed;
        c->prediction = (prediction){0};
        c->replica_is_stale = false;
    }
    error err;
    replica_result result = replica_receive(&c->replica, now_ms, frame, &c->catalogue, c->desc.content, &err);
    if (result == REPLICA_LACKS_MAP) {
        text trouble = text_of(MESSAGE_ID("A map could not be loaded: {1}"));
        text_add_literal(&trouble, err.message);
        client_fail(c, trouble);
    } else if (result == REPLICA_UPDATED) {
        prediction_context in = predicting(c, now_ms);
        prediction_reconcile(&c->prediction, &in, c->desc.input_ack_ms);
        c->state.phase = c->state.wait == WAIT_OVER ? CLIENT_PLAYING : CLIENT_RECONNECTING;
        c->has_played = true;
    }
}

void client_receive(client *c, uint64_t now_ms, const datagram *d) {
    session *fresh = c->dialer ? dialer_receive(c->dialer, now_ms, d, c->unpacker) : NULL;
    if (fresh) begin_session(c, now_ms, fresh);
    if (c->session && datagram_is_of_lane(d) && !client_take_chunk(c, now_ms, d))
        client_fail(c, text_of(explain(CLOSE_BROKE_PROTOCOL, true)));
    reader frame;
    if (!c->session || !session_receive(c->session, now_ms, d, c->unpacker, &frame)) return;
    if (reader_ok(&frame)) take_frame(c, now_ms, &frame);
    message m;
    for (bytes encoded; c->session && session_next_message(c->session, &encoded);) {
        if (message_decode(c->unpacker, encoded, &m) &&
            (m.type != MESSAGE_TYPES || table_client_receive(c->table, now_ms, c->unpacker, encoded)))
            client_take_message(c, &m);
        else
            client_fail(c, text_of(explain(CLOSE_BROKE_PROTOCOL, true)));
    }
}

void client_send(client *c, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    send_encoded(c, message_encode(m, space));
}

// Frames keep to a beat of one a tick, so that the server sees steps arrive evenly. A command does not wait for it,
// and takes along the steps that led to it.
static void write_frame(client *c, uint64_t now_ms, writer *out) {
    if (c->state.phase != CLIENT_PLAYING) return;
    input_frame frame;
    frame.snapshot_ack = history_newest(&c->replica.snapshots)->sequence;
    bool has_steps = c->prediction.pending_count > 0;
    uint64_t interval_ms = has_steps ? TICK_MS : LONE_ACK_MS;
    bool on_the_beat = now_ms >= c->frame_beat_ms + interval_ms;
    if (!(has_steps || frame.snapshot_ack != c->acked) || !(on_the_beat || c->has_intent)) return;
    if (on_the_beat)
        c->frame_beat_ms = now_ms < c->frame_beat_ms + 2 * interval_ms ? c->frame_beat_ms + interval_ms : now_ms;
    c->acked = frame.snapshot_ack;
    prediction_fill(&c->prediction, now_ms, &frame);
    input_encode(out, &frame);
}

static void update_session(client *c, uint64_t now_ms, int buttons) {
    if (c->state.phase == CLIENT_FETCHING) client_fetch(c, now_ms);
    if (c->state.phase == CLIENT_PLAYING) {
        prediction_context in = predicting(c, now_ms);
        prediction_advance(&c->prediction, &in, buttons & BUTTONS_ALL);
    }
    table_client_update(c->table, now_ms);
    uint8_t space[FRAME_MAX_BYTES];
    writer frame = writer_over(space, sizeof space);
    write_frame(c, now_ms, &frame);
    c->has_intent = false;
    datagram d;
    if (session_flush(c->session, now_ms, writer_bytes(&frame), &d)) send_datagram(c, &d);
}

void client_update(client *c, uint64_t now_ms, int buttons) {
    close_reason why = CLOSE_NONE;
    if (c->session) why = session_ended(c->session, now_ms);
    if (c->dialer) why = dialer_failure(c->dialer, now_ms);
    if (c->dialer && why == CLOSE_NONE && roaming_is_impatient(c, now_ms)) why = CLOSE_SILENCE;
    if (why != CLOSE_NONE) lose_connection(c, now_ms, why);
    if (c->state.phase == CLIENT_FAILED) return;
    if (c->session) {
        update_session(c, now_ms, buttons);
        return;
    }
    if (!c->dialer && now_ms >= c->redial_ms) dial(c, now_ms);
    datagram d;
    if (c->dialer && dialer_flush(c->dialer, now_ms, &d)) send_datagram(c, &d);
}
