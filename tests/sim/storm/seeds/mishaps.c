// mishaps.c: the network, the players, the disk and the server each fail, and mend, at seeded moments.
#include "tests/sim/storm/seeds/storm.h"

#include "protocol/link/packet.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { LONGEST_MS = 2 * SILENCE_MS };

static uint64_t a_while_later(storm *s) { return s->rig->now_ms + dice_between(&s->dice, 1, LONGEST_MS); }
static bool is_over(const storm *s, uint64_t end_ms) { return end_ms && (s->is_calm || s->rig->now_ms >= end_ms); }
static guest *anyone(storm *s) { return &s->guests[dice_below(&s->dice, s->guest_count)]; }
static int number_of(const storm *s, const guest *g) { return (int)(g - s->guests); }

void mishaps_change_weather(storm *s) {
    network_weather w = {.delay_ms = 10};
    if (!s->is_calm) {
        int severity = dice_between(&s->dice, 0, 4);
        w.loss_percent = dice_between(&s->dice, 0, 10 * severity);
        w.duplicate_percent = dice_between(&s->dice, 0, 5 * severity);
        w.delay_ms = dice_between(&s->dice, 0, 50 * severity);
        w.jitter_ms = dice_between(&s->dice, 0, 50 * severity);
    }
    storm_tell(s, "weather: %d%% lost, %d%% repeated, %d ms and up to %d more", w.loss_percent, w.duplicate_percent,
               w.delay_ms, w.jitter_ms);
    network_set_weather(s->rig->network, w);
}

void mishaps_record(storm *s, address from, const datagram *d) {
    if (d->data[0] == PACKET_OFFER || d->data[0] == PACKET_PROOF)
        s->handshakes[s->handshake_count++ % STORM_RECORDED] = (recording){from, *d};
}

// This is how a server would be led to use a key again.
static void replay_handshakes(storm *s) {
    storm_tell(s, "old handshakes arrive again");
    for (const recording *r = s->handshakes; r < s->handshakes + min_int(s->handshake_count, STORM_RECORDED); r++)
        network_inject(s->rig->network, r->from, &r->datagram);
    s->report.counts[COUNT_REPLAYS]++;
}

static void partition(storm *s) {
    static const char *const how[] = {"mute", "deaf", "cut off"};
    const guest *first = anyone(s);
    int kind = dice_below(&s->dice, COUNT_OF(how));
    bool whole_party = one_in(s, 3);
    for (guest *g = s->guests; g < s->guests + s->guest_count; g++) {
        if (g != first && !(whole_party && g->party == first->party)) continue;
        storm_tell(s, "player %d is %s", number_of(s, g), how[kind]);
        network_cut(g->player->socket, kind != 1, kind != 0);
        g->mended_ms = a_while_later(s);
    }
    s->report.counts[COUNT_PARTITIONS]++;
}

static void change_address(storm *s) {
    const guest *g = anyone(s);
    storm_tell(s, "player %d has a new address", number_of(s, g));
    network_move(g->player->socket, rig_new_address(s->rig));
    s->report.counts[COUNT_MOVES]++;
}

// Some never come back, and their friends must get on without them.
static void go_away(storm *s) {
    guest *g = anyone(s);
    bool says_goodbye = one_in(s, 2);
    storm_tell(s, "player %d %s", number_of(s, g), says_goodbye ? "leaves" : "vanishes");
    if (says_goodbye) client_leave(g->player->client);
    g->player->frozen = true;
    g->back_ms = one_in(s, 5) ? 0 : a_while_later(s);
}

static void spoil_disk(storm *s) {
    shelf *disk = &s->rig->shelf;
    disk->stalled = one_in(s, 2);
    disk->failure = !disk->stalled || one_in(s, 2) ? "No space left on device" : NULL;
    storm_tell(s, "the disk%s%s", disk->stalled ? " stalls" : "", disk->failure ? " fails" : "");
    s->disk_mended_ms = a_while_later(s);
}

// A server that stops with nothing unsaved has reported every campaign saved.
static void stop_server(storm *s) {
    server *core = s->rig->server;
    server_stop(core);
    shelf_answer(&s->rig->shelf, core);
    for (int i = 0; !server_is_saving(core) && server_unsaved(core) == 0 && i < core->campaigns.count; i++)
        if (campaign_at(core, i)->party) promises_note(s, campaign_at(core, i)->party);
}

static void end_server(storm *s) {
    if (!s->rig->server) return;
    bool crashes = !one_in(s, 4);
    storm_tell(s, "the server %s", crashes ? "crashes" : "stops");
    if (!crashes) stop_server(s);
    rig_crash_server(s->rig);
    s->restart_ms = s->rig->now_ms + dice_between(&s->dice, 1, SILENCE_MS);
    s->report.counts[crashes ? COUNT_CRASHES : COUNT_STOPS]++;
}

static void mend(storm *s) {
    if (is_over(s, s->disk_mended_ms)) {
        storm_tell(s, "the disk works");
        s->rig->shelf.stalled = false;
        s->rig->shelf.failure = NULL;
        s->disk_mended_ms = 0;
    }
    if (is_over(s, s->restart_ms)) {
        storm_tell(s, "the server starts");
        rig_start_server(s->rig);
        replay_handshakes(s);
        s->restart_ms = 0;
    }
    for (guest *g = s->guests; g < s->guests + s->guest_count; g++) {
        if (is_over(s, g->back_ms)) guest_arrive(s, g);
        if (!is_over(s, g->mended_ms)) continue;
        network_cut(g->player->socket, false, false);
        g->mended_ms = 0;
    }
}

void mishaps_tick(storm *s) {
    static const struct {
        void (*happen)(storm *s);
        int every_seconds; // On average.
    } mishaps[] = {{mishaps_change_weather, 10}, {partition, 15},  {change_address, 20}, {go_away, 15},
                   {replay_handshakes, 40},      {spoil_disk, 20}, {end_server, 40}};
    mend(s);
    for (int i = 0; !s->is_calm && i < COUNT_OF(mishaps); i++)
        if (one_in(s, mishaps[i].every_seconds * 1000 / TICK_MS)) mishaps[i].happen(s);
}
