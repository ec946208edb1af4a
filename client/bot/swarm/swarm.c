// swarm.c: the bots' sockets, keys and clock.
#include "client/bot/swarm/members.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "client/bot/swarm/tether.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/os/system.h"

enum { EVENTS_PER_WAIT = 256, NAP_US = 500, OUTING_MS = 45000, JUDGE_EVERY_MS = 100, PARTY_TAG_BYTES = 5 };

static bool find_key(const swarm *s, int index, key_pair *keys, error *err) {
    uint8_t secret[SECRET_BYTES];
    char name[32];
    char path[PATH_BYTES];
    snprintf(name, sizeof name, "bot-%d.key", index + 1);
    if (!s->desc->profile)
        system_random(secret, sizeof secret);
    else if (!path_join(path, s->desc->profile, name, err) || !system_secret_file(path, secret, err))
        return false;
    *keys = key_pair_from_secret(secret);
    return true;
}

static bool watch(const swarm *s, int descriptor, member *m, error *err) {
    struct epoll_event interest = {.events = EPOLLIN, .data.ptr = m};
    return epoll_ctl(s->poller, EPOLL_CTL_ADD, descriptor, &interest) == 0 ||
           error_set(err, "cannot wait on a socket: %s", strerror(errno));
}

// Parties that all set out together would all fight together. So they leave at even intervals, over about one outing.
static uint64_t first_outing_ms(const swarm *s, uint64_t now_ms) {
    uint64_t first_of_party = s->count - 1 - (s->count - 1) % s->party_size;
    return now_ms + OUTING_MS * first_of_party / s->desc->players;
}

// A party is named after its first bot's key, so the same keys find the same party again.
static bool add_member(swarm *s, uint64_t now_ms, error *err) {
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "Bot %d", s->count + 1);
    client_desc desc = {.server = s->server,
                        .invite = s->desc->invite,
                        .name = name,
                        .party = s->desc->party ? s->desc->party : s->party,
                        .found_open = true,
                        .content = s->content,
                        .fetches = true,
                        .unpacker = s->unpacker,
                        .input_ack_ms = &s->report->input_ack_ms};
    if (s->desc->puzzle_matches) {
        desc.party = NULL;
        desc.invite.has_code = false;
    }
    if (!find_key(s, s->count, &desc.keys, err)) return false;
    char tag[2 * PARTY_TAG_BYTES + 1];
    sodium_bin2hex(tag, sizeof tag, desc.keys.public.bytes, PARTY_TAG_BYTES);
    if (s->count % s->party_size == 0) snprintf(s->party, sizeof s->party, "Bots %s", tag);

    transport *socket = tether_create(s->server, err);
    if (!socket) return false;
    desc.sink = transport_sink(socket);
    system_random(desc.entropy_seed, KEY_BYTES);
    member *m = &s->members[s->count];
    s->turns_ms[s->count++] = now_ms;
    *m = (member){bot_make(client_create(&desc, now_ms), s->atlas, s->desc->manner, s->count), socket};
    m->bot.resting = s->desc->stands_still;
    if (s->desc->manner == MANNER_SOCIABLE && s->desc->warm_up_seconds)
        m->bot.first_outing_ms = first_outing_ms(s, now_ms);
    if (s->desc->walkthrough)
        m->bot.guide = guide_create(&s->route, route_ending(&s->route, s->desc->ending), s->atlas);
    if (s->desc->puzzle_matches)
        m->sitter = table_bot_make(client_table(m->bot.client), s->desc->puzzle_matches, s->count - 1);
    return watch(s, native_descriptor(socket), m, err);
}

// Returns how many sockets had a datagram, or -1 when the program is asked to stop. One a socket is taken: the poller
// reports it again if it has more.
static int receive_until(swarm *s, uint64_t deadline_ms) {
    struct epoll_event events[EVENTS_PER_WAIT];
    uint64_t now_ms = clock_now_ms();
    int count = epoll_wait(s->poller, events, EVENTS_PER_WAIT, deadline_ms > now_ms ? (int)(deadline_ms - now_ms) : 0);
    now_ms = clock_now_ms();
    for (int i = 0; i < count; i++) {
        member *m = events[i].data.ptr;
        datagram d;
        if (!m) return -1;
        if (!transport_receive(m->socket, &d)) continue;
        s->report->bytes_down += d.size;
        if (s->measured_ms) m->bytes_measured += d.size;
        client_receive(m->bot.client, now_ms, &d);
    }
    return max_int(count, 0);
}

static uint64_t take_turn(const swarm *s, member *m, uint64_t now_ms) {
    if (!s->desc->puzzle_matches) return bot_turn(&m->bot, now_ms);
    client_update(m->bot.client, now_ms, 0);
    table_bot_turn(&m->sitter, now_ms, s->all_in_ms > 0);
    return now_ms + TICK_MS;
}

// Returns when the next is due. Turns keep their beat, so bots that began apart stay apart.
static uint64_t take_turns(swarm *s, uint64_t now_ms) {
    uint64_t next_ms = NEVER;
    for (int i = 0; i < s->count; i++) {
        if (now_ms >= s->turns_ms[i]) {
            uint64_t interval_ms = take_turn(s, &s->members[i], now_ms) - now_ms;
            s->turns_ms[i] += ((now_ms - s->turns_ms[i]) / interval_ms + 1) * interval_ms;
            s->report->turns[s->members[i].bot.activity] += s->measured_ms > 0;
        }
        next_ms = sooner(next_ms, s->turns_ms[i]);
    }
    return next_ms;
}

// The first bot downloads for all. The atlas and every bot point into what it got, so that cannot be replaced.
static bool supply(swarm *s, uint64_t now_ms, error *err) {
    client *first = s->members[0].bot.client;
    client_phase phase = client_state_of(first)->phase;
    if (s->has_content) return phase != CLIENT_FETCHING || error_set(err, "the server's adventure has changed");
    s->has_content = phase != CLIENT_CONNECTING && phase != CLIENT_FETCHING;
    text why;
    error cause = {0};
    fetch_status status = fetcher_update(s->fetcher, first, now_ms, &why, &cause);
    if (status == FETCH_BUSY || status == FETCH_FINISHED) client_update(first, now_ms, 0);
    return status != FETCH_FAILED || swarm_blame(0, &why, cause.message, err);
}

// Bots set out a millisecond apart, once the first has the adventure. A busy swarm naps between rounds, where it would
// otherwise be woken by each datagram at the cost of the server that sends it.
static bool play(swarm *s, error *err) {
    uint64_t began_ms = clock_now_ms();
    uint64_t judge_ms = began_ms;
    uint64_t set_out_ms = began_ms;
    int received = 0;
    if (!add_member(s, began_ms, err)) return false;
    for (bool done = false; !done;) {
        uint64_t now_ms = clock_now_ms();
        if (!supply(s, now_ms, err)) return false;
        if (!s->has_content) set_out_ms = now_ms;
        if (s->count < s->desc->players && now_ms >= set_out_ms + s->count && !add_member(s, now_ms, err)) return false;
        uint64_t next_ms = received < EVENTS_PER_WAIT ? take_turns(s, now_ms) : now_ms; // Listening comes first.
        if (s->count < s->desc->players || !s->has_content) next_ms = sooner(next_ms, set_out_ms + s->count);
        received = receive_until(s, next_ms);
        if (received < 0) return error_set(err, "stopped by a signal");
        if (received > 1 && received < EVENTS_PER_WAIT && clock_now_ms() < next_ms) usleep(NAP_US);
        if (now_ms < judge_ms) continue;
        judge_ms = now_ms + JUDGE_EVERY_MS;
        if (!swarm_judge(s, now_ms, &done, err)) return false;
        if (!done && now_ms >= began_ms + s->desc->timeout_seconds * (uint64_t)1000)
            return error_set(err, "the goal was not met within the timeout of %d s", s->desc->timeout_seconds);
    }
    return true;
}

static bool prepare(swarm *s, error *err) {
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max; // A socket each.
    setrlimit(RLIMIT_NOFILE, &files);

    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    s->signals = signalfd(-1, &stops, SFD_CLOEXEC);
    s->poller = epoll_create1(EPOLL_CLOEXEC);
    return native_resolve(s->desc->invite.host, s->desc->invite.port, &s->server, err) &&
           (!s->desc->profile || folder_make(s->desc->profile, err)) && watch(s, s->signals, NULL, err) &&
           sigprocmask(SIG_BLOCK, &stops, NULL) == 0;
}

static bool load_route(swarm *s, error *err) {
    if (!s->desc->walkthrough) return true;
    return route_load(folder_resolver(s->desc->adventure), s->content, &s->route, err) &&
           (route_ending(&s->route, s->desc->ending) ||
            error_at(err, (source_pos){ROUTE_FILE}, "it has no ending '%s'", s->desc->ending));
}

bool swarm_run(const swarm_desc *desc, swarm_report *report, error *err) {
    swarm s = {.desc = desc,
               .report = report,
               .content = content_create(folder_resolver(desc->adventure)),
               .members = memory_alloc(desc->players, sizeof(member)),
               .unpacker = unpacker_create(),
               .turns_ms = memory_alloc(desc->players, sizeof(uint64_t)),
               .party_size = desc->party || desc->invite.has_code ? desc->players : BOTS_PER_PARTY};
    s.atlas = atlas_create(s.content);
    char cache_folder[PATH_BYTES];
    const char *own_folders[] = {desc->adventure, NULL};
    s.fetcher = fetcher_create(&(fetcher_desc){{desc->profile ? cache_folder : NULL}, own_folders, s.content});
    bool ok = (!desc->profile || path_join(cache_folder, desc->profile, "cache", err)) && prepare(&s, err) &&
              load_route(&s, err) && play(&s, err);
    for (member *m = s.members; m < END_OF(s.members, s.count); m++) {
        report->bytes_measured += m->bytes_measured;
        if (m->bytes_measured > report->most_bytes_measured) report->most_bytes_measured = m->bytes_measured;
        client_leave(m->bot.client);
        client_destroy(m->bot.client);
        transport_destroy(m->socket);
        guide_destroy(m->bot.guide);
    }
    close(s.poller);
    close(s.signals);
    free(s.members);
    free(s.turns_ms);
    unpacker_destroy(s.unpacker);
    route_free(&s.route);
    atlas_destroy(s.atlas);
    content_destroy(s.content);
    fetcher_destroy(s.fetcher);
    return ok;
}
