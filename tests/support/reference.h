// reference.h: other people's test vectors, which come as JSON with bytes in hexadecimal.
#pragma once

#include <cJSON.h>
#include <sodium.h>

#include "tests/support/check.h"
#include "tests/support/files.h"

// The caller deletes it. Skips the test when there is no reference data.
static inline cJSON *reference_json(const char *name) {
    char path[PATH_BYTES];
    if (!reference_path(path, name)) skip();
    buffer content = {0};
    error err;
    if (!file_read(path, RESOLVER_MAX_FILE_BYTES, &content, &err)) fail_msg("%s", err.message);
    cJSON *root = cJSON_ParseWithLength((const char *)content.data, content.size);
    buffer_free(&content);
    assert_non_null(root);
    return root;
}

typedef struct {
    uint8_t data[256];
    size_t size;
} hex_bytes;

static inline hex_bytes reference_hex(const cJSON *string) {
    hex_bytes out = {0};
    const char *hex = cJSON_GetStringValue(string);
    assert_int_equal(sodium_hex2bin(out.data, sizeof out.data, hex, strlen(hex), "-", &out.size, NULL), 0);
    return out;
}

static inline bytes bytes_of_hex(const hex_bytes *hex) { return (bytes){hex->data, hex->size}; }
