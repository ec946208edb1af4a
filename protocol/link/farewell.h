// farewell.h: the sealed packet that ends a session or, with connection id 0, refuses to start one.
#pragma once

#include "protocol/codec/reader.h"
#include "protocol/link/packet.h"

// Makes no datagram (size 0) for a reason that is never sent.
void farewell_seal(const cipher_key *key, uint32_t id, uint32_t counter, close_reason why, address to, datagram *out);

close_reason farewell_read(unpacker *u, bytes plain); // Never CLOSE_NONE.
