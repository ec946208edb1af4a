// upnp.c: the router's answers in plain words.
#include "server/host/upnp.h"

#include "server/host/invitation.h"

#define BY_HAND "forward UDP port %d to this machine yourself, and set public_address"

// A host that is chosen with a port names the router's end of the forwarding.
static invite chosen_place(const upnp *u) {
    invite place = {.port = u->listening.port};
    if (u->chosen_address) public_address_parse(u->chosen_address, u->listening.port, &place, &(error){0});
    return place;
}

static bool start(upnp *u, error *err) {
    address at = u->listening;
    if (!is_every_interface(at) && (!address_is_ipv4(at) || address_is_loopback(at)))
        return error_set(err, "a router can forward only to an IPv4 address of its network, which bind is not");
    u->forwarding = forwarding_start(&(forwarding_desc){at, chosen_place(u).port, u->wake, u->context});
    return u->forwarding || error_set(err, "its thread cannot be started");
}

void upnp_ask(upnp *u, address listening) {
    error err;
    u->listening = listening;
    u->state = ROUTER_ASKED;
    if (u->forwarding) {
        forwarding_ask_again(u->forwarding);
    } else if (start(u, &err)) {
        log_post(u->log, LOG_INFO, "UPnP: asking the router to forward UDP port %d", listening.port);
    } else {
        u->state = ROUTER_ABSENT;
        log_post(u->log, LOG_WARNING, "UPnP is not used: %s", err.message);
    }
}

static void log_report(const upnp *u, router_report report) {
    char outside[IP_TEXT_BYTES];
    address_format_ip(report.outside, outside);
    int port = u->listening.port;
    if (report.outside.port)
        log_post(u->log, LOG_INFO, "UPnP: the router forwards its UDP port %d, at %s, to this server%s",
                 report.outside.port, outside,
                 report.lease_s ? "" : "; it takes no leases, so after a crash the port would stay open");
    if (u->state == ROUTER_BEHIND_ANOTHER)
        log_post(u->log, LOG_WARNING,
                 "UPnP: that address is private, so the router is behind another: in that one, forward UDP port %d to "
                 "%s, and set public_address. If it is your provider's, use a VPN or a rented server",
                 report.outside.port, outside);
    if (u->state == ROUTER_CARRIER_NAT)
        log_post(u->log, LOG_WARNING,
                 "UPnP: the router's address, %s, shows carrier NAT: your provider shares one public address between "
                 "customers, so no port can be forwarded. Use IPv6, a VPN or a rented server",
                 outside);
    if (u->state == ROUTER_OFFLINE) log_post(u->log, LOG_WARNING, "UPnP: the router has no address on the internet");
    if (u->state == ROUTER_REFUSES)
        log_post(u->log, LOG_WARNING, "UPnP: the router refused (%d, %s): allow UPnP in its settings, or " BY_HAND,
                 report.refusal, router_refusal_name(report.refusal), port);
    if (u->state == ROUTER_ABSENT)
        log_post(u->log, LOG_WARNING, "UPnP: no router answered: turn UPnP on in its settings, or " BY_HAND, port);
}

bool upnp_follow(upnp *u) {
    router_report report;
    if (!u->forwarding || !forwarding_take_news(u->forwarding, &report)) return false;
    bool host_knows_better = report.state == ROUTER_BEHIND_ANOTHER && u->chosen_address;
    u->state = host_knows_better ? ROUTER_FORWARDS : report.state;
    log_report(u, report);

    invite place = chosen_place(u);
    if (!u->chosen_address) address_format_ip(report.outside, place.host);
    place.port = report.outside.port;
    u->forwarded[0] = '\0';
    if (place.port) invite_format(&place, u->forwarded);
    return true;
}

void upnp_finish(upnp *u) {
    if (!forwarding_stop(u->forwarding))
        log_post(u->log, LOG_WARNING, "UPnP: the router was too slow to close the port, which is left to its lease");
    u->forwarding = NULL;
}

const char *upnp_public_address(const upnp *u) {
    return u->state == ROUTER_FORWARDS ? u->forwarded : u->chosen_address;
}
