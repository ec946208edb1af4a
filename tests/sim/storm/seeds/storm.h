// storm.h: one seed's game: parties play through every mishap, and every invariant is watched. docs/testing.md lists
// both. Shared by the files of this folder.
#pragma once

#include <string.h>

#include "server/core/world.h"
#include "tests/sim/rig/rig.h"
#include "tests/sim/storm/seeds/digests.h"

enum { STORM_MAX_PARTIES = 3, STORM_RECORDED = 64 };

typedef enum {
    COUNT_VICTORIES,
    COUNT_TRADES,
    COUNT_EQUIPPED,
    COUNT_CRASHES,
    COUNT_STOPS,
    COUNT_FAILED_WRITES,
    COUNT_PARTITIONS,
    COUNT_MOVES,
    COUNT_REPLAYS,
    COUNT_SNAPSHOTS,
    COUNT_AUDITS,
    COUNT_NONCES,
    COUNT_PROMISES,
    COUNT_RELOADS,
    COUNT_FREED,
    COUNTS,
} storm_count;

typedef struct {
    int64_t counts[COUNTS];
    uint64_t traffic; // A digest of every datagram, and of when it was sent.
} storm_report;

// One of the rig's players.
typedef struct {
    rig_player *player;
    int party;
    uint64_t back_ms, mended_ms; // When an absence ends, and a partition; 0 without one.
    const map *map;              // Where it last chose ...
    point goal;                  // ... where to go, ...
    uint64_t gives_up_ms;        // ... and for how long.
    uint64_t unexplained_ms;     // How long it has been locked with nothing on its screen.
    uint64_t compared;           // The digest of the last snapshot that it held.
} guest;

// What a party was last told is saved.
typedef struct {
    int64_t revision;
    uint64_t holdings;
    uint64_t stored; // The same, or what it has been loaded with since.
} promise;

typedef struct {
    address from;
    datagram datagram;
} recording;

typedef struct {
    rig *rig;
    dice dice;
    bool is_at_fair; // Otherwise the product's own bots play the bundled adventure, for which there is no ledger.
    bool is_calm;    // Nothing more goes wrong, and nobody starts anything.
    bool tells;      // Prints each mishap.
    uint64_t began_ms, restart_ms, disk_mended_ms;
    guest guests[RIG_MAX_PLAYERS];
    int guest_count, party_count;

    recording handshakes[STORM_RECORDED];
    int handshake_count;
    digest_set snapshots, nonces;
    snapshot truth;
    promise promises[STORM_MAX_PARTIES];
    outcome_message outcome; // Of the latest task.
    storm_report report;
} storm;

// storm.c
storm_report storm_play(uint64_t seed, bool tells);
void storm_tell(const storm *s, const char *format, ...) PRINTF_LIKE(2);
_Noreturn void storm_fail(const storm *s, const char *format, ...) PRINTF_LIKE(2); // Ends the process.
static inline bool one_in(storm *s, int odds) { return dice_below(&s->dice, odds) == 0; }
const char *storm_party_name(int index);
const peer *storm_peer(const storm *s, const guest *g); // NULL unless the server has it in a party.

// guests.c: what players do.
void guest_arrive(storm *s, guest *g); // In a new window, if it had one.
void guest_play(storm *s, guest *g);

// mishaps.c: what goes wrong.
void mishaps_change_weather(storm *s);
void mishaps_record(storm *s, address from, const datagram *d);
void mishaps_tick(storm *s);

// views.c: a client holds what the server had.
void views_note_sent(storm *s, const datagram *d);
void views_check(storm *s, guest *g);
bool views_have_caught_up(storm *s, const guest *g);

// ledger.c: items and gold are accounted for.
void ledger_note_task(storm *s, party *p, const task_message *task, int32_t gold_before); // Once it has its outcome.
void ledger_note_use(party *p, const char *item);                                         // In battle.
void ledger_check(storm *s, const party *p);

// locks.c: no hero stays locked.
void locks_check(storm *s, guest *g);
bool locks_is_free(const storm *s, const guest *g);

// promises.c: what was reported saved is there after a crash.
void promises_note(storm *s, party *p);
void promises_check_load(storm *s, const party *p);
void promises_check_rest(storm *s, const campaign *c);

// hooks.c: what no interface shows, and that no key and nonce pair is used twice.
void hooks_attach(storm *s); // NULL to detach.
