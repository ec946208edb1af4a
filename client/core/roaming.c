// roaming.c: which of a realm's servers to dial, and what they say of waiting and moving.
#include "client/core/inner.h"

#include <string.h>

// With somewhere else to try, a server that has not even shown its key is given up on sooner.
enum { IMPATIENT_MS = 2000 };

// Round and round: the realm's servers, then the invite's. Each player starts at their own place, to spread a crowd.
static address next_address(client *c) {
    const realm_message *known = &c->state.realm;
    for (int i = 0; i <= known->count; i++) {
        int at = (c->desc.keys.public.bytes[0] + c->addresses_tried++) % (known->count + 1);
        address next = at < known->count ? known->servers[at] : c->desc.server;
        if (!address_equal(next, c->state.at)) return next;
    }
    return c->state.at;
}

static bool has_elsewhere(const client *c) {
    return c->state.realm.count > 0 && (c->state.admitted || c->addresses_tried <= c->state.realm.count);
}

bool roaming_is_impatient(const client *c, uint64_t now_ms) {
    fingerprint shown = dialer_server(c->dialer);
    return now_ms >= c->dialled_ms + IMPATIENT_MS && has_elsewhere(c) &&
           memcmp(&shown, &(fingerprint){0}, sizeof shown) == 0;
}

// An address that the realm has given up may be anyone's by now.
bool roaming_try_elsewhere(client *c, close_reason why) {
    bool is_stranger = why == CLOSE_KEY_CHANGED && !address_equal(c->state.at, c->desc.server);
    if (!is_stranger && !(close_is_passing(why) && has_elsewhere(c))) return false;
    c->state.at = has_elsewhere(c) ? next_address(c) : c->desc.server;
    return true;
}

// A host's name is left alone: whoever keeps the realm can point it elsewhere.
void roaming_point_invite(const client *c, invite *made) {
    address named;
    if (c->state.realm.count == 0 || !address_parse_ip(made->host, &named)) return;
    named.port = made->port;
    for (int i = 0; i < c->state.realm.count; i++)
        if (address_equal(named, c->state.realm.servers[i])) return;
    address_format_ip(c->state.at, made->host);
    made->port = c->state.at.port;
}

void roaming_take_wait(client *c, wait_reason why) {
    c->state.wait = why;
    if (!c->joined || c->replica_is_stale) return;
    c->state.phase = why == WAIT_OVER ? CLIENT_PLAYING : CLIENT_RECONNECTING;
    c->prediction.buttons = 0;
}

void roaming_take_move(client *c, address to) {
    if (++c->join.hops > REALM_MAX_HOPS) {
        client_fail(c, text_of(MESSAGE_ID("The realm's servers keep sending you on to each other. Tell its host.")));
        return;
    }
    client_leave(c);
    client_await_session(c, 0);
    c->state.at = to;
}

void roaming_arrive(client *c) {
    c->join.hops = 0;
    c->state.wait = WAIT_OVER;
    c->errand.is_open = false;
}
