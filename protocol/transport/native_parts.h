// native_parts.h: between native.c and each system's own file.
#pragma once

#include "protocol/transport/native.h"
#include "shared/base/inet.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} socket_address;

// The first member of each system's own struct.
typedef struct {
    transport base;
    int descriptor, family;
} native;

address native_address_from(const struct sockaddr *from);
socklen_t native_address_to(address a, int family, socket_address *out);

// From here on, each system's file provides it.

void native_start(void); // Before any other use of the system's sockets. Repeating it is harmless.

// Not yet bound. It never blocks, and no child inherits it. NULL on failure.
native *native_open(int family, const native_desc *desc);

// Why the last call to the system failed.
typedef enum { TROUBLE_OTHER, TROUBLE_NO_SUCH_FAMILY, TROUBLE_PORT_IN_USE } native_trouble;
native_trouble native_last_trouble(error *cause);

// An address of an interface that is running and is not loopback.
typedef struct {
    address at;
    bool can_broadcast; // As a tunnel cannot.
    int prefix_bits;    // Of an IPv4 address.
} native_interface;

enum { NATIVE_MAX_INTERFACES = 256 };
int native_interfaces(native_interface out[NATIVE_MAX_INTERFACES]); // Returns how many. The best of equals first.
