// rig.h: a real server core and real clients on a seeded network, in one process and in made-up time.
#pragma once

#include "client/bot/bot.h"
#include "protocol/transport/network.h"
#include "server/party/party.h"
#include "tests/sim/rig/shelf.h"
#include "tests/support/files.h"

enum { RIG_MAX_PLAYERS = 16 };

typedef struct rig rig;

typedef struct {
    rig *rig;
    client *client;
    transport *socket;
    public_key key;
    bot bot;
    bool plays;  // The bot does. Otherwise the test does, with `buttons` and the client's functions.
    bool frozen; // It neither sends nor receives.
    int buttons;
    int frames_per_second;
    uint64_t first_frame_ms, frames, frame_due_ms, bytes_down;
    message *events; // All that it has been shown, unless it plays.
    int event_count;
} rig_player;

typedef struct {
    uint64_t seed;
    network_weather weather;
    const char *overlay;        // A folder laid over the bundled adventure, ...
    const test_file *files;     // ... and files laid over that (the list is copied); ...
    const adventure *adventure; // ... or one that is loaded already.
    int max_players, speed;
    bool open;
    bool draws_start; // Otherwise a new game always has the adventure's first.
    downloads_desc downloads;
    bytes import; // For each start of the server.
} rig_desc;

struct rig {
    rig_desc desc;
    test_file *own_files;
    test_files files;
    adventure *loaded;
    content *content;
    atlas *atlas;
    network *network;
    uint64_t now_ms;
    dice dice;
    uint16_t last_port;

    server *server; // NULL while it is down.
    transport *socket;
    address address;
    invite invite;
    shelf shelf;
    buffer log;

    rig_player players[RIG_MAX_PLAYERS];
    int player_count;
};

rig *rig_create(const rig_desc *desc);
void rig_destroy(rig *r);

void rig_start_server(rig *r);
void rig_stop_server(rig *r);  // As SIGTERM would.
void rig_crash_server(rig *r); // What the store had not committed is lost.

// The same name always has the same key. The party is founded open.
client_desc rig_client(rig *r, const char *name, const char *party_name);
rig_player *rig_connect(rig *r, client_desc desc);
void rig_replace(rig_player *p, client_desc desc); // With a new client. The server is not told about the old one.
address rig_new_address(rig *r);
transport *rig_attach(rig *r); // At a new address.

void rig_run(rig *r, int ms);
void rig_restart_frames(rig_player *p); // Its next frame is at once, and the rest are timed from it.

const char *rig_log(rig *r);
party *rig_party(const rig *r,
                 const char *name); // The server's own, to look at or to arrange; NULL unless it is loaded.
campaign_summary rig_committed(const rig *r, const char *name); // All zero if there is none.

point somewhere_lively(dice *d, const place *where); // A resident, a group of monsters, an exit or a trigger.
