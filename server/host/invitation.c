// invitation.c: the server's addresses.
#include "server/host/invitation.h"

#include <string.h>
#include <strings.h>

#include "protocol/transport/native.h"

bool bind_address_parse(const char *numeric, uint16_t port, address *out, error *err) {
    *out = (address){0};
    bool ok = !numeric || address_parse_ip(strcasecmp(numeric, "localhost") == 0 ? "127.0.0.1" : numeric, out);
    out->port = port;
    if (ok) return true;
    return error_set(err, "cannot bind to '%s': give an IP address of this machine, such as 127.0.0.1", numeric);
}

bool public_address_parse(const char *name, uint16_t port, invite *out, error *err) {
    if (!invite_parse(name, out, err) || out->has_token)
        return error_set(err, "the public address must be HOST or HOST:PORT, not '%s'", name);
    const char *host = name;
    while (*host && strncasecmp(host, out->host, strlen(out->host)) != 0) host++;
    bool names_a_port = *host && strchr(host + strlen(out->host), ':');
    if (!names_a_port) out->port = port;
    return true;
}

bool is_every_interface(address a) {
    return address_equal(a, (address){.port = a.port}) || address_equal(a, address_ipv4(0, 0, 0, 0, a.port));
}

invite_reach invite_point_at(invite *i, address listening, const char *public_address) {
    if (public_address && public_address_parse(public_address, listening.port, i, &(error){0})) return REACH_CHOSEN;
    address best = listening;
    invite_reach reach = REACH_CHOSEN;
    if (is_every_interface(listening)) reach = native_lan_address(listening.port, &best) ? REACH_LAN : REACH_MACHINE;
    if (reach == REACH_MACHINE) best = address_ipv4(127, 0, 0, 1, listening.port);

    address_format_ip(best, i->host);
    i->port = best.port;
    return reach;
}
