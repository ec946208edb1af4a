// rig.c: wires the cores together, and turns the clock.
#include "tests/sim/rig/rig.h"

#include <stdio.h>

#include "server/core/world.h"
#include "shared/base/memory.h"

enum { START_MS = 1000000 };

static key_pair keys_named(const char *name) {
    uint8_t secret[KEY_BYTES] = {0};
    snprintf((char *)secret + 1, KEY_BYTES - 2, "%s", name); // X25519 ignores some bits at both ends.
    return key_pair_from_secret(secret);
}

static void draw_seed(rig *r, uint8_t seed[KEY_BYTES]) {
    for (int i = 0; i < KEY_BYTES; i++) seed[i] = (uint8_t)dice_bits(&r->dice);
}

static void keep_request(void *r, const store_job *request) { shelf_request(&((rig *)r)->shelf, request); }

static void keep_line(void *context, log_level level, const char *line) {
    (void)level;
    buffer_append(&((rig *)context)->log, bytes_of_string(line));
    buffer_append(&((rig *)context)->log, bytes_of_string("\n"));
}

void rig_start_server(rig *r) {
    r->socket = network_attach(r->network, r->address);
    server_desc desc = {.adventure = r->desc.adventure,
                        .downloads = r->desc.downloads,
                        .out = {transport_sink(r->socket), keep_request, keep_line, r},
                        .keys = keys_named("the server"),
                        .seed = dice_bits(&r->dice),
                        .max_players = r->desc.max_players,
                        .speed = r->desc.speed,
                        .open = r->desc.open,
                        .import = r->desc.import};
    memcpy(desc.join_secret, r->invite.join_secret, JOIN_SECRET_BYTES);
    draw_seed(r, desc.entropy_seed);
    r->server = server_create(&desc);
    shelf_answer(&r->shelf, r->server);
}

void rig_crash_server(rig *r) {
    server_destroy(r->server);
    transport_destroy(r->socket);
    r->server = NULL;
    r->socket = NULL;
    shelf_forget_requests(&r->shelf);
}

void rig_stop_server(rig *r) {
    server_stop(r->server);
    shelf_answer(&r->shelf, r->server);
    rig_crash_server(r);
}

static adventure *load(const rig *r) {
    error err;
    adventure *loaded = adventure_load(test_files_resolver(&r->files), &err);
    if (!loaded) {
        fprintf(stderr, "%s\n", err.message);
        abort();
    }
    if (!r->desc.draws_start) loaded->start_count = 1;
    return loaded;
}

// Loading it takes longer than most tests do, so those of one program share it.
static const adventure *bundled(const rig *r) {
    static const adventure *kept;
    if (!kept) kept = load(r);
    return kept;
}

rig *rig_create(const rig_desc *desc) {
    rig *r = memory_alloc(1, sizeof *r);
    r->desc = *desc;
    int count = 0;
    while (desc->files && desc->files[count].name) count++;
    r->own_files = count ? memory_copy(desc->files, count + 1, sizeof(test_file)) : NULL;
    r->files = (test_files){r->own_files, BUNDLED_ADVENTURE, desc->overlay};
    if (!desc->adventure) {
        bool is_changed = desc->files || desc->overlay || desc->draws_start;
        r->loaded = is_changed ? load(r) : NULL;
        r->desc.adventure = is_changed ? r->loaded : bundled(r);
    }
    r->content = content_create(test_files_resolver(&r->files));
    r->atlas = atlas_create(r->content);
    r->dice = (dice){desc->seed};
    r->now_ms = START_MS;
    r->network = network_create(desc->seed);
    network_set_weather(r->network, desc->weather);
    r->address = address_ipv4(127, 0, 0, 1, DEFAULT_PORT);
    key_pair keys = keys_named("the server");
    r->invite = (invite){.host = "127.0.0.1",
                         .port = DEFAULT_PORT,
                         .has_token = true,
                         .server = key_fingerprint(&keys.public),
                         .join_secret = {1, 2, 3}};
    rig_start_server(r);
    return r;
}

static void unplug(rig_player *p) {
    client_destroy(p->client);
    transport_destroy(p->socket);
    free(p->events);
}

void rig_destroy(rig *r) {
    for (rig_player *p = r->players; p < r->players + r->player_count; p++) unplug(p);
    rig_crash_server(r);
    shelf_free(&r->shelf);
    buffer_free(&r->log);
    network_destroy(r->network);
    atlas_destroy(r->atlas);
    content_destroy(r->content);
    adventure_destroy(r->loaded);
    free(r->own_files);
    free(r);
}

client_desc rig_client(rig *r, const char *name, const char *party_name) {
    client_desc desc = {.server = r->address,
                        .invite = r->invite,
                        .keys = keys_named(name),
                        .name = name,
                        .party = party_name,
                        .found_open = true,
                        .content = r->content};
    draw_seed(r, desc.entropy_seed);
    return desc;
}

address rig_new_address(rig *r) { return address_ipv4(127, 0, 0, 2, ++r->last_port); }
transport *rig_attach(rig *r) { return network_attach(r->network, rig_new_address(r)); }

static rig_player *plug(rig *r, rig_player *p, client_desc desc) {
    *p = (rig_player){.rig = r, .socket = rig_attach(r), .key = desc.keys.public, .frames_per_second = 60};
    desc.sink = transport_sink(p->socket);
    p->client = client_create(&desc, r->now_ms);
    p->bot = bot_make(p->client, r->atlas, MANNER_EAGER, dice_bits(&r->dice));
    return p;
}

rig_player *rig_connect(rig *r, client_desc desc) {
    if (r->player_count == RIG_MAX_PLAYERS) abort();
    return plug(r, &r->players[r->player_count++], desc);
}

void rig_replace(rig_player *p, client_desc desc) {
    unplug(p);
    plug(p->rig, p, desc);
}

void rig_restart_frames(rig_player *p) { p->frame_due_ms = p->frames = 0; }

static void run_player(rig *r, rig_player *p) {
    for (datagram d; transport_receive(p->socket, &d);) {
        p->bytes_down += d.size;
        if (!p->frozen) client_receive(p->client, r->now_ms, &d);
    }
    if (p->frozen || p->plays) p->frames = 0;
    if (p->frozen || r->now_ms < p->frame_due_ms) return;
    if (p->plays) {
        p->frame_due_ms = bot_turn(&p->bot, r->now_ms);
        return;
    }
    if (p->frames == 0) p->first_frame_ms = r->now_ms;
    p->frame_due_ms = p->first_frame_ms + ++p->frames * 1000 / p->frames_per_second;
    client_update(p->client, r->now_ms, p->buttons);
    for (message m; client_next_event(p->client, r->now_ms, &m);) *APPEND(p->events, p->event_count) = m;
}

void rig_run(rig *r, int ms) {
    for (; ms > 0; ms--) {
        r->now_ms++;
        network_set_time(r->network, r->now_ms);
        for (rig_player *p = r->players; p < r->players + r->player_count; p++) run_player(r, p);
        if (!r->server) continue;
        for (datagram d; transport_receive(r->socket, &d);) server_receive(r->server, r->now_ms, &d);
        shelf_answer(&r->shelf, r->server);
        server_advance(r->server, r->now_ms);
    }
}

const char *rig_log(rig *r) {
    buffer_append(&r->log, (bytes){(const uint8_t *)"", 1});
    r->log.size--;
    return (const char *)r->log.data;
}

party *rig_party(const rig *r, const char *name) {
    const campaign *c = campaign_named(r->server, name);
    return c ? c->party : NULL;
}

campaign_summary rig_committed(const rig *r, const char *name) {
    campaign_summary found;
    for (int cursor = 0; server_next_campaign(r->server, &cursor, &found);)
        if (strcmp(found.name, name) == 0) return found;
    return (campaign_summary){0};
}

point somewhere_lively(dice *d, const place *where) {
    int pick = dice_below(d, where->resident_count + where->exit_count + where->trigger_count + where->group_count);
    if (pick < where->resident_count) return where->residents[pick].stance.at;
    pick -= where->resident_count;
    if (pick < where->group_count) return where->groups[pick].post;
    pick -= where->group_count;
    box b = pick < where->exit_count ? where->exits[pick].area->bounds
                                     : where->triggers[pick - where->exit_count].area->bounds;
    return (point){b.x + b.width / 2, b.y + b.height / 2};
}
