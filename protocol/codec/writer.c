// writer.c: msgpack-c's packer, aimed at a fixed buffer.
#include "protocol/codec/writer.h"

#include <assert.h>
#include <msgpack.h>
#include <string.h>

writer writer_over(uint8_t *data, size_t capacity) { return (writer){.data = data, .capacity = capacity}; }

bytes writer_bytes(const writer *w) {
    assert(w->depth == 0);
    return (bytes){w->data, w->overflowed ? 0 : w->size};
}

static bool has_room(writer *w, size_t size) {
    w->overflowed |= size > w->capacity - w->size;
    return !w->overflowed;
}

static int append(void *context, const char *data, size_t size) {
    writer *w = context;
    if (size == 0 || !has_room(w, size)) return 0;
    memcpy(w->data + w->size, data, size);
    w->size += size;
    return 0;
}

static msgpack_packer next_value(writer *w) {
    if (w->depth > 0) w->open[w->depth - 1].count++;
    return (msgpack_packer){w, append};
}

void write_nil(writer *w) {
    msgpack_packer packer = next_value(w);
    msgpack_pack_nil(&packer);
}

void write_int(writer *w, int64_t value) {
    msgpack_packer packer = next_value(w);
    msgpack_pack_int64(&packer, value);
}

void write_string(writer *w, const char *string) {
    msgpack_packer packer = next_value(w);
    msgpack_pack_str_with_body(&packer, string, strlen(string));
}

void write_binary(writer *w, bytes content) {
    msgpack_packer packer = next_value(w);
    msgpack_pack_bin_with_body(&packer, content.data, content.size);
}

void write_encoded(writer *w, bytes value) {
    next_value(w);
    append(w, (const char *)value.data, value.size);
}

void write_open(writer *w) {
    assert(w->depth < CODEC_MAX_DEPTH);
    next_value(w);
    w->open[w->depth].start = w->size;
    w->open[w->depth++].count = 0;
}

// The header's size depends on the count, so it goes in last, in front of the elements.
void write_close(writer *w) {
    assert(w->depth > 0);
    size_t start = w->open[--w->depth].start;
    uint8_t header[5];
    writer aside = writer_over(header, sizeof header);
    msgpack_pack_array(&(msgpack_packer){&aside, append}, w->open[w->depth].count);
    if (!has_room(w, aside.size)) return;
    memmove(w->data + start + aside.size, w->data + start, w->size - start);
    memcpy(w->data + start, header, aside.size);
    w->size += aside.size;
}

size_t packed_int_size(int64_t value) {
    if (value >= -32 && value <= INT8_MAX) return 1;
    if (value >= INT8_MIN && value <= UINT8_MAX) return 2;
    if (value >= INT16_MIN && value <= UINT16_MAX) return 3;
    return value >= INT32_MIN && value <= UINT32_MAX ? 5 : 9;
}
