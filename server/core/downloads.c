// downloads.c: a queue of runs for each downloader, a round among them, and a bucket of time.
#include "server/core/downloads.h"

#include "protocol/link/lane.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    BEAT_MS = 2,
    BURST_US = 10000,       // A late call makes up for no more than this.
    OVERHEAD_BYTES = 104,   // What the chunk's fields, the seal, UDP and IPv6 add.
    LEAST_COST_BYTES = 256, // A datagram is work, however small.
};

typedef struct {
    chunk_run run;
    int32_t stamp;
} waiting_run;

typedef struct {
    uint32_t connection;
    lane *lane;
    waiting_run queue[DOWNLOADS_MAX_RUNS]; // A ring.
    int head, count;
    int reads; // Under way.
} downloader;

struct downloads {
    downloads_desc desc;
    datagram_sink out;
    lookup busy; // Of downloader, by connection: those with runs waiting or reads under way.
    int turn, reads;
    uint64_t paid_us; // The time by which all that was sent will have been earned.
};

downloads *downloads_create(const downloads_desc *desc, datagram_sink out) {
    downloads *d = memory_copy(&(downloads){*desc, out}, 1, sizeof *d);
    if (desc->rate == 0) d->desc.rate = DOWNLOADS_DEFAULT_RATE;
    return d;
}

void downloads_destroy(downloads *d) {
    for (int i = 0; i < d->busy.count; i++) free(d->busy.all[i].value);
    lookup_free(&d->busy);
    free(d);
}

static bytes key_of(const uint32_t *connection) { return (bytes){(const uint8_t *)connection, sizeof *connection}; }

void downloads_forget(downloads *d, uint32_t connection) {
    downloader *who = lookup_find(&d->busy, key_of(&connection));
    if (who) lookup_remove(&d->busy, key_of(&connection));
    free(who);
}

static void forget_if_idle(downloads *d, const downloader *who) {
    if (who->count == 0 && who->reads == 0) downloads_forget(d, who->connection);
}

bool downloads_receive(downloads *d, uint32_t connection, session *from, const datagram *in, unpacker *u) {
    uint8_t space[SEALED_MAX_PLAIN_BYTES];
    bytes plain = d->desc.edition ? lane_open(session_lane(from), in, space) : (bytes){0};
    chunk_order order;
    if (!plain.data) return true;
    if (!order_decode(u, plain, &order)) return false;
    downloader *who = lookup_find(&d->busy, key_of(&connection));
    if (!who) {
        who = memory_alloc(1, sizeof *who);
        who->connection = connection;
        who->lane = session_lane(from);
        lookup_add(&d->busy, key_of(&who->connection), who);
    }
    for (int i = 0; i < order.run_count && who->count < DOWNLOADS_MAX_RUNS; i++)
        who->queue[(who->head + who->count++) % DOWNLOADS_MAX_RUNS] = (waiting_run){order.runs[i], order.stamp};
    forget_if_idle(d, who);
    return true;
}

// A job that failed is answered by one empty chunk.
static void send_chunks(const downloads *d, const downloader *to, const read_job *job) {
    int32_t size = job->failed ? 0 : job->size;
    for (int32_t at = 0; at == 0 || at < size; at += CHUNK_BYTES) {
        chunk c = {job->stamp, job->file, (job->offset + at) / CHUNK_BYTES,
                   (bytes){job->data + at, (size_t)min_int(size - at, CHUNK_BYTES)}};
        uint8_t space[CHUNK_ENCODED_BYTES];
        lane_send(to->lane, chunk_encode(&c, space), d->out);
    }
}

static void send_what_was_read(downloads *d) {
    for (read_job job; d->reads > 0 && d->desc.reads.take(d->desc.reads.context, &job); d->reads--) {
        downloader *who = lookup_find(&d->busy, key_of(&job.connection));
        if (!who) continue;
        send_chunks(d, who, &job);
        who->reads--;
        forget_if_idle(d, who);
    }
}

// Takes up to `*chunks_left` off the front of the queue. What lies past the file's end is dropped.
static read_job next_job(downloader *who, int32_t file_size, int *chunks_left) {
    waiting_run *next = &who->queue[who->head];
    int32_t count = min_int(next->run.count, *chunks_left);
    read_job job = {.connection = who->connection, .stamp = next->stamp, .file = next->run.file};
    job.offset = next->run.first * CHUNK_BYTES;
    job.size = clamp_int(file_size - job.offset, 0, count * CHUNK_BYTES);
    job.failed = job.size == 0;
    *chunks_left -= count;
    next->run.first += count;
    next->run.count -= count;
    if (next->run.count == 0 || job.offset + job.size >= file_size) {
        who->head = (who->head + 1) % DOWNLOADS_MAX_RUNS;
        who->count--;
    }
    return job;
}

static void serve_next(downloads *d, downloader *who, int *chunks_left) {
    const edition *e = d->desc.edition;
    const file_hash *wanted = &who->queue[who->head].run.file;
    const file_entry *file = lookup_find(&e->by_hash, file_hash_key(wanted));
    int32_t unlisted_size = file_hash_equal(*wanted, e->id.hash) ? e->id.size : 0;
    read_job job = next_job(who, file ? file->id.size : unlisted_size, chunks_left);
    int64_t cost = max_int(job.size + chunks_in(job.size) * OVERHEAD_BYTES, LEAST_COST_BYTES);
    d->paid_us += cost * 1000000 / 1024 / d->desc.rate + 1;
    if (file && !job.failed) {
        job.name = file->name;
        who->reads++;
        d->reads++;
        d->desc.reads.ask(d->desc.reads.context, &job);
        return;
    }
    if (!job.failed) memcpy(job.data, e->encoded.data + job.offset, job.size);
    send_chunks(d, who, &job);
}

uint64_t downloads_advance(downloads *d, uint64_t now_ms) {
    send_what_was_read(d);
    uint64_t now_us = now_ms * 1000;
    if (d->paid_us + BURST_US < now_us) d->paid_us = now_us - BURST_US;
    int passed_over = 0;
    while (passed_over < d->busy.count && d->paid_us <= now_us && d->reads + TURN_CHUNKS <= DOWNLOADS_MAX_READS) {
        d->turn = (d->turn + 1) % d->busy.count;
        downloader *who = d->busy.all[d->turn].value;
        passed_over = who->count == 0 ? passed_over + 1 : 0;
        for (int chunks_left = TURN_CHUNKS; chunks_left > 0 && who->count > 0;) serve_next(d, who, &chunks_left);
        forget_if_idle(d, who);
    }
    return d->busy.count > 0 || d->reads > 0 ? now_ms + BEAT_MS : NEVER;
}
