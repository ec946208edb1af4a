// realm_directory.c: what the polls tell of the realm: its servers, who holds and plays which party, and its invite.
#include "server/core/realm_parts.h"

#include <sodium.h>

#include "protocol/codec/coder.h"
#include "shared/base/memory.h"

enum {
    OVERDUE_TERM_MS = REALM_TERM_MS - REALM_RENEW_MS - 1500, // Less than this is left once its players find it silent.
    RIVALRY_MS = SILENCE_MS + 2000, // Long enough for a connection that was only left behind to be reported gone.
};

sibling *sibling_numbered(const server *s, int64_t number) {
    for (int i = 0; i < s->realm->sibling_count; i++)
        if (s->realm->siblings[i].number == number) return &s->realm->siblings[i];
    return NULL;
}

static foreign_lease *foreign_lease_of(const server *s, const char *id) {
    return lookup_find(&s->realm->foreign_leases, bytes_of_string(id));
}

const sibling *directory_holder(const server *s, const char *id) {
    const foreign_lease *l = foreign_lease_of(s, id);
    return l ? sibling_numbered(s, l->holder) : NULL;
}

bool directory_has_lapsed(const server *s, const char *id) {
    return foreign_lease_of(s, id) && !directory_holder(s, id);
}

const address *realm_holder(const server *s, const campaign *c) {
    if (!s->realm) return NULL;
    const sibling *other = directory_holder(s, c->id);
    if (other) return &other->card.at;
    return c->party ? &s->desc.realm.at : NULL;
}

int32_t realm_present_elsewhere(const server *s, const campaign *c) {
    return directory_holder(s, c->id) ? foreign_lease_of(s, c->id)->present & ((1 << c->roll.member_count) - 1) : 0;
}

int realm_max_players(const server *s) {
    int most = s->desc.max_players;
    for (int i = 0; i < s->realm->sibling_count; i++)
        if (!s->realm->siblings[i].card.is_this_one) most += s->realm->siblings[i].card.max_players;
    return most;
}

static realm_server own_card(const server *s) {
    return (realm_server){.at = s->desc.realm.at,
                          .players = s->peers.count - s->lobby_count,
                          .max_players = s->desc.max_players,
                          .parties = server_party_count(s),
                          .is_leaving = s->realm->is_leaving,
                          .is_this_one = true};
}

// [renewals, ip, port, players, most players, parties, it is leaving]
static void code_card(coder *c, realm_server *card, int32_t *renewals) {
    *renewals = code_int(c, *renewals, 0, INT32_MAX);
    code_binary(c, card->at.ip, sizeof card->at.ip);
    card->at.port = (uint16_t)code_int(c, card->at.port, 1, UINT16_MAX);
    card->players = code_int(c, card->players, 0, 2 * SERVER_MAX_PLAYERS);
    card->max_players = code_int(c, card->max_players, 1, SERVER_MAX_PLAYERS);
    card->parties = code_int(c, card->parties, 0, 2 * SERVER_MAX_PLAYERS);
    card->is_leaving = code_bool(c, card->is_leaving);
}

bytes directory_write_card(const server *s, writer out) {
    realm_server card = own_card(s);
    write_open(&out);
    code_card(&(coder){.out = &out}, &card, &(int32_t){s->realm->renewals});
    write_close(&out);
    return writer_bytes(&out);
}

static void take_card(server *s, const store_job *row) {
    realm *r = s->realm;
    sibling found = {.number = row->holder, .term_ms = row->term_ms, .found_by = r->polls};
    coder c = {.in = reader_open(s->unpacker, row->body)};
    code_card(&c, &found.card, &found.renewals);
    if (!reader_ok(&c.in)) return;
    found.card.is_this_one = row->holder == r->number;
    found.card.is_overdue = row->term_ms < OVERDUE_TERM_MS;
    sibling *known = sibling_numbered(s, row->holder);
    if (known && known->renewals == found.renewals) found.placed = known->placed;
    *(known ? known : APPEND(r->siblings, r->sibling_count)) = found;
}

bool server_next_in_realm(const server *s, int *cursor, realm_server *out) {
    if (!s->realm || *cursor >= s->realm->sibling_count) return false;
    *out = s->realm->siblings[(*cursor)++].card;
    if (out->is_this_one) *out = own_card(s);
    return true;
}

// A server that was killed is live for a while yet, and may have been started again at the same address.
static bool is_superseded(const server *s, const sibling *one) {
    if (one->card.is_this_one) return false;
    for (const sibling *other = s->realm->siblings; other < END_OF(s->realm->siblings, s->realm->sibling_count);
         other++)
        if (address_equal(other->card.at, one->card.at) && other->term_ms > one->term_ms) return true;
    return address_equal(one->card.at, s->desc.realm.at);
}

void directory_end_poll(server *s) {
    realm *r = s->realm;
    for (int i = r->sibling_count - 1; i >= 0; i--)
        if (r->siblings[i].found_by != r->polls) REMOVE_AT(r->siblings, r->sibling_count, i);
    message m = {.type = MESSAGE_REALM};
    for (sibling *each = r->siblings; each < END_OF(r->siblings, r->sibling_count); each++) {
        if (is_superseded(s, each))
            each->card.is_overdue = true;
        else if (!each->card.is_leaving && m.realm.count < REALM_MAX_ADDRESSES)
            m.realm.servers[m.realm.count++] = each->card.at;
    }
    if (realm_equal(&m.realm, &r->addresses) || !sibling_numbered(s, r->number)) return;
    r->addresses = m.realm;
    for (int i = 0; i < s->peers.count; i++) player_send(&((peer *)s->peers.all[i].value)->player, &m);
}

// The store alone is not enough to make an invite from.
void directory_take_invite(server *s, bytes salt) {
    uint8_t *secret = s->realm->join_secret;
    crypto_generichash(secret, JOIN_SECRET_BYTES, salt.data, salt.size, s->desc.keys.secret, KEY_BYTES);
    gate_change_join_secret(s->gate, secret);
}

static void note_rivals(server *s, const campaign *c, int32_t arrived) {
    for (int i = 0; i < c->roll.member_count; i++) {
        const peer *who = arrived >> i & 1 ? peer_with_key(s, &c->roll.members[i].key) : NULL;
        if (!who || !who->player.party) continue;
        rival *added = APPEND(s->realm->rivals, s->realm->rival_count);
        *added = (rival){who->player.key, who->id, .due_ms = s->now_ms + RIVALRY_MS};
        TEXT_COPY(added->id, c->id);
    }
}

static bool still_plays_there(const server *s, const rival *other) {
    const campaign *c = campaign_with_id(s, other->id);
    const sibling *holder = directory_holder(s, other->id);
    int index = c && holder && !holder->card.is_overdue ? roll_find(&c->roll, &other->key) : -1;
    return index >= 0 && realm_present_elsewhere(s, c) >> index & 1;
}

// As on one server, the later connection stays.
void directory_settle_rivals(server *s) {
    realm *r = s->realm;
    while (r->rival_count > 0 && r->polled_ms >= r->rivals[0].due_ms) {
        peer *who = peer_with_key(s, &r->rivals[0].key);
        if (who && who->id == r->rivals[0].connection && still_plays_there(s, r->rivals))
            peer_drop(s, who, CLOSE_REPLACED);
        REMOVE_AT(r->rivals, r->rival_count, 0);
    }
}

// Returns the members who were not present before.
static int32_t note_holder(server *s, const store_job *entry) {
    foreign_lease *l = foreign_lease_of(s, entry->id);
    if (entry->holder == 0 || entry->holder == s->realm->number) {
        if (l) lookup_remove(&s->realm->foreign_leases, bytes_of_string(entry->id));
        free(l);
        return 0;
    }
    if (!l) {
        l = memory_alloc(1, sizeof *l);
        TEXT_COPY(l->id, entry->id);
        lookup_add(&s->realm->foreign_leases, bytes_of_string(l->id), l);
    }
    int32_t arrived = entry->present & ~l->present;
    l->holder = entry->holder;
    l->present = entry->present;
    return arrived;
}

static void take_entry(server *s, const store_job *entry) {
    int32_t arrived = note_holder(s, entry);
    if (leases_take_entry(s, entry)) return;
    const campaign *c = campaign_take_entry(s, entry, false);
    if (c) note_rivals(s, c, arrived);
}

void directory_take(server *s, const store_job *found) {
    if (found->kind == STORED_SERVER)
        take_card(s, found);
    else if (found->kind == STORED_CAMPAIGN)
        take_entry(s, found);
    else if (found->kind == STORED_INVITE && found->revision > 0)
        directory_take_invite(s, found->body);
    else
        admission_store_done(s, found);
}
