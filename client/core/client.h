// client.h: one player's end of the game, without a window: it connects, joins a party, reconnects when it must, keeps
// a replica of what the server shows, and sends intent. It takes datagrams and the time, and gives datagrams back.
#pragma once

#include "client/core/content.h"
#include "client/core/download.h"
#include "client/core/view.h"
#include "client/puzzle/table.h"
#include "protocol/link/address.h"
#include "protocol/link/invite.h"
#include "shared/base/histogram.h"

typedef struct client client;

typedef struct {
    address server;            // The invite's host, resolved.
    invite invite;             // With a party code, it leads straight into that party.
    const fingerprint *pinned; // For an invite with no token: the key that this server showed before, if any.
    realm_message realm;       // Its realm's servers as last known, to try if that one does not answer.
    key_pair keys;
    uint8_t entropy_seed[KEY_BYTES];
    const char *name;  // The player's; text_is_name holds.
    const char *party; // To join or found at once; NULL to stop in the lobby.
    bool found_open;   // If that founds it, anyone who names it may join.
    content *content;
    bool fetches;       // Someone sees to CLIENT_FETCHING. Otherwise the content must have the server's maps already.
    unpacker *unpacker; // Scratch space that many clients on one thread share; or NULL for one of its own.
    datagram_sink sink;
    histogram *input_ack_ms; // If set, gets the time from each input's first sending to the snapshot that applied it.
    uint32_t version;        // 0 means PROTOCOL_VERSION.
} client_desc;

client *client_create(const client_desc *desc, uint64_t now_ms);
void client_leave(client *c);   // Says goodbye, so that friends need not wait for silence. Destroy it next.
void client_destroy(client *c); // Accepts NULL.

void client_receive(client *c, uint64_t now_ms, const datagram *d);

// Runs the steps that are due with these BUTTON_ bits held, and sends what is due. Call it every frame, after
// client_receive, and at least every tick. The hero's speed does not depend on how often.
void client_update(client *c, uint64_t now_ms, int buttons);

// Has it order and receive that download's chunks while it is CLIENT_FETCHING. Borrowed until the next call; or NULL.
void client_carry(client *c, download *d);

typedef enum {
    CLIENT_CONNECTING,
    CLIENT_LOBBY,    // Connected and in no party: call client_join.
    CLIENT_JOINING,  // Waiting for the server's answer to that.
    CLIENT_KNOCKING, // Waiting for a member to admit this player.
    CLIENT_PLAYING,
    CLIENT_RECONNECTING, // The view stands still, and comes back by itself.
    CLIENT_FAILED,       // For good; `trouble` says why.
    CLIENT_FETCHING, // It joins once its content has adopted `welcome.manifest`. It has let go of the old one, and has
                     // no view.
} client_phase;

// What the server has told this client. The pointer is good for the client's life; the contents change as it receives.
typedef struct {
    client_phase phase;
    text trouble;    // Why it failed, or in the lobby why the last join was denied: what happened and what to do.
    int disconnects; // Sessions lost unasked.
    bool admitted;   // The server has accepted this key; `server` is then the fingerprint to pin.
    fingerprint server;
    address at;          // Of the server that it talks to, or is dialling.
    realm_message realm; // To remember. Empty unless the server is one of a realm.
    wait_reason wait;    // Why it is CLIENT_RECONNECTING or not yet answered, if a server has said.
    welcome_message welcome;
    lobby_message lobby;
    joined_message joined;
    members_message members;
    knock_message knock;
    bag_message bag;
    dialog_message dialog;
    bool dialog_answered;  // By this player; a shared dialog then stays open until the friends have answered too.
    slots_message slots;   // Its `opens` means nothing here: take the event.
    journal_line *journal; // As of the last REQUEST_JOURNAL, and filling as its lines arrive.
    int journal_count;
    buffer copy;         // The party's latest save, to keep; empty until one has come whole ...
    int copies_taken;    // ... and how many have.
    save_message *saves; // Of the player's own parties, as of the last lobby.
    int save_count;

    // The catalogue. Every index in the state and in its entries is within it.
    hero_entry *heroes;
    move_entry *techs, *combos, *items;
    status_entry *statuses;
    int hero_count, tech_count, combo_count, item_count, status_count;
    sheet_message *sheets; // One for each hero. roster.h works with them.
    counter_message counter;
} client_state;

const client_state *client_state_of(const client *c);
table_client *client_table(client *c); // Its end of the Dewdrops tables; good for the client's life.

bool client_view(const client *c, uint64_t now_ms, view *out); // False until there is a map to show.

// Takes the next message to show once: MESSAGE_NOTICE, MESSAGE_HEARD, MESSAGE_REJECTED, MESSAGE_SLOTS, MESSAGE_OUTCOME,
// MESSAGE_ROLLED, or a MESSAGE_CUE when the view reaches its step. Ignore kinds that you do not know. Those left
// untaken for long are dropped.
bool client_next_event(client *c, uint64_t now_ms, message *out);

// The invite that lets a friend straight into this party, or into this lobby, at the address that this client used.
invite client_party_invite(const client *c);

// Intent. Each is ignored in a phase where it makes no sense, and the server has the last word.
void client_join(client *c, const char *party); // Resumes, asks to join or founds it. NULL asks for the lobby again.
void client_delete_party(client *c, const char *party); // From the lobby, as its founder. A new lobby follows.
void client_import(client *c,
                   bytes save); // From the lobby: at most COPY_MAX_BYTES. It leads into that party, or is denied.
void client_admit(client *c, bool welcome); // Answers the knock.
void client_interact(client *c);            // Talks to, or attacks, what is in front of the hero.
void client_answer(client *c, int choice);  // Continues the dialog.
void client_command(client *c, int seat, verb action, int32_t what, int32_t target);
void client_point(client *c, point_message pointing); // Where in a hero's menu the player is. Sent only if it is new.
void client_task(client *c, task_message task);
void client_chat(client *c, const char *line); // 1 to CHAT_MAX_CHARS printable characters.
void client_request(client *c, request_kind kind, int32_t argument);
