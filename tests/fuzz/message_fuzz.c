// message_fuzz.c: any bytes are refused, or are a message or an input frame that survives being encoded again.
#include <string.h>

#include "protocol/game/input.h"
#include "protocol/game/manifest.h"
#include "protocol/link/wire.h"
#include "tests/fuzz/samples.h"
#include "tests/fuzz/steps.h"

static bool same_bytes(bytes a, bytes b) { return a.size == b.size && memcmp(a.data, b.data, a.size) == 0; }

static void read_as_message(unpacker *u, bytes input) {
    message first;
    message second;
    uint8_t spaces[2][MESSAGE_ENCODED_BYTES];
    if (!message_decode(u, input, &first) || first.type == MESSAGE_TYPES) return;
    bytes encoded = message_encode(&first, spaces[0]);
    REQUIRE(message_decode(u, encoded, &second) && same_bytes(encoded, message_encode(&second, spaces[1])));
}

static void read_as_frame(unpacker *u, bytes input) {
    input_frame first;
    input_frame second;
    reader in = reader_open(u, input);
    if (!input_decode(&in, &first)) return;
    uint8_t space[FRAME_MAX_BYTES];
    writer out = writer_over(space, sizeof space);
    input_encode(&out, &first);
    in = reader_open(u, writer_bytes(&out));
    REQUIRE(input_decode(&in, &second) && second.snapshot_ack == first.snapshot_ack);
    REQUIRE(second.run_count == first.run_count);
    for (int i = 0; i < first.run_count; i++)
        REQUIRE(first.runs[i].steps == second.runs[i].steps && first.runs[i].buttons == second.runs[i].buttons);
}

void fuzz_one(bytes input) {
    unpacker *u = unpacker_create();
    read_as_message(u, input);
    read_as_frame(u, input);
    unpacker_destroy(u);
}

static void seed_with(void *sink, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    fuzz_seed(sink, message_encode(m, space));
}

void fuzz_seeds(seed_sink *sink) {
    visit_catalogue_samples(seed_with, sink);
    visit_server_samples(seed_with, sink);
    visit_client_samples(seed_with, sink);
    message onward = sample_move();
    seed_with(sink, &onward);
    seed_with(sink, &(message){MESSAGE_FILE, .file = manifest_entry("maps/inn.tmx", bytes_of_string("<map/>"))});
    uint8_t space[FRAME_MAX_BYTES];
    writer out = writer_over(space, sizeof space);
    input_encode(&out, &(input_frame){7, 1, 300, 2, {{BUTTON_UP, 60}, {BUTTON_LEFT | BUTTON_RUN, 1}}});
    fuzz_seed(sink, writer_bytes(&out));
}
