// arrival.c: from the server's welcome to the join: the wait for its adventure's files, and their download's packets.
#include "client/core/inner.h"

#include "protocol/link/lane.h"

static void send_join(client *c) {
    message m = {.type = MESSAGE_JOIN, .join = c->join};
    if (c->errand.is_open) {
        m.join.party[0] = '\0';
        m.join.has_code = false;
    }
    client_send(c, &m);
    if (c->errand.is_open) client_send_errand(c);
    table_client_resume(c->table);
}

void client_begin_arrival(client *c, uint64_t now_ms) {
    catalogue_free(&c->incoming);
    c->awaits_welcome = c->desc.fetches;
    if (c->download) download_reconnected(c->download, now_ms);
    if (!c->awaits_welcome) send_join(c);
}

static bool join_if_supplied(client *c) {
    const catalogue *known = content_catalogue(c->desc.content, c->state.welcome.manifest);
    if (!known) return false;
    catalogue_free(&c->incoming);
    c->incoming = catalogue_borrow(known);
    send_join(c);
    return true;
}

void client_take_welcome(client *c, const welcome_message *welcome) {
    if (c->desc.fetches && !c->awaits_welcome) return;
    c->state.welcome = *welcome;
    if (!c->awaits_welcome) return;
    c->awaits_welcome = false;
    if (welcome->manifest.size == 0) {
        send_join(c);
    } else if (!join_if_supplied(c)) {
        client_forget_adventure(c);
        c->state.phase = CLIENT_FETCHING;
    }
}

void client_carry(client *c, download *d) { c->download = d; }

bool client_take_chunk(client *c, uint64_t now_ms, const datagram *d) {
    uint8_t space[SEALED_MAX_PLAIN_BYTES];
    bytes plain = c->download ? lane_open(session_lane(c->session), d, space) : (bytes){0};
    chunk got;
    if (!plain.data) return true;
    if (!chunk_decode(c->unpacker, plain, &got)) return false;
    download_receive(c->download, now_ms, &got);
    return true;
}

void client_fetch(client *c, uint64_t now_ms) {
    if (join_if_supplied(c)) {
        c->state.phase = c->has_played ? CLIENT_RECONNECTING : CLIENT_CONNECTING;
        return;
    }
    uint8_t space[CHUNK_ENCODED_BYTES];
    for (chunk_order order; c->download && download_order(c->download, now_ms, &order);)
        lane_send(session_lane(c->session), order_encode(&order, space), c->desc.sink);
}
