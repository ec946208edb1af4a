// dialer.h: one attempt by a client to reach a server, from the first datagram to a session.
#pragma once

#include "protocol/link/keys.h"
#include "protocol/link/session.h"

typedef struct dialer dialer;

typedef struct {
    address server;
    key_pair keys;
    const fingerprint *expected; // NULL to accept any key. On a mismatch the client reveals nothing of itself.
    const uint8_t *join_secret;  // JOIN_SECRET_BYTES, or NULL. Both are copied.
    uint32_t version;            // 0 means PROTOCOL_VERSION.
    bool fetches;                // It can download, so the server need not send its greeting.
} dialer_desc;

dialer *dialer_create(const dialer_desc *desc, entropy *e, uint64_t now_ms);
void dialer_destroy(dialer *d); // Accepts NULL.

// The datagram to send now, if one is due. Call it after each dialer_receive and at least every tick.
bool dialer_flush(dialer *d, uint64_t now_ms, datagram *out);

// Returns the session, which the caller owns, when `in` is the server's first sealed packet; pass the same datagram to
// session_receive next. Otherwise NULL. Junk changes nothing.
session *dialer_receive(dialer *d, uint64_t now_ms, const datagram *in, unpacker *u);

// CLOSE_NONE while it may still succeed; else the server's refusal, CLOSE_KEY_CHANGED, or CLOSE_SILENCE after
// SILENCE_MS without progress. Of these only CLOSE_SERVER_TOO_OLD is unauthenticated.
close_reason dialer_failure(const dialer *d, uint64_t now_ms);

fingerprint dialer_server(const dialer *d); // The key that the server showed; zero until it has.
