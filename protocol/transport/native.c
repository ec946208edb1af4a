// native.c: what is the same about UDP sockets on every system.
#include <string.h>

#include "protocol/transport/native_parts.h"

address native_address_from(const struct sockaddr *from) {
    address a = address_ipv4(0, 0, 0, 0, 0);
    if (from->sa_family == AF_INET) {
        const struct sockaddr_in *ipv4 = (const struct sockaddr_in *)from;
        memcpy(a.ip + ADDRESS_IPV4_AT, &ipv4->sin_addr, sizeof ipv4->sin_addr);
        a.port = ntohs(ipv4->sin_port);
    } else {
        const struct sockaddr_in6 *ipv6 = (const struct sockaddr_in6 *)from;
        memcpy(a.ip, &ipv6->sin6_addr, sizeof a.ip);
        a.port = ntohs(ipv6->sin6_port);
    }
    return a;
}

socklen_t native_address_to(address a, int family, socket_address *out) {
    if (family == AF_INET) {
        out->ipv4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(a.port)};
        memcpy(&out->ipv4.sin_addr, a.ip + ADDRESS_IPV4_AT, sizeof out->ipv4.sin_addr);
        return sizeof out->ipv4;
    }
    out->ipv6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(a.port)};
    memcpy(&out->ipv6.sin6_addr, a.ip, sizeof a.ip);
    return sizeof out->ipv6;
}

static void set_option(const native *n, int level, int name, int value) {
    setsockopt(n->descriptor, level, name, (const char *)&value, sizeof value);
}

static native *open_socket(const native_desc *desc, error *err) {
    bool everywhere = address_equal(desc->bind, (address){.port = desc->bind.port});
    native *n = native_open(address_is_ipv4(desc->bind) ? AF_INET : AF_INET6, desc);
    if (!n && native_last_trouble(err) == TROUBLE_NO_SUCH_FAMILY && everywhere) n = native_open(AF_INET, desc);
    if (!n) error_set(err, "cannot open a UDP socket: %s", err->message);
    return n;
}

static bool listen_at(native *n, const native_desc *desc, error *err) {
    if (n->family == AF_INET6) set_option(n, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (desc->buffer_bytes > 0) {
        set_option(n, SOL_SOCKET, SO_RCVBUF, desc->buffer_bytes);
        set_option(n, SOL_SOCKET, SO_SNDBUF, desc->buffer_bytes);
    }
    socket_address at;
    socklen_t size = native_address_to(desc->bind, n->family, &at);
    if (bind(n->descriptor, &at.any, size) == 0) return true;
    if (native_last_trouble(err) == TROUBLE_PORT_IN_USE)
        return error_set(err, "UDP port %u is already in use by another program", desc->bind.port);
    char name[ADDRESS_TEXT_BYTES];
    address_format(desc->bind, name);
    return error_set(err, "cannot listen on %s: %s", name, err->message);
}

transport *native_create(const native_desc *desc, error *err) {
    native_start();
    native *n = open_socket(desc, err);
    if (!n) return NULL;
    if (listen_at(n, desc, err)) return &n->base;
    transport_destroy(&n->base);
    return NULL;
}

int native_descriptor(const transport *t) { return ((const native *)t)->descriptor; }

uint16_t native_port(const transport *t) {
    socket_address at = {.ipv6 = {0}};
    getsockname(native_descriptor(t), &at.any, &(socklen_t){sizeof at});
    return native_address_from(&at.any).port;
}

bool native_resolve(const char *host, uint16_t port, address *out, error *err) {
    native_start();
    struct addrinfo *found = NULL;
    int status = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found);
    if (status != 0) return error_set(err, "cannot find %s: %s", host, gai_strerror(status));
    const struct addrinfo *best = found;
    while (best->ai_family != AF_INET && best->ai_next) best = best->ai_next;
    *out = native_address_from((best->ai_family == AF_INET ? best : found)->ai_addr);
    out->port = port;
    freeaddrinfo(found);
    return true;
}

enum { RANK_USELESS, RANK_IPV6, RANK_TUNNEL, RANK_SHARED };

// Of what use an address is to a neighbour.
static int lan_rank(const native_interface *i) {
    if (address_is_ipv4(i->at)) return i->can_broadcast ? RANK_SHARED : RANK_TUNNEL;
    bool is_link_local = i->at.ip[0] == 0xfe && i->at.ip[1] >> 6 == 2;
    return is_link_local ? RANK_USELESS : RANK_IPV6;
}

bool native_lan_address(uint16_t port, address *out) {
    native_interface all[NATIVE_MAX_INTERFACES];
    int best = RANK_USELESS;
    for (int i = 0, count = native_interfaces(all); i < count; i++) {
        if (lan_rank(&all[i]) <= best) continue;
        best = lan_rank(&all[i]);
        *out = all[i].at;
        out->port = port;
    }
    return best > RANK_USELESS;
}

int native_broadcast_addresses(uint16_t port, address *out, int capacity) {
    native_interface all[NATIVE_MAX_INTERFACES];
    int found = 0;
    for (int i = 0, count = native_interfaces(all); i < count && found < capacity; i++) {
        if (lan_rank(&all[i]) != RANK_SHARED || !address_is_nearby(all[i].at)) continue;
        address everyone = all[i].at;
        for (int bit = all[i].prefix_bits; bit < 32; bit++)
            everyone.ip[ADDRESS_IPV4_AT + bit / 8] |= (uint8_t)(0x80U >> bit % 8);
        everyone.port = port;
        out[found++] = everyone;
    }
    return found;
}
