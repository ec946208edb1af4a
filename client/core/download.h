// download.h: gets the missing ends of some files from a server. It orders many chunks at once, orders again what does
// not come, and gives the bytes out in order. It outlasts any one session, and checks no hash.
#pragma once

#include "protocol/game/chunks.h"

typedef struct {
    file_id id;
    int32_t held; // How much of its start is here already: whole chunks, and less than its size.
} wanted_file;

typedef struct {
    int file; // Its index among those wanted.
    int32_t offset, size;
    uint8_t data[CHUNK_BYTES];
} download_piece;

typedef struct download download;

download *download_create(const wanted_file *files, int count, uint64_t now_ms); // Copies them. No two share a hash.
void download_destroy(download *d);                                              // Accepts NULL.

// The next order to send, if one is due. Call it until it says false, every frame and at least every tick.
bool download_order(download *d, uint64_t now_ms, chunk_order *out);
void download_receive(download *d, uint64_t now_ms, const chunk *c); // Ignores what it has not ordered.
void download_reconnected(download *d, uint64_t now_ms);             // What is on order will not come.

// False until the next piece has come. When a few megabytes wait untaken, no more is ordered.
bool download_take(download *d, download_piece *out);
bool download_is_done(const download *d);     // All has been taken.
int download_refused_file(const download *d); // The index of one that the server cannot send, or -1.
