// world.h: the server's insides, shared by the files of this folder.
#pragma once

#include "protocol/game/ledger.h"
#include "protocol/link/gate.h"
#include "server/arena/arena.h"
#include "server/campaign/save.h"
#include "server/core/admission.h"
#include "server/core/allowance.h"
#include "server/core/mail.h"
#include "server/core/orders.h"
#include "server/party/commons.h"
#include "shared/base/lookup.h"

// Each loaded campaign ticks in one slice of the tick, so that the server's work and its datagrams are spread evenly.
enum { SLICES = 10, SLICE_MS = TICK_MS / SLICES };

#define SAVING_IS_DELAYED MESSAGE_ID("Saving is delayed. The server keeps trying.")

typedef struct realm realm;
typedef struct traveller traveller;

// Every campaign in the store has one of these, whether or not it is being played.
typedef struct {
    char id[STORE_ID_BYTES]; // Its name, folded.
    roll roll;
    save_verdict verdict;
    char *problem; // Why it cannot be opened, when the verdict says so. It is then never written.

    party *party; // NULL unless it is loaded.
    mailbox mail;
    uint64_t last_played_ms;
    bool loading, deleting;
    save_message *saves; // As the lobby lists them; up to date unless it is loaded.
    int save_count;
    bool knock_is_due; // Who is asking to join may have changed. Members hear of it once a tick at most.

    int64_t revision;                      // The last one committed; 0 before the first.
    int64_t listed_fence, listed_revision; // Of the realm's entry that it was read from; 0 if it has been loaded since.
    campaign_summary committed, being_saved;
    bool saving, save_failed;
    uint64_t retry_ms;
    bool copy_is_due; // Those present have yet to be sent the latest save ...
    uint64_t copy_ms; // ... which they will not be before this.
} campaign;

// What a peer in the lobby waits to do with its campaign. A knock waits for a member, and the others for the store.
typedef enum { PURPOSE_ENTER, PURPOSE_KNOCK, PURPOSE_EXPORT, PURPOSE_DELETE } lobby_purpose;

typedef struct {
    player player; // First, so that a party's players can be cast back.
    uint32_t id;
    address from;
    campaign *campaign; // The one it plays, or in the lobby the one it waits for.
    lobby_purpose purpose;
    buffer upload; // As much of a campaign to import as has come.
    allowance messages;

    ledger sent;
    int ticks_since_sent;
    traveller *traveller; // NULL outside a realm.
} peer;

// All that is needed to place a datagram, without touching its peer.
typedef struct {
    uint32_t id; // 0 while it is free.
    peer *peer;
    mailbox *mail; // Where its packets wait; NULL if they are opened as they come.
} berth;

typedef struct {
    campaign **all;
    int count;
} campaign_list;

// The host's latest order, and how far it has come.
typedef struct {
    host_order order;
    order_state state;
    error failure;
    char awaited[STORE_ID_BYTES]; // The campaign that it waits for the store to load ...
    bool awaits_save;             // ... or to save.
    int changed;                  // How many campaigns.
} errand;

struct server {
    server_desc desc;
    uint64_t now_ms;
    uint64_t safe_until_ms; // No other server can be playing its campaigns before then. NEVER outside a realm.
    realm *realm;           // NULL outside one.
    bool ready, stopping;
    dice dice;
    entropy entropy;
    gate *gate;

    berth *berths; // One for each connection allowed. A connection id names its slot.
    int berth_count;
    uint32_t connections; // How many there have been.
    lookup peers;         // By key.
    peer **lobby;         // Those in no party, earliest first.
    int lobby_count;
    admission admission;
    errand errand;
    allowance refusals_logged;

    lookup campaigns; // By id.
    int saves_under_way;
    commons commons;
    arena *arena;
    downloads *downloads;
    saved_game import; // Until it has been taken in.
    const campaign *imported;
    error import_failure;
    campaign_list slices[SLICES];

    uint64_t next_slice; // Counted from the start of time.

    unpacker *unpacker; // These three are scratch space.
    snapshot wanted;
    buffer record;
};

void server_log(const server *s, log_level level, const char *format, ...) PRINTF_LIKE(3);
int server_record_limit(const server *s); // The most campaigns, and the most keys that need no invite.
static inline bool server_may_play(const server *s) { return s->now_ms < s->safe_until_ms; }

// peers.c: connections.
void peers_receive(server *s, const datagram *d);
void peers_deliver(server *s, mailbox *mail);
void peer_hold_mail(server *s, const peer *who, mailbox *mail); // From now on; with NULL, no longer.
peer *peer_with_key(const server *s, const public_key *key);    // NULL unless they are connected.
void peer_drop(server *s, peer *who, close_reason why);
void peer_unseat(server *s, peer *who); // From its party back to the lobby.
void peer_tick(server *s, peer *who);   // Sends what is due; or drops it, if its session has ended.

// orders.c: what the host asks for.
void orders_end(server *s, const char *failure); // NULL if it went well.

// lobby.c: the way into a party.
void lobby_add(server *s, peer *who);
void lobby_remove(server *s, peer *who);
void lobby_stop_waiting(server *s, peer *who);
peer *lobby_first_waiting(const server *s, const campaign *c, lobby_purpose to_do); // Or NULL.
bool lobby_may_found(const server *s, peer *who, const char *name);                 // If not, they have been told why.
void lobby_enter(server *s, peer *who, campaign *c);                                // Without asking anyone.
void lobby_take(server *s, peer *who, const message *request);                      // A join, a delete or an export.
void lobby_admit(server *s, const peer *from, answer_message answer);
void lobby_loaded(server *s, campaign *c); // Lets in those who waited for it or, if it did not load, turns them away.
void lobby_send_knock_if_due(server *s, campaign *c);
void lobby_show_knock(server *s, campaign *c); // After a knocker or a member came or went.

// listing.c: what the lobby shows. Sending it ends whatever the peer waited for.
bool listing_is_theirs(const server *s, const peer *who, const campaign *c);
bool listing_may_delete(const server *s, const peer *who, const campaign *c);
void listing_note_saves(const server *s, campaign *c, const progress *latest, const slots *kept);
void listing_send(const server *s, peer *who);
void listing_refuse(const server *s, peer *who, text why);
void listing_deny(const server *s, peer *who, const char *sentence, const char *name, int limit); // As {1} and {2}.
void listing_deny_unreadable(const server *s, peer *who, const campaign *c);

// founders.c: removing members and deleting campaigns.
void founders_remove(server *s, peer *from, int32_t index);
void founders_delete(server *s, peer *who, const char *name);
void founders_deleted(server *s, campaign *c, const char *failure); // Answers those who asked for it.

// campaigns.c: campaigns, between the store and play.
static inline campaign *campaign_at(const server *s, int index) { return s->campaigns.all[index].value; }
static inline int campaign_online(const campaign *c) { return c->party ? c->party->present_count : 0; }
static inline const char *campaign_name(const campaign *c) { return c->problem ? c->id : c->roll.name; }
int32_t campaign_present(const server *s, const campaign *c); // Its members who play it on any server, a bit each.
campaign *campaign_with_id(const server *s, const char *id);  // NULL if there is none.
campaign *campaign_with_code(const server *s, const uint8_t *code); // NULL if there is none.
campaign *campaign_named(const server *s, const char *name);        // NULL if there is none.
campaign *campaign_found(server *s, const char *name, bool open);   // Loaded, and without members.
void campaign_load(server *s, campaign *c);
void campaign_save_if_due(server *s, campaign *c);
void campaign_start(server *s, campaign *c, saved_game *game); // Takes over its progress and slots.
campaign *campaign_add(server *s, const char *name);
bool campaign_unload_if_due(server *s, campaign *c);
void campaign_abandon(server *s, campaign *c); // Unloads it, with nobody present, whatever is unsaved or unanswered.
// Adds, updates or forgets one that is not loaded, as the store now has it. NULL if that is not at all.
campaign *campaign_take_entry(server *s, const store_job *entry, bool loads);
void campaign_delete(server *s, campaign *c); // With nobody present. It is gone once the store says so.
void campaign_destroy(campaign *c);
void campaigns_store_done(server *s, const store_job *answer);

// copies.c: the copies of a campaign that its members keep, and can host, export and import.
void copies_send_if_due(server *s, campaign *c);
void copies_export(server *s, peer *who, const char *name);
void copies_deliver(server *s, peer *who, campaign *c); // The export that they waited for, now that it is loaded.
void copies_take_upload(server *s, peer *who, const copy_message *piece);
void copies_name_upload(server *s, const peer *who, char name[NAME_BYTES]); // As it would be named; empty if unfit.
void copies_import_upload(server *s, peer *who);
void copies_begin_import(server *s);
void copies_merge_import(server *s, campaign *c,
                         saved_game *stored); // For each campaign listed; loads it if it merges.
void copies_finish_import(server *s);

// prefetch.c: as the campaign at this index is about to tick, for those below it.
void prefetch_before(const campaign_list *list, int index);

// realm*.c: for a server in a realm, unless they say otherwise.
void realm_begin(server *s);
void realm_destroy(realm *r); // Accepts NULL.
uint64_t realm_advance(server *s);
void realm_store_done(server *s, const store_job *answer);
void realm_request(const server *s, store_job job);                       // For any kind of record but a campaign.
void realm_request_campaign(server *s, const campaign *c, store_job job); // Under its lease; a load claims that.
void realm_note_unloaded(server *s, const campaign *c);
void realm_greet(server *s, peer *who);
void realm_route(server *s, peer *who, const message *request); // Here, it comes to lobby_take or copies_import_upload.
void traveller_destroy(traveller *t);                           // Accepts NULL.
const address *realm_holder(const server *s, const campaign *c); // NULL if no live server holds it, or outside a realm.
int32_t realm_present_elsewhere(const server *s, const campaign *c);
int realm_max_players(const server *s);
void realm_renew_invite(server *s); // These two end the host's order.
void realm_refresh(server *s);
