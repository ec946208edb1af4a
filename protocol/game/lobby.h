// lobby.h: the messages about parties, their members and their saves.
#pragma once

#include "protocol/game/state.h"
#include "protocol/link/address.h"
#include "shared/base/text.h"

enum {
    LOBBY_MAX_PARTIES = 24,
    SAVE_SLOTS = 3,
    ALL_SLOTS = SAVE_SLOTS + 1, // The last keeps the game as it was before a slot was last loaded.
    COPY_PIECE_BYTES = 2048,
    COPY_MAX_BYTES = 64 << 10,
    REALM_MAX_ADDRESSES = 32,
    REALM_MAX_HOPS = 3,
};

// Why a campaign cannot be opened. A later version may send others.
typedef enum { PARTY_FINE, PARTY_DAMAGED, PARTY_TOO_NEW, PARTY_OTHER_ADVENTURE } party_fault;

typedef struct {
    char name[NAME_BYTES];
    int32_t members, online;
    bool is_mine, i_founded;
    party_fault fault;
} lobby_party;

typedef struct {
    int count;
    lobby_party parties[LOBBY_MAX_PARTIES]; // The player's own, then others with someone present.
} lobby_message;

typedef struct {
    char party[NAME_BYTES];
    uint8_t code[PARTY_CODE_BYTES];
    int32_t member; // The player's own index.
} joined_message;

typedef struct {
    char name[NAME_BYTES];
    bool online;
} member_entry;

typedef struct {
    int count;
    member_entry all[PARTY_MAX_MEMBERS];
} members_message;

typedef struct {
    int32_t serial; // 0 when nobody is asking to join.
    char name[NAME_BYTES];
} knock_message;

// Joins the party that has the code, else the one so named, founding it if there is none. With neither, asks for the
// lobby.
typedef struct {
    char name[NAME_BYTES];
    char party[NAME_BYTES];
    bool found_open; // If this founds the party, anyone who names it may join.
    bool has_code;
    uint8_t code[PARTY_CODE_BYTES];
    bool can_move; // The client understands MESSAGE_MOVE ...
    int32_t hops;  // ... and has followed this many since it last got an answer.
} join_message;

// Where the servers of a realm are.
typedef struct {
    int count;
    address servers[REALM_MAX_ADDRESSES];
} realm_message;

bool realm_equal(const realm_message *a, const realm_message *b);

// Why a server keeps a player waiting: it cannot reach the realm's store, or their party is changing servers.
typedef enum { WAIT_OVER, WAIT_STORE, WAIT_MOVE, WAIT_REASONS } wait_reason;

typedef struct {
    char name[LABEL_BYTES]; // A message id, unless ...
    bool is_renamed;        // ... a player chose it.
    char sprite[ID_BYTES];
    int32_t level;
} saved_hero;

typedef struct {
    bool used;
    char place[LABEL_BYTES];
    int32_t level, gold, play_seconds;
    int hero_count;
    saved_hero heroes[PARTY_SEATS]; // The first in marching order.
} slot_entry;

// The answer to confirming on a save point, which opens the save screen, and to a request for the slots; sent again
// once a slot has been saved.
typedef struct {
    bool opens;
    slot_entry all[ALL_SLOTS];
    int32_t play_seconds; // Of the game under way.
} slots_message;

// One save of one of the player's own parties. They all come just before the lobby.
typedef struct {
    char party[NAME_BYTES];
    int32_t slot; // Its index plus one; 0 for the automatic save.
    slot_entry entry;
} save_message;

// A piece of the party's latest save, for the client to keep; or of one that a client imports. Pieces come in order.
typedef struct {
    int32_t offset, total, size;
    uint8_t data[COPY_PIECE_BYTES];
} copy_message;
