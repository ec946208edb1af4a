// admission.h: who may come in: the keys that have been invited, banned or allowed, each a record in the store.
#pragma once

#include "protocol/link/gate.h"
#include "server/core/server.h"
#include "shared/base/lookup.h"

enum { TURNED_AWAY_KEPT = 32 };

typedef struct {
    public_key key;
    char name[NAME_BYTES]; // As the host knew them; may be empty.
} listed_key;

// All zero is empty.
typedef struct {
    lookup invited, banned, allowed;          // Of listed_key, by key.
    public_key turned_away[TURNED_AWAY_KEPT]; // The latest, oldest first, so that a host can name one by its start.
    int turned_away_count;
} admission;

void admission_free(admission *a);
bool admission_lists(const lookup *list, const public_key *key);

close_reason admission_judge(server *s, const visitor *v); // CLOSE_NONE lets them in.
void admission_remember(server *s, const public_key *key); // It needs no invite from now on, if there is room.

void admission_request(const server *s, store_operation operation, stored_kind kind, const listed_key *who);
void admission_store_done(server *s, const store_job *answer); // For every kind of record but a campaign.
