// network.c: datagrams wait in one heap until they are due, then in their endpoint's queue.
#include "protocol/transport/network.h"

#include <assert.h>
#include <string.h>

#include "shared/base/dice.h"
#include "shared/base/lookup.h"
#include "shared/base/memory.h"

typedef struct letter {
    uint64_t due_ms, serial;
    address from, to;
    struct letter *next;
    size_t size;
    uint8_t data[];
} letter;

typedef struct {
    transport base;
    network *network;
    address at;
    letter *first, *last;
    bool is_mute, is_deaf;
} endpoint;

struct network {
    dice dice;
    network_weather weather;
    network_tap tap;
    uint64_t now_ms, serial;
    letter **heap; // The soonest first; among equals, the first sent.
    int letter_count, heap_capacity;
    lookup endpoints; // By address.
};

network *network_create(uint64_t seed) {
    network *n = memory_alloc(1, sizeof *n);
    n->dice = (dice){seed};
    return n;
}

void network_destroy(network *n) {
    if (!n) return;
    assert(n->endpoints.count == 0);
    for (int i = 0; i < n->letter_count; i++) free(n->heap[i]);
    free(n->heap);
    lookup_free(&n->endpoints);
    free(n);
}

void network_set_weather(network *n, network_weather weather) { n->weather = weather; }
void network_set_tap(network *n, network_tap tap) { n->tap = tap; }

static bool comes_first(const letter *a, const letter *b) {
    return a->due_ms != b->due_ms ? a->due_ms < b->due_ms : a->serial < b->serial;
}

static void heap_push(network *n, letter *l) {
    if (n->letter_count == n->heap_capacity) {
        n->heap_capacity = 2 * n->heap_capacity + 1;
        n->heap = memory_resize(n->heap, n->heap_capacity, sizeof *n->heap);
    }
    int at = n->letter_count++;
    for (; at > 0 && comes_first(l, n->heap[(at - 1) / 2]); at = (at - 1) / 2) n->heap[at] = n->heap[(at - 1) / 2];
    n->heap[at] = l;
}

static letter *heap_pop(network *n) {
    letter *first = n->heap[0];
    letter *moved = n->heap[--n->letter_count];
    int at = 0;
    for (int child = 1; child < n->letter_count; at = child, child = 2 * at + 1) {
        if (child + 1 < n->letter_count && comes_first(n->heap[child + 1], n->heap[child])) child++;
        if (comes_first(moved, n->heap[child])) break;
        n->heap[at] = n->heap[child];
    }
    n->heap[at] = moved;
    return first;
}

static bytes key_of(const address *a) {
    static_assert(sizeof *a == sizeof a->ip + sizeof a->port, "an address has no padding");
    return (bytes){(const uint8_t *)a, sizeof *a};
}

static void deliver(const network *n, letter *l) {
    endpoint *e = lookup_find(&n->endpoints, key_of(&l->to));
    if (!e || e->is_deaf) {
        free(l);
        return;
    }
    *(e->first ? &e->last->next : &e->first) = l;
    e->last = l;
}

void network_set_time(network *n, uint64_t now_ms) {
    n->now_ms = now_ms;
    while (n->letter_count > 0 && n->heap[0]->due_ms <= now_ms) deliver(n, heap_pop(n));
}

void network_inject(network *n, address from, const datagram *d) {
    letter *l = memory_alloc(1, sizeof *l + d->size);
    uint64_t due_ms = n->now_ms + n->weather.delay_ms + dice_between(&n->dice, 0, n->weather.jitter_ms);
    *l = (letter){.due_ms = due_ms, .serial = n->serial++, .from = from, .to = d->peer, .size = d->size};
    memcpy(l->data, d->data, d->size);
    heap_push(n, l);
}

static void endpoint_send(transport *t, const datagram *d) {
    const endpoint *e = (endpoint *)t;
    network *n = e->network;
    if (n->tap.see) n->tap.see(n->tap.context, e->at, d);
    if (e->is_mute || dice_check(&n->dice, n->weather.loss_percent)) return;
    network_inject(n, e->at, d);
    if (dice_check(&n->dice, n->weather.duplicate_percent)) network_inject(n, e->at, d);
    network_set_time(n, n->now_ms);
}

static bool endpoint_receive(transport *t, datagram *out) {
    endpoint *e = (endpoint *)t;
    letter *l = e->first;
    if (!l) return false;
    e->first = l->next;
    out->peer = l->from;
    out->size = l->size;
    memcpy(out->data, l->data, l->size);
    free(l);
    return true;
}

static void endpoint_destroy(transport *t) {
    endpoint *e = (endpoint *)t;
    datagram unread;
    while (endpoint_receive(t, &unread)) continue;
    lookup_remove(&e->network->endpoints, key_of(&e->at));
    free(e);
}

transport *network_attach(network *n, address at) {
    endpoint *e = memory_alloc(1, sizeof *e);
    *e = (endpoint){.base = {endpoint_send, endpoint_receive, endpoint_destroy}, .network = n, .at = at};
    lookup_add(&n->endpoints, key_of(&e->at), e);
    return &e->base;
}

void network_move(transport *t, address to) {
    endpoint *e = (endpoint *)t;
    lookup_remove(&e->network->endpoints, key_of(&e->at));
    e->at = to;
    lookup_add(&e->network->endpoints, key_of(&e->at), e);
}

void network_cut(transport *t, bool is_mute, bool is_deaf) {
    endpoint *e = (endpoint *)t;
    e->is_mute = is_mute;
    e->is_deaf = is_deaf;
}
