// realm_rig.c: starts, stops and turns a realm's servers as their shells would.
#include "tests/sim/rig/realm_rig.h"

#include <stdio.h>

#include "server/core/world.h"
#include "shared/base/memory.h"

enum { MEETING_MS = 4000 };

static void keep_request(void *context, const store_job *request) {
    rig_server *s = context;
    vault_line_request(&s->line, s->realm->rig->now_ms, request);
}

static void keep_line(void *context, log_level level, const char *line) {
    (void)level;
    const rig_server *s = context;
    char stamped[3 * sizeof(error)];
    snprintf(stamped, sizeof stamped, "%d, server %d: %s\n", (int)s->realm->rig->now_ms, (int)(s - s->realm->servers),
             line);
    buffer_append(&s->realm->rig->log, bytes_of_string(stamped));
}

void rig_server_start(rig_server *s) {
    rig *r = s->realm->rig;
    client_desc like = rig_client(r, "the server", NULL);
    s->socket = network_attach(r->network, s->at);
    s->line.dice = (dice){dice_bits(&r->dice)};
    server_desc desc = {.adventure = r->desc.adventure,
                        .out = {transport_sink(s->socket), keep_request, keep_line, s},
                        .keys = like.keys,
                        .seed = dice_bits(&r->dice),
                        .max_players = r->desc.max_players,
                        .speed = r->desc.speed,
                        .realm = {true, s->at}};
    memcpy(desc.join_secret, r->invite.join_secret, JOIN_SECRET_BYTES);
    memcpy(desc.entropy_seed, like.entropy_seed, KEY_BYTES);
    s->core = server_create(&desc);
}

void rig_server_stop(rig_server *s) {
    s->is_leaving = true;
    s->due_ms = 0;
    server_hand_over(s->core);
}

void rig_server_kill(rig_server *s) {
    server_destroy(s->core);
    transport_destroy(s->socket);
    vault_line_free(&s->line);
    *s = (rig_server){.realm = s->realm, .at = s->at, .unsaved = s->unsaved};
}

realm_rig *realm_rig_create(const rig_desc *desc) {
    realm_rig *r = memory_alloc(1, sizeof *r);
    r->rig = rig_create(desc);
    rig_crash_server(r->rig);
    for (int i = 0; i < RIG_SERVERS; i++) {
        r->servers[i] = (rig_server){.realm = r, .at = r->rig->address};
        r->servers[i].at.port = (uint16_t)(DEFAULT_PORT + i);
        rig_server_start(&r->servers[i]);
    }
    realm_rig_run(r, MEETING_MS);
    return r;
}

void realm_rig_destroy(realm_rig *r) {
    for (int i = 0; i < RIG_SERVERS; i++) rig_server_kill(&r->servers[i]);
    vault_free(&r->vault);
    rig_destroy(r->rig);
    free(r);
}

// It is advanced only when it has asked to be, or has been given something.
static void run_server(rig_server *s, uint64_t now_ms) {
    vault_line_carry_out(&s->line, &s->realm->vault, now_ms);
    if (s->frozen) return;
    for (datagram d; transport_receive(s->socket, &d); s->due_ms = 0) server_receive(s->core, now_ms, &d);
    bool cannot_start = false;
    for (shelved answer; vault_line_next_answer(&s->line, now_ms, &answer); s->due_ms = 0) {
        server_store_done(s->core, &answer.job);
        cannot_start |= answer.job.failure && !server_is_ready(s->core);
        buffer_free(&answer.body);
    }
    if (now_ms >= s->due_ms) s->due_ms = server_advance(s->core, now_ms);
    bool has_left = s->is_leaving && !server_is_handing_over(s->core);
    if (has_left) {
        server_stop(s->core);
        s->unsaved = server_unsaved(s->core);
    }
    if (has_left || cannot_start) rig_server_kill(s);
}

void realm_rig_run(realm_rig *r, int ms) {
    for (; ms > 0; ms--) {
        rig_run(r->rig, 1);
        for (rig_server *s = r->servers; s < r->servers + RIG_SERVERS; s++)
            if (s->core) run_server(s, r->rig->now_ms);
    }
}

rig_player *realm_rig_connect(rig_server *to, const char *name, const char *party_name) {
    client_desc desc = rig_client(to->realm->rig, name, party_name);
    desc.server = to->at;
    return rig_connect(to->realm->rig, desc);
}

party *rig_server_party(const rig_server *s, const char *name) {
    const campaign *c = s->core ? campaign_named(s->core, name) : NULL;
    return c ? c->party : NULL;
}

rig_server *realm_rig_holder(realm_rig *r, const char *party_name) {
    for (rig_server *s = r->servers; s < r->servers + RIG_SERVERS; s++)
        if (rig_server_party(s, party_name)) return s;
    return NULL;
}

int32_t realm_rig_stored_gold(const realm_rig *r, const char *party_name) {
    char id[FOLDED_NAME_BYTES];
    text_fold_name(party_name, id);
    const vaulted *stored = vault_find(&r->vault, STORED_CAMPAIGN, id);
    if (!stored || stored->is.job.revision == 0) return -1;
    saved_game game;
    unpacker *u = unpacker_create();
    if (save_decode(u, buffer_bytes(&stored->is.body), r->rig->desc.adventure, &game, &(error){0}) != SAVE_OK) abort();
    int32_t gold = game.progress.gold;
    saved_game_free(&game);
    unpacker_destroy(u);
    return gold;
}
