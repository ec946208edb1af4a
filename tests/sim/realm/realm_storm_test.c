// realm_storm_test.c: seeded disasters befall a realm, whose promises are checked at every millisecond.
// `realm_storm_test COUNT [FIRST]` runs other seeds.
#include <stdio.h>

#include "client/core/export.h"
#include "server/core/realm_parts.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "tests/sim/realm/abroad.h"

enum { PARTIES = 3, PLAYERS = 2 * PARTIES, BLOWS = 40, MAX_PAUSE_MS = 5000, USUAL_SEEDS = 4 };

static const char *const party_names[PARTIES] = {"ash", "birch", "cedar"}; // They are their own ids.
static const char *const player_names[PLAYERS] = {"Ada", "Ben", "Cy", "Dot", "Eli", "Fay"};
static const char *const fidget_names[] = {"Gus", "Hal"};

typedef struct {
    int64_t first, count;
} seeds;

// A party's gold only ever grows here, so it tells how new a save is.
typedef struct {
    realm_rig *r;
    uint64_t seed;
    dice dice;
    int32_t stored[PARTIES];
    int32_t clocks[PARTIES][RIG_SERVERS]; // Of the party on each server; 0 where it is not loaded.
} storm;

static void require(const storm *s, bool holds, const char *promise, int index) {
    if (holds) return;
    fputs(rig_log(s->r->rig), stderr);
    fail_msg("seed %d at %d ms, %s: %s", (int)s->seed, (int)s->r->rig->now_ms, party_names[index % PARTIES], promise);
}

static void check_party(storm *s, int index, bool store_has_changed) {
    const realm_rig *r = s->r;
    const vaulted *entry = vault_find(&r->vault, STORED_CAMPAIGN, party_names[index]);
    if (store_has_changed) {
        int32_t gold = realm_rig_stored_gold(r, party_names[index]);
        require(s, gold >= s->stored[index], "no save is replaced by an older one", index);
        s->stored[index] = gold;
    }
    for (int i = 0; i < RIG_SERVERS; i++) {
        const server *core = r->servers[i].core;
        const campaign *c = core ? campaign_with_id(core, party_names[index]) : NULL;
        int32_t before = s->clocks[index][i];
        s->clocks[index][i] = c && c->party ? c->party->clock : 0;
        if (c && c->revision > 0)
            require(s, c->committed.gold <= s->stored[index], "what is reported saved is in the store", index);
        if (!core || s->clocks[index][i] <= before) continue;
        int64_t number = core->realm->number;
        require(s, entry->is.job.holder == number && vault_is_live(&r->vault, number, r->rig->now_ms),
                "a campaign is played only under the one live lease", index);
    }
}

static void maybe_earn(storm *s) {
    const char *name = party_names[dice_below(&s->dice, PARTIES)];
    const rig_server *at = &s->r->servers[dice_below(&s->dice, RIG_SERVERS)];
    const party *p = rig_server_party(at, name);
    if (p && p->present_count > 0 && !at->frozen) earn(at, name, p->progress.gold + 1);
}

// Two more players keep founding, leaving, exporting, importing and deleting a campaign, and a host keeps freeing it.
static void fidget(storm *s) {
    rig *r = s->r->rig;
    int index = dice_below(&s->dice, COUNT_OF(fidget_names));
    rig_player *p = &r->players[PLAYERS + index];
    rig_server *at = &s->r->servers[dice_below(&s->dice, RIG_SERVERS)];
    const char *name = dice_check(&s->dice, 70) ? "dusk" : "dusk 2";
    const client_state *other = state_of(&r->players[PLAYERS + !index]);
    client_desc afresh = rig_client(r, fidget_names[index], NULL);
    afresh.server = at->at;
    switch (dice_below(&s->dice, 8)) {
    case 0: client_export(p->client, name); break;
    case 1: client_import(p->client, buffer_bytes(&other->copy)); break;
    case 2:
    case 3: client_delete_party(p->client, name); break;
    case 4: client_join(p->client, name); break;
    case 5:
        if (!at->core || at->frozen || !server_is_ready(at->core)) break;
        if (!at->core->errand.order.party[0] || server_follow_order(at->core, &(error){0}) != ORDER_UNDER_WAY)
            server_give_order(at->core, &(host_order){ORDER_FREE, .party = "dusk"});
        break;
    default:
        if (!is_playing(p) && !has_failed(p)) break;
        client_leave(p->client);
        rig_replace(p, afresh);
    }
}

static void run_checked(storm *s, int ms) {
    for (; ms > 0; ms--) {
        int saves_before = s->r->vault.saves;
        if (s->r->rig->now_ms % 100 == 0) maybe_earn(s);
        if (s->r->rig->now_ms % 250 == 0) fidget(s);
        realm_rig_run(s->r, 1);
        for (int i = 0; i < PARTIES; i++) check_party(s, i, s->r->vault.saves != saves_before);
    }
}

static void heal(rig_server *at) {
    vault_line *line = &at->line;
    at->frozen = line->is_down = line->is_stalled = false;
    line->lost_percent = line->stray_percent = line->delay_ms = 0;
    if (!at->core) rig_server_start(at);
    network_cut(at->socket, false, false);
}

static void come_again(storm *s, int index, const rig_server *by) {
    rig_player *p = &s->r->rig->players[index];
    client_desc desc = rig_client(s->r->rig, player_names[index], party_names[index % PARTIES]);
    desc.server = by->at;
    desc.realm = state_of(p)->realm;
    if (dice_check(&s->dice, 50)) client_leave(p->client);
    rig_replace(p, desc);
}

static void strike(storm *s) {
    rig_server *at = &s->r->servers[dice_below(&s->dice, RIG_SERVERS)];
    switch (at->core ? dice_below(&s->dice, 18) : -1) {
    case 0: rig_server_kill(at); break;
    case 1:
        if (!at->frozen && server_is_ready(at->core)) rig_server_stop(at);
        break;
    case 2: at->frozen = true; break;
    case 3: at->line.is_down = true; break;
    case 4: at->line.is_stalled = true; break;
    case 5: at->line.lost_percent = 30; break;
    case 6: at->line.stray_percent = 30; break;
    case 7: at->line.delay_ms = dice_below(&s->dice, 2500); break;
    case 8: network_cut(at->socket, true, true); break;
    case 9:
        for (int i = 0; i < RIG_SERVERS; i++) s->r->servers[i].line.is_down = true;
        break;
    case 10:
    case 11: come_again(s, dice_below(&s->dice, PLAYERS), at); break;
    default: heal(at);
    }
}

// Those who were told that it could not be done try again, as players would. Nobody else needs to.
static void calm_down(storm *s) {
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < RIG_SERVERS; i++) heal(&s->r->servers[i]);
        run_checked(s, 10000);
    }
    for (int i = 0; i < PLAYERS; i++) {
        const rig_player *p = &s->r->rig->players[i];
        if (is_in_lobby(p) || has_failed(p))
            require(s,
                    strstr(state_of(p)->trouble.id, is_in_lobby(p) ? "could not be reached" : "No answer") &&
                        (is_in_lobby(p) || !state_of(p)->admitted),
                    state_of(p)->trouble.id, i);
        if (is_in_lobby(p) || has_failed(p)) come_again(s, i, s->r->servers);
    }
    run_checked(s, 8000);
    for (int i = 0; i < PLAYERS; i++) require(s, is_playing(&s->r->rig->players[i]), "everyone plays again", i);
    for (int i = 0; i < PARTIES; i++) {
        require(s, holders_of(s->r, party_names[i]) == 1, "one server has it loaded", i);
        const party *p = rig_server_party(realm_rig_holder(s->r, party_names[i]), party_names[i]);
        require(s, p->present_count == 2 && p->progress.gold <= s->stored[i] + 1, "it is whole, and saves again", i);
    }
}

static void weather_storm(uint64_t seed) {
    storm s = {.seed = seed, .dice = {~seed}, .stored = {-1, -1, -1}};
    network_weather weather = {dice_below(&s.dice, 15), 5, dice_below(&s.dice, 80), 20};
    s.r = realm_rig_create(&(rig_desc){.seed = seed, .weather = weather});
    for (int i = 0; i < PLAYERS; i++)
        realm_rig_connect(&s.r->servers[dice_below(&s.dice, RIG_SERVERS)], player_names[i], party_names[i % PARTIES]);
    for (int i = 0; i < COUNT_OF(fidget_names); i++) realm_rig_connect(&s.r->servers[i], fidget_names[i], NULL);
    for (int i = 0; i < BLOWS; i++) {
        strike(&s);
        run_checked(&s, dice_below(&s.dice, MAX_PAUSE_MS));
    }
    calm_down(&s);
    realm_rig_destroy(s.r);
}

static void no_storm_has_a_campaign_played_twice_or_a_reported_save_lost(void **state) {
    const seeds *to_run = *state;
    for (int64_t i = 0; i < to_run->count; i++) weather_storm(to_run->first + i);
}

int main(int argc, char **argv) {
    seeds to_run = {1, USUAL_SEEDS};
    if ((argc > 1 && !number_parse(argv[1], 1, INT32_MAX, &to_run.count)) ||
        (argc > 2 && !number_parse(argv[2], 0, INT32_MAX, &to_run.first)))
        return 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_storm_has_a_campaign_played_twice_or_a_reported_save_lost, &to_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
