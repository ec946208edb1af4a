// native_windows.c: UDP sockets and the list of adapters on Windows.
#include "protocol/transport/native_parts.h"

#include <iphlpapi.h>

#include "shared/base/error_windows.h"
#include "shared/base/memory.h"

void native_start(void) { WSAStartup(MAKEWORD(2, 2), &(WSADATA){0}); }

static void native_send(transport *t, const datagram *d) {
    const native *n = (const native *)t;
    if (n->family == AF_INET && !address_is_ipv4(d->peer)) return;
    socket_address to;
    socklen_t size = native_address_to(d->peer, n->family, &to);
    sendto(n->descriptor, (const char *)d->data, (int)d->size, 0, &to.any, size);
}

// Windows fails a read for an oversized datagram, and for each of ours that found no port or no route. Others may wait
// behind either.
static bool is_passing(int code) { return code == WSAEMSGSIZE || code == WSAECONNRESET || code == WSAENETRESET; }

static bool native_receive(transport *t, datagram *out) {
    socket_address from;
    int size = 0;
    do {
        size = recvfrom(native_descriptor(t), (char *)out->data, sizeof out->data, 0, &from.any, &(int){sizeof from});
    } while (size == 0 || (size < 0 && is_passing(WSAGetLastError())));
    if (size < 0) return false;
    out->peer = native_address_from(&from.any);
    out->size = size;
    return true;
}

static void native_destroy(transport *t) {
    closesocket(native_descriptor(t));
    free(t);
}

native *native_open(int family, const native_desc *desc) {
    (void)desc;
    SOCKET s = WSASocketW(family, SOCK_DGRAM, 0, NULL, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (s == INVALID_SOCKET) return NULL;
    ioctlsocket(s, FIONBIO, &(u_long){1});
    setsockopt(s, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (const char *)&(int){1}, sizeof(int)); // Or another could share it.
    return memory_copy(&(native){{native_send, native_receive, native_destroy}, (int)s, family}, 1, sizeof(native));
}

native_trouble native_last_trouble(error *cause) {
    int code = WSAGetLastError();
    error_describe(cause, code);
    return code == WSAEAFNOSUPPORT ? TROUBLE_NO_SUCH_FAMILY
           : code == WSAEADDRINUSE ? TROUBLE_PORT_IN_USE
                                   : TROUBLE_OTHER;
}

int native_buffer_bytes(const transport *t) {
    int size = 0;
    getsockopt(native_descriptor(t), SOL_SOCKET, SO_RCVBUF, (char *)&size, &(int){sizeof size});
    return size;
}

// The caller frees it. NULL if there are none.
static IP_ADAPTER_ADDRESSES *list_adapters(void) {
    IP_ADAPTER_ADDRESSES *list = NULL;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    for (ULONG size = 1 << 15; status == ERROR_BUFFER_OVERFLOW;) {
        list = memory_resize(list, 1, size);
        status =
            GetAdaptersAddresses(AF_UNSPEC, GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER, NULL, list, &size);
    }
    if (status == NO_ERROR) return list;
    free(list);
    return NULL;
}

static int add_addresses(const IP_ADAPTER_ADDRESSES *adapter, native_interface *out, int count) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) return count;
    bool can_broadcast = adapter->IfType == IF_TYPE_ETHERNET_CSMACD || adapter->IfType == IF_TYPE_IEEE80211;
    for (const IP_ADAPTER_UNICAST_ADDRESS *a = adapter->FirstUnicastAddress; a && count < NATIVE_MAX_INTERFACES;
         a = a->Next)
        out[count++] =
            (native_interface){native_address_from(a->Address.lpSockaddr), can_broadcast, a->OnLinkPrefixLength};
    return count;
}

// Those with a gateway come first: the adapters of virtual machines have none.
int native_interfaces(native_interface out[NATIVE_MAX_INTERFACES]) {
    IP_ADAPTER_ADDRESSES *list = list_adapters();
    int count = 0;
    for (const IP_ADAPTER_ADDRESSES *adapter = list; adapter; adapter = adapter->Next)
        if (adapter->FirstGatewayAddress) count = add_addresses(adapter, out, count);
    for (const IP_ADAPTER_ADDRESSES *adapter = list; adapter; adapter = adapter->Next)
        if (!adapter->FirstGatewayAddress) count = add_addresses(adapter, out, count);
    free(list);
    return count;
}

void native_flush(transport *t) { (void)t; } // Each was sent at once.
