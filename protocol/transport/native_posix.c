// native_posix.c: UDP sockets and the list of interfaces on POSIX.
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include "protocol/transport/native_parts.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

#ifdef __APPLE__ // It fetches one datagram at a time.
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

enum { BUFFER_OVERSTATED = 1 };
#else
enum { BUFFER_OVERSTATED = 2 }; // Linux doubles what it grants, for its own bookkeeping, and reports the sum.
#endif

typedef struct {
    socket_address from;
    struct iovec vector;
    uint8_t data[DATAGRAM_MAX_BYTES];
} slot;

typedef struct {
    native socket;
    int batch, fetched, next; // Slots: in all, filled by the last system call, and handed out since.
    slot *slots;
    struct mmsghdr *headers;
} batched;

void native_start(void) {}

static void native_send(transport *t, const datagram *d) {
    const native *n = (const native *)t;
    if (n->family == AF_INET && !address_is_ipv4(d->peer)) return;
    socket_address to;
    socklen_t size = native_address_to(d->peer, n->family, &to);
    sendto(n->descriptor, d->data, d->size, 0, &to.any, size);
}

static bool fetch(batched *n) {
    for (int i = 0; i < n->fetched; i++) n->headers[i].msg_hdr.msg_namelen = sizeof(socket_address);
    n->fetched = max_int(0, recvmmsg(n->socket.descriptor, n->headers, n->batch, 0, NULL));
    n->next = 0;
    return n->fetched > 0;
}

static bool native_receive(transport *t, datagram *out) {
    batched *n = (batched *)t;
    while (n->next < n->fetched || fetch(n)) {
        const struct mmsghdr *header = &n->headers[n->next];
        const slot *s = &n->slots[n->next++];
        if (header->msg_len == 0 || header->msg_hdr.msg_flags & MSG_TRUNC) continue;
        out->peer = native_address_from(&s->from.any);
        out->size = header->msg_len;
        memcpy(out->data, s->data, out->size);
        return true;
    }
    return false;
}

static void native_destroy(transport *t) {
    batched *n = (batched *)t;
    close(n->socket.descriptor);
    free(n->slots);
    free(n->headers);
    free(n);
}

static void make_slots(batched *n, int batch) {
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

native *native_open(int family, const native_desc *desc) {
    int descriptor = socket(family, SOCK_DGRAM, 0);
    if (descriptor < 0) return NULL;
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    batched *n = memory_alloc(1, sizeof *n);
    n->socket = (native){{native_send, native_receive, native_destroy}, descriptor, family};
    make_slots(n, max_int(1, desc->batch));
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
