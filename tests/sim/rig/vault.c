// vault.c: the realm's part of the contract of storage.h, on one array.
#include "tests/sim/rig/vault.h"

#include <inttypes.h>
#include <stdio.h>

#include "shared/base/memory.h"

enum { STRAY_MAX_MS = 5000 };

void vault_free(vault *v) {
    for (int i = 0; i < v->count; i++) buffer_free(&v->all[i].is.body);
    free(v->all);
}

vaulted *vault_find(const vault *v, stored_kind kind, const char *id) {
    for (int i = 0; i < v->count; i++)
        if (v->all[i].is.job.kind == kind && strcmp(v->all[i].is.job.id, id) == 0) return &v->all[i];
    return NULL;
}

bool vault_is_live(const vault *v, int64_t holder, uint64_t now_ms) {
    for (int i = 0; i < v->count; i++)
        if (v->all[i].is.job.kind == STORED_SERVER && v->all[i].is.job.holder == holder)
            return now_ms < v->all[i].end_ms;
    return false;
}

static vaulted *find_or_add(vault *v, stored_kind kind, const char *id) {
    vaulted *found = vault_find(v, kind, id);
    if (found) return found;
    found = APPEND(v->all, v->count);
    found->is.job.kind = kind;
    TEXT_COPY(found->is.job.id, id);
    return found;
}

static void set_body(vaulted *stored, bytes body) {
    stored->is.body.size = 0;
    buffer_append(&stored->is.body, body);
}

static store_job as_found(const vaulted *stored, store_operation operation) {
    store_job found = stored->is.job;
    found.operation = operation;
    found.body = buffer_bytes(&stored->is.body);
    return found;
}

static void post(in_transit **queue, int *count, uint64_t due_ms, store_job job) {
    in_transit *added = APPEND(*queue, *count);
    *added = (in_transit){{job}, due_ms};
    buffer_append(&added->is.body, job.body);
    added->is.job.body = buffer_bytes(&added->is.body);
}

static const char *write_entry(vault *v, const store_job *request) {
    vaulted *stored = find_or_add(v, request->kind, request->id);
    store_job *is = &stored->is.job;
    bool saves = request->operation == STORE_SAVE;
    if (request->kind == STORED_CAMPAIGN) {
        if (is->holder != request->holder || is->fence != request->fence) return "fenced out";
        if (saves && request->revision <= is->revision) return "stale revision";
    }
    if (saves || request->operation == STORE_DELETE) {
        is->revision = saves ? request->revision : 0;
        set_body(stored, saves ? request->body : (bytes){0});
    }
    if (request->operation == STORE_MARK) is->present = request->present;
    if (request->operation == STORE_RELEASE) is->holder = is->present = 0;
    if (!request->is_quiet) stored->news = ++v->news;
    v->saves += saves;
    return NULL;
}

static store_job claim(vault *v, uint64_t now_ms, const store_job *request) {
    vaulted *stored = find_or_add(v, STORED_CAMPAIGN, request->id);
    store_job *is = &stored->is.job;
    if (is->holder == request->holder || !vault_is_live(v, is->holder, now_ms)) {
        is->holder = request->holder;
        is->fence++;
        is->present = 0;
        stored->news = ++v->news;
    }
    return as_found(stored, STORE_CLAIM);
}

static void renew(vault *v, uint64_t now_ms, const store_job *request) {
    char id[STORE_ID_BYTES];
    snprintf(id, sizeof id, "%" PRId64, request->holder);
    vaulted *row = find_or_add(v, STORED_SERVER, id);
    row->is.job.holder = request->holder;
    row->end_ms = now_ms + request->term_ms;
    set_body(row, request->body);
}

static void poll_news(vault_line *l, vault *v, uint64_t now_ms, int64_t cursor) {
    for (const vaulted *stored = v->all; stored < v->all + v->count; stored++) {
        store_job found = as_found(stored, STORE_FOUND);
        bool is_server = found.kind == STORED_SERVER;
        if (is_server ? now_ms >= stored->end_ms : stored->news <= cursor) continue;
        if (is_server) found.term_ms = (int32_t)(stored->end_ms - now_ms);
        v->entries_polled += !is_server;
        post(&l->answers, &l->answer_count, now_ms + l->delay_ms, found);
    }
}

// Returns the answer. A poll's findings are the caller's to give.
static store_job carry_out(vault *v, uint64_t now_ms, const store_job *request) {
    store_job answer = *request;
    answer.body = (bytes){0};
    if (request->operation == STORE_CLAIM) return claim(v, now_ms, request);
    if (request->operation == STORE_RENEW)
        renew(v, now_ms, request);
    else if (request->operation == STORE_POLL)
        answer.cursor = v->news;
    else
        answer.failure = write_entry(v, request);
    return answer;
}

static store_job answer_to(vault_line *l, vault *v, uint64_t now_ms, const store_job *request) {
    store_job failed = *request;
    failed.body = (bytes){0};
    failed.failure = "the connection was lost";
    if (l->is_down || (l->fails_polls && request->operation == STORE_POLL)) return failed;
    if (dice_check(&l->dice, l->stray_percent)) {
        post(&l->strays, &l->stray_count, now_ms + dice_below(&l->dice, STRAY_MAX_MS), *request);
        return failed;
    }
    if (request->operation == STORE_POLL) poll_news(l, v, now_ms, request->cursor);
    store_job answer = carry_out(v, now_ms, request);
    bool may_be_lost = !l->loses_only_saves || request->operation == STORE_SAVE;
    return may_be_lost && dice_check(&l->dice, l->lost_percent) ? failed : answer;
}

void vault_line_request(vault_line *l, uint64_t now_ms, const store_job *request) {
    post(&l->requests, &l->request_count, now_ms + l->delay_ms, *request);
}

static bool take_due(in_transit *queue, int *count, uint64_t now_ms, shelved *out) {
    if (*count == 0 || now_ms < queue[0].due_ms) return false;
    *out = queue[0].is;
    REMOVE_AT(queue, *count, 0);
    return true;
}

void vault_line_carry_out(vault_line *l, vault *v, uint64_t now_ms) {
    shelved request;
    for (; take_due(l->strays, &l->stray_count, now_ms, &request); buffer_free(&request.body))
        carry_out(v, now_ms, &request.job);
    for (; !l->is_stalled && take_due(l->requests, &l->request_count, now_ms, &request); buffer_free(&request.body)) {
        store_job answer = answer_to(l, v, now_ms, &request.job);
        post(&l->answers, &l->answer_count, now_ms + l->delay_ms, answer);
    }
}

bool vault_line_next_answer(vault_line *l, uint64_t now_ms, shelved *out) {
    return take_due(l->answers, &l->answer_count, now_ms, out);
}

static void free_queue(in_transit *queue, int count) {
    for (int i = 0; i < count; i++) buffer_free(&queue[i].is.body);
    free(queue);
}

void vault_line_free(vault_line *l) {
    free_queue(l->requests, l->request_count);
    free_queue(l->answers, l->answer_count);
    free_queue(l->strays, l->stray_count);
    *l = (vault_line){0};
}
