// half_open.c: a hash table threaded on a list by age. The hash is keyed, so nobody can aim at one bucket.
#include "protocol/link/half_open.h"

#include <sodium.h>
#include <string.h>

#include "shared/base/memory.h"

enum { BUCKETS = HALF_OPEN_MAX, IPV6_NETWORK_BYTES = 8 };

struct half_open_table {
    uint8_t hash_key[crypto_shorthash_KEYBYTES];
    int count;
    half_open *oldest, *newest;
    half_open *buckets[BUCKETS];
    uint16_t host_counts[BUCKETS]; // By hash: the rare hosts that collide share one limit.
    half_open *spare;              // Entries that have been removed, linked by `newer`.
    int ever_used;
    half_open entries[HALF_OPEN_MAX];
};

half_open_table *half_open_create(entropy *e) {
    half_open_table *t = memory_alloc(1, sizeof *t);
    entropy_fill(e, t->hash_key, sizeof t->hash_key);
    return t;
}

void half_open_reserve(half_open_table *t) {
    sodium_memzero(t->entries + t->ever_used, (HALF_OPEN_MAX - t->ever_used) * sizeof(half_open));
}

void half_open_destroy(half_open_table *t) {
    half_open_expire(t, UINT64_MAX);
    free(t);
}

static int hash(const half_open_table *t, const uint8_t *data, size_t size) {
    uint8_t out[crypto_shorthash_BYTES];
    crypto_shorthash(out, data, size, t->hash_key);
    return (out[0] << 8 | out[1]) % BUCKETS;
}

static int host_of(const half_open_table *t, address a) {
    return hash(t, a.ip, address_is_ipv4(a) ? sizeof a.ip : IPV6_NETWORK_BYTES);
}

// The pointer that leads to this entry, or the NULL where it would be added.
static half_open **link_to(half_open_table *t, address from, const uint8_t attempt[ATTEMPT_BYTES]) {
    uint8_t name[sizeof from.ip + sizeof from.port + ATTEMPT_BYTES];
    memcpy(name, from.ip, sizeof from.ip);
    memcpy(name + sizeof from.ip, &from.port, sizeof from.port);
    memcpy(name + sizeof name - ATTEMPT_BYTES, attempt, ATTEMPT_BYTES);
    half_open **link = &t->buckets[hash(t, name, sizeof name)];
    while (*link && !(address_equal((*link)->from, from) && memcmp((*link)->attempt, attempt, ATTEMPT_BYTES) == 0))
        link = &(*link)->next_in_bucket;
    return link;
}

void half_open_expire(half_open_table *t, uint64_t now_ms) {
    while (t->oldest && t->oldest->expires_ms <= now_ms) half_open_remove(t, t->oldest);
}

half_open *half_open_find(half_open_table *t, address from, const uint8_t attempt[ATTEMPT_BYTES]) {
    return *link_to(t, from, attempt);
}

bool half_open_has_room(const half_open_table *t, address from) {
    return address_is_loopback(from) || t->host_counts[host_of(t, from)] < HALF_OPEN_MAX_PER_HOST;
}

half_open *half_open_add(half_open_table *t, uint64_t now_ms, address from, const uint8_t attempt[ATTEMPT_BYTES]) {
    if (t->count == HALF_OPEN_MAX) half_open_remove(t, t->oldest);
    half_open *h = t->spare ? t->spare : &t->entries[t->ever_used++];
    t->spare = h->newer;
    *h = (half_open){.from = from, .expires_ms = now_ms + HALF_OPEN_LIFE_MS, .older = t->newest};
    memcpy(h->attempt, attempt, ATTEMPT_BYTES);
    *link_to(t, from, attempt) = h;
    *(h->older ? &h->older->newer : &t->oldest) = h;
    t->newest = h;
    t->count++;
    if (!address_is_loopback(from)) t->host_counts[host_of(t, from)]++;
    return h;
}

void half_open_remove(half_open_table *t, half_open *h) {
    *link_to(t, h->from, h->attempt) = h->next_in_bucket;
    *(h == t->oldest ? &t->oldest : &h->older->newer) = h->newer;
    *(h == t->newest ? &t->newest : &h->newer->older) = h->older;
    t->count--;
    if (!address_is_loopback(h->from)) t->host_counts[host_of(t, h->from)]--;
    sodium_memzero(h, sizeof *h);
    h->newer = t->spare;
    t->spare = h;
}
