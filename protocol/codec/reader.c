// reader.c: msgpack-c's unpacker, behind a check of what it would otherwise take on trust.
#include "protocol/codec/reader.h"

#include <msgpack.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { ZONE_BYTES = 32 << 10 }; // Enough for a datagram in which every byte is a value.

struct unpacker {
    msgpack_zone zone;
};

unpacker *unpacker_create(void) {
    unpacker *u = memory_alloc(1, sizeof *u);
    if (!msgpack_zone_init(&u->zone, ZONE_BYTES)) abort(); // Out of memory.
    return u;
}

void unpacker_destroy(unpacker *u) {
    if (u) msgpack_zone_destroy(&u->zone);
    free(u);
}

static bool skip_bytes(bytes *rest, uint64_t count) {
    if (count > rest->size) return false;
    rest->data += count;
    rest->size -= count;
    return true;
}

static bool take_length(bytes *rest, int width, uint64_t *length) {
    const uint8_t *at = rest->data;
    if (!skip_bytes(rest, width)) return false;
    for (int i = 0; i < width; i++) *length = *length << 8 | at[i];
    return true;
}

static bool skip_values(bytes *rest, uint64_t count, int depth);

static bool skip_value(bytes *rest, int depth) {
    uint64_t tag = 0;
    uint64_t length = 0;
    if (!take_length(rest, 1, &tag)) return false;
    if (tag <= 0x7f || tag >= 0xe0 || tag == 0xc0 || tag == 0xc2 || tag == 0xc3) return true; // Small, nil, boolean.
    if (tag <= 0x8f) return skip_values(rest, 2 * (tag & 0xf), depth + 1);                    // Short map.
    if (tag <= 0x9f) return skip_values(rest, tag & 0xf, depth + 1);                          // Short array.
    if (tag <= 0xbf) return skip_bytes(rest, tag & 0x1f);                                     // Short string.
    if (tag >= 0xcc && tag <= 0xd3) return skip_bytes(rest, 1U << (tag & 3));                 // Integer.
    if (tag >= 0xc4 && tag <= 0xc6) return take_length(rest, 1 << (tag - 0xc4), &length) && skip_bytes(rest, length);
    if (tag >= 0xd9 && tag <= 0xdb) return take_length(rest, 1 << (tag - 0xd9), &length) && skip_bytes(rest, length);
    if (tag < 0xdc) return false; // Floats and extensions.
    return take_length(rest, 2 << (tag & 1), &length) &&
           skip_values(rest, tag >= 0xde ? 2 * length : length, depth + 1);
}

static bool skip_values(bytes *rest, uint64_t count, int depth) {
    if (depth > CODEC_MAX_DEPTH) return false;
    for (uint64_t i = 0; i < count; i++)
        if (!skip_value(rest, depth)) return false;
    return true;
}

static reader over_array(const msgpack_object *array) {
    if (!array || array->type != MSGPACK_OBJECT_ARRAY) return (reader){.failed = true};
    return (reader){.next = array->via.array.ptr, .left = array->via.array.size};
}

// msgpack-c allocates for as many elements as a header promises, so five bytes could ask for 128 GiB. Walking the
// bytes first proves that every element is there.
static reader unpack(unpacker *u, bytes encoded, bool copy) {
    bytes rest = encoded;
    if (!skip_value(&rest, 0) || rest.size > 0) return over_array(NULL);
    msgpack_zone_clear(&u->zone);
    if (copy) {
        uint8_t *kept = msgpack_zone_malloc(&u->zone, encoded.size);
        if (!kept) abort(); // Out of memory.
        encoded.data = memcpy(kept, encoded.data, encoded.size);
    }
    msgpack_object root;
    msgpack_unpack_return result = msgpack_unpack((const char *)encoded.data, encoded.size, NULL, &u->zone, &root);
    return over_array(result == MSGPACK_UNPACK_SUCCESS ? &root : NULL);
}

reader reader_open(unpacker *u, bytes encoded) { return unpack(u, encoded, false); }
reader reader_open_copy(unpacker *u, bytes encoded) { return unpack(u, encoded, true); }

static const msgpack_object *take(reader *r, msgpack_object_type type) {
    if (!reader_has_more(r) || r->next->type != type) {
        reader_fail(r);
        return NULL;
    }
    r->left--;
    return r->next++;
}

bool read_nil(reader *r) {
    return reader_has_more(r) && r->next->type == MSGPACK_OBJECT_NIL && take(r, MSGPACK_OBJECT_NIL);
}

int64_t read_long(reader *r, int64_t low, int64_t high) {
    bool negative = reader_has_more(r) && r->next->type == MSGPACK_OBJECT_NEGATIVE_INTEGER;
    const msgpack_object *value = take(r, negative ? MSGPACK_OBJECT_NEGATIVE_INTEGER : MSGPACK_OBJECT_POSITIVE_INTEGER);
    bool fits = value && (negative || value->via.u64 <= INT64_MAX);
    if (fits && value->via.i64 >= low && value->via.i64 <= high) return value->via.i64;
    reader_fail(r);
    return low;
}

int32_t read_int(reader *r, int32_t low, int32_t high) { return (int32_t)read_long(r, low, high); }

bytes read_binary(reader *r) {
    const msgpack_object *value = take(r, MSGPACK_OBJECT_BIN);
    return value ? (bytes){(const uint8_t *)value->via.bin.ptr, value->via.bin.size} : (bytes){0};
}

void read_exactly(reader *r, uint8_t *out, size_t size) {
    bytes content = read_binary(r);
    memset(out, 0, size);
    if (content.size != size) reader_fail(r);
    if (reader_ok(r) && content.data) memcpy(out, content.data, size);
}

void read_string(reader *r, char *out, size_t capacity) {
    const msgpack_object *value = take(r, MSGPACK_OBJECT_STR);
    bytes content = value ? (bytes){(const uint8_t *)value->via.str.ptr, value->via.str.size} : (bytes){0};
    if (content.size >= capacity || text_length(content) < 0) {
        reader_fail(r);
        content.size = 0;
    }
    if (content.size) memcpy(out, content.data, content.size);
    out[content.size] = '\0';
}

reader read_array(reader *r) { return over_array(take(r, MSGPACK_OBJECT_ARRAY)); }

void read_array_end(reader *r, const reader *inner) { r->failed |= inner->failed; }
