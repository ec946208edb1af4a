// views.c: as each snapshot leaves, the game is looked at afresh; a client may only ever hold what was seen then.
#include "tests/sim/storm/seeds/storm.h"

#include "client/core/inner.h"
#include "protocol/link/packet.h"
#include "server/party/replicate.h"

enum { RECORD_MAX_BYTES = 6 + 5 * RECORD_FIELDS }; // In a frame: an id, a mask and every difference.

static uint64_t digest_of(const public_key *viewer, int32_t sequence, const snapshot *shot) {
    uint64_t digest = digest_number(digest_bytes(sequence, viewer->bytes, KEY_BYTES), shot->clock);
    return shot->count ? digest_bytes(digest, shot->records, shot->count * sizeof *shot->records) : digest;
}

static const peer *addressee(const server *core, const datagram *d) {
    for (int i = 0; core && i < core->peers.count; i++) {
        const peer *who = core->peers.all[i].value;
        if (who->id == session_id_of(d)) return who;
    }
    return NULL;
}

// A frame that is full leaves changes for the next, so then the server's record of it is all there is to go by.
void views_note_sent(storm *s, const datagram *d) {
    const peer *who = addressee(s->rig->server, d);
    if (!who || !who->player.party || d->data[0] != PACKET_DATA) return;
    const snapshot *sent = &who->sent.newest;
    if (sent->clock != who->player.party->clock) return; // This packet has no frame.
    replicate(who->player.party, &who->player, &s->truth);
    digest_set_add(&s->snapshots, digest_of(&who->player.key, sent->sequence, &s->truth));
    if (d->size > FRAME_MAX_BYTES - RECORD_MAX_BYTES)
        digest_set_add(&s->snapshots, digest_of(&who->player.key, sent->sequence, sent));
}

void views_check(storm *s, guest *g) {
    const snapshot *held = history_newest(&g->player->client->replica.snapshots);
    uint64_t digest = held->sequence ? digest_of(&g->player->key, held->sequence, held) : g->compared;
    if (digest == g->compared) return;
    g->compared = digest;
    s->report.counts[COUNT_SNAPSHOTS]++;
    if (!digest_set_has(&s->snapshots, digest))
        storm_fail(s, "view: player %d holds a snapshot %d that is not the game at step %d", (int)(g - s->guests),
                   held->sequence, held->clock);
}

static bool has_the_bag(const client_state *state, const party *p) {
    const tallies *bag = &p->progress.bag;
    for (const bag_stack *stack = state->bag.stacks; stack < state->bag.stacks + state->bag.count; stack++)
        if (tally_get(bag, p->adventure->items[stack->item].use.id) != stack->count) return false;
    return state->bag.count == bag->count;
}

bool views_have_caught_up(storm *s, const guest *g) {
    const player *who = &storm_peer(s, g)->player;
    replicate(who->party, who, &s->truth);
    return snapshot_same_records(history_newest(&g->player->client->replica.snapshots), &s->truth) &&
           has_the_bag(client_state_of(g->player->client), who->party);
}
