// session.h: one authenticated connection, the same at both ends. Each sealed packet may carry a frame, which can be
// lost, and a piece of the reliable ordered stream of messages. A gate or a dialer makes it.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/link/address.h"

enum { SESSION_MAX_QUEUED_BYTES = 256 << 10 };

typedef struct session session;
typedef struct lane lane;

void session_destroy(session *s); // Wipes the keys. Accepts NULL.

void session_prefetch(const session *s); // Shortly before it is used, among thousands.

// The connection id that a sealed datagram claims, or 0 for any other datagram.
uint32_t session_id_of(const datagram *d);

// False, with no change at all, unless the datagram is from the peer's address, authentic and not a replay. When it
// carries a frame and is the newest packet so far, `*frame` reads that array; otherwise `*frame` is a failed reader.
bool session_receive(session *s, uint64_t now_ms, const datagram *d, unpacker *u, reader *frame);

// The next whole message, valid until the next call on this session; false when there is none. Once about
// MESSAGE_MAX_BYTES wait untaken, no more is acknowledged, and the peer must hold the rest.
bool session_next_message(session *s, bytes *message);

// Queues 1 to MESSAGE_MAX_BYTES. Past SESSION_MAX_QUEUED_BYTES unacknowledged, the session ends with CLOSE_TOO_SLOW.
void session_send_message(session *s, bytes message);

// Makes at most one datagram: when `frame` (one msgpack array of at most FRAME_MAX_BYTES, less than CODEC_MAX_DEPTH
// deep) is not empty, or stream data, an acknowledgement or a keepalive is due. Cheap when nothing is. Allocates
// nothing. Call it at least every tick; it makes nothing once the peer or this end has closed the session.
bool session_flush(session *s, uint64_t now_ms, bytes frame, datagram *out);

// Tells the peer why the session ends. It can be lost, so make and send a few. `out->size` is 0 for a reason that is
// never sent.
void session_farewell(session *s, close_reason why, datagram *out);

lane *session_lane(session *s); // See lane.h. It is made on first use, and lasts as long as the session.

// The round trip is timed by receipts, which a quiet stream never asks for. This has the next packet ask for one.
void session_probe(session *s);
int32_t session_round_trip_ms(const session *s); // Smoothed, with the peer's wait for its tick; 0 until it is timed.
uint64_t session_heard_ms(const session *s);     // When the last authentic packet came.

// CLOSE_NONE while it lives; else the peer's reason, CLOSE_SILENCE, CLOSE_TOO_SLOW or CLOSE_BROKE_PROTOCOL.
close_reason session_ended(const session *s, uint64_t now_ms);
