// invite.c: invites to and from text.
#include "protocol/link/invite.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "protocol/link/address.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/text.h"

#define SCHEME "whenfolk://"
#define DIGITS "0123456789"
#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-._" DIGITS

enum {
    BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING,
    TOKEN_VERSION = 1,
    TOKEN_BYTES = 1 + FINGERPRINT_BYTES + JOIN_SECRET_BYTES,
    LINE_MAX_BYTES = 4096,
};

// What chat programs, mail and editors put around a pasted line.
static const char *const wrappers[] = {
    " ", "\t", "\r", "\n", "\"", "'", "`",      "<",      ">",      "«",
    "»", "‘",  "’",  "“",  "”",  "„", "\u00a0", "\u202f", "\u200b", "\ufeff",
};

static size_t wrapper_size(const char *start, const char *end, bool at_end) {
    for (int i = 0; i < COUNT_OF(wrappers); i++) {
        size_t size = strlen(wrappers[i]);
        if (size <= (size_t)(end - start) && memcmp(at_end ? end - size : start, wrappers[i], size) == 0) return size;
    }
    return at_end && end > start && (end[-1] == '/' || end[-1] == '.') ? 1 : 0;
}

static bool unwrap(const char *line, char out[INVITE_TEXT_BYTES]) {
    const char *end = line + strnlen(line, LINE_MAX_BYTES);
    if (*end) return false;
    for (size_t size = 1; size > 0; line += size) size = wrapper_size(line, end, false);
    for (size_t size = 1; size > 0; end -= size) size = wrapper_size(line, end, true);
    return snprintf(out, INVITE_TEXT_BYTES, "%.*s", (int)(end - line), line) < INVITE_TEXT_BYTES;
}

// Ends `part` at the first `separator`, and returns what followed it; NULL if there is none.
static char *split(char *part, char separator) {
    char *found = strchr(part, separator);
    if (!found) return NULL;
    *found = '\0';
    return found + 1;
}

static bool is_made_of(const char *part, const char *letters) { return *part && !part[strspn(part, letters)]; }

static bool is_ipv6(const char *host) { return strchr(host, ':') && address_parse_ip(host, &(address){0}); }

// Leaves the host in `*host` and the port's text, or NULL, in `*port`.
static bool split_place(char **host, char **port) {
    if (is_ipv6(*host)) return true;
    if (**host != '[') {
        *port = split(*host, ':');
        size_t size = strlen(*host);
        return is_made_of(*host, HOST_LETTERS) && size < HOST_BYTES && (*host)[size - 1] != '.';
    }
    char *after = split(++*host, ']');
    if (after && *after == ':') *port = after + 1;
    return after && (*port || !*after) && is_ipv6(*host);
}

static bool parse_place(char *host, invite *out, error *err) {
    char *port = NULL;
    if (!split_place(&host, &port)) return error_set(err, MESSAGE_ID("That is not an invite or a server's address."));
    int64_t number = DEFAULT_PORT;
    if (port && !(is_made_of(port, DIGITS) && number_parse(port, 1, UINT16_MAX, &number)))
        return error_set(err, MESSAGE_ID("The port must be a number from 1 to 65535."));
    TEXT_COPY(out->host, host);
    out->port = (uint16_t)number;
    return true;
}

// How many bytes; 0 if it is not base64url or they do not fit. libsodium 1.0.18 takes any byte over 127 for '_'.
static size_t decode(const char *base64, uint8_t *out, size_t capacity) {
    size_t size = 0;
    if (!is_made_of(base64, HOST_LETTERS)) return 0;
    return sodium_base642bin(out, capacity, base64, strlen(base64), NULL, &size, NULL, BASE64) == 0 ? size : 0;
}

static bool parse_token(const char *base64, invite *out, error *err) {
    uint8_t token[INVITE_TEXT_BYTES];
    size_t size = base64 ? decode(base64, token, sizeof token) : 0;
    if (size >= TOKEN_BYTES && token[0] > TOKEN_VERSION)
        return error_set(err, MESSAGE_ID("This invite is for a newer Whenfolk. Update the game to use it."));
    if (size != TOKEN_BYTES || token[0] != TOKEN_VERSION)
        return error_set(err, MESSAGE_ID("This invite is cut short or mistyped. Copy the whole line again."));
    memcpy(out->server.bytes, token + 1, FINGERPRINT_BYTES);
    memcpy(out->join_secret, token + 1 + FINGERPRINT_BYTES, JOIN_SECRET_BYTES);
    out->has_token = true;
    return true;
}

static bool parse_code(const char *base64, invite *out, error *err) {
    out->has_code = decode(base64, out->party_code, PARTY_CODE_BYTES) == PARTY_CODE_BYTES;
    return out->has_code ||
           error_set(err, MESSAGE_ID("The party code at the end of this invite is cut short or mistyped."));
}

bool invite_parse(const char *line, invite *out, error *err) {
    *out = (invite){0};
    char bare[INVITE_TEXT_BYTES];
    if (!unwrap(line, bare)) return error_set(err, MESSAGE_ID("That is too long to be an invite."));
    if (!*bare) return error_set(err, MESSAGE_ID("Paste an invite, or type a server's address."));
    bool has_scheme = strncasecmp(bare, SCHEME, strlen(SCHEME)) == 0;
    char *place = has_scheme ? bare + strlen(SCHEME) : bare;
    if (strstr(place, "://")) return error_set(err, MESSAGE_ID("An invite starts with whenfolk:// and has it once."));
    char *token = split(place, '/');
    char *code = token ? split(token, '/') : NULL;
    if (!parse_place(place, out, err)) return false;
    if (!has_scheme && !token) return true;
    return parse_token(token, out, err) && (!code || parse_code(code, out, err));
}

static int append_base64(char out[INVITE_TEXT_BYTES], int size, bytes content) {
    out[size++] = '/';
    sodium_bin2base64(out + size, INVITE_TEXT_BYTES - size, content.data, content.size, BASE64);
    return (int)strlen(out);
}

void invite_format(const invite *i, char out[INVITE_TEXT_BYTES]) {
    const char *scheme = i->has_token ? SCHEME : "";
    int size =
        snprintf(out, INVITE_TEXT_BYTES, strchr(i->host, ':') ? "%s[%s]:%u" : "%s%s:%u", scheme, i->host, i->port);
    if (!i->has_token) return;
    uint8_t token[TOKEN_BYTES] = {TOKEN_VERSION};
    memcpy(token + 1, i->server.bytes, FINGERPRINT_BYTES);
    memcpy(token + 1 + FINGERPRINT_BYTES, i->join_secret, JOIN_SECRET_BYTES);
    size = append_base64(out, size, (bytes){token, sizeof token});
    if (i->has_code) append_base64(out, size, (bytes){i->party_code, PARTY_CODE_BYTES});
}
