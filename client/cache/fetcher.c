// fetcher.c: goes between a gathering's thread and a client's connection.
#include "client/cache/fetcher.h"

#include "client/cache/gathering.h"
#include "shared/base/memory.h"

enum { RATE_SAMPLE_MS = 500 };

struct fetcher {
    fetcher_desc desc;
    stock *whole; // What the content reads.
    stock *next;  // These two are set together.
    gathering *gathering;
    download *download;
    fetch_progress progress;
    uint64_t sampled_ms;
    int32_t sampled_bytes;
};

fetcher *fetcher_create(const fetcher_desc *desc) { return memory_copy(&(fetcher){*desc}, 1, sizeof(fetcher)); }

static void stop(fetcher *f) {
    gathering_stop(f->gathering);
    download_destroy(f->download);
    stock_destroy(f->next);
    *f = (fetcher){f->desc, f->whole};
}

void fetcher_destroy(fetcher *f) {
    if (!f) return;
    stop(f);
    stock_destroy(f->whole);
    free(f);
}

static void note_progress(fetcher *f, gathering_report report, uint64_t now_ms) {
    fetch_progress *p = &f->progress;
    bool is_afresh = report.total_bytes != p->total_bytes || report.done_bytes < p->done_bytes;
    int32_t rate = is_afresh ? 0 : p->bytes_per_second;
    bool sample_is_due = !is_afresh && now_ms >= f->sampled_ms + RATE_SAMPLE_MS;
    if (sample_is_due) {
        int32_t latest = (int32_t)((uint64_t)(report.done_bytes - f->sampled_bytes) * 1000 / (now_ms - f->sampled_ms));
        rate = rate ? (rate + latest) / 2 : latest;
    }
    if (is_afresh || sample_is_due) {
        f->sampled_ms = now_ms;
        f->sampled_bytes = report.done_bytes;
    }
    *p = (fetch_progress){true, report.stage == GATHERING_DOWNLOADS, report.done_bytes, report.total_bytes, rate};
}

static fetch_status finish(fetcher *f) {
    stock *old = f->whole;
    f->whole = f->next;
    f->next = NULL;
    stop(f);
    content_adopt(f->desc.content, stock_resolver(f->whole), f->whole->own_manifest.id, f->whole->listed.catalogue);
    stock_destroy(old);
    return FETCH_FINISHED;
}

static text explain(gathering_stage failure, error *cause) {
    if (failure == GATHERING_CANNOT_WRITE)
        return text_of(MESSAGE_ID("The adventure's files could not be saved. If the disk is full, make room and join "
                                  "again: the download will carry on."));
    if (failure == GATHERING_BAD_MANIFEST) return text_of(MESSAGE_ID("The server's adventure cannot be downloaded."));
    text why =
        text_of(MESSAGE_ID("The server's copy of {1} has changed since it started. Ask the host to restart it."));
    text_add_literal(&why, cause->message);
    cause->message[0] = '\0';
    return why;
}

static fetch_status carry_on(fetcher *f, uint64_t now_ms, text *why, error *cause) {
    if (!f->download) f->download = gathering_take_download(f->gathering, now_ms);
    if (f->download) gathering_hand_in(f->gathering, f->download);
    if (f->download && download_is_done(f->download)) {
        download_destroy(f->download);
        f->download = NULL;
    }
    gathering_report report = gathering_look(f->gathering, cause);
    note_progress(f, report, now_ms);
    if (report.stage < GATHERING_DONE) return FETCH_BUSY;
    if (report.stage == GATHERING_DONE) return finish(f);
    *why = explain(report.stage, cause);
    stop(f);
    return FETCH_FAILED;
}

fetch_status fetcher_update(fetcher *f, client *c, uint64_t now_ms, text *why, error *cause) {
    const client_state *state = client_state_of(c);
    file_id wanted = state->welcome.manifest;
    if (f->next && !file_id_equal(f->next->own_manifest.id, wanted)) stop(f);
    fetch_status status = f->next ? carry_on(f, now_ms, why, cause) : FETCH_IDLE;
    if (status == FETCH_IDLE && state->phase == CLIENT_FETCHING && !content_catalogue(f->desc.content, wanted)) {
        f->next = stock_create(f->desc.cache, wanted);
        f->gathering = gathering_start(f->next, f->desc.own_folders);
        f->progress.is_busy = true;
        status = FETCH_BUSY;
    }
    client_carry(c, f->download);
    return status;
}

fetch_progress fetcher_progress(const fetcher *f) { return f->progress; }
resolver fetcher_files(const fetcher *f) { return stock_resolver(f->whole); }
bool fetcher_has_file(const fetcher *f, const char *name) { return manifest_find(&f->whole->listed, name); }
