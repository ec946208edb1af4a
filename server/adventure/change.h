// change.h: one change to a party's progress, as data. Room commands are lists of them, and scripts make them.
#pragma once

#include "shared/base/text.h"

// "MAP.NAME" for what is local to a map: a flag, or an exit by its direction. An id has no dot, so they never clash.
enum { SCOPED_ID_BYTES = 2 * ID_BYTES };

typedef enum {
    OBJECT_PLAIN,
    OBJECT_CLOSED,
    OBJECT_OPEN,
    OBJECT_OFF,
    OBJECT_LIT,
    OBJECT_FULL,
    OBJECT_EMPTY,
    OBJECT_MODES
} object_mode;
typedef enum { OBJECT_NOWHERE, OBJECT_AT_HOME, OBJECT_CARRIED, OBJECT_DROPPED } object_place;

typedef enum {
    CHANGE_FLAG,  // To `amount`.
    CHANGE_STORY, // To `amount`.
    CHANGE_ITEMS, // By `amount`.
    CHANGE_GOLD,  // By `amount`.
    CHANGE_REST,
    CHANGE_JOURNAL, // The entry is added.
    CHANGE_MODE,    // Of an object, to `amount`.
    CHANGE_APPEAR,  // An object that is nowhere comes to its home.
    CHANGE_VANISH,
    CHANGE_OPEN, // An exit is open if `amount` is 1.
    CHANGE_LEAD, // An exit leads to the place `amount`, at its arrival `arrival`.
} change_kind;

typedef struct {
    change_kind kind;
    char id[SCOPED_ID_BYTES];
    int32_t amount;
    int arrival;
    bool is_guarded; // It fails unless the flag or the story is still `expected`.
    int32_t expected;
} change;

typedef struct {
    change *all;
    int count;
} changes;

void scoped_id(char out[SCOPED_ID_BYTES], const char *map_id, const char *name);
