// child.h: the lines that pass between the game and the `whenfolk-server --child` that it starts.
#pragma once

// On the server's standard input.
#define CHILD_SHARE "share"     // Listen on the network too. One CHILD_SHARED_ line or CHILD_NOT_SHARED answers each.
#define CHILD_FORWARD "forward" // Once shared: ask the router to forward the port. CHILD_ROUTER lines follow.

// On its standard output, besides the invite. Each begins a line, and the comment says what follows it.
#define CHILD_IMPORTED "imported "               // The name of the party that --import became. Comes before the invite.
#define CHILD_PLAYERS "players "                 // How many are connected, whenever that changes.
#define CHILD_SHARED_CHOSEN "shared chosen "     // HOST:PORT, as the host set it in server.ini ...
#define CHILD_SHARED_LAN "shared lan "           // ... or the machine's own on its network ...
#define CHILD_SHARED_LOOPBACK "shared loopback " // ... or one that works on this machine alone.
#define CHILD_NEARBY "nearby "                   // Before CHILD_SHARED_CHOSEN: the LAN's HOST:PORT, if there is one.
#define CHILD_NOT_SHARED "unshared "             // Why.
#define CHILD_ROUTER "router "                   // A router_state as a number; then the HOST:PORT forwarded, if any.

typedef enum {
    ROUTER_UNASKED,
    ROUTER_ASKED,
    ROUTER_FORWARDS,
    ROUTER_BEHIND_ANOTHER, // It forwards, but its own address is a private one.
    ROUTER_CARRIER_NAT,    // Its provider shares one public address between customers.
    ROUTER_OFFLINE,        // It has no address.
    ROUTER_REFUSES,
    ROUTER_ABSENT,
    ROUTER_STATES
} router_state;
