// realm_key.c: a realm's key to and from text, and where one comes from.
#include "server/host/realm_key.h"

#include <sodium.h>
#include <string.h>

#include "server/host/data_folder.h"
#include "shared/os/system.h"

static realm_key assemble(const uint8_t secret[KEY_BYTES], const uint8_t join_secret[JOIN_SECRET_BYTES]) {
    realm_key key = {key_pair_from_secret(secret)};
    memcpy(key.join_secret, join_secret, JOIN_SECRET_BYTES);
    return key;
}

realm_key realm_key_make(void) {
    uint8_t both[KEY_BYTES + JOIN_SECRET_BYTES];
    system_random(both, sizeof both);
    return assemble(both, both + KEY_BYTES);
}

static bool read_secret(const char *data, const char *name, uint8_t out[SECRET_BYTES], error *err) {
    char path[PATH_BYTES];
    return path_join(path, data, name, err) && file_inspect(path, &(file_info){0}, err) &&
           system_secret_file(path, out, err);
}

bool realm_key_from_folder(const char *data, realm_key *out, error *err) {
    uint8_t secret[SECRET_BYTES];
    uint8_t join_secret[SECRET_BYTES];
    if (!read_secret(data, KEY_FILE, secret, err) || !read_secret(data, JOIN_SECRET_FILE, join_secret, err))
        return false;
    *out = assemble(secret, join_secret);
    return true;
}

bool realm_key_parse(const char *word, realm_key *out, error *err) {
    uint8_t both[KEY_BYTES + JOIN_SECRET_BYTES];
    size_t size = 0;
    if (sodium_hex2bin(both, sizeof both, word, strlen(word), " \t\r\n", &size, NULL) != 0 || size != sizeof both)
        return error_set(err, "realm_key must be the %d hex digits from 'ctl realm-key' or 'ctl new-realm-key'",
                         REALM_KEY_DIGITS);
    *out = assemble(both, both + KEY_BYTES);
    return true;
}

void realm_key_format(const realm_key *key, char out[REALM_KEY_DIGITS + 1]) {
    uint8_t both[KEY_BYTES + JOIN_SECRET_BYTES];
    memcpy(both, key->keys.secret, KEY_BYTES);
    memcpy(both + KEY_BYTES, key->join_secret, JOIN_SECRET_BYTES);
    sodium_bin2hex(out, REALM_KEY_DIGITS + 1, both, sizeof both);
}

bytes realm_key_identity(const realm_key *key) { return (bytes){key->keys.public.bytes, KEY_BYTES}; }
