// host.c: puts the shell together around the core, and takes it apart again.
#include "server/host/host.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "protocol/transport/native.h"
#include "server/host/data_folder.h"
#include "server/host/invitation.h"
#include "server/host/log.h"
#include "server/host/loop.h"
#include "server/host/process.h"
#include "server/store/sqlite_database.h"
#include "shared/os/system.h"

enum { SOCKET_BUFFER_BYTES = 4 << 20, RECEIVE_BATCH = 64 };

typedef struct {
    const settings *chosen;
    data_folder *folder;
    address listening;
    loop loop;
} host;

static bool claim_folder(host *h, error *err) {
    h->folder = data_folder_claim(h->chosen->data, err);
    return h->folder != NULL;
}

static bool open_socket(host *h, error *err) {
    if (!bind_address_parse(h->chosen->bind, (uint16_t)h->chosen->port, &h->listening, err)) return false;
    h->loop.socket = native_create(&(native_desc){h->listening, SOCKET_BUFFER_BYTES, RECEIVE_BATCH}, err);
    if (!h->loop.socket) return false;
    h->listening.port = native_port(h->loop.socket);
    return true;
}

static bool open_store(host *h, error *err) {
    database *db = sqlite_database_open(h->folder->database_path, err);
    h->loop.store = db ? store_create(db, err) : NULL;
    return h->loop.store != NULL;
}

static void pass_request(void *saves, const store_job *request) { store_request(saves, request); }

static void pass_log_line(void *context, log_level level, const char *line) {
    (void)context;
    log_line(level, "%s", line);
}

static uint64_t choose_seed(int64_t chosen) {
    if (chosen != RANDOM_SEED) return (uint64_t)chosen;
    uint64_t seed = 0;
    system_random((uint8_t *)&seed, sizeof seed);
    return seed & INT64_MAX; // One that --seed would take.
}

static bool start_core(host *h, const adventure *story, error *err) {
    server_desc desc = {
        .adventure = story,
        .out = {transport_sink(h->loop.socket), pass_request, pass_log_line, h->loop.store},
        .keys = h->folder->keys,
        .seed = choose_seed(h->chosen->seed),
        .max_players = (int)h->chosen->max_players,
        .speed = (int)h->chosen->speed,
        .open = h->chosen->open,
    };
    memcpy(desc.join_secret, h->folder->join_secret, sizeof desc.join_secret);
    system_random(desc.entropy_seed, sizeof desc.entropy_seed);
    log_line(LOG_INFO, "whenfolk-server " WHENFOLK_VERSION ", with its data in %s and seed %" PRIu64, h->chosen->data,
             desc.seed);
    h->loop.core = server_create(&desc);
    return loop_warm_up(&h->loop, err);
}

static bool open_admin(host *h, error *err) {
    h->loop.admin = admin_create(h->chosen->data, loop_status(&h->loop), err);
    return h->loop.admin != NULL;
}

static void log_readiness(const host *h, invite_reach reach) {
    char where[ADDRESS_TEXT_BYTES];
    address_format(h->listening, where);
    log_line(LOG_INFO, "listening on UDP %s for up to %" PRId64 " players, with a receive buffer of %d KiB", where,
             h->chosen->max_players, native_buffer_bytes(h->loop.socket) >> 10);
    if (h->chosen->open) log_line(LOG_INFO, "the server is open: anyone who finds it may come in");
    if (reach == REACH_LAN)
        log_line(LOG_INFO,
                 "the invite names a LAN address: for friends elsewhere, forward UDP port %d to this machine and set "
                 "public_address in server.ini",
                 h->listening.port);
    if (reach == REACH_MACHINE) log_line(LOG_WARNING, "no network was found: the invite works on this machine only");
    log_line(LOG_INFO, "ready: pass on the invite, which is also in %s", h->folder->invite_path);
}

static bool announce(const host *h, error *err) {
    invite i = {0};
    invite_reach reach = REACH_CHOSEN;
    if (!h->chosen->public_address)
        reach = invite_point_at(&i, h->listening);
    else if (!public_address_parse(h->chosen->public_address, h->listening.port, &i, err))
        return false;
    i.has_token = true;
    i.server = key_fingerprint(&h->folder->keys.public);
    memcpy(i.join_secret, h->folder->join_secret, sizeof i.join_secret);

    char link[INVITE_TEXT_BYTES];
    char line[INVITE_TEXT_BYTES + 1];
    invite_format(&i, link);
    snprintf(line, sizeof line, "%s\n", link);
    if (!file_write(h->folder->invite_path, bytes_of_string(line), err)) return false;
    log_readiness(h, reach);
    fputs(line, stdout);
    fflush(stdout);
    return true;
}

static bool serve(host *h, error *err) {
    log_line(LOG_INFO, "stopping: %s", loop_serve(&h->loop));
    if (!loop_wind_down(&h->loop, err)) return false;
    log_line(LOG_INFO, "every campaign is saved");
    return true;
}

static void take_apart(host *h, const char *failure) {
    admin_stop_listening(h->loop.admin);
    server_destroy(h->loop.core);
    store_destroy(h->loop.store);
    transport_destroy(h->loop.socket);
    data_folder_release(h->folder);
    admin_destroy(h->loop.admin, failure);
    close(h->loop.stop_signal);
}

bool host_run(const settings *chosen, const adventure *story, error *err) {
    host h = {.chosen = chosen,
              .loop = {.stop_signal = process_prepare(err), .lifeline = chosen->child ? STDIN_FILENO : -1}};
    if (h.loop.stop_signal < 0) return false;
    bool ok = claim_folder(&h, err) && open_socket(&h, err) && open_store(&h, err) && start_core(&h, story, err) &&
              open_admin(&h, err) && announce(&h, err) && serve(&h, err);
    take_apart(&h, ok ? NULL : err->message);
    return ok;
}
