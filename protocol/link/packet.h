// packet.h: the binary layout of every kind of datagram. PROTOCOL.md has the same as tables.
#pragma once

#include "protocol/link/address.h"
#include "protocol/link/noise.h"

// A datagram's first byte.
typedef enum {
    PACKET_HELLO = 1,
    PACKET_TOO_OLD,
    PACKET_COOKIE,
    PACKET_OFFER,  // The first Noise message.
    PACKET_ANSWER, // The second.
    PACKET_PROOF,  // The third.
    PACKET_CALL,   // These two are discovery's.
    PACKET_SIGN,
    PACKET_DATA = 16,
    PACKET_FAREWELL,
    PACKET_LANE,
} packet_type;

enum {
    ATTEMPT_BYTES = 8,
    COOKIE_BYTES = 16,
    HELLO_MIN_BYTES = 64, // These two are padded to be larger than their replies.
    OFFER_MIN_BYTES = 160,
    SEALED_HEADER_BYTES = 9,
    SEALED_MAX_PLAIN_BYTES = DATAGRAM_MAX_BYTES - SEALED_HEADER_BYTES - NOISE_TAG_BYTES,
    PROLOGUE_BYTES = 8,
};

// A datagram of the handshake. Its type says which of the other fields it carries.
typedef struct {
    packet_type type;
    uint8_t attempt[ATTEMPT_BYTES]; // The client's random nonce, which every reply echoes.
    uint32_t version;
    uint8_t cookie[COOKIE_BYTES];
    bytes body; // A Noise message. Borrowed.
} greeting;

void greeting_encode(const greeting *g, address to, datagram *out);
bool greeting_decode(const datagram *d, greeting *out); // False for any other datagram.

bytes packet_prologue(uint32_t version, uint8_t out[PROLOGUE_BYTES]); // For Noise: the magic number and the version.

// What stands in clear, but authenticated, before a sealed packet's content.
typedef struct {
    packet_type type;
    uint32_t id, counter;
} sealed_header;

void packet_seal(const cipher_key *key, sealed_header header, bytes plain, address to, datagram *out);
bool packet_header(const datagram *d, sealed_header *out); // False unless it is a sealed packet of a known type.

// The content, in `out`; its data is NULL unless the packet is authentic.
bytes packet_open(const cipher_key *key, const datagram *d, uint8_t out[SEALED_MAX_PLAIN_BYTES]);
