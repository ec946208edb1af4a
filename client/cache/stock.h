// stock.h: one server's adventure on the player's side: its manifest, and where each of its files is.
#pragma once

#include <stdatomic.h>

#include "client/cache/cache.h"

typedef struct {
    cache cache;
    holding own_manifest;
    buffer encoded; // These two are empty until stock_open_manifest.
    manifest listed;
    lookup by_hash; // Of holding: the manifest's, and then one for each different file.
} stock;

stock *stock_create(cache c, file_id of_manifest);
void stock_destroy(stock *s); // Accepts NULL.

bool stock_open_manifest(stock *s, error *err); // Once it is whole.

// Looks for what is not whole among the player's own files in and under a folder, whatever their names. It reads only
// those of a size that is wanted, and gives up soon after `*stops`.
void stock_search(stock *s, const char *folder, const atomic_bool *stops);

resolver stock_resolver(const stock *s); // By the server's names. Each read is checked against its hash.
