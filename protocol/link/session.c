// session.c: seals and opens a connection's packets, and decides when one is due.
#include "protocol/link/session.h"

#include <assert.h>
#include <sodium.h>

#include "protocol/link/farewell.h"
#include "protocol/link/inflow.h"
#include "protocol/link/lane.h"
#include "protocol/link/outflow.h"
#include "protocol/link/parcel.h"
#include "protocol/link/replay.h"
#include "protocol/link/session_create.h"
#include "shared/base/memory.h"

enum {
    // The peer may hear us well while its own keepalives are lost, so a worried end asks for receipts.
    WORRY_MS = KEEPALIVE_MS + 300,
    PROBE_MS = 90,
    TRIM_MS = 5000, // After this long without stream bytes, empty queues give back their memory.
};

struct session {
    session_desc link;
    close_reason ended;
    int owed; // The mark of the last packet to ask for a receipt, or NO_MARK once it has one.
    bool probes;
    uint64_t heard_ms, spoke_ms, streamed_ms;
    replay_window replay;
    lane *lane;
    inflow in;
    outflow out;
};

static_assert(sizeof(session) < 1024, "a server holds thousands of idle sessions");

session *session_create(session_desc *desc, uint64_t now_ms) {
    session *s = memory_alloc(1, sizeof *s);
    *s = (session){.link = *desc, .owed = NO_MARK, .heard_ms = now_ms, .spoke_ms = now_ms};
    sodium_memzero(desc, sizeof *desc);
    return s;
}

void session_destroy(session *s) {
    if (!s) return;
    inflow_free(&s->in);
    outflow_free(&s->out);
    free(s->lane);
    sodium_memzero(s, sizeof *s);
    free(s);
}

void session_prefetch(const session *s) { memory_prefetch(s, sizeof *s - sizeof s->out.flights + sizeof(flight)); }

uint32_t session_id_of(const datagram *d) {
    sealed_header header;
    return packet_header(d, &header) ? header.id : 0;
}

static bool take_data(session *s, uint64_t now_ms, uint32_t counter, bytes plain, unpacker *u, reader *frame) {
    parcel p;
    if (!parcel_decode(u, plain, frame, &p)) return false;
    if (p.has_receipt && !outflow_acknowledge(&s->out, &p.receipt)) return false;
    if (p.answered != NO_MARK) round_trip_answered(&s->out.trip, now_ms, p.answered);
    if (p.piece.content.size > 0) s->streamed_ms = now_ms;
    if (p.has_piece) s->owed = (int)(counter % ROUND_TRIP_MARKS);
    return inflow_add(&s->in, p.piece);
}

bool session_receive(session *s, uint64_t now_ms, const datagram *d, unpacker *u, reader *frame) {
    *frame = (reader){.failed = true};
    sealed_header header;
    if (s->ended || !address_equal(d->peer, s->link.peer) || !packet_header(d, &header)) return false;
    if (header.type == PACKET_LANE || header.id != s->link.id || !replay_is_fresh(&s->replay, header.counter))
        return false;
    uint8_t content[SEALED_MAX_PLAIN_BYTES];
    bytes plain = packet_open(&s->link.receiving, d, content);
    if (!plain.data) return false;

    bool newest = replay_mark(&s->replay, header.counter);
    s->heard_ms = now_ms;
    if (header.type == PACKET_FAREWELL) s->ended = farewell_read(u, plain);
    if (header.type == PACKET_DATA && !take_data(s, now_ms, header.counter, plain, u, frame))
        s->ended = CLOSE_BROKE_PROTOCOL;
    if (!newest || s->ended) reader_fail(frame);
    return true;
}

bool session_next_message(session *s, bytes *message) { return inflow_next(&s->in, message); }

void session_send_message(session *s, bytes message) {
    if (s->ended) return;
    if (s->out.queue.size + STREAM_PREFIX_BYTES + message.size > SESSION_MAX_QUEUED_BYTES) {
        s->ended = CLOSE_TOO_SLOW;
        return;
    }
    outflow_add(&s->out, message);
}

// Until it first hears the client, the server cannot know that the client has learnt its id.
static bool is_worried(const session *s, uint64_t now_ms) {
    return s->replay.next == 0 || now_ms >= s->heard_ms + WORRY_MS;
}

static void trim_when_idle(session *s, uint64_t now_ms) {
    if (now_ms < s->streamed_ms + TRIM_MS) return;
    inflow_trim(&s->in);
    outflow_trim(&s->out);
}

bool session_flush(session *s, uint64_t now_ms, bytes frame, datagram *out) {
    out->size = 0;
    if (s->ended) return false;
    stream_piece piece = {0};
    bool streams = outflow_next(&s->out, now_ms, parcel_room(frame, &s->in.receipt), &piece);
    bool worried = is_worried(s, now_ms);
    bool keepalive_due = s->link.counter == 0 || now_ms >= s->spoke_ms + (worried ? PROBE_MS : KEEPALIVE_MS);
    if (frame.size == 0 && !streams && s->owed == NO_MARK && !keepalive_due) return false;

    parcel p = {
        .has_piece = streams || worried || s->probes, .answered = s->owed, .receipt = s->in.receipt, .piece = piece};
    p.has_receipt = p.has_piece || s->owed != NO_MARK;
    uint8_t plain[SEALED_MAX_PLAIN_BYTES];
    sealed_header header = {PACKET_DATA, s->link.id, s->link.counter++};
    packet_seal(&s->link.sending, header, parcel_encode(frame, &p, plain), s->link.peer, out);
    if (header.counter >= SESSION_LAST_COUNTER) s->ended = CLOSE_SILENCE;
    round_trip_sent(&s->out.trip, now_ms, header.counter);
    s->owed = NO_MARK;
    s->probes = false;
    s->spoke_ms = now_ms;
    if (streams) s->streamed_ms = now_ms;
    trim_when_idle(s, now_ms);
    return true;
}

void session_farewell(session *s, close_reason why, datagram *out) {
    out->size = 0;
    if (s->link.counter >= UINT32_MAX - 1) return;
    farewell_seal(&s->link.sending, s->link.id, s->link.counter++, why, s->link.peer, out);
}

lane *session_lane(session *s) {
    if (!s->lane) s->lane = lane_create(&s->link);
    return s->lane;
}

void session_probe(session *s) { s->probes = true; }
int32_t session_round_trip_ms(const session *s) { return s->out.trip.mean_ms; }
uint64_t session_heard_ms(const session *s) { return s->heard_ms; }

close_reason session_ended(const session *s, uint64_t now_ms) {
    if (s->ended) return s->ended;
    return now_ms >= s->heard_ms + SILENCE_MS ? CLOSE_SILENCE : CLOSE_NONE;
}
