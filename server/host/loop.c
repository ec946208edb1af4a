// loop.c: the server's one loop.
#include "server/host/loop.h"

#include "protocol/link/packet.h"
#include "server/core/realm.h"
#include "shared/base/number.h"
#include "shared/os/system.h"

enum {
    RECEIVE_BUDGET_US = 5000, // The longest that a flood can keep the core from its next call.
    BACKLOG_US = 100000,      // After this long without catching up, players' packets come before key exchanges.
};

enum {
    WATCH_SOCKETS,
    WATCH_STORE = WATCH_SOCKETS + MAX_SOCKETS,
    WATCH_SIGNAL,
    WATCH_PARENT,
    WATCH_HEALTH,
    WATCH_ADMIN = WATCH_HEALTH + HEALTH_WATCHED,
    WATCH_MAX = WATCH_ADMIN + ADMIN_MAX_WATCHED
};

static void pass_answer(void *core, const store_job *answer) { server_store_done(core, answer); }

static void wait_for_answers(const loop *l, job_sink answers) {
    wait_for(&(watch){store_descriptor(l->store)}, 1, NEVER);
    store_collect(l->store, answers);
}

typedef struct {
    server *core;
    bool failed;
    error *err;
} listing;

static void pass_listed(void *context, const store_job *answer) {
    listing *list = context;
    if ((answer->operation == STORE_LIST || answer->operation == STORE_POLL) && answer->failure)
        list->failed = !error_set(list->err, "cannot read the saves: %s", answer->failure);
    server_store_done(list->core, answer);
}

bool loop_warm_up(loop *l, error *err) {
    listing list = {.core = l->core, .err = err};
    while (!list.failed && !server_is_ready(l->core)) wait_for_answers(l, (job_sink){pass_listed, &list});
    return !list.failed;
}

static void wait_for_work(const loop *l, wait_plan plan, watch watched[WATCH_MAX]) {
    sockets_watch(l->sockets, &watched[WATCH_SOCKETS]);
    for (int i = 0; i < MAX_SOCKETS && !plan.wake_on_datagram; i++)
        watched[WATCH_SOCKETS + i].descriptor = NO_DESCRIPTOR;
    watched[WATCH_STORE] = (watch){store_descriptor(l->store)};
    watched[WATCH_SIGNAL] = (watch){l->stop_signal};
    watched[WATCH_PARENT] = (watch){l->parent_input};
    health_watch(l->health, &watched[WATCH_HEALTH]);
    int count = WATCH_ADMIN + admin_watch(l->admin, &watched[WATCH_ADMIN]);
    wait_for(watched, count, plan.until_ms == NEVER ? NEVER : plan.until_ms * 1000);
}

static void receive_datagrams(const loop *l, uint64_t start_us, workload *load) {
    datagram d;
    if (!load->more_waits) load->behind_since_us = start_us;
    load->received = 0;
    load->more_waits = false;
    while (!load->more_waits && sockets_receive(l->sockets, &d)) {
        uint64_t now_us = clock_now_us();
        bool can_wait = d.data[0] == PACKET_OFFER && now_us - load->behind_since_us >= BACKLOG_US; // It is sent again.
        if (!can_wait) server_receive(l->core, now_us / 1000, &d);
        load->received++;
        load->more_waits = now_us - start_us >= RECEIVE_BUDGET_US;
    }
}

static void advance_core(loop *l, workload *load) {
    uint64_t now_ms = clock_now_ms();
    tick_meter_add_call(&l->meter, load->due_ms, now_ms);
    uint64_t due_ms = server_advance(l->core, now_ms);
    load->due_ms = due_ms > now_ms ? due_ms : now_ms;
    load->players = server_player_count(l->core);
}

static const char *reason_to_stop(const loop *l, const watch watched[WATCH_MAX]) {
    if (watched[WATCH_SIGNAL].ready) return "a signal asked for it";
    if (watched[WATCH_PARENT].ready && !parent_listen(l->parent, l->parent_input))
        return "the program that started the server has gone";
    return admin_wants_stop(l->admin) ? "ctl asked for it" : NULL;
}

static void turn(loop *l, workload *load, watch watched[WATCH_MAX]) {
    wait_for_work(l, pace_plan(clock_now_ms(), *load), watched);

    uint64_t start_us = clock_now_us();
    receive_datagrams(l, start_us, load);
    if (watched[WATCH_STORE].ready) store_collect(l->store, (job_sink){pass_answer, l->core});
    if (watched[WATCH_STORE].ready) l->follow_news(l->host);
    advance_core(l, load);
    admin_serve(l->admin, &watched[WATCH_ADMIN]);
    health_serve(l->health, &watched[WATCH_HEALTH], server_is_in_touch(l->core) && !server_is_handing_over(l->core));
    if (l->parent) parent_tell_players(l->parent, load->players);
    sockets_flush(l->sockets);
    if (load->players > 0) tick_meter_add_work(&l->meter, start_us, clock_now_us());
}

static workload first_workload(const loop *l) {
    return (workload){.due_ms = clock_now_ms(), .buffer_bytes = sockets_buffer_bytes(l->sockets)};
}

const char *loop_serve(loop *l) {
    const char *reason = NULL;
    watch watched[WATCH_MAX];
    for (workload load = first_workload(l); !reason; reason = reason_to_stop(l, watched)) turn(l, &load, watched);
    return reason;
}

static void hand_over(loop *l) {
    watch watched[WATCH_MAX];
    l->stop_signal = NO_DESCRIPTOR; // It stays readable.
    server_hand_over(l->core);
    for (workload load = first_workload(l); server_is_handing_over(l->core);) turn(l, &load, watched);
}

bool loop_wind_down(loop *l, error *err) {
    hand_over(l);
    server_stop(l->core);
    sockets_flush(l->sockets);
    while (server_is_saving(l->core)) wait_for_answers(l, (job_sink){pass_answer, l->core});
    int unsaved = server_unsaved(l->core);
    return unsaved == 0 || error_set(err, "the latest progress of %d campaign%s could not be saved: the log says why",
                                     unsaved, unsaved == 1 ? "" : "s");
}

static status_figures figures_of(const void *context) {
    const loop *l = context;
    return (status_figures){.players = server_player_count(l->core),
                            .parties = server_party_count(l->core),
                            .tick_p99_us = histogram_percentile(&l->meter.work_us, 99),
                            .late_ticks = l->meter.late_ticks,
                            .unsaved = server_unsaved(l->core),
                            .is_backup_failing = l->backups && backup_schedule_is_failing(l->backups),
                            .is_cut_off = !server_is_in_touch(l->core)};
}

static bool next_campaign_of(const void *context, int *cursor, campaign_summary *out) {
    const loop *l = context;
    return server_next_campaign(l->core, cursor, out);
}

static bool next_server_of(const void *context, int *cursor, realm_server *out) {
    const loop *l = context;
    return server_next_in_realm(l->core, cursor, out);
}

status_source loop_status(const loop *l) {
    return (status_source){figures_of, next_campaign_of, l, l->is_in_realm ? next_server_of : NULL};
}
