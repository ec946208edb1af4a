// orders.h: what a host can see of the players of a running server, and tell it to do.
#pragma once

#include "server/core/server.h"

// One way in which the server knows a key. The same key may be known in several.
typedef enum { SEEN_ONLINE, SEEN_MEMBER, SEEN_BANNED, SEEN_ALLOWED, SEEN_TURNED_AWAY } seen_as;

typedef struct {
    seen_as as;
    const public_key *key;
    const char *name, *party; // Empty when there is none.
    const address *from;      // Of one who is online here; otherwise NULL.
    const address *server;    // Of one who is online on another server of the realm; otherwise NULL.
} sighting;

// Each sighting is borrowed for the call.
void server_each_sighting(const server *s, void (*take)(void *context, const sighting *seen), void *context);

bool server_party_name(const server *s, const char *typed, char out[NAME_BYTES]); // False if there is no such party.
bool server_is_allow_list_only(const server *s);

int server_say(server *s, const char *chat_line); // To everyone in a party. Returns how many they are.
void server_change_join_secret(server *s, const uint8_t secret[JOIN_SECRET_BYTES]);

typedef enum {
    ORDER_KICK,
    ORDER_BAN, // These four take effect once they are stored, and not otherwise.
    ORDER_UNBAN,
    ORDER_ALLOW,
    ORDER_DISALLOW,
    ORDER_REPLACE,    // `key` gives its place to `new_key`: in `party`, or if that is empty in each of its parties.
    ORDER_FREE,       // `party` goes back to what a save would hold, and its players reconnect.
    ORDER_NEW_INVITE, // In a realm only: renews its join secret, on every server.
    ORDER_REFRESH,    // Reads every campaign of a realm afresh, for server_next_campaign. Outside one, it is done.
} order_kind;

typedef struct {
    order_kind kind;
    public_key key, new_key;
    char name[NAME_BYTES]; // To list a ban or an allowance under; may be empty.
    char party[NAME_BYTES];
    bool to_start; // A freed party's heroes go to where the adventure begins.
} host_order;

typedef enum { ORDER_UNDER_WAY, ORDER_DONE, ORDER_FAILED } order_state;

// One at a time: follow it after each of the store's answers, until it is no longer under way.
void server_give_order(server *s, const host_order *order);
order_state server_follow_order(server *s, error *why_not);
