// sdl_net.c: UDP through SDL2_net.
#include "protocol/transport/sdl/sdl_net.h"

#include <SDL_net.h>
#include <string.h>

#include "shared/base/memory.h"

enum { NO_CHANNEL = -1 };

typedef struct {
    transport base;
    UDPsocket socket;
} sdl_net;

static void sdl_net_send(transport *t, const datagram *d) {
    if (!address_is_ipv4(d->peer)) return;
    UDPpacket packet = {.data = (Uint8 *)d->data, .len = (int)d->size, .maxlen = (int)d->size};
    memcpy(&packet.address.host, d->peer.ip + ADDRESS_IPV4_AT, sizeof packet.address.host);
    packet.address.port = SDL_SwapBE16(d->peer.port);
    SDLNet_UDP_Send(((sdl_net *)t)->socket, NO_CHANNEL, &packet);
}

// SDL2_net cuts an oversized datagram short without saying so: one that fills the extra byte is dropped.
static bool sdl_net_receive(transport *t, datagram *out) {
    uint8_t data[DATAGRAM_MAX_BYTES + 1];
    UDPpacket packet = {.data = data, .maxlen = sizeof data};
    while (SDLNet_UDP_Recv(((sdl_net *)t)->socket, &packet) > 0) {
        if (packet.len <= 0 || packet.len > DATAGRAM_MAX_BYTES) continue;
        out->peer = address_ipv4(0, 0, 0, 0, SDL_SwapBE16(packet.address.port));
        memcpy(out->peer.ip + ADDRESS_IPV4_AT, &packet.address.host, sizeof packet.address.host);
        out->size = (size_t)packet.len;
        memcpy(out->data, data, out->size);
        return true;
    }
    return false;
}

static void sdl_net_destroy(transport *t) {
    SDLNet_UDP_Close(((sdl_net *)t)->socket);
    SDLNet_Quit();
    free(t);
}

transport *sdl_net_create(error *err) {
    UDPsocket socket = SDLNet_Init() == 0 ? SDLNet_UDP_Open(0) : NULL;
    if (!socket) {
        error_set(err, "cannot open a UDP socket: %s", SDLNet_GetError());
        SDLNet_Quit();
        return NULL;
    }
    sdl_net *n = memory_alloc(1, sizeof *n);
    *n = (sdl_net){{sdl_net_send, sdl_net_receive, sdl_net_destroy}, socket};
    return &n->base;
}
