// parent.c: opens the game to friends when its player asks.
#include "server/host/parent.h"

#include <stdio.h>
#include <string.h>

#include "protocol/game/child.h"
#include "server/host/invitation.h"
#include "server/host/log.h"
#include "server/host/process.h"

static void tell(const char *start, const char *rest) {
    printf("%s%s\n", start, rest);
    fflush(stdout);
}

// Any port will do if the usual one is taken, unless a router forwards that one to a public address.
static bool open_second_socket(parent *p, error *err) {
    address at;
    if (!bind_address_parse(p->chosen->bind, (uint16_t)p->chosen->port, &at, err)) return false;
    if (!sockets_add(p->sockets, &at, err)) {
        at.port = 0;
        if (p->chosen->public_address || !sockets_add(p->sockets, &at, err)) return false;
    }
    p->shared_at = at;
    char where[ADDRESS_TEXT_BYTES];
    address_format(at, where);
    log_post(p->log, LOG_INFO, "listening for friends on UDP %s too", where);
    return true;
}

static void tell_place(const char *start, const invite *place) {
    char line[INVITE_TEXT_BYTES];
    invite_format(place, line);
    tell(start, line);
}

void parent_tell_router(const parent *p) {
    printf(CHILD_ROUTER "%d %s\n", (int)p->upnp->state, p->upnp->forwarded);
    fflush(stdout);
}

static void forward(parent *p) {
    upnp_ask(p->upnp, p->shared_at);
    parent_tell_router(p);
}

// The address is looked up each time, for a laptop changes networks.
static void share(parent *p) {
    error err;
    if (p->shared_at.port == 0 && !open_second_socket(p, &err)) {
        tell(CHILD_NOT_SHARED, err.message);
        return;
    }
    invite place = {0};
    bool has_lan = invite_point_at(&place, p->shared_at, NULL) != REACH_MACHINE && !address_is_loopback(p->shared_at);
    if (p->chosen->public_address) {
        if (has_lan) tell_place(CHILD_NEARBY, &place);
        invite_point_at(&place, p->shared_at, p->chosen->public_address);
        tell_place(CHILD_SHARED_CHOSEN, &place);
    } else {
        tell_place(has_lan ? CHILD_SHARED_LAN : CHILD_SHARED_LOOPBACK, &place);
    }
    if (p->chosen->upnp && p->upnp->state == ROUTER_UNASKED) forward(p);
}

static bool asks(const parent *p, const char *request) {
    return p->line_size == strlen(request) && memcmp(p->line, request, p->line_size) == 0;
}

bool parent_listen(parent *p, int input) {
    char block[INPUT_BLOCK_BYTES];
    int size = process_read_input(input, block);
    for (int i = 0; i < size; i++) {
        if (block[i] != '\n' && block[i] != '\r') {
            if (p->line_size < sizeof p->line) p->line[p->line_size++] = block[i];
            continue;
        }
        if (asks(p, CHILD_SHARE)) share(p);
        if (asks(p, CHILD_FORWARD) && p->shared_at.port != 0) forward(p);
        p->line_size = 0;
    }
    return size > 0;
}

void parent_tell_players(parent *p, int players) {
    if (players == p->players_told) return;
    p->players_told = players;
    char count[sizeof "-2147483648"];
    snprintf(count, sizeof count, "%d", players);
    tell(CHILD_PLAYERS, count);
}

void parent_tell_imported(const char *party) { tell(CHILD_IMPORTED, party); }
