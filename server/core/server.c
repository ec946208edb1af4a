// server.c: the server's life, and the schedule of its ticks.
#include "server/core/world.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/party/play.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

// A full server of a realm still lets this many more in, and a quarter, to send them on.
enum { PORCH_BERTHS = 16 };

enum { MAX_CATCH_UP_SLICES = 5 * SLICES }; // After a longer stall the game pauses, rather than race.

void server_log(const server *s, log_level level, const char *format, ...) {
    char line[2 * sizeof(error)];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    s->desc.out.log(s->desc.out.context, level, line);
}

int server_record_limit(const server *s) {
    return allowance_records(s->realm ? realm_max_players(s) : s->desc.max_players);
}

server *server_create(const server_desc *desc) {
    server *s = memory_alloc(1, sizeof *s);
    s->desc = *desc;
    if (desc->max_players == 0) s->desc.max_players = SERVER_DEFAULT_PLAYERS;
    if (desc->speed == 0) s->desc.speed = 1;
    s->dice = (dice){desc->seed};
    s->entropy = entropy_from_seed(desc->entropy_seed);
    s->safe_until_ms = NEVER;
    s->berth_count = s->desc.max_players + (desc->realm.is_member ? PORCH_BERTHS + s->desc.max_players / 4 : 0);
    s->berths = memory_alloc(s->berth_count, sizeof *s->berths);

    s->unpacker = unpacker_create();
    s->arena = arena_create(~desc->seed);
    s->downloads = downloads_create(&desc->downloads, desc->out.datagrams);

    gate_desc door = {.keys = desc->keys};
    memcpy(door.join_secret, desc->join_secret, JOIN_SECRET_BYTES);
    entropy_fill(&s->entropy, door.entropy_seed, KEY_BYTES);
    s->gate = gate_create(&door);
    copies_begin_import(s);
    if (desc->realm.is_member)
        realm_begin(s);
    else
        desc->out.store(desc->out.context, &(store_job){.operation = STORE_LIST});
    return s;
}

static void drop_everyone(server *s, close_reason why) {
    s->stopping = true;
    while (s->peers.count > 0) peer_drop(s, s->peers.all[s->peers.count - 1].value, why);
}

void server_destroy(server *s) {
    if (!s) return;
    drop_everyone(s, CLOSE_NONE);
    for (int i = 0; i < s->campaigns.count; i++) campaign_destroy(campaign_at(s, i));
    for (int i = 0; i < SLICES; i++) free(s->slices[i].all);
    lookup_free(&s->campaigns);
    admission_free(&s->admission);
    lookup_free(&s->peers);
    realm_destroy(s->realm);
    commons_free(&s->commons);
    arena_destroy(s->arena);
    downloads_destroy(s->downloads);
    saved_game_free(&s->import);
    free(s->lobby);
    free(s->berths);
    snapshot_free(&s->wanted);
    buffer_free(&s->record);
    unpacker_destroy(s->unpacker);
    gate_destroy(s->gate);
    free(s);
}

void server_reserve_memory(server *s) { gate_reserve(s->gate); }
bool server_is_ready(const server *s) { return s->ready; }

// Time that passed while nobody was there is not owed to whoever arrives.
static void set_time(server *s, uint64_t now_ms) {
    s->now_ms = now_ms;
    uint64_t present = now_ms / SLICE_MS;
    if (s->next_slice + MAX_CATCH_UP_SLICES < present) s->next_slice = present - (s->peers.count ? SLICES : 0);
}

void server_receive(server *s, uint64_t now_ms, const datagram *d) {
    set_time(s, now_ms);
    if (s->ready && !s->stopping) peers_receive(s, d);
}

void server_store_done(server *s, const store_job *answer) {
    if (s->realm) {
        realm_store_done(s, answer);
        return;
    }
    if (answer->operation == STORE_LIST) {
        s->ready = !answer->failure;
        if (s->ready) copies_finish_import(s);
        return;
    }
    if (answer->kind == STORED_CAMPAIGN)
        campaigns_store_done(s, answer);
    else
        admission_store_done(s, answer);
}

// The tables have a tick of their own, so the packets of a player who is at one do not wait.
static void tick_campaign(server *s, campaign *c) {
    party *p = c->party;
    peers_deliver(s, &c->mail);
    bool is_paused = !server_may_play(s);
    if (p->present_count > 0 && !is_paused) party_tick(p, s->desc.speed);
    if (p->present_count > 0 || is_paused) c->last_played_ms = s->now_ms;
    lobby_send_knock_if_due(s, c);
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        peer *who = (peer *)p->present[i];
        if (!who) continue;
        peer_hold_mail(s, who, who->player.is_at_table ? NULL : &c->mail);
        if (party_is_worn_out(p))
            peer_drop(s, who, CLOSE_STOPPING);
        else
            peer_tick(s, who);
    }
    campaign_save_if_due(s, c);
    copies_send_if_due(s, c);
}

// Both lists can lose the entry that is being ticked, so they are walked from the end.
static void tick_slice(server *s, int slice) {
    if (slice == 0) arena_tick(s->arena);
    campaign_list *list = &s->slices[slice];
    for (int i = list->count - 1; i >= 0; i--) {
        prefetch_before(list, i);
        tick_campaign(s, list->all[i]);
        if (campaign_unload_if_due(s, list->all[i])) REMOVE_AT(list->all, list->count, i);
    }
    if (slice == 0)
        for (int i = s->lobby_count - 1; i >= 0; i--) peer_tick(s, s->lobby[i]);
}

static uint64_t advance_game(server *s, uint64_t now_ms) {
    for (; s->next_slice * SLICE_MS <= now_ms; s->next_slice++) tick_slice(s, (int)(s->next_slice % SLICES));
    bool needs_first_slice = s->lobby_count > 0 || !arena_is_idle(s->arena);
    for (uint64_t slice = s->next_slice; slice < s->next_slice + SLICES; slice++)
        if (s->slices[slice % SLICES].count > 0 || (slice % SLICES == 0 && needs_first_slice)) return slice * SLICE_MS;
    return NEVER;
}

uint64_t server_advance(server *s, uint64_t now_ms) {
    set_time(s, now_ms);
    if (s->stopping) return NEVER;
    uint64_t due_ms = s->realm ? realm_advance(s) : NEVER;
    due_ms = sooner(due_ms, advance_game(s, now_ms));
    return sooner(due_ms, downloads_advance(s->downloads, now_ms));
}

void server_stop(server *s) {
    for (int i = 0; i < s->campaigns.count; i++) peers_deliver(s, &campaign_at(s, i)->mail);
    drop_everyone(s, CLOSE_STOPPING);
    for (int i = 0; i < s->campaigns.count; i++) {
        campaign_at(s, i)->retry_ms = 0;
        campaign_save_if_due(s, campaign_at(s, i));
    }
}

bool server_is_saving(const server *s) { return s->saves_under_way > 0; }

int server_unsaved(const server *s) {
    int count = 0;
    for (int i = 0; i < s->campaigns.count; i++) count += campaign_at(s, i)->save_failed;
    return count;
}

int server_player_count(const server *s) { return s->peers.count; }

int server_party_count(const server *s) {
    int count = 0;
    for (const campaign_list *list = s->slices; list < s->slices + SLICES; list++)
        for (int i = 0; i < list->count; i++) count += list->all[i]->party->present_count > 0;
    return count;
}

bool server_next_campaign(const server *s, int *cursor, campaign_summary *out) {
    while (*cursor < s->campaigns.count) {
        const campaign *c = campaign_at(s, (*cursor)++);
        if (c->revision == 0) continue;
        *out = c->committed;
        out->problem = c->problem;
        const address *holder = realm_holder(s, c);
        out->is_held = holder;
        if (holder) out->server = *holder;
        return true;
    }
    return false;
}
