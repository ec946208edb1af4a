// chunks.c: an order is [stamp, [[hash, first, count]...]], and a chunk [stamp, hash, index, bytes].
#include "protocol/game/chunks.h"

#include "protocol/codec/coder.h"

static void code_order(coder *c, chunk_order *order) {
    order->stamp = code_int(c, order->stamp, 0, STAMP_MAX);
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &order->run_count, ORDER_MAX_RUNS); i++) {
        chunk_run *run = &order->runs[i];
        coder fields = code_open(&list);
        code_binary(&fields, run->file.bytes, FILE_HASH_BYTES);
        run->first = code_int(&fields, run->first, 0, FILE_MAX_CHUNKS - 1);
        run->count = code_int(&fields, run->count, 1, RUN_MAX_CHUNKS);
        code_close(&list, &fields);
    }
    code_close(c, &list);
}

bytes order_encode(const chunk_order *order, uint8_t space[CHUNK_ENCODED_BYTES]) {
    chunk_order copy = *order;
    writer out = writer_over(space, CHUNK_ENCODED_BYTES);
    write_open(&out);
    code_order(&(coder){.out = &out}, &copy);
    write_close(&out);
    return writer_bytes(&out);
}

bool order_decode(unpacker *u, bytes encoded, chunk_order *out) {
    coder c = {.in = reader_open(u, encoded)};
    *out = (chunk_order){0};
    code_order(&c, out);
    return reader_ok(&c.in);
}

bytes chunk_encode(const chunk *c, uint8_t space[CHUNK_ENCODED_BYTES]) {
    writer out = writer_over(space, CHUNK_ENCODED_BYTES);
    write_open(&out);
    write_int(&out, c->stamp);
    write_binary(&out, file_hash_key(&c->file));
    write_int(&out, c->index);
    write_binary(&out, c->content);
    write_close(&out);
    return writer_bytes(&out);
}

bool chunk_decode(unpacker *u, bytes encoded, chunk *out) {
    reader in = reader_open(u, encoded);
    out->stamp = read_int(&in, 0, STAMP_MAX);
    read_exactly(&in, out->file.bytes, FILE_HASH_BYTES);
    out->index = read_int(&in, 0, FILE_MAX_CHUNKS - 1);
    out->content = read_binary(&in);
    return reader_ok(&in) && out->content.size <= CHUNK_BYTES;
}
