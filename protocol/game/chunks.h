// chunks.h: what travels on a session's lane: a client's orders for parts of files, and the chunks that answer them.
#pragma once

#include "protocol/game/manifest.h"

enum {
    CHUNK_BYTES = 1024, // But for a file's last.
    FILE_MAX_CHUNKS = RESOLVER_MAX_FILE_BYTES / CHUNK_BYTES,
    ORDER_MAX_RUNS = 40,
    RUN_MAX_CHUNKS = 1024,
    CHUNK_ENCODED_BYTES = 1100, // Enough for an order too.
    STAMP_MAX = INT32_MAX,
};

static inline int32_t chunks_in(int32_t size) { return (size + CHUNK_BYTES - 1) / CHUNK_BYTES; }

typedef struct {
    file_hash file;
    int32_t first, count;
} chunk_run;

typedef struct {
    int32_t stamp; // The client's own mark, which each chunk echoes.
    int run_count;
    chunk_run runs[ORDER_MAX_RUNS];
} chunk_order;

typedef struct {
    int32_t stamp;
    file_hash file;
    int32_t index;
    bytes content; // Borrowed. Empty when the server does not have it.
} chunk;

bytes order_encode(const chunk_order *order, uint8_t space[CHUNK_ENCODED_BYTES]);
bool order_decode(unpacker *u, bytes encoded, chunk_order *out);

bytes chunk_encode(const chunk *c, uint8_t space[CHUNK_ENCODED_BYTES]);
bool chunk_decode(unpacker *u, bytes encoded, chunk *out);
