// parent.h: under --child, the game that started this server: what it asks on standard input, and what it is told on
// standard output. protocol/game/child.h has the lines.
#pragma once

#include "server/host/settings.h"
#include "server/host/sockets.h"
#include "server/host/upnp.h"

// Start with the first four, which are borrowed, and the rest zero.
typedef struct {
    const settings *chosen;
    sockets *sockets;
    upnp *upnp;
    logger *log;
    char line[16]; // As much of a request as has come; a longer line is none.
    size_t line_size;
    address shared_at; // Its port is 0 until the second socket is open.
    int players_told;
} parent;

// When the descriptor from process_watch_input is readable: does what it asks. False once it has ended.
bool parent_listen(parent *p, int input);
void parent_tell_players(parent *p, int players); // If that has changed.
void parent_tell_router(const parent *p);         // How things stand with it.
void parent_tell_imported(const char *party);
