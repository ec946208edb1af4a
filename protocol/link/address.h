// address.h: where a datagram comes from or goes to. Plain data: nothing here touches the network.
#pragma once

#include "protocol/link/wire.h"

enum { IP_TEXT_BYTES = 46, ADDRESS_TEXT_BYTES = 56 };
enum { ADDRESS_IPV4_AT = 12 }; // Where a.b.c.d starts in `ip`.

typedef struct {
    uint8_t ip[16]; // IPv4 is always held as ::ffff:a.b.c.d, so that one machine has one form.
    uint16_t port;
} address;

typedef struct {
    address peer;
    size_t size; // 0 for no datagram.
    uint8_t data[DATAGRAM_MAX_BYTES];
} datagram;

// Where a core puts the datagrams that it wants sent. The datagram is borrowed for the call.
typedef struct {
    void (*send)(void *context, const datagram *d);
    void *context;
} datagram_sink;

typedef struct {
    char words[ADDRESS_TEXT_BYTES];
} address_words;

address address_ipv4(uint8_t a, uint8_t b, uint8_t c, uint8_t d, uint16_t port);
bool address_equal(address a, address b);
bool address_is_ipv4(address a);
bool address_is_loopback(address a);
bool address_is_nearby(address a);                            // Loopback, or IPv4 that is private or link-local.
void address_format(address a, char out[ADDRESS_TEXT_BYTES]); // "1.2.3.4:7230" or "[::1]:7230"
address_words address_text(address a);                        // The same.
void address_format_ip(address a, char out[IP_TEXT_BYTES]);   // "1.2.3.4" or "::1"
bool address_parse_ip(const char *numeric, address *out);     // Reads those. The port is 0.
