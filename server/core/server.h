// server.h: the whole game, without I/O. It takes datagrams, stored records and the time, and gives datagrams and
// requests back, so live play, tests and simulations run the same code, and the same inputs give the same game.
#pragma once

#include "protocol/link/address.h"
#include "protocol/link/keys.h"
#include "server/adventure/loader.h"
#include "server/core/downloads.h"
#include "server/core/storage.h"

enum { SERVER_DEFAULT_PLAYERS = 64, SERVER_MAX_PLAYERS = 10000 };

typedef struct server server;

typedef enum { LOG_INFO, LOG_WARNING } log_level;

// None of these may call back into the server.
typedef struct {
    datagram_sink datagrams;
    void (*store)(void *context, const store_job *request);
    void (*log)(void *context, log_level level, const char *line); // May hold names that players chose.
    void *context;
} server_outputs;

// See realm.h. Its servers have the same keys and join secret, and no owner or import.
typedef struct {
    bool is_member;
    address at; // Where players reach this server.
} realm_desc;

typedef struct {
    const adventure *adventure; // Borrowed.
    server_outputs out;
    downloads_desc downloads;
    key_pair keys;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    uint8_t entropy_seed[KEY_BYTES]; // Fresh from the system at every start.
    uint64_t seed;                   // Of the game's dice.
    int max_players;                 // 0 means SERVER_DEFAULT_PLAYERS.
    int speed;                       // 0 means 1; at most GAME_MAX_SPEED.
    bool open;                       // Anyone may come in, without the join secret.
    bool allow_list_only;            // Nobody may come in but the owner and the keys that the host has allowed.
    bool hidden;                     // It does not answer those who look for servers on the LAN.
    bool has_owner;                  // A player to whom every campaign here belongs, member or not ...
    public_key owner;                // ... since the server is their own game's.
    // A player's copy of a campaign, to take in when the store has been listed; borrowed until then. It is added under
    // a free name. If that party is here already, the one played longer goes on, and a replaced one is kept in a slot.
    bytes import;
    realm_desc realm;
} server_desc;

server *server_create(const server_desc *desc); // Asks for a STORE_LIST, and ignores datagrams until it has ended.
void server_destroy(server *s);                 // Accepts NULL. Saves nothing.
void server_reserve_memory(server *s);          // What a flood could make it take, so that none makes it grow.
bool server_is_ready(const server *s);          // The list ended without failure.

// Once ready: the name of the party that `import` became, or NULL and why not.
const char *server_imported(const server *s, error *err);

void server_receive(server *s, uint64_t now_ms, const datagram *d);
void server_store_done(server *s, const store_job *answer);

// Runs what is due, and returns when to call it next: NEVER while nobody is there. Parties are spread across the tick,
// so a busy server asks for a call every few milliseconds. Call it again after receiving or storing.
uint64_t server_advance(server *s, uint64_t now_ms);

// Says goodbye to every player and asks to save every campaign. Keep passing it the store's answers while
// server_is_saving; server_unsaved then counts the campaigns whose last save failed.
void server_stop(server *s);
bool server_is_saving(const server *s);
int server_unsaved(const server *s);

int server_player_count(const server *s);
int server_party_count(const server *s); // With someone present.

// As last committed, whether or not anyone is playing it.
typedef struct {
    char name[NAME_BYTES];
    char map[ID_BYTES];
    int32_t gold, xp, battles_won; // `xp` is the most that any of its heroes has.
    const char *problem;           // Why it cannot be opened, or NULL. Only `name` is known then.
    bool is_held;                  // In a realm, by ...
    address server;                // ... the server at this address.
} campaign_summary;

// False past the last. Start `*cursor` at 0.
bool server_next_campaign(const server *s, int *cursor, campaign_summary *out);
