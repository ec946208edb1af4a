// parcel.h: what a data packet seals: [frame, acknowledged, offset, bytes, spans], cut short where the rest is unused.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/link/packet.h"
#include "protocol/link/stream.h"

// The stream's share of a packet.
typedef struct {
    bool has_receipt; // Always, with a piece.
    bool has_piece;   // Even an empty one asks for a receipt.
    stream_receipt receipt;
    stream_piece piece;
} parcel;

size_t parcel_room(bytes frame, const stream_receipt *receipt); // The size of a piece that is sure to fit with these.
bytes parcel_encode(bytes frame, const parcel *p, uint8_t out[SEALED_MAX_PLAIN_BYTES]);

// False if it is malformed. The results live in the unpacker; `*frame` is a failed reader when there is no frame.
bool parcel_decode(unpacker *u, bytes plain, reader *frame, parcel *out);
