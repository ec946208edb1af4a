// storm.c: a seed's course: a storm, and then a calm in which everyone must come back, agree and walk.
#include "tests/sim/storm/seeds/storm.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "server/field/actor.h"
#include "shared/base/memory.h"

enum {
    STORM_MS = 75000,
    CALM_MS = 600000, // For the last fight to end, with nobody trying hard.
    BUNDLED_EVERY = 8,
    MAX_PARTY_SIZE = PARTY_SEATS + 1,
};

const char *storm_party_name(int index) { return (const char *[STORM_MAX_PARTIES]){"North", "South", "East"}[index]; }

void storm_tell(const storm *s, const char *format, ...) {
    if (!s->tells) return;
    printf("%7d ms: ", (int)(s->rig->now_ms - s->began_ms));
    va_list args;
    va_start(args, format);
    vprintf(format, args);
    va_end(args);
    putchar('\n');
}

void storm_fail(const storm *s, const char *format, ...) {
    if (s->tells) printf("The server's log:\n%s", rig_log(s->rig));
    printf("violation at %d ms: ", (int)(s->rig->now_ms - s->began_ms));
    va_list args;
    va_start(args, format);
    vprintf(format, args);
    va_end(args);
    putchar('\n');
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

const peer *storm_peer(const storm *s, const guest *g) {
    const server *core = s->rig->server;
    const peer *who = core ? lookup_find(&core->peers, (bytes){g->player->key.bytes, KEY_BYTES}) : NULL;
    return who && who->player.party ? who : NULL;
}

static void overhear(void *context, address from, const datagram *d) {
    storm *s = context;
    s->report.traffic = digest_bytes(s->report.traffic ^ s->rig->now_ms, d->data, d->size);
    if (address_equal(from, s->rig->address))
        views_note_sent(s, d);
    else
        mishaps_record(s, from, d);
}

static void run_tick(storm *s) {
    rig_run(s->rig, TICK_MS);
    for (guest *g = s->guests; g < s->guests + s->guest_count; g++) views_check(s, g);
    const server *core = s->rig->server;
    for (int i = 0; core && i < core->campaigns.count; i++) {
        const campaign *c = campaign_at(core, i);
        if (c->party && s->is_at_fair) ledger_check(s, c->party);
        if (c->party) promises_check_rest(s, c);
    }
}

static void play_tick(storm *s) {
    mishaps_tick(s);
    for (guest *g = s->guests; g < s->guests + s->guest_count; g++) {
        guest_play(s, g);
        locks_check(s, g);
    }
    run_tick(s);
}

static const guest *first_unsettled(storm *s) {
    for (const guest *g = s->guests; g < s->guests + s->guest_count; g++)
        if (!g->player->frozen && !(locks_is_free(s, g) && views_have_caught_up(s, g))) return g;
    return NULL;
}

// The server's own record must change, so a client that only predicts does not pass.
static bool take_a_step(storm *s, guest *g, int buttons) {
    const player *who = &storm_peer(s, g)->player;
    if (!who->seat) return true;
    point before = actor_position(&who->seat->actor, who->party->clock);
    g->player->plays = false;
    g->player->buttons = buttons;
    for (int tick = 0; tick < 4; tick++) run_tick(s);
    g->player->buttons = 0;
    point after = who->seat ? actor_position(&who->seat->actor, who->party->clock) : before;
    return after.x != before.x || after.y != before.y;
}

static void settle(storm *s) {
    uint64_t deadline_ms = s->rig->now_ms + CALM_MS;
    for (const guest *g = NULL; (g = first_unsettled(s)); play_tick(s)) {
        if (s->rig->now_ms < deadline_ms) continue;
        if (locks_is_free(s, g)) storm_fail(s, "view: player %d never catches up", (int)(g - s->guests));
        storm_fail(s, "lock: player %d is not free %d s after the storm", (int)(g - s->guests), CALM_MS / 1000);
    }
}

// A hero may stand against a wall, and a step may start a scene.
static void see_it_walk(storm *s, guest *g) {
    static const int ways[] = {BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT};
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        settle(s);
        if (!take_a_step(s, g, ways[i % COUNT_OF(ways)])) continue;
        s->report.counts[COUNT_FREED]++;
        return;
    }
    storm_fail(s, "lock: player %d is shown as free, but cannot walk", (int)(g - s->guests));
}

static void calm_down(storm *s) {
    storm_tell(s, "calm");
    s->is_calm = true;
    mishaps_change_weather(s);
    for (int tick = 0; tick < (SILENCE_MS + KEEPALIVE_MS) / TICK_MS; tick++) play_tick(s); // Old sessions end.
    for (guest *g = s->guests; g < s->guests + s->guest_count; g++)
        if (!g->player->frozen) see_it_walk(s, g);
    for (int i = 0; i < s->party_count; i++)
        s->report.counts[COUNT_VICTORIES] += rig_committed(s->rig, storm_party_name(i)).battles_won;
    const char *complaint = strstr(rig_log(s->rig), "scripts/");
    if (!complaint) complaint = strstr(rig_log(s->rig), "broke the protocol");
    if (complaint) storm_fail(s, "log: %.*s", (int)strcspn(complaint, "\n"), complaint);
}

static void gather_guests(storm *s) {
    s->party_count = dice_between(&s->dice, 2, STORM_MAX_PARTIES);
    for (int i = 0; i < s->party_count; i++) {
        for (int left = dice_between(&s->dice, 1, MAX_PARTY_SIZE); left > 0; left--) {
            guest *g = &s->guests[s->guest_count++];
            g->party = i;
            guest_arrive(s, g);
        }
    }
}

storm_report storm_play(uint64_t seed, bool tells) {
    storm *s = memory_alloc(1, sizeof *s);
    s->dice = (dice){~seed};
    s->tells = tells;
    s->is_at_fair = seed % BUNDLED_EVERY != 0;
    hooks_attach(s);
    s->rig = rig_create(&(rig_desc){.seed = seed,
                                    .overlay = s->is_at_fair ? WHENFOLK_SOURCE_DIR "/tests/sim/storm/fair" : NULL,
                                    .speed = dice_between(&s->dice, 1, 4)});
    s->began_ms = s->rig->now_ms;
    network_set_tap(s->rig->network, (network_tap){overhear, s});
    gather_guests(s);
    storm_tell(s, "%d players in %d parties, at speed %d", s->guest_count, s->party_count, s->rig->desc.speed);
    mishaps_change_weather(s);
    while (s->rig->now_ms < s->began_ms + STORM_MS) play_tick(s);
    calm_down(s);

    storm_report report = s->report;
    rig_destroy(s->rig);
    hooks_attach(NULL);
    digest_set_free(&s->snapshots);
    digest_set_free(&s->nonces);
    snapshot_free(&s->truth);
    free(s);
    return report;
}
