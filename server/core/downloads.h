// downloads.h: answers clients' orders for chunks, each client in turn and all of them under one cap. It never waits
// for a disk: it asks the shell for a few reads at a time, and sends what has been read by its next call.
#pragma once

#include "protocol/game/chunks.h"
#include "protocol/link/session.h"
#include "server/core/edition.h"

enum {
    DOWNLOADS_DEFAULT_RATE = 2048, // KiB a second.
    DOWNLOADS_MAX_READS = 32,      // Asked for and not yet taken.
    DOWNLOADS_MAX_RUNS = 1024,     // Waiting, for one client. Later ones are dropped.
    TURN_CHUNKS = 4,
};

typedef struct {
    const char *name; // Of a file of the edition; good for as long as that is.
    int32_t offset, size;
    bool failed; // The reader sets this, or fills `data`.
    uint8_t data[TURN_CHUNKS * CHUNK_BYTES];

    uint32_t connection; // The reader leaves the rest as it is.
    int32_t stamp;
    file_hash file;
} read_job;

// Neither may block.
typedef struct {
    void (*ask)(void *context, const read_job *job);
    bool (*take)(void *context, read_job *done); // False when none is done.
    void *context;
} read_service;

typedef struct {
    const edition *edition; // Borrowed. NULL if nothing is served.
    read_service reads;
    int rate; // In KiB a second, headers included; 0 means DOWNLOADS_DEFAULT_RATE.
} downloads_desc;

typedef struct downloads downloads;

downloads *downloads_create(const downloads_desc *desc, datagram_sink out);
void downloads_destroy(downloads *d);

// Takes a datagram of the session's lane. False if it is authentic but malformed.
bool downloads_receive(downloads *d, uint32_t connection, session *from, const datagram *in, unpacker *u);
void downloads_forget(downloads *d, uint32_t connection); // Before its session is destroyed.

uint64_t downloads_advance(downloads *d, uint64_t now_ms); // Returns when to call it next, or NEVER.
