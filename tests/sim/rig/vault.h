// vault.h: a realm's store in memory, and each server's line to it, which a test can slow down or break.
#pragma once

#include "shared/base/dice.h"
#include "tests/sim/rig/shelf.h"

typedef struct {
    shelved is;      // As a poll finds it.
    int64_t news;    // The number of its latest.
    uint64_t end_ms; // Of a server's term.
} vaulted;

typedef struct {
    vaulted *all;
    int count;
    int64_t news;
    int entries_polled, saves; // So far.
} vault;                       // All zero is empty.

typedef struct {
    shelved is;
    uint64_t due_ms;
} in_transit;

typedef struct {
    in_transit *requests, *answers, *strays;
    int request_count, answer_count, stray_count;
    int delay_ms;      // Each way.
    bool is_down;      // Requests fail.
    bool is_stalled;   // They wait.
    int lost_percent;  // Of requests that are carried out, but answered with a failure ...
    int stray_percent; // ... and of those that fail, and are carried out up to 5 s later all the same.
    bool loses_only_saves, fails_polls;
    dice dice;
} vault_line; // All zero is perfect.

void vault_free(vault *v);
vaulted *vault_find(const vault *v, stored_kind kind, const char *id); // NULL if nothing was ever written there.
bool vault_is_live(const vault *v, int64_t holder, uint64_t now_ms);

void vault_line_request(vault_line *l, uint64_t now_ms, const store_job *request);
void vault_line_carry_out(vault_line *l, vault *v, uint64_t now_ms);
bool vault_line_next_answer(vault_line *l, uint64_t now_ms, shelved *out); // The caller frees its body.
void vault_line_free(vault_line *l);                                       // What is on its way is lost.
