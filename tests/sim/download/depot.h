// depot.h: a simulated server that offers made-up files, read from a disk that can be slow, stuck or changed.
#pragma once

#include <stdio.h>

#include "server/adventure/names.h"
#include "shared/base/memory.h"
#include "tests/sim/rig/stage.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

typedef struct {
    char name[FILE_NAME_BYTES];
    buffer content;
} depot_file;

typedef struct {
    uint64_t seed; // Of the network.
    rig *rig;
    lookup files; // Of depot_file, by name.
    edition *edition;
    read_job jobs[DOWNLOADS_MAX_READS];
    int job_count;
    bool is_stuck;
    int64_t bytes_read;
} depot;

static inline depot_file *depot_find(const depot *d, const char *name) {
    return lookup_find(&d->files, bytes_of_string(name));
}

// The same seed and size give the same bytes.
static inline depot_file *depot_add(depot *d, const char *name, int size, uint64_t seed) {
    depot_file *f = memory_alloc(1, sizeof *f);
    TEXT_COPY(f->name, name);
    f->content = (buffer){memory_alloc(size, 1), size, size};
    dice luck = {seed};
    for (int i = 0; i < size; i++) f->content.data[i] = (uint8_t)dice_bits(&luck);
    lookup_add(&d->files, bytes_of_string(f->name), f);
    return f;
}

static inline bool depot_read(const void *context, const char *name, buffer *out, error *err) {
    (void)err;
    buffer_append(out, buffer_bytes(&depot_find(context, name)->content));
    return true;
}

static inline void depot_ask(void *context, const read_job *job) {
    depot *d = context;
    assert_true(d->job_count < DOWNLOADS_MAX_READS);
    d->jobs[d->job_count++] = *job;
}

static inline bool depot_take(void *context, read_job *done) {
    depot *d = context;
    if (d->is_stuck || d->job_count == 0) return false;
    *done = d->jobs[0];
    REMOVE_AT(d->jobs, d->job_count, 0);
    const buffer *file = &depot_find(d, done->name)->content;
    done->failed = (size_t)done->offset + done->size > file->size;
    if (!done->failed) memcpy(done->data, file->data + done->offset, done->size);
    d->bytes_read += done->size;
    return true;
}

// Starts the server, or starts it again, with the files as they now are.
static inline void depot_open(depot *d, network_weather weather, int rate) {
    if (!d->rig) d->rig = rig_create(&(rig_desc){.seed = d->seed});
    rig_stop_server(d->rig);
    edition_destroy(d->edition);
    error err;
    d->edition = edition_create(d->rig->desc.adventure, (resolver){depot_read, d}, &d->files, &err);
    if (!d->edition) fail_msg("%s", err.message);
    d->job_count = 0;
    d->rig->desc.downloads = (downloads_desc){d->edition, {depot_ask, depot_take, d}, rate};
    network_set_weather(d->rig->network, weather);
    rig_start_server(d->rig);
}

static inline void depot_close(depot *d) {
    rig_destroy(d->rig);
    edition_destroy(d->edition);
    for (int i = 0; i < d->files.count; i++) {
        buffer_free(&((depot_file *)d->files.all[i].value)->content);
        free(d->files.all[i].value);
    }
    lookup_free(&d->files);
}
