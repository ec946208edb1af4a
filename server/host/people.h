// people.h: players as a host names them, and as `ctl` lists them.
#pragma once

#include <cJSON.h>

#include "server/core/orders.h"

enum { MIN_KEY_PREFIX_DIGITS = 4 };

typedef struct {
    public_key key;
    char name[NAME_BYTES]; // Empty if the server knows none.
} person;

typedef struct {
    unsigned seen;            // A bit for each seen_as.
    const char *noun;         // For the error: "connected player".
    const char *listed_by;    // The command that lists them.
    const public_key *except; // May be NULL.
} circle;

// By name in any letter case, or by the start of a key. A whole key is taken as it is, known or not. When several
// match, the error lists them.
bool people_find(const server *s, circle among, const char *typed, person *out, error *err);

typedef struct {
    char words[NAME_BYTES + KEY_HEX_DIGITS];
} person_label;

person_label people_label(const person *who); // "Ada (3f9c0a71b2de)"

// Appends a {name, key} to the array for each, with `party`, `address` and `server` where they apply.
void people_list(const server *s, seen_as as, cJSON *array);
