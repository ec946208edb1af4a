// address.c: addresses as plain data.
#include "protocol/link/address.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/inet.h"

address address_ipv4(uint8_t a, uint8_t b, uint8_t c, uint8_t d, uint16_t port) {
    return (address){{[10] = 0xff, 0xff, a, b, c, d}, port};
}

bool address_equal(address a, address b) { return a.port == b.port && memcmp(a.ip, b.ip, sizeof a.ip) == 0; }

bool address_is_ipv4(address a) {
    address any = address_ipv4(0, 0, 0, 0, 0);
    return memcmp(a.ip, any.ip, ADDRESS_IPV4_AT) == 0;
}

bool address_is_loopback(address a) {
    if (address_is_ipv4(a)) return a.ip[ADDRESS_IPV4_AT] == 127;
    return address_equal(a, (address){{[15] = 1}, a.port});
}

bool address_parse_ip(const char *numeric, address *out) {
    *out = address_ipv4(0, 0, 0, 0, 0);
    return inet_pton(AF_INET, numeric, out->ip + ADDRESS_IPV4_AT) == 1 || inet_pton(AF_INET6, numeric, out->ip) == 1;
}

void address_format_ip(address a, char out[IP_TEXT_BYTES]) {
    bool ipv4 = address_is_ipv4(a);
    inet_ntop(ipv4 ? AF_INET : AF_INET6, ipv4 ? a.ip + ADDRESS_IPV4_AT : a.ip, out, IP_TEXT_BYTES);
}

void address_format(address a, char out[ADDRESS_TEXT_BYTES]) {
    char ip[IP_TEXT_BYTES];
    address_format_ip(a, ip);
    snprintf(out, ADDRESS_TEXT_BYTES, address_is_ipv4(a) ? "%s:%u" : "[%s]:%u", ip, a.port);
}

address_words address_text(address a) {
    address_words made;
    address_format(a, made.words);
    return made;
}

bool address_is_nearby(address a) {
    if (address_is_loopback(a)) return true;
    if (!address_is_ipv4(a)) return false;
    uint8_t first = a.ip[ADDRESS_IPV4_AT];
    uint8_t second = a.ip[ADDRESS_IPV4_AT + 1];
    return first == 10 || (first == 172 && second >> 4 == 1) || (first == 192 && second == 168) ||
           (first == 169 && second == 254);
}
