// sockets.h: the server's socket, and a second one that can be opened while it runs.
#pragma once

#include "protocol/transport/transport.h"
#include "shared/os/wait.h"

enum { MAX_SOCKETS = 2 };

typedef struct sockets sockets;

sockets *sockets_create(void);
void sockets_destroy(sockets *s); // Accepts NULL.

// Listens there too, and fills in a port of 0. If there is to be a second socket, the first must be on loopback.
bool sockets_add(sockets *s, address *at, error *err);

// Each peer is answered from the socket that last heard it, since that is the address that it expects.
datagram_sink sockets_sink(sockets *s);
void sockets_flush(sockets *s);                  // What the sink is given may wait for this.
bool sockets_receive(sockets *s, datagram *out); // False when nothing waits.

void sockets_watch(const sockets *s, watch out[MAX_SOCKETS]); // Once sockets_receive has said false.
int sockets_buffer_bytes(const sockets *s);                   // What the kernel granted for receiving.
