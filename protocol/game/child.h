// child.h: the lines that pass between the game and the `whenfolk-server --child` that it starts.
#pragma once

// On the server's standard input. Has it listen on the network too, if it does not yet; each gets one CHILD_SHARED_
// line or a CHILD_NOT_SHARED in answer.
#define CHILD_SHARE "share"

// On its standard output, besides the invite. Each begins a line, and the comment says what follows it.
#define CHILD_IMPORTED "imported "               // The name of the party that --import became. Comes before the invite.
#define CHILD_PLAYERS "players "                 // How many are connected, whenever that changes.
#define CHILD_SHARED_CHOSEN "shared chosen "     // HOST:PORT, as the host set it in server.ini ...
#define CHILD_SHARED_LAN "shared lan "           // ... or the machine's own on its network ...
#define CHILD_SHARED_LOOPBACK "shared loopback " // ... or one that works on this machine alone.
#define CHILD_NOT_SHARED "unshared "             // Why.
