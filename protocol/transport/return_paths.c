// return_paths.c: a hash table of short rows, each with its latest peer first.
#include "protocol/transport/return_paths.h"

#include "shared/base/memory.h"

enum { ROW_BITS = 12, ROW_SIZE = 8 }; // Three times the most players, so that hardly a row fills.

typedef struct {
    address peer, local;
} return_path;

struct return_paths {
    return_path rows[1 << ROW_BITS][ROW_SIZE];
};

return_paths *return_paths_create(void) { return memory_alloc(1, sizeof(return_paths)); }

static size_t row_of(address peer) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    uint64_t halves[2];
    memcpy(halves, peer.ip, sizeof halves);
    uint64_t mixed = (halves[0] * golden_ratio + halves[1] + peer.port) * golden_ratio;
    return (size_t)((mixed ^ mixed >> 32) * golden_ratio >> (64 - ROW_BITS));
}

void return_paths_note(return_paths *paths, address peer, address local) {
    return_path *row = paths->rows[row_of(peer)];
    size_t at = 0;
    while (at < ROW_SIZE - 1 && !address_equal(row[at].peer, peer)) at++;
    memmove(row + 1, row, at * sizeof *row);
    row[0] = (return_path){peer, local};
}

const address *return_paths_find(const return_paths *paths, address peer) {
    const return_path *row = paths->rows[row_of(peer)];
    for (int at = 0; at < ROW_SIZE; at++)
        if (address_equal(row[at].peer, peer)) return &row[at].local;
    return NULL;
}
