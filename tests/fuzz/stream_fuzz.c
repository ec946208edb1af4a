// stream_fuzz.c: a session whose peer has the keys and seals whatever it likes, while our end sends as usual.
#include <sodium.h>

#include "protocol/link/parcel.h"
#include "protocol/link/session_create.h"
#include "shared/base/memory.h"
#include "tests/fuzz/steps.h"

// A step's code holds one of these in its low bits, and above them a number: a counter's jump, a size or a wait.
enum { DATA, FAREWELL, SEND, FLUSH, ACTIONS };

static const cipher_key key = {{1}};
static const uint8_t sent[MESSAGE_MAX_BYTES];

typedef struct {
    uint64_t now_ms;
    session *session;
    unpacker *unpacker;
    uint32_t peer_counter, own_counter;
    uint64_t queued;   // Stream bytes that our end was given,
    uint64_t received; // and those that it was sent, at most.
    uint64_t delivered;
} scene;

static void receive(scene *s, packet_type type, int jump, bytes plain) {
    datagram d;
    s->peer_counter += jump < 48 ? 1 + jump * jump : 48 - jump;
    packet_seal(&key, (sealed_header){type, 1, s->peer_counter}, plain, (address){0}, &d);
    reader frame;
    session_receive(s->session, s->now_ms, &d, s->unpacker, &frame);
    char words[FRAME_MAX_BYTES];
    read_string(&frame, words, sizeof words);
    REQUIRE(!session_receive(s->session, s->now_ms, &d, s->unpacker, &frame));
    s->received += plain.size;
    for (bytes message; session_next_message(s->session, &message);) {
        free(memory_copy(message.data, message.size, 1)); // For the sanitizer to check every byte.
        s->delivered += STREAM_PREFIX_BYTES + message.size;
        REQUIRE(message.size >= 1 && message.size <= MESSAGE_MAX_BYTES && s->delivered <= s->received);
    }
}

// Whatever it has been told, our end's own packets stay well formed.
static void flush(scene *s, size_t frame_size) {
    const uint8_t frame[FRAME_MAX_BYTES] = {0xdc, (uint8_t)((frame_size - 3) >> 8), (uint8_t)(frame_size - 3)};
    datagram d;
    if (!session_flush(s->session, s->now_ms, (bytes){frame, frame_size < 3 ? 0 : frame_size}, &d)) return;
    uint8_t plain[SEALED_MAX_PLAIN_BYTES];
    sealed_header header;
    reader got;
    parcel p;
    REQUIRE(packet_header(&d, &header) && header.counter == s->own_counter++);
    REQUIRE(parcel_decode(s->unpacker, packet_open(&key, &d, plain), &got, &p));
    REQUIRE(reader_ok(&got) == (frame_size >= 3));
    REQUIRE(p.piece.offset + p.piece.content.size <= s->queued && p.receipt.complete <= s->received);
}

static void play(scene *s, step next) {
    int action = next.code % ACTIONS;
    int number = next.code / ACTIONS;
    if (action == DATA || action == FAREWELL) {
        receive(s, action == DATA ? PACKET_DATA : PACKET_FAREWELL, number, next.content);
    } else if (action == SEND) {
        size_t size = (number + 1) * (number + 1) * (number + 1) / 4 + (number == 0);
        session_send_message(s->session, (bytes){sent, size});
        s->queued += STREAM_PREFIX_BYTES + size;
    } else {
        s->now_ms += 2 * number * number;
        flush(s, next.content.size > 0 ? next.content.data[0] * FRAME_MAX_BYTES / UINT8_MAX : 0);
    }
}

void fuzz_one(bytes input) {
    REQUIRE(sodium_init() >= 0);
    scene s = {.session = session_create(&(session_desc){.id = 1, .sending = key, .receiving = key}, 0),
               .unpacker = unpacker_create()};
    for (step next; step_take(&input, SEALED_MAX_PLAIN_BYTES, &next);) play(&s, next);
    session_destroy(s.session);
    unpacker_destroy(s.unpacker);
}

// Our end sends 16 KB while the peer's pieces come with gaps, and its receipts with spans.
void fuzz_seeds(seed_sink *sink) {
    const uint8_t frame[] = {0x91, 0xa1, 'z'};
    const uint8_t message[] = {0, 2, 'a', 'b', 'c'};
    for (int stride = 1; stride < 8; stride += 2) {
        buffer input = {0};
        step_append(&input, SEND + 39 * ACTIONS, (bytes){0});
        for (int i = 0; i < 8; i++) {
            step_append(&input, FLUSH + 5 * stride * ACTIONS, (bytes){message + 2, i % 2});
            parcel p = {.has_receipt = true, .has_piece = true, .answered = i};
            p.receipt = (stream_receipt){100 * i, i > 2, {{(uint16_t)(1024 - 100 * i), (uint16_t)(2048 - 100 * i)}}};
            if (stride > 1) p.receipt.span_count = 0;
            p.piece = (stream_piece){(i * stride + 3) % 8 * sizeof message, {message, sizeof message}};
            uint8_t plain[SEALED_MAX_PLAIN_BYTES];
            step_append(&input, DATA, parcel_encode((bytes){frame, sizeof frame}, &p, plain));
        }
        step_append(&input, FAREWELL, (bytes){(const uint8_t[]){0x91, CLOSE_LEAVING}, 2});
        fuzz_seed(sink, buffer_bytes(&input));
        buffer_free(&input);
    }
}
