// wait_windows.c: waiting with WSAPoll. A bell is a loopback UDP socket that is connected to itself, and so hears
// nobody else.
#include "shared/os/wait_windows.h"

#include <assert.h>

#include "shared/base/error_windows.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/os/system.h"

struct bell {
    SOCKET socket;
};

static int milliseconds_until(uint64_t until_us) {
    if (until_us == NEVER) return -1;
    uint64_t now_us = clock_now_us();
    uint64_t left_ms = until_us > now_us ? (until_us - now_us + 999) / 1000 : 0;
    return left_ms < INT_MAX ? (int)left_ms : INT_MAX;
}

bool wait_for(watch *watches, int count, uint64_t until_us) {
    static const short events[] = {[WATCH_READABLE] = POLLRDNORM, [WATCH_WRITABLE] = POLLWRNORM, [WATCH_ENDED] = 0};
    assert(count <= WAIT_MAX_WATCHES);
    WSAPOLLFD polled[WAIT_MAX_WATCHES];
    ULONG used = 0;
    for (int i = 0; i < count; i++)
        if (watches[i].descriptor != NO_DESCRIPTOR)
            polled[used++] = (WSAPOLLFD){watches[i].descriptor, events[watches[i].wanted]};
    if (used == 0) Sleep(milliseconds_until(until_us));
    bool any = used > 0 && WSAPoll(polled, used, milliseconds_until(until_us)) > 0;
    for (int i = 0, at = 0; i < count; i++)
        watches[i].ready = any && watches[i].descriptor != NO_DESCRIPTOR && polled[at++].revents != 0;
    return any;
}

SOCKET loopback_socket(int type, struct sockaddr_in *at, error *err) {
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    SOCKET s = WSASocketW(AF_INET, type, 0, NULL, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    *at = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (s != INVALID_SOCKET &&
        setsockopt(s, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (const char *)&(int){1}, sizeof(int)) == 0 &&
        bind(s, (struct sockaddr *)at, sizeof *at) == 0 &&
        getsockname(s, (struct sockaddr *)at, &(int){sizeof *at}) == 0 && ioctlsocket(s, FIONBIO, &(u_long){1}) == 0)
        return s;
    error_set_last(err, "cannot open a socket on loopback");
    closesocket(s);
    return INVALID_SOCKET;
}

bell *bell_create(error *err) {
    struct sockaddr_in at;
    bell b = {loopback_socket(SOCK_DGRAM, &at, err)};
    if (b.socket == INVALID_SOCKET) return NULL;
    if (connect(b.socket, (struct sockaddr *)&at, sizeof at) == 0) return memory_copy(&b, 1, sizeof b);
    error_set_last(err, "cannot connect a socket on loopback");
    closesocket(b.socket);
    return NULL;
}

void bell_destroy(bell *b) {
    if (b) closesocket(b->socket);
    free(b);
}

int bell_descriptor(const bell *b) { return (int)b->socket; } // Only 32 bits of a handle count.

void bell_ring(bell *b) { send(b->socket, "", 1, 0); }

void bell_silence(bell *b) {
    while (recv(b->socket, &(char){0}, 1, 0) > 0) continue;
}
