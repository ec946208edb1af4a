// store.h: carries out the core's storage requests on a thread of its own, so that no tick waits for a disk.
#pragma once

#include "server/store/database.h"

typedef struct store store;

store *store_create(database *db, error *err); // Takes over the database, even when it fails and returns NULL.
void store_destroy(store *s);                  // Accepts NULL. Carries out what is queued first, unanswered.

// Copies the request. Saves that queue up behind a busy disk share one transaction.
void store_request(store *s, const store_job *request);

int store_descriptor(const store *s); // Readable while answers wait.
void store_wake(store *s);            // From any thread: makes it readable, for the sake of other work that has ended.
void store_collect(store *s, job_sink answers); // Never blocks. In the order asked; the sink may make new requests.
