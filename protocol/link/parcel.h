// parcel.h: what a data packet seals: [frame, complete, answered, offset, bytes, spans], less an unused tail.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/link/packet.h"
#include "protocol/link/round_trip.h"
#include "protocol/link/stream.h"

enum { NO_MARK = -1 };

// The stream's share of a packet.
typedef struct {
    bool has_receipt; // Always, with a piece.
    bool has_piece;   // Even an empty one asks for a receipt.
    int answered;     // The mark of the packet that asked for this receipt, or NO_MARK.
    stream_receipt receipt;
    stream_piece piece;
} parcel;

size_t parcel_room(bytes frame, const stream_receipt *receipt); // The size of a piece that is sure to fit with these.
bytes parcel_encode(bytes frame, const parcel *p, uint8_t out[SEALED_MAX_PLAIN_BYTES]);

// False if it is malformed. The results live in the unpacker; `*frame` is a failed reader when there is no frame.
bool parcel_decode(unpacker *u, bytes plain, reader *frame, parcel *out);
