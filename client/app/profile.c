// profile.c: the files of a profile.
#include "client/app/profile.h"

#include <SDL.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "shared/os/system.h"

enum { HEX_BYTES = 2 * FINGERPRINT_BYTES + 1, PIN_FILE_MAX_BYTES = 1024 };

bool profile_locate(profile *p, const char *folder, error *err) {
    *p = (profile){0};
    char *usual = folder ? NULL : SDL_GetPrefPath(NULL, "whenfolk");
    if (!folder && !usual) return error_set(err, "cannot find a folder for the profile: %s", SDL_GetError());
    if (usual) usual[strlen(usual) - 1] = '\0'; // Its final separator.
    bool ok = path_join(p->settings_path, folder ? folder : usual, "settings.ini", err);
    TEXT_COPY(p->folder, folder ? folder : usual);
    SDL_free(usual);
    return ok && path_join(p->key_path, p->folder, "key", err) &&
           path_join(p->transfer_folder, p->folder, "transfer", err) &&
           path_join(p->cache_folder, p->folder, "cache", err) &&
           path_join(p->copies_folder, p->folder, "copies", err) && folder_make(p->folder, err);
}

static bool load_key(profile *p, error *err) {
    uint8_t secret[SECRET_BYTES];
    if (!system_secret_file(p->key_path, secret, err)) return false;
    p->keys = key_pair_from_secret(secret);
    return true;
}

static bool load_preferences(profile *p, error *err) {
    if (!file_exists(p->settings_path)) return true;
    buffer ini = {0};
    bool ok = file_read(p->settings_path, PREFERENCES_MAX_BYTES, &ini, err);
    if (ok) p->preferences = preferences_parse(buffer_bytes(&ini), &p->faults);
    buffer_free(&ini);
    return ok;
}

bool profile_open(profile *p, const char *folder, error *err) {
    return profile_locate(p, folder, err) && load_key(p, err) && load_preferences(p, err);
}

bool profile_remember(profile *p, const preferences *wanted, error *err) {
    char before[PREFERENCES_TEXT_BYTES];
    char after[PREFERENCES_TEXT_BYTES];
    preferences_format(&p->preferences, before);
    preferences_format(wanted, after);
    p->preferences = *wanted;
    return p->faults.count > 0 || strcmp(before, after) == 0 ||
           file_write(p->settings_path, bytes_of_string(after), err);
}

char *small_file_read(const char *folder, const char *name, size_t max_size) {
    char path[PATH_BYTES];
    buffer content = {0};
    error ignored;
    if (path_join(path, folder, name, &ignored) && file_read(path, max_size, &content, &ignored))
        buffer_append(&content, (bytes){(const uint8_t *)"", 1});
    else
        buffer_free(&content);
    return (char *)content.data;
}

// Named by a hash of the address, which may be longer than a file's name can be.
static bool pin_path(const profile *p, const invite *to, char out[PATH_BYTES], error *err) {
    char place[INVITE_TEXT_BYTES];
    snprintf(place, sizeof place, "%s %u", to->host, to->port);
    uint8_t hash[FINGERPRINT_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)SDL_strlwr(place), strlen(place), NULL, 0);
    char name[HEX_BYTES];
    char folder[PATH_BYTES];
    return path_join(folder, p->folder, "pins", err) && folder_make(folder, err) &&
           path_join(out, folder, sodium_bin2hex(name, sizeof name, hash, sizeof hash), err);
}

static bool decode_pin(bytes hex, fingerprint *pin) {
    size_t size = 0;
    return hex.size > 0 &&
           sodium_hex2bin(pin->bytes, sizeof pin->bytes, (const char *)hex.data, hex.size, " \r\n", &size, NULL) == 0 &&
           size == sizeof pin->bytes;
}

bool profile_find_pin(const profile *p, const invite *to, fingerprint *pin, bool *found, error *err) {
    char path[PATH_BYTES];
    if (!pin_path(p, to, path, err)) return false;
    *found = file_exists(path);
    if (!*found) return true;
    buffer hex = {0};
    bool ok = file_read(path, PIN_FILE_MAX_BYTES, &hex, err) &&
              (decode_pin(buffer_bytes(&hex), pin) || error_set(err, "%s is damaged", path));
    buffer_free(&hex);
    return ok;
}

bool profile_pin(const profile *p, const invite *to, fingerprint key, error *err) {
    char path[PATH_BYTES];
    char line[HEX_BYTES];
    sodium_bin2hex(line, sizeof line, key.bytes, sizeof key.bytes);
    line[sizeof line - 1] = '\n';
    return pin_path(p, to, path, err) && file_write(path, (bytes){(const uint8_t *)line, sizeof line}, err);
}
