// invite.h: the one line that a player pastes: whenfolk://HOST:PORT/TOKEN[/CODE], or a bare HOST[:PORT].
#pragma once

#include "protocol/link/keys.h"
#include "shared/base/error.h"

enum { HOST_BYTES = 256, INVITE_TEXT_BYTES = 384 };

typedef struct {
    char host[HOST_BYTES]; // A name or a numeric address; IPv6 without its brackets.
    uint16_t port;
    bool has_token;
    fingerprint server;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    bool has_code;
    uint8_t party_code[PARTY_CODE_BYTES];
} invite;

// Forgives what pasting adds: white space, quotes or angle brackets around it, a final slash or full stop, the
// scheme's letter case. The error's message is a message id that says what is wrong, and never repeats the input.
bool invite_parse(const char *line, invite *out, error *err);

void invite_format(const invite *i, char out[INVITE_TEXT_BYTES]); // Without a token, just HOST:PORT.
