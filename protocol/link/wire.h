// wire.h: the sizes and reasons that both ends of a connection agree on. PROTOCOL.md is the specification.
#pragma once

#include "shared/base/bytes.h"

enum {
    PROTOCOL_VERSION = 1,
    DEFAULT_PORT = 7230,
    DATAGRAM_MAX_BYTES = 1200,
    FRAME_MAX_BYTES = 800, // A packet's unreliable part; the rest is the stream's.
    MESSAGE_MAX_BYTES = 64 << 10,
    KEY_BYTES = 32,
    FINGERPRINT_BYTES = 16,
    JOIN_SECRET_BYTES = 16,
    PARTY_CODE_BYTES = 9,
    KEEPALIVE_MS = 1000,
    SILENCE_MS = 5000, // After this long without an authentic packet, a session is lost.
};

typedef struct {
    uint8_t bytes[KEY_BYTES];
} public_key;

// Why a connection was refused or ended. The numbers are on the wire.
typedef enum {
    CLOSE_NONE,
    CLOSE_LEAVING,  // The player quit.
    CLOSE_STOPPING, // The server is stopping; reconnecting is welcome.
    CLOSE_REPLACED, // The same key connected again; do not reconnect.
    CLOSE_WRONG_INVITE,
    CLOSE_FULL,
    CLOSE_BANNED,
    CLOSE_SERVER_TOO_OLD,
    CLOSE_BROKE_PROTOCOL,
    CLOSE_TOO_SLOW,   // The peer's queue overflowed; reconnecting is welcome.
    CLOSE_REMOVED,    // The party's founder has removed this member; do not reconnect.
    CLOSE_KICKED,     // The host has sent this player away; do not reconnect.
    CLOSE_NOT_LISTED, // The server admits only the keys on its allow-list.
    CLOSE_UNKNOWN,    // What a reason from a later version reads as.
    // Found by this end, never sent.
    CLOSE_SILENCE,
    CLOSE_KEY_CHANGED,
} close_reason;
