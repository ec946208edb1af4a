// realm_parts.h: what a server knows of its realm, shared by the realm_*.c files. world.h has their ways in.
#pragma once

#include "server/core/realm.h"
#include "server/core/world.h"

enum { PLACEMENTS_KEPT = 256, SALT_BYTES = 16 };

typedef enum { LEASE_CLAIMING, LEASE_HELD, LEASE_RELEASING } lease_state;

// One of this server's. While it is held, its campaign is loaded, unreadable or yet to be founded.
typedef struct {
    char id[STORE_ID_BYTES];
    lease_state state;
    int64_t fence;
    int64_t revision;   // The last that was asked for, committed or not.
    uint64_t roll_told; // A digest of the roll as the other servers know it; 0 if that is in doubt.
    int32_t present_told;
    bool awaits_answer; // To a mark or a release.
} lease;

// Another server's, which may be dead.
typedef struct {
    char id[STORE_ID_BYTES];
    int64_t holder;
    int32_t present;
} foreign_lease;

// A live server, this one included.
typedef struct {
    int64_t number;
    realm_server card;
    int32_t renewals, term_ms;
    int placed;        // About how many players this server has put there since that card was written.
    uint64_t found_by; // The poll.
} sibling;

// Where a party that nobody held was lately sent, so that its other members follow.
typedef struct {
    char id[STORE_ID_BYTES];
    int64_t server;
    uint64_t until_ms;
} placement;

// A key that plays here, and has since turned up in a party on another server.
typedef struct {
    public_key key;
    uint32_t connection;
    char id[STORE_ID_BYTES];
    uint64_t due_ms;
} rival;

struct traveller {
    message *request;    // From the lobby, until it is known which server should answer it; or NULL.
    uint64_t after_poll; // Only a later poll is fresh enough to tell.
    int32_t hops;
    bool can_move;
    bool must_move; // It has been sent on, or has been in a party, which a session does only once.
    wait_reason told;
};

typedef enum { TOUCH_GOOD, TOUCH_LATE, TOUCH_LOST } touch;

struct realm {
    int64_t number;
    uint8_t join_secret[JOIN_SECRET_BYTES];
    uint8_t new_salt[SALT_BYTES];

    int32_t renewals;
    bool is_renewing;
    uint64_t renewal_sent_ms, renewal_due_ms;
    uint64_t renewed_ms; // When the last one to succeed was sent; 0 before the first.
    touch touch;
    uint64_t give_up_ms;   // When players who are kept waiting should try another server.
    uint64_t take_over_ms; // Until then, lapsed leases are left for their holders to renew.

    int64_t cursor;
    uint64_t polls, last_good_poll; // Counted from 1.
    bool is_polling, wants_poll, poll_failed;
    uint64_t poll_sent_ms, polled_ms;
    uint64_t refresh_poll; // The one that ORDER_REFRESH waits for; or 0.
    uint64_t chores_due_ms;
    bool has_new_requests;

    lookup leases, foreign_leases; // By id.
    sibling *siblings;
    int sibling_count;
    realm_message addresses; // As the players were last told.
    placement placements[PLACEMENTS_KEPT];
    int next_placement;
    rival *rivals;
    int rival_count;

    bool is_leaving, has_retired;
    uint64_t leave_by_ms;
};

// realm_leases.c
lease *lease_of(const server *s, const char *id); // NULL unless it is this server's.
void lease_claim(server *s, const char *id);
void leases_take_answer(server *s, const store_job *answer);
bool leases_take_entry(server *s, const store_job *entry); // True if it is held here, where it is known better.
void leases_tend(server *s);                               // Tells who is present, and releases what is not in use.
void leases_give_up(server *s);                            // Takes the hand-over a step further.

// realm_directory.c
sibling *sibling_numbered(const server *s, int64_t number);       // NULL unless it is live.
const sibling *directory_holder(const server *s, const char *id); // NULL unless another live server holds it.
bool directory_has_lapsed(const server *s, const char *id);
bytes directory_write_card(const server *s, writer out);
void directory_take(server *s, const store_job *found);
void directory_end_poll(server *s);
void directory_take_invite(server *s, bytes salt);
void directory_settle_rivals(server *s);

// realm_routing.c
void routing_tell(peer *who, wait_reason why);
void routing_review(server *s);             // Answers or sends on those whom it can.
void routing_evict(server *s, campaign *c); // Those who play it or wait for it are to find it afresh.
void routing_evict_lobby(server *s);
