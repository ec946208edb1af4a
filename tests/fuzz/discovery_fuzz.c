// discovery_fuzz.c: any datagram is ignored, or is a call or a sign whose answer is smaller than any call.
#include <string.h>

#include "protocol/link/discovery.h"
#include "tests/fuzz/steps.h"

static const discovery_nonce nonce = {{1, 2, 3}};

void fuzz_one(bytes input) {
    datagram d = {address_ipv4(192, 168, 1, 2, DEFAULT_PORT), input.size};
    if (input.size == 0 || input.size > DATAGRAM_MAX_BYTES) return;
    memcpy(d.data, input.data, input.size);
    discovery_nonce heard;
    REQUIRE(!discovery_read_call(&d, &heard) || d.size >= DISCOVERY_CALL_BYTES);
    unpacker *u = unpacker_create();
    server_sign first;
    server_sign second;
    if (discovery_read_sign(&d, nonce, u, &first)) {
        discovery_sign(first, nonce, d.peer, &d);
        REQUIRE(d.size < DISCOVERY_CALL_BYTES && discovery_read_sign(&d, nonce, u, &second));
        REQUIRE(strcmp(first.adventure, second.adventure) == 0 && first.players == second.players);
    }
    unpacker_destroy(u);
}

void fuzz_seeds(seed_sink *sink) {
    datagram d;
    discovery_call(nonce, (address){0}, &d);
    fuzz_seed(sink, (bytes){d.data, d.size});
    server_sign largest = {.players = INT32_MAX, .max_players = INT32_MAX, .open = true};
    memset(largest.adventure, 'a', sizeof largest.adventure - 1);
    discovery_sign(largest, nonce, (address){0}, &d);
    fuzz_seed(sink, (bytes){d.data, d.size});
}
