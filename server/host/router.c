// router.c: calls to miniupnpc, all of which are the same before and since its API 18.
#include "server/host/router.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <stdio.h>

#include "server/host/invitation.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/base/text.h"

#define HTTP "http://"

enum { SEARCH_MS = 1500, SEARCH_HOPS = 2, MAX_DEVICES = 8, PORTS_TRIED = 10, LEASE_S = 1200 };
enum { PORT_IS_TAKEN = 718, LEASES_ARE_PERMANENT = 725 }; // UPnP's error codes.
enum { FIELD_BYTES = 128 };                               // More than miniupnpc writes into any field of an answer.

struct router {
    struct UPNPUrls urls;
    struct IGDdatas services;
    char inside_host[FIELD_BYTES];
    uint16_t inside_port;
};

typedef struct {
    char digits[sizeof "65535"];
} decimal;

static decimal decimal_of(uint16_t number) {
    decimal d;
    snprintf(d.digits, sizeof d.digits, "%u", number);
    return d;
}

static bool read_ipv4(const char *numeric, address *out) {
    return address_parse_ip(numeric, out) && address_is_ipv4(*out);
}

// Anything on the network can answer the search, and name any place. UPNP_GetValidIGD would go to all of them, this
// machine's own services included, and print the names that it cannot look up.
static bool is_on_a_home_network(const char *url) {
    if (!url || strncmp(url, HTTP, strlen(HTTP)) != 0) return false;
    char host[FIELD_BYTES];
    url += strlen(HTTP);
    snprintf(host, sizeof host, "%.*s", (int)strcspn(url, ":/"), url);
    address at;
    return read_ipv4(host, &at) && address_is_nearby(at) && !address_is_loopback(at) && at.ip[ADDRESS_IPV4_AT] != 169;
}

static bool has_connection_service(const router *r) {
    return r->services.first.servicetype[0] && is_on_a_home_network(r->urls.controlURL);
}

// A router may list both an IP and a PPP connection, of which one is in use.
static bool describe(router *r, const char *url) {
    FreeUPNPUrls(&r->urls);
    if (!is_on_a_home_network(url) || !UPNP_GetIGDFromUrl(url, &r->urls, &r->services, r->inside_host, FIELD_BYTES))
        return false;
    if (has_connection_service(r) && r->services.second.servicetype[0] &&
        !UPNPIGD_IsConnected(&r->urls, &r->services)) {
        r->services.first = r->services.second;
        FreeUPNPUrls(&r->urls);
        GetUPNPUrls(&r->urls, &r->services, url, 0);
    }
    return has_connection_service(r);
}

router *router_find(address listening) {
    char bound[IP_TEXT_BYTES];
    address_format_ip(listening, bound);
    bool is_bound = !is_every_interface(listening);
    const char *no_minissdpd = "";
    struct UPNPDev *devices = upnpDiscover(SEARCH_MS, is_bound ? bound : NULL, no_minissdpd, UPNP_LOCAL_PORT_ANY, false,
                                           SEARCH_HOPS, &(int){0});
    router *r = memory_alloc(1, sizeof *r);
    bool found = false;
    const struct UPNPDev *device = devices;
    for (int i = 0; device && !found && i < MAX_DEVICES; i++, device = device->pNext)
        found = describe(r, device->descURL);
    freeUPNPDevlist(devices);
    if (is_bound) TEXT_COPY(r->inside_host, bound);
    r->inside_port = listening.port;
    if (found) return r;
    router_destroy(r);
    return NULL;
}

void router_destroy(router *r) {
    if (r) FreeUPNPUrls(&r->urls);
    free(r);
}

typedef struct {
    bool is_anothers;
    int64_t left_s; // 0 if the router does not say.
} port_entry;

static port_entry look_up(const router *r, uint16_t port) {
    char host[FIELD_BYTES] = "";
    char to_port[FIELD_BYTES] = "";
    char left[FIELD_BYTES] = "";
    port_entry entry = {0};
    if (UPNP_GetSpecificPortMappingEntry(r->urls.controlURL, r->services.first.servicetype, decimal_of(port).digits,
                                         "UDP", NULL, host, to_port, NULL, NULL, left) != UPNPCOMMAND_SUCCESS)
        return entry;
    entry.is_anothers = strcmp(host, r->inside_host) != 0 || strcmp(to_port, decimal_of(r->inside_port).digits) != 0;
    if (!number_parse(left, 0, LEASE_S, &entry.left_s)) entry.left_s = 0;
    return entry;
}

static int add(const router *r, uint16_t port, uint16_t lease_s) {
    return UPNP_AddPortMapping(r->urls.controlURL, r->services.first.servicetype, decimal_of(port).digits,
                               decimal_of(r->inside_port).digits, r->inside_host, "Whenfolk", "UDP", NULL,
                               decimal_of(lease_s).digits);
}

// Returns the refusal, or 0. It looks first, since a router lets one program of a machine overwrite another's entry.
static int claim(const router *r, uint16_t port, int *lease_s) {
    if (look_up(r, port).is_anothers) return PORT_IS_TAKEN;
    int refusal = add(r, port, LEASE_S);
    *lease_s = 0;
    if (refusal) return refusal == LEASES_ARE_PERMANENT ? add(r, port, 0) : refusal;
    int64_t granted_s = look_up(r, port).left_s;
    *lease_s = granted_s > 0 ? (int)granted_s : LEASE_S;
    return 0;
}

static router_state state_for(address outside) {
    const uint8_t *ip = outside.ip + ADDRESS_IPV4_AT;
    if (ip[0] == 0 || ip[0] == 127 || (ip[0] == 169 && ip[1] == 254) || ip[0] >= 224) return ROUTER_OFFLINE;
    bool is_shared = ip[0] == 100 && ip[1] >> 6 == 1;     // 100.64.0.0/10, RFC 6598.
    bool is_tunnelled = ip[0] == 192 && !ip[1] && !ip[2]; // 192.0.0.0/24, as in DS-Lite, RFC 6333.
    if (is_shared || is_tunnelled) return ROUTER_CARRIER_NAT;
    return address_is_nearby(outside) ? ROUTER_BEHIND_ANOTHER : ROUTER_FORWARDS;
}

router_report router_forward(router *r, uint16_t port) {
    char numeric[FIELD_BYTES] = "";
    int refusal = UPNP_GetExternalIPAddress(r->urls.controlURL, r->services.first.servicetype, numeric);
    if (refusal) return (router_report){ROUTER_REFUSES, .refusal = refusal};
    router_report report = {.refusal = PORT_IS_TAKEN};
    if (!read_ipv4(numeric, &report.outside)) return (router_report){ROUTER_OFFLINE};
    report.state = state_for(report.outside);
    if (report.state == ROUTER_OFFLINE || report.state == ROUTER_CARRIER_NAT)
        return (router_report){report.state, report.outside};

    for (int next = port; report.refusal == PORT_IS_TAKEN && next < port + PORTS_TRIED && next <= UINT16_MAX; next++) {
        report.refusal = claim(r, (uint16_t)next, &report.lease_s);
        if (!report.refusal) report.outside.port = (uint16_t)next;
    }
    if (report.refusal) report.state = ROUTER_REFUSES;
    return report;
}

void router_withdraw(const router *r, uint16_t port) {
    if (look_up(r, port).is_anothers) return;
    UPNP_DeletePortMapping(r->urls.controlURL, r->services.first.servicetype, decimal_of(port).digits, "UDP", NULL);
}

const char *router_refusal_name(int refusal) {
    const char *name = refusal > 0 ? strupnperror(refusal) : "no proper answer";
    return name ? name : "unknown";
}
