// arena.h: the messages of Dewdrops tables. ../ARENA.md specifies them.
#pragma once

#include "protocol/codec/reader.h"
#include "shared/base/text.h"

enum { TABLE_SEATS = 8, TABLE_MAX_WATCHERS = 24, HALL_MAX_TABLES = 16 };
enum { TABLE_ANY = 0, TABLE_NEW = -1 }; // In place of a table's number, which is 1 or more.
enum { NO_SEAT = -1 };

typedef enum {
    TABLE_GATHERING, // No match has been played here yet.
    TABLE_PLAYING,   // From the start of the countdown.
    TABLE_FINISHED,  // The last match's wells are still shown, while players get ready for the next.
    TABLE_PHASES,
} table_phase;

typedef enum { SITTER_NONE, SITTER_PERSON, SITTER_COMPUTER, SITTER_KINDS } sitter_kind;

enum { COMPUTER_STRENGTHS = 3 };

typedef struct {
    sitter_kind kind;
    char name[NAME_BYTES]; // A person's.
    int32_t strength;      // A computer's: 0 is the gentlest.
    int32_t wins;          // Since sitting down.
    bool is_ready;         // For the next match. A computer always is.
    bool is_away;          // Left or lost the connection during this match; the well keeps falling.
    bool has_well;         // Plays in this match, or played in the one just finished.
} sitter;

// A table, as the lobby lists it.
typedef struct {
    int32_t number;
    char name[NAME_BYTES]; // Of someone who is there.
    int32_t sitters, watchers;
    bool is_playing;
} table_summary;

typedef struct {
    int count;
    table_summary tables[HALL_MAX_TABLES];
} hall_message;
