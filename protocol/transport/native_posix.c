// native_posix.c: UDP sockets and the list of interfaces on POSIX.
#ifdef __APPLE__
#define __APPLE_USE_RFC_3542 // For IPV6_RECVPKTINFO.
#endif

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdalign.h>
#include <time.h>
#include <unistd.h>

#include "protocol/link/packet.h"
#include "protocol/transport/native_parts.h"
#include "protocol/transport/return_paths.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

#ifdef __APPLE__ // It moves one datagram at a time.
struct mmsghdr {
    struct msghdr msg_hdr;
    unsigned msg_len;
};

static int recvmmsg(int descriptor, struct mmsghdr *headers, int count, int flags, const void *timeout) {
    (void)count, (void)timeout;
    ssize_t size = recvmsg(descriptor, &headers->msg_hdr, flags);
    headers->msg_len = (unsigned)size;
    return size < 0 ? -1 : 1;
}

static int sendmmsg(int descriptor, struct mmsghdr *headers, int count, int flags) {
    (void)count;
    return sendmsg(descriptor, &headers->msg_hdr, flags) < 0 ? -1 : 1;
}

enum { BUFFER_OVERSTATED = 1 };
#else
enum { BUFFER_OVERSTATED = 2 }; // Linux doubles what it grants, for its own bookkeeping, and reports the sum.
#endif

// Room for a local address beside a datagram. An IPv6 socket is given an IPv4 one in both forms.
typedef struct {
    alignas(struct cmsghdr) char room[CMSG_SPACE(sizeof(struct in_pktinfo)) + CMSG_SPACE(sizeof(struct in6_pktinfo))];
} control;

typedef struct {
    socket_address peer;
    control control;
    struct iovec vector;
    uint8_t data[DATAGRAM_MAX_BYTES];
} slot;

typedef struct {
    native socket;
    int batch, fetched, next; // Slots: in all, filled by the last system call, and handed out since.
    slot *slots;
    struct mmsghdr *headers;
    int gathered;        // To send, in the slots after those.
    bool is_server;      // On every interface.
    time_t counted_at;   // The machine's addresses.
    return_paths *paths; // NULL for as long as the kernel has no choice of source to get wrong.
} batched;

void native_start(void) {}

static void attach(struct msghdr *message, int level, int type, const void *content, size_t size) {
    message->msg_controllen = CMSG_SPACE(size);
    struct cmsghdr *header = CMSG_FIRSTHDR(message);
    *header = (struct cmsghdr){.cmsg_len = CMSG_LEN(size), .cmsg_level = level, .cmsg_type = type};
    memcpy(CMSG_DATA(header), content, size);
}

static void attach_source(struct msghdr *message, address local) {
    struct in_pktinfo ipv4 = {0};
    struct in6_pktinfo ipv6 = {0};
    memcpy(&ipv4.ipi_spec_dst, local.ip + ADDRESS_IPV4_AT, sizeof ipv4.ipi_spec_dst);
    memcpy(&ipv6.ipi6_addr, local.ip, sizeof local.ip);
    if (address_is_ipv4(local))
        attach(message, IPPROTO_IP, IP_PKTINFO, &ipv4, sizeof ipv4);
    else
        attach(message, IPPROTO_IPV6, IPV6_PKTINFO, &ipv6, sizeof ipv6);
}

// The call stops at a datagram that cannot be sent, which is dropped.
void native_flush(transport *t) {
    batched *n = (batched *)t;
    for (int sent = 0; sent < n->gathered;)
        sent += max_int(1, sendmmsg(n->socket.descriptor, n->headers + n->batch + sent, n->gathered - sent, 0));
    n->gathered = 0;
}

static void native_send(transport *t, const datagram *d) {
    batched *n = (batched *)t;
    if (n->socket.family == AF_INET && !address_is_ipv4(d->peer)) return;
    slot *s = &n->slots[n->batch + n->gathered];
    struct msghdr *message = &n->headers[n->batch + n->gathered++].msg_hdr;
    message->msg_namelen = native_address_to(d->peer, n->socket.family, &s->peer);
    message->msg_controllen = 0;
    s->vector.iov_len = d->size;
    memcpy(s->data, d->data, d->size);
    const address *local = n->paths ? return_paths_find(n->paths, d->peer) : NULL;
    if (local) attach_source(message, *local);
    if (n->gathered == n->batch) native_flush(t);
}

// For a broadcast, ipi_spec_dst is the address of the interface that heard it.
static void note_return_path(const batched *n, struct msghdr *message, address peer) {
    bool is_ipv4 = address_is_ipv4(peer);
    address local = address_ipv4(0, 0, 0, 0, 0);
    for (struct cmsghdr *c = CMSG_FIRSTHDR(message); c; c = CMSG_NXTHDR(message, c)) {
        if (is_ipv4 && c->cmsg_level == IPPROTO_IP && c->cmsg_type == IP_PKTINFO)
            memcpy(local.ip + ADDRESS_IPV4_AT, CMSG_DATA(c) + offsetof(struct in_pktinfo, ipi_spec_dst), 4);
        else if (!is_ipv4 && c->cmsg_level == IPPROTO_IPV6 && c->cmsg_type == IPV6_PKTINFO)
            memcpy(local.ip, CMSG_DATA(c) + offsetof(struct in6_pktinfo, ipi6_addr), sizeof local.ip);
        else
            continue;
        return_paths_note(n->paths, peer, local);
    }
}

static bool has_two_addresses_of_a_family(void) {
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) return true;
    int ipv4 = 0;
    int ipv6 = 0;
    for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next) {
        const struct sockaddr *at = entry->ifa_addr;
        if (!at || (at->sa_family != AF_INET && at->sa_family != AF_INET6)) continue;
        if (address_is_loopback(native_address_from(at))) continue;
        ipv4 += at->sa_family == AF_INET;
        ipv6 += at->sa_family == AF_INET6 && !IN6_IS_ADDR_LINKLOCAL(&((const struct sockaddr_in6 *)at)->sin6_addr);
    }
    freeifaddrs(list);
    return ipv4 > 1 || ipv6 > 1;
}

// Naming each reply's source slows it, so that starts only once there is a choice. A player who gets no reply from an
// address that was added later says hello again, which is when to count them.
static void mind_addresses(batched *n) {
    if (!n->is_server || n->paths || n->counted_at == time(NULL)) return;
    n->counted_at = time(NULL);
    if (!has_two_addresses_of_a_family()) return;
    const int on = 1;
    n->paths = return_paths_create();
    setsockopt(n->socket.descriptor, IPPROTO_IP, IP_PKTINFO, &on, sizeof on);
    if (n->socket.family == AF_INET6) setsockopt(n->socket.descriptor, IPPROTO_IPV6, IPV6_RECVPKTINFO, &on, sizeof on);
}

static void empty_slot(const batched *n, int i) {
    n->headers[i].msg_hdr.msg_namelen = sizeof(socket_address);
    n->headers[i].msg_hdr.msg_controllen = sizeof(control);
}

static bool fetch(batched *n) {
    for (int i = 0; i < n->fetched; i++) empty_slot(n, i);
    n->fetched = max_int(0, recvmmsg(n->socket.descriptor, n->headers, n->batch, 0, NULL));
    n->next = 0;
    return n->fetched > 0;
}

static bool native_receive(transport *t, datagram *out) {
    batched *n = (batched *)t;
    while (n->next < n->fetched || fetch(n)) {
        struct mmsghdr *header = &n->headers[n->next];
        const slot *s = &n->slots[n->next++];
        if (header->msg_len == 0 || header->msg_hdr.msg_flags & MSG_TRUNC) continue;
        out->peer = native_address_from(&s->peer.any);
        if (s->data[0] == PACKET_HELLO) mind_addresses(n);
        if (n->paths) note_return_path(n, &header->msg_hdr, out->peer);
        out->size = header->msg_len;
        memcpy(out->data, s->data, out->size);
        return true;
    }
    return false;
}

static void native_destroy(transport *t) {
    batched *n = (batched *)t;
    native_flush(t);
    close(n->socket.descriptor);
    free(n->paths);
    free(n->slots);
    free(n->headers);
    free(n);
}

static void make_slots(batched *n, int batch) {
    n->batch = batch;
    n->slots = memory_alloc(2 * (size_t)batch, sizeof *n->slots);
    n->headers = memory_alloc(2 * (size_t)batch, sizeof *n->headers);
    for (int i = 0; i < 2 * batch; i++) {
        slot *s = &n->slots[i];
        s->vector = (struct iovec){s->data, sizeof s->data};
        n->headers[i].msg_hdr =
            (struct msghdr){.msg_name = &s->peer, .msg_iov = &s->vector, .msg_iovlen = 1, .msg_control = &s->control};
        empty_slot(n, i);
    }
}

native *native_open(int family, const native_desc *desc) {
    int descriptor = socket(family, SOCK_DGRAM, 0);
    if (descriptor < 0) return NULL;
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    batched *n = memory_alloc(1, sizeof *n);
    n->socket = (native){{native_send, native_receive, native_destroy}, descriptor, family};
    make_slots(n, max_int(1, desc->batch));
    n->is_server = desc->serves_every_interface;
    mind_addresses(n);
    return &n->socket;
}

native_trouble native_last_trouble(error *cause) {
    int code = errno;
    error_set(cause, "%s", strerror(code));
    return code == EAFNOSUPPORT ? TROUBLE_NO_SUCH_FAMILY : code == EADDRINUSE ? TROUBLE_PORT_IN_USE : TROUBLE_OTHER;
}

int native_buffer_bytes(const transport *t) {
    int size = 0;
    getsockopt(native_descriptor(t), SOL_SOCKET, SO_RCVBUF, &size, &(socklen_t){sizeof size});
    return size / BUFFER_OVERSTATED;
}

static bool is_usable(const struct ifaddrs *entry) {
    const struct sockaddr *at = entry->ifa_addr;
    return at && (at->sa_family == AF_INET || at->sa_family == AF_INET6) && entry->ifa_flags & IFF_RUNNING &&
           !(entry->ifa_flags & IFF_LOOPBACK);
}

int native_interfaces(native_interface out[NATIVE_MAX_INTERFACES]) {
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) return 0;
    int count = 0;
    for (const struct ifaddrs *entry = list; entry && count < NATIVE_MAX_INTERFACES; entry = entry->ifa_next) {
        if (!is_usable(entry)) continue;
        native_interface *found = &out[count++];
        *found = (native_interface){native_address_from(entry->ifa_addr), entry->ifa_flags & IFF_BROADCAST};
        if (entry->ifa_addr->sa_family == AF_INET)
            found->prefix_bits = __builtin_popcount(((const struct sockaddr_in *)entry->ifa_netmask)->sin_addr.s_addr);
    }
    freeifaddrs(list);
    return count;
}
