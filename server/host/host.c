// host.c: puts the shell together around the core, and takes it apart again.
#include "server/host/host.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "protocol/game/message.h"
#include "server/backup/guard.h"
#include "server/core/orders.h"
#include "server/host/data_folder.h"
#include "server/host/desk.h"
#include "server/host/invitation.h"
#include "server/host/log.h"
#include "server/host/loop.h"
#include "server/host/membership.h"
#include "server/host/offering.h"
#include "server/host/posting.h"
#include "server/host/process.h"
#include "shared/os/system.h"

typedef struct {
    const settings *chosen;
    logger log;
    data_folder *folder;
    realm_key realm_key;
    address listening, advertised;
    const char *public_address; // For the invite; may be NULL.
    posting posting;
    bool has_moved, posts_move; // The invite's address has changed: since the posting began, and before it.
    bool posts_for_desk;        // The desk has yet to be given the outcome.
    buffer import;
    offering offering;
    backup_plan plan;
    desk desk;
    upnp upnp;
    parent parent;
    loop loop;
} host;

static bool read_import(host *h, error *err) {
    return !h->chosen->import || file_read(h->chosen->import, COPY_MAX_BYTES, &h->import, err);
}

static bool claim_folder(host *h, error *err) {
    if (!membership_check(h->chosen, &h->realm_key, err)) return false;
    h->folder = data_folder_claim(h->chosen->data, h->loop.is_in_realm ? &h->realm_key : NULL, err);
    return h->folder != NULL;
}

static bool offer_settings(const host *h, error *err) {
    char path[PATH_BYTES];
    if (!path_join(path, h->chosen->data, SETTINGS_FILE, err)) return false;
    if (file_exists(path)) return true;
    buffer ini = {0};
    settings_write_template(&ini);
    bool ok = file_write(path, buffer_bytes(&ini), err);
    buffer_free(&ini);
    if (ok) log_line(LOG_INFO, "wrote %s, which explains every setting", path);
    return ok;
}

// If any free port would do, the port was at fault; otherwise the address.
static bool blame_socket(host *h, error *err) {
    address any_port = h->listening;
    any_port.port = 0;
    bool is_the_port = sockets_add(h->loop.sockets, &any_port, &(error){0});
    return settings_blame(h->chosen, is_the_port ? (const void *)&h->chosen->port : &h->chosen->bind, err);
}

// A child starts out private: its settings are those of the socket that its parent may ask for later.
static bool open_socket(host *h, error *err) {
    h->listening = address_ipv4(127, 0, 0, 1, 0);
    return (h->chosen->child || bind_address_parse(h->chosen->bind, (uint16_t)h->chosen->port, &h->listening, err)) &&
           (sockets_add(h->loop.sockets, &h->listening, err) || blame_socket(h, err));
}

// The day that it is needed is too late to learn that the folder cannot be written.
static bool plan_backups(host *h, error *err) {
    if (!backup_plan_from(h->chosen, &h->plan, err)) return false;
    if (h->chosen->backup_minutes == 0 ||
        (folder_make(h->plan.folder, err) && folder_check_writable(h->plan.folder, err)))
        return true;
    return settings_blame(h->chosen, &h->chosen->backup_folder, err);
}

static void wake_loop(void *saves) { store_wake(saves); }

static bool start_backups(host *h, error *err) {
    if (h->loop.is_in_realm) {
        log_post(&h->log, LOG_INFO, REALM_HAS_NO_BACKUPS);
        return true;
    }
    h->plan.log = &h->log;
    h->loop.backups = backup_schedule_create(
        &(backup_schedule_desc){&h->plan, h->chosen->backup_minutes * 60, wake_loop, h->loop.store}, err);
    return h->loop.backups != NULL;
}

static bool open_store(host *h, error *err) {
    database *db = NULL;
    if (!h->loop.is_in_realm && plan_backups(h, err)) db = guard_open_database(&h->plan, err);
    if (h->loop.is_in_realm && membership_address(h->chosen, h->listening, &h->advertised, err))
        db = membership_open_database(h->chosen, &h->realm_key, err);
    h->loop.store = db ? store_create(db, err) : NULL;
    return h->loop.store != NULL;
}

static void pass_request(void *context, const store_job *request) {
    const host *h = context;
    store_request(h->loop.store, request);
}

static void pass_log_line(void *context, log_level level, const char *line) {
    host *h = context;
    log_post(&h->log, level, "%s", line);
}

static uint64_t choose_seed(int64_t chosen) {
    if (chosen != RANDOM_SEED) return (uint64_t)chosen;
    uint64_t seed = 0;
    system_random((uint8_t *)&seed, sizeof seed);
    return seed & INT64_MAX; // One that --seed would take.
}

static bool read_owner(const char *hex, server_desc *desc, error *err) {
    desc->has_owner = hex && key_from_hex(hex, &desc->owner);
    return !hex || desc->has_owner || error_set(err, "--owner takes a public key of %d hex digits", 2 * KEY_BYTES);
}

static bool start_core(host *h, const adventure *story, error *err) {
    server_desc desc = {
        .adventure = story,
        .out = {sockets_sink(h->loop.sockets), pass_request, pass_log_line, h},
        .keys = h->folder->keys,
        .seed = choose_seed(h->chosen->seed),
        .max_players = (int)h->chosen->max_players,
        .speed = (int)h->chosen->speed,
        .open = h->chosen->open,
        .allow_list_only = h->chosen->allow_list_only,
        .hidden = h->chosen->hidden,
        .import = buffer_bytes(&h->import),
        .realm = {h->loop.is_in_realm, h->advertised},
    };
    if (!read_owner(h->chosen->owner, &desc, err)) return false;
    if (!offering_open(&h->offering, h->chosen, story, &desc.downloads, err)) return false;
    memcpy(desc.join_secret, h->folder->join_secret, sizeof desc.join_secret);
    system_random(desc.entropy_seed, sizeof desc.entropy_seed);
    log_post(&h->log, LOG_INFO, "whenfolk-server " WHENFOLK_VERSION ", with its data in %s and seed %" PRIu64,
             h->chosen->data, desc.seed);
    h->loop.core = server_create(&desc);
    server_reserve_memory(h->loop.core);
    return loop_warm_up(&h->loop, err);
}

static bool check_import(host *h, error *err) {
    if (!h->chosen->import) return true;
    const char *party = server_imported(h->loop.core, err);
    if (!party) return error_set(err, "cannot import %s: %s", h->chosen->import, err->message);
    log_post(&h->log, LOG_INFO, "%s is here as the party %s", h->chosen->import, party);
    if (h->loop.parent) parent_tell_imported(party);
    return true;
}

static void log_readiness(host *h, invite_reach reach) {
    char where[ADDRESS_TEXT_BYTES];
    address_format(h->listening, where);
    log_post(&h->log, LOG_INFO, "listening on UDP %s for up to %" PRId64 " players, with a receive buffer of %d KiB",
             where, h->chosen->max_players, sockets_buffer_bytes(h->loop.sockets) >> 10);
    if (h->chosen->allow_list_only)
        log_post(&h->log, LOG_INFO, "only the keys on the allow-list may come in: add them with 'ctl allow'");
    else if (h->chosen->open)
        log_post(&h->log, LOG_INFO, "the server is open: anyone who finds it may come in");
    if (reach == REACH_LAN && !h->chosen->upnp)
        log_post(&h->log, LOG_INFO,
                 "the invite names a LAN address: for friends elsewhere, forward UDP port %d to this machine and set "
                 "public_address in server.ini",
                 h->listening.port);
    if (reach == REACH_MACHINE)
        log_post(&h->log, LOG_WARNING, "no network was found: the invite works on this machine only");
    log_post(&h->log, LOG_INFO, "ready: pass on the invite, which is also in %s", h->folder->invite_path);
}

// For the address and the secret as they are now.
static invite_reach begin_posting(host *h, bool renews_secret) {
    if (h->loop.is_in_realm) server_join_secret(h->loop.core, h->folder->join_secret);
    h->posting = (posting){*h->folder, .renews_secret = renews_secret, .wake = wake_loop, .context = h->loop.store};
    invite_reach reach = invite_point_at(&h->posting.place, h->listening, h->public_address);
    h->posts_move = h->has_moved;
    h->has_moved = false;
    posting_begin(&h->posting);
    return reach;
}

static void collect_posting(host *h) {
    const posting *p = &h->posting;
    if (!posting_collect(&h->posting)) return;
    if (p->renews_secret) {
        memcpy(h->folder->join_secret, p->folder.join_secret, JOIN_SECRET_BYTES);
        server_change_join_secret(h->loop.core, h->folder->join_secret);
    }
    if (!p->ok)
        log_post(&h->log, LOG_WARNING, "%s", p->failure.message);
    else if (h->posts_move)
        log_post(&h->log, LOG_INFO, "the invite now names %s: it is in %s",
                 h->public_address ? h->public_address : "a LAN address", h->folder->invite_path);
    if (h->posts_move && p->link[0]) log_post_invite(&h->log, p->link);
}

// Whoever reads the invite may count on the log up to there. Nobody plays yet, so this can wait for both.
static bool announce(host *h, error *err) {
    invite_reach reach = begin_posting(h, false);
    posting_wait(&h->posting);
    if (!h->posting.ok) return error_set(err, "%s", h->posting.failure.message);
    log_readiness(h, reach);
    logger_drain(&h->log);
    log_post_invite(&h->log, h->posting.link);
    logger_drain(&h->log);
    return true;
}

static order_state renew_invite(void *context, char link[INVITE_TEXT_BYTES], error *err) {
    host *h = context;
    if (h->posting.is_under_way) return ORDER_UNDER_WAY;
    h->posts_for_desk = !h->posts_for_desk;
    if (h->posts_for_desk) {
        begin_posting(h, !h->loop.is_in_realm);
        return ORDER_UNDER_WAY;
    }
    wake_loop(h->loop.store); // For any news that has waited its turn.
    memcpy(link, h->posting.link, INVITE_TEXT_BYTES);
    *err = h->posting.failure;
    return h->posting.ok ? ORDER_DONE : ORDER_FAILED;
}

static bool open_admin(host *h, error *err) {
    h->desk = (desk){h->loop.core, h->loop.backups, renew_invite, h, h->loop.is_in_realm, &h->log};
    h->loop.admin = admin_create(h->chosen->data, loop_status(&h->loop), desk_clerk(&h->desk), err);
    return h->loop.admin != NULL;
}

static bool open_health(host *h, error *err) {
    address at = h->listening;
    at.port = (uint16_t)h->chosen->health_port;
    if (at.port) h->loop.health = health_create(at, err);
    return !at.port || h->loop.health || settings_blame(h->chosen, &h->chosen->health_port, err);
}

// A child's own invite stays on loopback: it is its parent that hands out the others.
static void follow_router(host *h) {
    if (!upnp_follow(&h->upnp)) return;
    if (h->loop.parent) {
        parent_tell_router(h->loop.parent);
        return;
    }
    const char *before = h->public_address;
    h->public_address = upnp_public_address(&h->upnp);
    if (h->upnp.state == ROUTER_FORWARDS || h->public_address != before) h->has_moved = true;
}

// Any server of a realm may renew its invite.
static bool is_renewed_elsewhere(const host *h) {
    if (!h->loop.is_in_realm) return false;
    uint8_t secret[JOIN_SECRET_BYTES];
    server_join_secret(h->loop.core, secret);
    return memcmp(secret, h->folder->join_secret, sizeof secret) != 0;
}

static void follow_news(void *context) {
    host *h = context;
    follow_router(h);
    collect_posting(h);
    if (!h->posting.is_under_way && !h->posts_for_desk && (h->has_moved || is_renewed_elsewhere(h)))
        begin_posting(h, false);
}

static bool serve(host *h, error *err) {
    h->upnp = (upnp){h->chosen->public_address, wake_loop, h->loop.store, &h->log};
    h->loop.follow_news = follow_news;
    h->loop.host = h;
    if (h->chosen->upnp && !h->loop.parent) upnp_ask(&h->upnp, h->listening);
    log_post(&h->log, LOG_INFO, "stopping: %s", loop_serve(&h->loop));
    if (!loop_wind_down(&h->loop, err)) return false;
    log_post(&h->log, LOG_INFO, "every campaign is saved");
    return true;
}

static void take_apart(host *h, const char *failure) {
    admin_stop_listening(h->loop.admin);
    health_destroy(h->loop.health);
    upnp_finish(&h->upnp);
    posting_wait(&h->posting);
    backup_schedule_destroy(h->loop.backups);
    server_destroy(h->loop.core);
    offering_close(&h->offering);
    store_destroy(h->loop.store);
    sockets_destroy(h->loop.sockets);
    buffer_free(&h->import);
    data_folder_release(h->folder);
    logger_drain(&h->log);
    admin_destroy(h->loop.admin, failure);
}

bool host_run(const settings *chosen, const adventure *story, error *err) {
    host h = {.chosen = chosen, .loop.stop_signal = process_prepare(err)};
    if (h.loop.stop_signal == NO_DESCRIPTOR || !logger_start(&h.log, err)) return false;
    h.loop.parent_input = chosen->child ? process_watch_input(err) : NO_DESCRIPTOR;
    if (chosen->child && h.loop.parent_input == NO_DESCRIPTOR) return false;
    h.public_address = chosen->child ? NULL : chosen->public_address;
    h.loop.is_in_realm = chosen->database;
    if (h.loop.is_in_realm && !h.public_address) h.public_address = chosen->advertise;
    h.loop.sockets = sockets_create();
    h.parent = (parent){chosen, h.loop.sockets, &h.upnp, &h.log};
    h.offering.log = &h.log;
    if (chosen->child) h.loop.parent = &h.parent;
    bool ok = read_import(&h, err) && claim_folder(&h, err) && offer_settings(&h, err) && open_socket(&h, err) &&
              open_store(&h, err) && start_core(&h, story, err) && check_import(&h, err) && start_backups(&h, err) &&
              open_admin(&h, err) && open_health(&h, err) && announce(&h, err) && serve(&h, err);
    take_apart(&h, ok ? NULL : err->message);
    return ok;
}
