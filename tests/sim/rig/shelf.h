// shelf.h: a store in memory, which a test can stall or break.
#pragma once

#include "server/core/server.h"

typedef struct {
    store_job job; // Its body is `body`.
    buffer body;
} shelved;

typedef struct {
    shelved *records, *requests;
    int record_count, request_count;
    bool stalled;        // Requests wait.
    const char *failure; // Saves fail with this cause.
} shelf;                 // All zero is empty.

void shelf_free(shelf *s);
void shelf_request(shelf *s, const store_job *request);
void shelf_answer(shelf *s, server *to); // Carries out every request, and those that the answers lead to.
void shelf_forget_requests(shelf *s);    // As a crash would.
shelved *shelf_find(shelf *s, stored_kind kind, const char *id);
