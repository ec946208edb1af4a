// lan_search.c: calls out through SDL2_net, and collects the signs.
#include "client/app/lan_search.h"

#include <strings.h>

#include "protocol/transport/native.h"
#include "protocol/transport/sdl/sdl_net.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

enum { CALL_INTERVAL_MS = 1000, FORGET_MS = 4500, MAX_NETWORKS = 8, MAX_DATAGRAMS_PER_FRAME = 64 };

struct lan_search {
    transport *socket;
    unpacker *unpacker;
    discovery_nonce nonce;
    uint64_t next_call_ms;
    lan_servers found;
};

lan_search *lan_search_create(void) {
    const char *wish = getenv("WHENFOLK_LAN");
    transport *socket = wish && strcasecmp(wish, "off") == 0 ? NULL : sdl_net_create(&(error){0});
    if (!socket) return NULL;
    lan_search *s = memory_alloc(1, sizeof *s);
    *s = (lan_search){socket, unpacker_create()};
    system_random(s->nonce.bytes, sizeof s->nonce.bytes);
    return s;
}

void lan_search_destroy(lan_search *s) {
    if (!s) return;
    transport_destroy(s->socket);
    unpacker_destroy(s->unpacker);
    free(s);
}

static void call_out(const lan_search *s) {
    address networks[MAX_NETWORKS];
    int count = native_broadcast_addresses(DEFAULT_PORT, networks, MAX_NETWORKS);
    for (int i = 0; i < count; i++) {
        datagram call;
        discovery_call(s->nonce, networks[i], &call);
        transport_send(s->socket, &call);
    }
}

// A server that shares two networks with this machine answers on both, and keeps the address that came first.
static void note(lan_servers *found, const lan_server *heard) {
    for (lan_server *known = found->all; known < END_OF(found->all, found->count); known++) {
        if (memcmp(known->sign.server.bytes, heard->sign.server.bytes, FINGERPRINT_BYTES) != 0) continue;
        if (address_equal(known->at, heard->at)) *known = *heard;
        return;
    }
    if (found->count < LAN_MAX_SERVERS) found->all[found->count++] = *heard;
}

const lan_servers *lan_search_update(lan_search *s, uint64_t now_ms) {
    if (now_ms >= s->next_call_ms) {
        s->next_call_ms = now_ms + CALL_INTERVAL_MS;
        call_out(s);
    }
    datagram d;
    for (int i = 0; i < MAX_DATAGRAMS_PER_FRAME && transport_receive(s->socket, &d); i++) {
        lan_server heard = {d.peer, .heard_ms = now_ms};
        if (discovery_read_sign(&d, s->nonce, s->unpacker, &heard.sign)) note(&s->found, &heard);
    }
    for (int i = s->found.count - 1; i >= 0; i--)
        if (now_ms >= s->found.all[i].heard_ms + FORGET_MS) REMOVE_AT(s->found.all, s->found.count, i);
    return &s->found;
}
