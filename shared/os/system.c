// system.c: dates, randomness and secrets, which are the same on every system.
#include "shared/os/system.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING, SECRET_FILE_MAX_BYTES = 1024 };

uint64_t clock_now_ms(void) { return clock_now_us() / 1000; }

int64_t clock_unix_seconds(void) { return time(NULL); }

void clock_format_date(int64_t unix_seconds, char out[DATE_TEXT_BYTES]) {
    struct tm local;
    bool known = localtime_r(&(time_t){unix_seconds}, &local);
    if (!known || strftime(out, DATE_TEXT_BYTES, "%Y-%m-%d %H:%M:%S", &local) == 0) out[0] = '\0';
}

void system_random(uint8_t *out, size_t size) {
    if (sodium_init() < 0) abort(); // The machine has no source of randomness.
    randombytes_buf(out, size);
}

static bool make_secret_file(const char *path, uint8_t secret[SECRET_BYTES], error *err) {
    char line[sodium_base64_ENCODED_LEN(SECRET_BYTES, BASE64)];
    system_random(secret, SECRET_BYTES);
    sodium_bin2base64(line, sizeof line, secret, SECRET_BYTES, BASE64);
    line[sizeof line - 1] = '\n';
    return file_write(path, (bytes){(const uint8_t *)line, sizeof line}, err);
}

// libsodium 1.0.18 decodes any byte over 127 as '_', so it can neither skip a byte-order mark nor refuse an accent.
static bool decode_secret(bytes line, uint8_t secret[SECRET_BYTES]) {
    if (line.size >= 3 && memcmp(line.data, "\xef\xbb\xbf", 3) == 0) line = (bytes){line.data + 3, line.size - 3};
    for (size_t i = 0; i < line.size; i++)
        if (line.data[i] > 127) return false;
    const char *base64 = (const char *)line.data;
    size_t size = 0;
    return line.size > 0 &&
           sodium_base642bin(secret, SECRET_BYTES, base64, line.size, " \t\r\n", &size, NULL, BASE64) == 0 &&
           size == SECRET_BYTES;
}

bool system_secret_file(const char *path, uint8_t secret[SECRET_BYTES], error *err) {
    if (!file_exists(path)) return make_secret_file(path, secret, err);
    buffer line = {0};
    bool ok = file_read(path, SECRET_FILE_MAX_BYTES, &line, err) &&
              (decode_secret(buffer_bytes(&line), secret) ||
               error_set(err, "%s is damaged: restore it from a copy, or move it away to make a new one", path));
    buffer_free(&line);
    return ok;
}
