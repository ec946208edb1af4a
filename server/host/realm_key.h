// realm_key.h: the secret that the servers of a realm share, as one word: a server's key and join secret, in hex.
#pragma once

#include "protocol/link/keys.h"
#include "shared/base/error.h"

enum { REALM_KEY_DIGITS = 2 * (KEY_BYTES + JOIN_SECRET_BYTES) };

typedef struct {
    key_pair keys;
    uint8_t join_secret[JOIN_SECRET_BYTES];
} realm_key;

realm_key realm_key_make(void);
bool realm_key_from_folder(const char *data, realm_key *out, error *err); // A lone server's. Makes no file.

bool realm_key_parse(const char *word, realm_key *out, error *err); // The error does not quote it.
void realm_key_format(const realm_key *key, char out[REALM_KEY_DIGITS + 1]);

bytes realm_key_identity(const realm_key *key); // The public key, by which a database knows its realm. Borrowed.
