// invite_fuzz.c: any pasted line is refused with a message, or is an invite that survives its own text.
#include <string.h>

#include "protocol/link/invite.h"
#include "tests/fuzz/steps.h"

static bool same_invite(const invite *a, const invite *b) {
    return strcmp(a->host, b->host) == 0 && a->port == b->port && a->has_token == b->has_token &&
           a->has_code == b->has_code && memcmp(a->server.bytes, b->server.bytes, FINGERPRINT_BYTES) == 0 &&
           memcmp(a->join_secret, b->join_secret, JOIN_SECRET_BYTES) == 0 &&
           memcmp(a->party_code, b->party_code, PARTY_CODE_BYTES) == 0;
}

void fuzz_one(bytes input) {
    char *line = strndup(input.size ? (const char *)input.data : "", input.size);
    invite first;
    error err = {0};
    bool parsed = invite_parse(line, &first, &err);
    free(line);
    REQUIRE(parsed == !err.message[0]);
    if (!parsed) return;
    char formatted[INVITE_TEXT_BYTES];
    invite second;
    invite_format(&first, formatted);
    REQUIRE(invite_parse(formatted, &second, &err) && same_invite(&first, &second));
}

void fuzz_seeds(seed_sink *sink) {
    const char *hosts[] = {"example.org", "192.0.2.1", "fd00::1"};
    for (int n = 0; n < 9; n++) {
        invite i = {.port = DEFAULT_PORT, .has_token = n >= 3, .has_code = n >= 6, .join_secret = {1, 2, 3}};
        memcpy(i.host, hosts[n % 3], strlen(hosts[n % 3]) + 1);
        char line[INVITE_TEXT_BYTES];
        invite_format(&i, line);
        fuzz_seed(sink, bytes_of_string(line));
    }
}
