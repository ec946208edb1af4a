// native.h: UDP on the system's own sockets, for the server, IPv6 clients and swarms of bots.
#pragma once

#include "protocol/transport/transport.h"
#include "shared/base/error.h"

typedef struct {
    address bind;     // An all-zero ip means every interface, IPv4 and IPv6; port 0 means any free one.
    int buffer_bytes; // To ask of the kernel each way; 0 keeps its default.
    int batch;        // Datagrams fetched or sent by one system call; 0 means 1.
    // Answers each peer from the address that it wrote to, whichever the routes would choose. Not on Windows.
    bool serves_every_interface;
} native_desc;

transport *native_create(const native_desc *desc, error *err); // NULL on failure, such as a port in use.
void native_flush(transport *t);                               // Sends those that wait for a batch to fill.
int native_descriptor(const transport *t);                     // To wait on, once transport_receive has said false.
uint16_t native_port(const transport *t);
int native_buffer_bytes(const transport *t); // What the kernel granted for receiving.

// Looks up a name or reads a numeric address, preferring IPv4. It can block for seconds.
bool native_resolve(const char *host, uint16_t port, address *out, error *err);

// An address of this machine that its neighbours can reach, from the list of interfaces; false if it has none.
bool native_lan_address(uint16_t port, address *out);

// The address that reaches everyone, on each private IPv4 network that this machine is in. Returns how many.
int native_broadcast_addresses(uint16_t port, address *out, int capacity);
