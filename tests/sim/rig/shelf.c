// shelf.c: the contract of storage.h, on two arrays.
#include "tests/sim/rig/shelf.h"

#include "shared/base/memory.h"

void shelf_forget_requests(shelf *s) {
    while (s->request_count > 0) buffer_free(&s->requests[--s->request_count].body);
}

void shelf_free(shelf *s) {
    shelf_forget_requests(s);
    for (int i = 0; i < s->record_count; i++) buffer_free(&s->records[i].body);
    free(s->records);
    free(s->requests);
}

void shelf_request(shelf *s, const store_job *request) {
    shelved *copy = APPEND(s->requests, s->request_count);
    copy->job = *request;
    buffer_append(&copy->body, request->body);
}

shelved *shelf_find(shelf *s, stored_kind kind, const char *id) {
    for (int i = 0; i < s->record_count; i++)
        if (s->records[i].job.kind == kind && strcmp(s->records[i].job.id, id) == 0) return &s->records[i];
    return NULL;
}

static void give(server *to, const shelved *stored, store_operation operation) {
    store_job answer = stored->job;
    answer.operation = operation;
    answer.body = buffer_bytes(&stored->body);
    server_store_done(to, &answer);
}

static const char *save(shelf *s, const shelved *request) {
    shelved *stored = shelf_find(s, request->job.kind, request->job.id);
    if (s->failure) return s->failure;
    if (request->job.revision != (stored ? stored->job.revision : 0) + 1) return "stale revision";
    if (!stored) stored = APPEND(s->records, s->record_count);
    stored->job = request->job;
    stored->body.size = 0;
    buffer_append(&stored->body, buffer_bytes(&request->body));
    return NULL;
}

static const char *erase(shelf *s, const shelved *request) {
    shelved *stored = shelf_find(s, request->job.kind, request->job.id);
    if (s->failure || !stored) return s->failure;
    buffer_free(&stored->body);
    REMOVE_AT(s->records, s->record_count, (int)(stored - s->records));
    return NULL;
}

void shelf_answer(shelf *s, server *to) {
    while (s->request_count > 0 && !s->stalled) {
        shelved request = s->requests[0];
        REMOVE_AT(s->requests, s->request_count, 0);
        store_operation operation = request.job.operation;
        for (int i = 0; operation == STORE_LIST && i < s->record_count; i++) give(to, &s->records[i], STORE_FOUND);
        if (operation == STORE_SAVE) request.job.failure = save(s, &request);
        if (operation == STORE_DELETE) request.job.failure = erase(s, &request);
        give(to, operation == STORE_LOAD ? shelf_find(s, request.job.kind, request.job.id) : &request, operation);
        buffer_free(&request.body);
    }
}
