// native.c: UDP on Linux sockets.
#include "protocol/transport/native.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} socket_address;

typedef struct {
    socket_address from;
    struct iovec vector;
    uint8_t data[DATAGRAM_MAX_BYTES];
} slot;

typedef struct {
    transport base;
    int descriptor, family;
    int batch, fetched, next; // Slots: in all, filled by the last system call, and handed out since.
    slot *slots;
    struct mmsghdr *headers;
} native;

static address address_from(const struct sockaddr *from) {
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

static socklen_t address_to(address a, int family, socket_address *out) {
    if (family == AF_INET) {
        out->ipv4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(a.port)};
        memcpy(&out->ipv4.sin_addr, a.ip + ADDRESS_IPV4_AT, sizeof out->ipv4.sin_addr);
        return sizeof out->ipv4;
    }
    out->ipv6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(a.port)};
    memcpy(&out->ipv6.sin6_addr, a.ip, sizeof a.ip);
    return sizeof out->ipv6;
}

static void native_send(transport *t, const datagram *d) {
    const native *n = (native *)t;
    if (n->family == AF_INET && !address_is_ipv4(d->peer)) return;
    socket_address to;
    socklen_t size = address_to(d->peer, n->family, &to);
    sendto(n->descriptor, d->data, d->size, 0, &to.any, size);
}

static bool fetch(native *n) {
    for (int i = 0; i < n->fetched; i++) n->headers[i].msg_hdr.msg_namelen = sizeof(socket_address);
    n->fetched = max_int(0, recvmmsg(n->descriptor, n->headers, n->batch, 0, NULL));
    n->next = 0;
    return n->fetched > 0;
}

static bool native_receive(transport *t, datagram *out) {
    native *n = (native *)t;
    while (n->next < n->fetched || fetch(n)) {
        const struct mmsghdr *header = &n->headers[n->next];
        const slot *s = &n->slots[n->next++];
        if (header->msg_len == 0 || header->msg_hdr.msg_flags & MSG_TRUNC) continue;
        out->peer = address_from(&s->from.any);
        out->size = header->msg_len;
        memcpy(out->data, s->data, out->size);
        return true;
    }
    return false;
}

static void native_destroy(transport *t) {
    native *n = (native *)t;
    if (n->descriptor >= 0) close(n->descriptor);
    free(n->slots);
    free(n->headers);
    free(n);
}

static void make_slots(native *n, int batch) {
    n->batch = batch;
    n->slots = memory_alloc(batch, sizeof *n->slots);
    n->headers = memory_alloc(batch, sizeof *n->headers);
    for (int i = 0; i < batch; i++) {
        slot *s = &n->slots[i];
        s->vector = (struct iovec){s->data, sizeof s->data};
        n->headers[i].msg_hdr = (struct msghdr){
            .msg_name = &s->from, .msg_namelen = sizeof s->from, .msg_iov = &s->vector, .msg_iovlen = 1};
    }
}

static bool open_socket(native *n, int family) {
    n->family = family;
    n->descriptor = socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    return n->descriptor >= 0;
}

static void set_option(const native *n, int level, int name, int value) {
    setsockopt(n->descriptor, level, name, &value, sizeof value);
}

static bool listen_at(native *n, const native_desc *desc, error *err) {
    bool everywhere = address_equal(desc->bind, (address){.port = desc->bind.port});
    bool opened = open_socket(n, address_is_ipv4(desc->bind) ? AF_INET : AF_INET6) ||
                  (everywhere && errno == EAFNOSUPPORT && open_socket(n, AF_INET));
    if (!opened) return error_set(err, "cannot open a UDP socket: %s", strerror(errno));
    if (n->family == AF_INET6) set_option(n, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (desc->buffer_bytes > 0) {
        set_option(n, SOL_SOCKET, SO_RCVBUF, desc->buffer_bytes);
        set_option(n, SOL_SOCKET, SO_SNDBUF, desc->buffer_bytes);
    }
    socket_address at;
    socklen_t size = address_to(desc->bind, n->family, &at);
    if (bind(n->descriptor, &at.any, size) == 0) return true;
    int cause = errno;
    if (cause == EADDRINUSE) return error_set(err, "UDP port %u is already in use by another program", desc->bind.port);
    char name[ADDRESS_TEXT_BYTES];
    address_format(desc->bind, name);
    return error_set(err, "cannot listen on %s: %s", name, strerror(cause));
}

transport *native_create(const native_desc *desc, error *err) {
    native *n = memory_alloc(1, sizeof *n);
    n->base = (transport){native_send, native_receive, native_destroy};
    make_slots(n, max_int(1, desc->batch));
    if (listen_at(n, desc, err)) return &n->base;
    native_destroy(&n->base);
    return NULL;
}

int native_descriptor(const transport *t) { return ((const native *)t)->descriptor; }

uint16_t native_port(const transport *t) {
    socket_address at = {.ipv6 = {0}};
    getsockname(native_descriptor(t), &at.any, &(socklen_t){sizeof at});
    return address_from(&at.any).port;
}

int native_buffer_bytes(const transport *t) {
    int size = 0;
    getsockopt(native_descriptor(t), SOL_SOCKET, SO_RCVBUF, &size, &(socklen_t){sizeof size});
    return size / 2; // Linux doubles what it grants, for its own bookkeeping, and reports the sum.
}

bool native_resolve(const char *host, uint16_t port, address *out, error *err) {
    struct addrinfo *found = NULL;
    int status = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found);
    if (status != 0) return error_set(err, "cannot find %s: %s", host, gai_strerror(status));
    const struct addrinfo *best = found;
    while (best->ai_family != AF_INET && best->ai_next) best = best->ai_next;
    *out = address_from((best->ai_family == AF_INET ? best : found)->ai_addr);
    out->port = port;
    freeaddrinfo(found);
    return true;
}

enum { RANK_USELESS, RANK_IPV6, RANK_TUNNEL, RANK_SHARED };

// Of what use an address is to a neighbour.
static int lan_rank(const struct ifaddrs *entry) {
    const struct sockaddr *at = entry->ifa_addr;
    if (!at || (at->sa_family != AF_INET && at->sa_family != AF_INET6)) return RANK_USELESS;
    if (!(entry->ifa_flags & IFF_RUNNING) || entry->ifa_flags & IFF_LOOPBACK) return RANK_USELESS;
    if (at->sa_family == AF_INET6)
        return IN6_IS_ADDR_LINKLOCAL(&((const struct sockaddr_in6 *)at)->sin6_addr) ? RANK_USELESS : RANK_IPV6;
    return entry->ifa_flags & IFF_BROADCAST ? RANK_SHARED : RANK_TUNNEL;
}

bool native_lan_address(uint16_t port, address *out) {
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) return false;
    int best = RANK_USELESS;
    for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next) {
        if (lan_rank(entry) <= best) continue;
        best = lan_rank(entry);
        *out = address_from(entry->ifa_addr);
        out->port = port;
    }
    freeifaddrs(list);
    return best > RANK_USELESS;
}

int native_broadcast_addresses(uint16_t port, address *out, int capacity) {
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) return 0;
    int count = 0;
    for (const struct ifaddrs *entry = list; entry && count < capacity; entry = entry->ifa_next) {
        if (lan_rank(entry) != RANK_SHARED || !address_is_nearby(address_from(entry->ifa_addr))) continue;
        address everyone = address_from(entry->ifa_addr);
        address mask = address_from(entry->ifa_netmask);
        for (size_t i = ADDRESS_IPV4_AT; i < sizeof everyone.ip; i++) everyone.ip[i] |= (uint8_t)~mask.ip[i];
        everyone.port = port;
        out[count++] = everyone;
    }
    freeifaddrs(list);
    return count;
}
