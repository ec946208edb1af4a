// gathering.c: surveys, has the rest downloaded, and surveys again: first for the manifest, then for its files.
#include "client/cache/gathering.h"

#include <pthread.h>

#include "shared/base/memory.h"

enum {
    BATCH_PIECES = 512,
    TRIES = 2, // The first may have resumed a damaged file.
};

struct gathering {
    stock *stock;
    const char *const *own_folders;
    pthread_t thread;
    atomic_bool stops;

    holding **missing; // These three stand still while `is_lacking`.
    wanted_file *wanted;
    int missing_count;

    pthread_mutex_t lock; // Of the rest.
    pthread_cond_t news;
    bool is_lacking, download_is_taken;
    download_piece *batch;
    int batch_count;
    gathering_report report;
    error cause;
};

static bool end(gathering *g, gathering_stage stage, const char *cause) {
    pthread_mutex_lock(&g->lock);
    if (g->report.stage < GATHERING_DONE) {
        g->report.stage = stage;
        error_set(&g->cause, "%s", cause);
    }
    pthread_mutex_unlock(&g->lock);
    return false;
}

static void survey(gathering *g) {
    g->missing_count = 0;
    for (int i = 0; i < g->stock->by_hash.count && !g->stops; i++) {
        holding *h = g->stock->by_hash.all[i].value;
        if (h->is_whole) continue;
        int32_t held = cache_survey(g->stock->cache, h);
        h->is_whole = held == h->id.size;
        if (h->is_whole) continue;
        g->missing[g->missing_count] = h;
        g->wanted[g->missing_count++] = (wanted_file){h->id, held};
    }
}

static void announce_lack(gathering *g) {
    gathering_report report = {g->stock->own_manifest.is_whole ? GATHERING_DOWNLOADS : GATHERING_CHECKS};
    for (int i = 0; i < g->missing_count; i++) {
        report.done_bytes += g->wanted[i].held;
        report.total_bytes += g->wanted[i].id.size;
    }
    pthread_mutex_lock(&g->lock);
    g->report = report;
    g->is_lacking = true;
    g->download_is_taken = false;
    pthread_mutex_unlock(&g->lock);
}

// Swaps the batch for an empty one, and returns how many pieces it holds.
static int await_batch(gathering *g, download_piece **batch) {
    pthread_mutex_lock(&g->lock);
    while (g->batch_count == 0 && !g->stops) pthread_cond_wait(&g->news, &g->lock);
    download_piece *full = g->batch;
    int count = g->batch_count;
    g->batch = *batch;
    g->batch_count = 0;
    g->is_lacking = g->report.done_bytes < g->report.total_bytes && !g->stops;
    pthread_mutex_unlock(&g->lock);
    *batch = full;
    return count;
}

static bool write_batch(const gathering *g, const download_piece *batch, int count, error *err) {
    buffer run = {0};
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        const download_piece *p = &batch[i];
        buffer_append(&run, (bytes){p->data, (size_t)p->size});
        if (i + 1 < count && p[1].file == p->file) continue;
        ok = cache_write(g->stock->cache, g->missing[p->file], p->offset + p->size - (int32_t)run.size,
                         buffer_bytes(&run), err);
        run.size = 0;
    }
    buffer_free(&run);
    return ok;
}

static bool fill_gaps(gathering *g) {
    error err;
    if (!cache_make_room(g->stock->cache, &g->stock->by_hash, &err)) return end(g, GATHERING_CANNOT_WRITE, err.message);
    announce_lack(g);
    download_piece *batch = memory_alloc(BATCH_PIECES, sizeof *batch);
    bool ok = true;
    while (ok && g->is_lacking) {
        int count = await_batch(g, &batch);
        ok = write_batch(g, batch, count, &err);
    }
    free(batch);
    return ok || end(g, GATHERING_CANNOT_WRITE, err.message);
}

static bool make_whole(gathering *g) {
    g->missing = memory_resize(g->missing, g->stock->by_hash.count, sizeof(holding *));
    g->wanted = memory_resize(g->wanted, g->stock->by_hash.count, sizeof *g->wanted);
    for (int tries = 0;; tries++) {
        survey(g);
        if (g->stops) return false;
        if (g->missing_count == 0) return true;
        if (tries == TRIES) return end(g, GATHERING_FILE_CHANGED, g->missing[0]->name);
        if (!fill_gaps(g)) return false;
    }
}

static void *gather(void *context) {
    gathering *g = context;
    error err;
    if (!make_whole(g)) return NULL;
    if (!stock_open_manifest(g->stock, &err)) {
        end(g, GATHERING_BAD_MANIFEST, err.message);
        return NULL;
    }
    for (const char *const *folder = g->own_folders; *folder; folder++) stock_search(g->stock, *folder, &g->stops);
    if (make_whole(g)) end(g, GATHERING_DONE, "");
    return NULL;
}

gathering *gathering_start(stock *s, const char *const *own_folders) {
    gathering *g = memory_alloc(1, sizeof *g);
    g->stock = s;
    g->own_folders = own_folders;
    g->batch = memory_alloc(BATCH_PIECES, sizeof *g->batch);
    pthread_mutex_init(&g->lock, NULL);
    pthread_cond_init(&g->news, NULL);
    if (pthread_create(&g->thread, NULL, gather, g) != 0) abort(); // Out of memory.
    return g;
}

download *gathering_take_download(gathering *g, uint64_t now_ms) {
    pthread_mutex_lock(&g->lock);
    bool is_due = g->is_lacking && !g->download_is_taken;
    g->download_is_taken |= is_due;
    pthread_mutex_unlock(&g->lock);
    return is_due ? download_create(g->wanted, g->missing_count, now_ms) : NULL;
}

void gathering_hand_in(gathering *g, download *d) {
    if (download_refused_file(d) >= 0) {
        end(g, GATHERING_FILE_CHANGED, g->missing[download_refused_file(d)]->name);
        return;
    }
    pthread_mutex_lock(&g->lock);
    while (g->batch_count < BATCH_PIECES && download_take(d, &g->batch[g->batch_count]))
        g->report.done_bytes += g->batch[g->batch_count++].size;
    if (g->batch_count > 0) pthread_cond_signal(&g->news);
    pthread_mutex_unlock(&g->lock);
}

gathering_report gathering_look(gathering *g, error *cause) {
    pthread_mutex_lock(&g->lock);
    gathering_report report = g->report;
    if (report.stage > GATHERING_DONE) *cause = g->cause;
    pthread_mutex_unlock(&g->lock);
    return report;
}

void gathering_stop(gathering *g) {
    if (!g) return;
    pthread_mutex_lock(&g->lock);
    g->stops = true;
    pthread_cond_signal(&g->news);
    pthread_mutex_unlock(&g->lock);
    pthread_join(g->thread, NULL);
    pthread_cond_destroy(&g->news);
    pthread_mutex_destroy(&g->lock);
    free(g->missing);
    free(g->wanted);
    free(g->batch);
    free(g);
}
