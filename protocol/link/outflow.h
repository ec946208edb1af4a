// outflow.h: the sending half of the reliable stream: keeps messages until they are acknowledged, and chooses the
// piece that each packet carries.
#pragma once

#include "protocol/link/round_trip.h"
#include "protocol/link/stream.h"

enum { OUTFLOW_MAX_FLIGHTS = 40 };

// Bytes that first left in one packet and are not yet acknowledged.
typedef struct {
    uint32_t sent_ms; // The clock's low bits.
    uint16_t size;
    uint16_t redone; // How much has gone again, when a packet had no room for it all.
    bool arrived;    // It is in one of the peer's spans.
} flight;

typedef struct {
    uint64_t acknowledged; // The stream offset of the queue's first byte.
    buffer queue;
    size_t sent; // The flights cover this much of the queue, in order.
    int flight_count;

    round_trip trip; // Fed by the session.
    int timeouts;    // Of the oldest flight, since anything last arrived.
    int echoes_left;
    uint64_t echo_ms;
    flight flights[OUTFLOW_MAX_FLIGHTS]; // Last, since few are ever used.
} outflow;                               // All zero is a new stream.

void outflow_add(outflow *out, bytes message); // 1 to MESSAGE_MAX_BYTES.

// The piece to send now, of at most `room` bytes and valid until the next call; false if none is due.
bool outflow_next(outflow *out, uint64_t now_ms, size_t room, stream_piece *piece);

// False if the receipt is for bytes that were never sent.
bool outflow_acknowledge(outflow *out, const stream_receipt *receipt);

void outflow_trim(outflow *out); // Gives back its memory if nothing waits in it.
void outflow_free(outflow *out);
