// connection.c: start the server, find it, dial it; then carry datagrams.
#include "client/app/connection.h"

#include <string.h>

#include "client/app/host_search.h"
#include "client/app/realms.h"
#include "client/core/health.h"
#include "protocol/transport/native.h"
#include "protocol/transport/sdl/sdl_net.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

enum {
    MAX_DATAGRAMS_PER_FRAME = 512, // A flood must not stop the window.
    PROBE_INTERVAL_MS = 1000,
};

struct connection {
    destination to;
    const profile *player;
    content *maps;
    const adventure_entry *story;
    local_server *server;
    host_search *search;
    transport *socket;
    client *client;
    fingerprint pin;
    bool has_pin;
    realm_message realm; // As the profile has it.
    errand_run errand;
    bool has_reported; // Since the lobby was last reached.
    uint64_t next_probe_ms;
    char bundled[PATH_BYTES];
    const char *own_folders[MAX_ADVENTURES + 2];
    fetcher *fetcher;
    bool has_fetched; // And has yet to say so.
};

// With --adventure, the bundled one is not among those installed.
static void list_own_folders(connection *c, const adventure_list *installed) {
    for (int i = 0; i < installed->count; i++) c->own_folders[i] = installed->all[i].folder;
    if (system_asset_path(c->bundled, "adventure", &(error){0}) && strcmp(c->bundled, installed->all[0].folder) != 0)
        c->own_folders[installed->count] = c->bundled;
}

connection *connection_open(const destination *to, const profile *player, content *maps, const adventure_entry *story,
                            const adventure_list *installed) {
    connection *c = memory_alloc(1, sizeof *c);
    *c = (connection){.to = *to, .player = player, .maps = maps, .story = story};
    list_own_folders(c, installed);
    c->fetcher = fetcher_create(&(fetcher_desc){{player->cache_folder}, c->own_folders, maps});
    return c;
}

static void hang_up(connection *c) {
    if (c->client) client_leave(c->client);
    client_destroy(c->client);
    transport_destroy(c->socket);
    c->client = NULL;
    c->socket = NULL;
}

bool connection_redirect(connection *c, const destination *to) {
    bool same_address = strcmp(to->invite.host, c->to.invite.host) == 0 && to->invite.port == c->to.invite.port;
    if (to->is_local != c->to.is_local || (to->is_local ? to->errand == ERRAND_HOST_COPY : !same_address)) return false;
    hang_up(c);
    c->to = *to;
    c->errand = (errand_run){0};
    c->has_reported = false;
    return true;
}

bool connection_close(connection *c, error *err) {
    if (!c) return true;
    hang_up(c);
    fetcher_destroy(c->fetcher);
    host_search_abandon(c->search);
    bool ok = local_server_stop(c->server, err);
    free(c);
    return ok;
}

client *connection_client(const connection *c) { return c->client; }
local_server *connection_server(const connection *c) { return c->server; }
const destination *connection_destination(const connection *c) { return &c->to; }
fetch_progress connection_progress(const connection *c) { return fetcher_progress(c->fetcher); }

const fetcher *connection_take_fetched(connection *c) {
    bool is_news = c->has_fetched;
    c->has_fetched = false;
    return is_news ? c->fetcher : NULL;
}

static bool failed(trouble *out, const char *id) {
    out->words = text_of(id);
    return false;
}

static bool watch_server(connection *c, trouble *out) {
    local_server_desc desc = {c->story->saves, c->story->folder, c->player->keys.public,
                              c->to.errand == ERRAND_HOST_COPY ? c->to.file : NULL};
    if (!c->server) c->server = local_server_start(&desc, &out->cause);
    if (c->server && local_server_poll(c->server, &out->cause)) return true;
    if (c->search)
        return failed(out, MESSAGE_ID("The game's own server has stopped. Its last save is on the title screen."));
    return failed(out, desc.import ? MESSAGE_ID("This copy could not be hosted.")
                                   : MESSAGE_ID("The game's own server could not start."));
}

static bool recall_server(connection *c, trouble *out) {
    const invite *to = &c->to.invite;
    if (!to->has_token && !profile_find_pin(c->player, to, &c->pin, &c->has_pin, &out->cause))
        return failed(out, MESSAGE_ID("This server's key cannot be checked. Join it with an invite."));
    if (to->has_token || c->has_pin) c->realm = realms_load(c->player, to->has_token ? to->server : c->pin);
    return true;
}

static bool dial(connection *c, address server_address, uint64_t now_ms, trouble *out) {
    c->socket =
        address_is_ipv4(server_address) ? sdl_net_create(&out->cause) : native_create(&(native_desc){0}, &out->cause);
    if (!c->socket) return failed(out, MESSAGE_ID("The network cannot be used."));
    bool joins = c->to.party[0] && (c->to.errand == ERRAND_PLAY || c->to.errand == ERRAND_HOST_COPY);
    if (c->to.errand != ERRAND_PLAY) c->to.invite.has_code = false;
    client_desc desc = {.server = server_address,
                        .invite = c->to.invite,
                        .pinned = c->has_pin ? &c->pin : NULL,
                        .realm = c->realm,
                        .keys = c->player->keys,
                        .name = c->to.name[0] ? c->to.name : "?", // Nobody sees a name in the lobby.
                        .party = joins ? c->to.party : NULL,
                        .found_open = c->to.found_open,
                        .content = c->maps,
                        .fetches = !c->to.is_local, // A local server reads the very same folder.
                        .sink = transport_sink(c->socket)};
    system_random(desc.entropy_seed, sizeof desc.entropy_seed);
    c->client = client_create(&desc, now_ms);
    return true;
}

static bool find_server(connection *c, uint64_t now_ms, trouble *out) {
    if (c->server && !local_server_invite(c->server)) return true;
    if (c->server) c->to.invite = *local_server_invite(c->server);
    if (c->server && c->to.errand == ERRAND_HOST_COPY) TEXT_COPY(c->to.party, local_server_imported(c->server));
    if (!c->search) c->search = host_search_start(&c->to.invite);
    address found;
    search_outcome outcome = host_search_poll(c->search, &found, &out->cause);
    if (outcome == SEARCH_RUNNING) return true;
    if (!recall_server(c, out)) return false;
    if (outcome == SEARCH_FAILED && c->realm.count == 0)
        return failed(out, MESSAGE_ID("The server's address was not found. Check the invite and your network."));
    return dial(c, outcome == SEARCH_FAILED ? c->realm.servers[0] : found, now_ms, out);
}

// The core has checked the key against the invite or the old pin. A local server's port is never the same twice.
static bool keep_pin(connection *c, const client_state *state, trouble *out) {
    if (!state->admitted || c->has_pin || c->to.is_local) return true;
    c->has_pin = true;
    return profile_pin(c->player, &c->to.invite, state->server, &out->cause) || c->to.invite.has_token ||
           failed(out, MESSAGE_ID("This server's key cannot be remembered. Join it with an invite."));
}

// A profile that cannot be written is reported when the visit is noted, and is no reason to stop playing.
static void keep_realm(connection *c, const client_state *state) {
    if (!state->admitted || realm_equal(&c->realm, &state->realm)) return;
    c->realm = state->realm;
    realms_note(c->player, state->server, &c->realm, &(error){0});
}

static bool exchange(connection *c, uint64_t now_ms, int buttons, trouble *out) {
    datagram d;
    for (int i = 0; i < MAX_DATAGRAMS_PER_FRAME && transport_receive(c->socket, &d); i++)
        client_receive(c->client, now_ms, &d);
    fetch_status fetch = fetcher_update(c->fetcher, c->client, now_ms, &out->words, &out->cause);
    if (fetch == FETCH_FAILED) return false;
    c->has_fetched |= fetch == FETCH_FINISHED;
    errand_update(&c->errand, &c->to, c->client);
    if (!c->to.is_local && now_ms >= c->next_probe_ms) {
        c->next_probe_ms = now_ms + PROBE_INTERVAL_MS;
        client_probe(c->client);
    }
    client_update(c->client, now_ms, buttons);
    const client_state *state = client_state_of(c->client);
    keep_realm(c, state);
    if (state->phase != CLIENT_LOBBY) c->has_reported = false;
    if (state->phase != CLIENT_FAILED) return keep_pin(c, state, out);
    out->words = state->trouble;
    return false;
}

bool connection_take_report(connection *c, trouble *out, bool *succeeded) {
    if (!c->client || client_state_of(c->client)->phase != CLIENT_LOBBY || c->has_reported) return false;
    c->has_reported = true;
    *out = c->errand.report.words.id[0] ? c->errand.report : (trouble){client_state_of(c->client)->trouble};
    *succeeded = c->errand.succeeded;
    c->errand = (errand_run){ERRAND_OVER};
    return out->words.id[0];
}

bool connection_update(connection *c, uint64_t now_ms, int buttons, trouble *out) {
    out->cause.message[0] = '\0';
    if (c->to.is_local && !watch_server(c, out)) return false;
    if (!c->client && !find_server(c, now_ms, out)) return false;
    return !c->client || exchange(c, now_ms, buttons, out);
}
