// arena.h: the messages of Dewdrops tables. ../ARENA.md specifies them.
#pragma once

#include "protocol/codec/reader.h"
#include "shared/base/text.h"

enum { TABLE_SEATS = 8, TABLE_MAX_WATCHERS = 24, HALL_MAX_TABLES = 16 };
enum { TABLE_ANY = 0, TABLE_NEW = -1 }; // In place of a table's number, which is 1 or more.
enum { NO_SEAT = -1 };
enum { ARENA_MAX_MOVES = 96, ARENA_MAX_NUMBERS = 256, ARENA_MAX_STEP = 1 << 25, ARENA_MAX_WINS = 9999 };

typedef enum {
    TABLE_GATHERING, // There are no wells to show: no match has been played, or its winner has left.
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

typedef struct {
    int32_t number;
    table_phase phase;
    int32_t own_seat;
    sitter seats[TABLE_SEATS];
    int watcher_count;
    char watchers[TABLE_MAX_WATCHERS][NAME_BYTES];
    int32_t colours, wait_steps, matches, winner;
    int32_t seed, dealt_colours; // Of the latest match.
} table_message;

// Moves and wells are plain numbers here. shared/puzzle gives them their meaning.
typedef struct {
    int count;
    int32_t all[ARENA_MAX_MOVES];
} move_list;

typedef struct {
    int32_t clock; // Steps since the countdown began.
    move_list seats[TABLE_SEATS];
} moves_message;

typedef struct {
    int32_t seat;
    int count;
    int32_t numbers[ARENA_MAX_NUMBERS];
} well_message;

typedef struct {
    int32_t match; // The table's `matches`, so that late presses stay out of the next.
    int32_t first_step;
    move_list moves;
} presses_message;

typedef enum {
    WISH_HALL,
    WISH_ENTER,
    WISH_LEAVE,
    WISH_SIT,
    WISH_WATCH,
    WISH_READY,
    WISH_ADD_COMPUTER,
    WISH_REMOVE_COMPUTER,
    WISH_COLOURS,
} wish_kind;

typedef struct {
    int32_t kind, argument;
} wish_message;

typedef enum {
    ARENA_UNKNOWN, // Any type that is none of these. Ignore it.
    // From the server.
    ARENA_HALL = 128,
    ARENA_TABLE,
    ARENA_MOVES,
    ARENA_WELL,
    ARENA_LEFT,
    // From a client.
    ARENA_WISH = 160,
    ARENA_PRESSES,
} arena_message_type;

typedef struct {
    arena_message_type type;
    union {
        hall_message hall;
        table_message table;
        moves_message moves;
        well_message well;
        wish_message wish;
        presses_message presses;
    };
} arena_message;

enum { ARENA_ENCODED_BYTES = 4096 };

bytes arena_encode(const arena_message *m, uint8_t space[ARENA_ENCODED_BYTES]);
bool arena_decode(unpacker *u, bytes encoded, arena_message *m);
