// locks.c: a player who cannot walk must be shown why, and so have something to do about it.
#include "tests/sim/storm/seeds/storm.h"

#include "client/core/inner.h"

enum { PATIENCE_MS = 4 * SILENCE_MS };

static bool is_unexplained(const client *c) {
    if (c->state.phase != CLIENT_PLAYING || c->state.dialog.serial || c->state.counter.kind != COUNTER_CLOSED)
        return false;
    const int32_t *field = snapshot_find(history_newest(&c->replica.snapshots), RECORD_VIEW)->field;
    return field[VIEW_LOCKED] && field[VIEW_SEAT] && field[VIEW_MODE] == MODE_FIELD && !c->replica.paused;
}

void locks_check(storm *s, guest *g) {
    g->unexplained_ms = !g->player->frozen && is_unexplained(g->player->client) ? g->unexplained_ms + TICK_MS : 0;
    if (g->unexplained_ms > PATIENCE_MS)
        storm_fail(s, "lock: player %d has been held for %d s with nothing on screen", (int)(g - s->guests),
                   PATIENCE_MS / 1000);
}

// A watcher is free once every seat is held.
bool locks_is_free(const storm *s, const guest *g) {
    const peer *who = storm_peer(s, g);
    const client_state *state = client_state_of(g->player->client);
    if (!who || state->phase != CLIENT_PLAYING || state->dialog.serial || state->counter.kind != COUNTER_CLOSED)
        return false;
    const party *p = who->player.party;
    if (who->player.seat) return party_can_act(p, &who->player);
    int held = 0;
    for (int i = 0; i < p->seat_count; i++) held += p->seats[i].holder != NULL;
    return held == PARTY_SEATS && !party_is_held(p);
}
