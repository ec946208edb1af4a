// swarm.c: the bots' sockets, keys and clock.
#include "client/bot/swarm/swarm.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "client/locale/translator.h"
#include "client/puzzle/table_bot.h"
#include "protocol/transport/native.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/os/system.h"

enum { EVENTS_PER_WAIT = 256, JUDGE_EVERY_MS = 100, PARTY_TAG_BYTES = 5 };

typedef struct {
    bot bot;
    transport *socket;
    uint64_t turn_ms;
    table_bot sitter;
} member;

typedef struct {
    const swarm_desc *desc;
    swarm_report *report;
    address server;
    content *content;
    atlas *atlas;
    walkthrough route;
    int poller, signals;
    member *members;
    int count, party_size;
    char party[NAME_BYTES]; // Of the bot added last.
    uint64_t all_in_ms;     // 0 until they are.
} swarm;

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
                        .input_ack_ms = &s->report->input_ack_ms};
    if (s->desc->puzzle_matches) {
        desc.party = NULL;
        desc.invite.has_code = false;
    }
    if (!find_key(s, s->count, &desc.keys, err)) return false;
    char tag[2 * PARTY_TAG_BYTES + 1];
    sodium_bin2hex(tag, sizeof tag, desc.keys.public.bytes, PARTY_TAG_BYTES);
    if (s->count % s->party_size == 0) snprintf(s->party, sizeof s->party, "Bots %s", tag);

    transport *socket = native_create(&(native_desc){0}, err);
    if (!socket) return false;
    desc.sink = transport_sink(socket);
    system_random(desc.entropy_seed, KEY_BYTES);
    member *m = &s->members[s->count];
    s->count++;
    *m = (member){bot_make(client_create(&desc, now_ms), s->atlas, s->desc->seconds > 0, s->count), socket, now_ms};
    if (s->desc->walkthrough)
        m->bot.guide = guide_create(&s->route, route_ending(&s->route, s->desc->ending), s->atlas);
    if (s->desc->puzzle_matches)
        m->sitter = table_bot_make(client_table(m->bot.client), s->desc->puzzle_matches, s->count - 1);
    return watch(s, native_descriptor(socket), m, err);
}

// False when the program is asked to stop. One datagram a socket is taken: the poller reports it again if it has more.
static bool receive_until(swarm *s, uint64_t deadline_ms) {
    struct epoll_event events[EVENTS_PER_WAIT];
    uint64_t now_ms = clock_now_ms();
    int count = epoll_wait(s->poller, events, EVENTS_PER_WAIT, deadline_ms > now_ms ? (int)(deadline_ms - now_ms) : 0);
    now_ms = clock_now_ms();
    for (int i = 0; i < count; i++) {
        member *m = events[i].data.ptr;
        datagram d;
        if (!m) return false;
        if (!transport_receive(m->socket, &d)) continue;
        s->report->bytes_down += d.size;
        client_receive(m->bot.client, now_ms, &d);
    }
    return true;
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
    for (member *m = s->members; m < s->members + s->count; m++) {
        if (now_ms >= m->turn_ms) {
            uint64_t interval_ms = take_turn(s, m, now_ms) - now_ms;
            m->turn_ms += ((now_ms - m->turn_ms) / interval_ms + 1) * interval_ms;
            s->report->turns[m->bot.activity] += s->all_in_ms > 0;
        }
        next_ms = sooner(next_ms, m->turn_ms);
    }
    return next_ms;
}

static bool blame(const member *m, int index, error *err) {
    char words[FORMATTED_BYTES];
    translator *english = translator_create();
    translator_format(english, &client_state_of(m->bot.client)->trouble, words, sizeof words);
    translator_destroy(english);
    return error_set(err, "bot %d: %s", index + 1, words);
}

// Whether this party has won its battles and is back on the field, or has reached an ending.
static bool tally_party(swarm *s, member *first, const member *end) {
    int won = 0;
    int lost = 0;
    bool has_ended = false;
    for (const member *m = first; m < end; m++) {
        won = max_int(won, m->bot.battles_won);
        lost = max_int(lost, m->bot.defeats);
        has_ended |= m->bot.ending[0] != '\0';
    }
    s->report->battles_won += won;
    s->report->defeats += lost;
    bool done = s->desc->walkthrough ? has_ended : s->desc->battles > 0 && won >= s->desc->battles;
    bool busy = false;
    for (member *m = first; m < end; m++) {
        m->bot.resting = done;
        busy |= m->bot.activity == DOING_FIGHTING || m->bot.activity == DOING_TALKING;
    }
    return done && (s->desc->walkthrough || !busy);
}

// Brings the report up to date. False if a bot can go no further.
static bool judge(swarm *s, uint64_t now_ms, bool *done, error *err) {
    swarm_report *r = s->report;
    r->joined = r->disconnects = r->battles_won = r->defeats = 0;
    int playing = 0;
    bool ok = true;
    for (int i = 0; i < s->count; i++) {
        const client_state *state = client_state_of(s->members[i].bot.client);
        r->joined += state->admitted;
        if (s->members[i].bot.ending[0]) TEXT_COPY(r->ending, s->members[i].bot.ending);
        r->disconnects += state->disconnects;
        playing += state->phase == CLIENT_PLAYING;
        if (ok && (state->phase == CLIENT_FAILED || state->phase == CLIENT_LOBBY)) ok = blame(&s->members[i], i, err);
        const guide *g = s->members[i].bot.guide;
        if (ok && g && guide_failure(g)) ok = error_set(err, "bot %d: %s", i + 1, guide_failure(g));
    }
    bool all_won = true;
    for (int i = 0; i < s->count; i += s->party_size)
        all_won &= tally_party(s, s->members + i, s->members + min_int(i + s->party_size, s->count));
    bool all_in = playing == s->desc->players;
    if (all_in && !s->all_in_ms) s->all_in_ms = now_ms;
    if (s->all_in_ms) r->played_ms = now_ms - s->all_in_ms;
    *done = all_in && (s->desc->seconds > 0 ? r->played_ms >= s->desc->seconds * (uint64_t)1000 : all_won);
    return ok;
}

static bool judge_tables(swarm *s, uint64_t now_ms, bool *done, error *err) {
    swarm_report *r = s->report;
    r->joined = r->disconnects = 0;
    r->puzzle_matches = s->desc->puzzle_matches;
    int seated = 0;
    bool ok = true;
    for (int i = 0; i < s->count; i++) {
        const client_state *state = client_state_of(s->members[i].bot.client);
        r->joined += state->admitted;
        r->disconnects += state->disconnects;
        r->puzzle_matches = min_int(r->puzzle_matches, s->members[i].sitter.matches_played);
        seated += table_bot_is_seated(&s->members[i].sitter);
        if (ok && state->phase == CLIENT_FAILED) ok = blame(&s->members[i], i, err);
    }
    if (seated == s->desc->players && !s->all_in_ms) s->all_in_ms = now_ms;
    if (s->all_in_ms) r->played_ms = now_ms - s->all_in_ms;
    *done = r->puzzle_matches == s->desc->puzzle_matches;
    return ok;
}

// Bots set out a millisecond apart.
static bool play(swarm *s, error *err) {
    uint64_t began_ms = clock_now_ms();
    uint64_t judge_ms = began_ms;
    for (bool done = false; !done;) {
        uint64_t now_ms = clock_now_ms();
        if (s->count < s->desc->players && now_ms >= began_ms + s->count && !add_member(s, now_ms, err)) return false;
        uint64_t next_ms = take_turns(s, now_ms);
        if (s->count < s->desc->players) next_ms = sooner(next_ms, began_ms + s->count);
        if (!receive_until(s, next_ms)) return error_set(err, "stopped by a signal");
        if (now_ms < judge_ms) continue;
        judge_ms = now_ms + JUDGE_EVERY_MS;
        if (!(s->desc->puzzle_matches ? judge_tables : judge)(s, now_ms, &done, err)) return false;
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
               .party_size = desc->party || desc->invite.has_code ? desc->players : BOTS_PER_PARTY};
    s.atlas = atlas_create(s.content);
    bool ok = prepare(&s, err) && load_route(&s, err) && play(&s, err);
    for (member *m = s.members; m < s.members + s.count; m++) {
        client_leave(m->bot.client);
        client_destroy(m->bot.client);
        transport_destroy(m->socket);
        guide_destroy(m->bot.guide);
    }
    close(s.poller);
    close(s.signals);
    free(s.members);
    route_free(&s.route);
    atlas_destroy(s.atlas);
    content_destroy(s.content);
    return ok;
}
