// flooding_test.c: someone who asks too much, too fast or for ever gets a bounded share, and disturbs nobody.
#include "tests/sim/rig/ring.h"

#include <stdio.h>

#include "client/core/inner.h"
#include "protocol/link/discovery.h"
#include "protocol/link/packet.h"
#include "server/core/world.h"
#include "shared/base/memory.h"
#include "tests/support/heap.h"

enum { FLOOD_SECONDS = 5 };

static const peer *peer_of(const rig_player *p) {
    return lookup_find(&p->rig->server->peers, (bytes){p->key.bytes, KEY_BYTES});
}

static client_desc numbered(rig *r, int number, bool founds) {
    static char name[NAME_BYTES];
    snprintf(name, sizeof name, "Number %d", number);
    return rig_client(r, name, founds ? name : NULL);
}

static void send_many(rig_player *p, message m, int count) {
    while (count-- > 0) client_send(p->client, &m);
}

static int allowed_in(int seconds, int cost_us) { return (ALLOWANCE_BURST_US + seconds * 1000000) / cost_us; }

static void tasks_and_commands_past_the_allowance_wait_and_none_is_lost(void **state) {
    const struct {
        message asked;
        message_type answer;
        int cost_us;
    } cases[] = {
        {{MESSAGE_TASK, .task = {TASK_LEAVE}}, MESSAGE_OUTCOME, ALLOWANCE_CHORE_US},
        {{MESSAGE_COMMAND}, MESSAGE_REJECTED, ALLOWANCE_MESSAGE_US},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig *r = ring_rig(state, (yard_desc){0});
        rig_player *pest = join(r, "Pest", PARTY);
        int count = allowed_in(2 * FLOOD_SECONDS, cases[i].cost_us);
        send_many(pest, cases[i].asked, count);
        rig_run(r, FLOOD_SECONDS * 1000);
        assert_in_range(events_of(pest, cases[i].answer), 1, allowed_in(FLOOD_SECONDS, cases[i].cost_us));
        AWAIT(r, 2 * FLOOD_SECONDS, events_of(pest, cases[i].answer) == count);
    }
}

// The stream is in order, so a request behind the flood shows when the server has got through it.
static void every_kind_of_message_is_rationed_even_one_from_a_later_version(void **state) {
    static const uint8_t unknown[] = {0x91, 127};
    const message kinds[] = {
        {MESSAGE_JOIN, .join.name = "Pest"},
        {MESSAGE_ADMIT},
        {MESSAGE_INTERACT},
        {MESSAGE_ANSWER},
        {MESSAGE_COMMAND},
        {MESSAGE_POINT},
        {MESSAGE_CHAT, .chat.line = "!"},
        {MESSAGE_REQUEST, .request = {REQUEST_JOURNAL}},
        {MESSAGE_TASK, .task = {TASK_LEAVE}},
        {MESSAGE_DELETE, .party = PARTY},
        {MESSAGE_IMPORT, .copy.total = 1},
        {MESSAGE_EXPORT, .party = PARTY},
    };
    assert_int_equal(COUNT_OF(kinds), MESSAGE_TYPES - MESSAGE_JOIN);
    rig *r = ring_rig(state, (yard_desc){0});
    for (int i = 0; i <= COUNT_OF(kinds); i++) {
        rig_player *pest = join(r, "Pest", PARTY);
        bool is_known = i < COUNT_OF(kinds);
        int count = allowed_in(2, allowance_cost_us(is_known ? kinds[i].type : MESSAGE_TYPES));
        if (is_known) send_many(pest, kinds[i], count);
        while (!is_known && count-- > 0) session_send_message(pest->client->session, (bytes){unknown, sizeof unknown});
        client_request(pest->client, REQUEST_LIST_SLOTS, 0);
        rig_run(r, 1500);
        assert_int_equal(events_of(pest, MESSAGE_SLOTS), 0);
        AWAIT(r, 3, events_of(pest, MESSAGE_SLOTS) == 1);
        leave(pest);
    }
}

static void a_member_who_floods_the_bag_does_not_cut_off_a_friend_on_a_bad_line(void **state) {
    rig *r = ring_rig(state, (yard_desc){.weather = LOSSY});
    rig_player *ada = join(r, "Ada", PARTY);
    rig_player *pest = join(r, "Pest", PARTY);
    give(r, "tonic", 1);
    give(r, "bread", 1);
    uint64_t before = ada->bytes_down;
    message reorder = {MESSAGE_TASK, .task = {TASK_REORDER, 0, item_named(r, "tonic"), item_named(r, "bread")}};
    send_many(pest, reorder, 20000);
    rig_run(r, 20000);
    assert_in_range(ada->bytes_down - before, 1, 20 * 2048);
    assert_int_equal(state_of(ada)->disconnects, 0);
    do_task(ada, reorder.task);
}

// It keeps its session alive and its hero turning, and reads nothing.
static void talk_without_listening(rig *r, rig_player *deaf) {
    const player *on_server = &peer_of(deaf)->player;
    input_frame steps = {
        0, on_server->epoch, on_server->input_ack, 1, {{r->now_ms / 500 % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 3}}};
    uint8_t space[FRAME_MAX_BYTES];
    writer frame = writer_over(space, sizeof space);
    input_encode(&frame, &steps);
    datagram d;
    if (session_flush(deaf->client->session, r->now_ms, writer_bytes(&frame), &d)) transport_send(deaf->socket, &d);
    rig_run(r, TICK_MS);
}

static void a_client_that_never_acknowledges_costs_bounded_memory_and_is_let_go(void **state) {
    heap_watch();
    rig *r = ring_rig(state, (yard_desc){0});
    rig_player *deaf = join(r, "Deaf", PARTY);
    deaf->frozen = true;
    size_t before = heap_bytes();
    for (int tick = 0; tick < 2400; tick++) talk_without_listening(r, deaf);
    assert_true(peer_of(deaf)->sent.newest.sequence > 2000);
    assert_true(heap_bytes() < before + (64 << 10));

    char line[CHAT_MAX_CHARS + 1] = {0};
    memset(line, '!', CHAT_MAX_CHARS);
    for (int tick = 0; peer_of(deaf); tick++) {
        assert_true(tick < 2400 && heap_bytes() < before + 3 * SESSION_MAX_QUEUED_BYTES);
        party_notify(the_party(r), NOTICE_NEWS, text_of(line));
        talk_without_listening(r, deaf);
    }
    assert_contains(rig_log(r), "could not keep up");
}

// Each comes with a new key, and leaves as soon as it has been answered.
static rig_player *visit(rig *r, rig_player *last, client_desc desc) {
    if (last) {
        client_leave(last->client);
        rig_replace(last, desc);
    }
    rig_player *p = last ? last : rig_connect(r, desc);
    p->frames_per_second = 1000;
    AWAIT(r, 5, is_playing(p) || state_of(p)->phase == CLIENT_LOBBY || state_of(p)->phase == CLIENT_FAILED);
    return p;
}

static void one_invite_cannot_fill_the_store_with_keys_or_campaigns(void **state) {
    rig *r = ring_rig(state, (yard_desc){0});
    r->desc.max_players = 4;
    rig_stop_server(r);
    rig_start_server(r);
    rig_player *p = NULL;
    for (int i = 0; i < ALLOWANCE_MIN_RECORDS + 10; i++) p = visit(r, p, numbered(r, i, true));
    assert_contains(state_of(p)->trouble.id, "limit of {2} campaigns");
    client_import(p->client, buffer_bytes(&shelf_find(&r->shelf, STORED_CAMPAIGN, "number 0")->body));
    AWAIT(r, 5, state_of(p)->phase != CLIENT_JOINING);
    assert_contains(state_of(p)->trouble.id, "limit of {2} campaigns");

    rig_stop_server(r);
    rig_start_server(r);
    assert_false(is_playing(visit(r, p, numbered(r, -1, true))));
    assert_int_equal(r->shelf.record_count, 2 * ALLOWANCE_MIN_RECORDS);
    assert_true(is_playing(visit(r, p, numbered(r, 0, true))));
    assert_true(is_playing(visit(r, p, rig_client(r, "Newcomer", "Number 0"))));
}

static void keys_that_are_refused_leave_no_record_and_few_lines_in_the_log(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.max_players = 1});
    join(r, "Ada", PARTY);
    rig_run(r, 500);
    int records = r->shelf.record_count;
    uint64_t began_ms = r->now_ms;
    rig_player *p = NULL;
    for (int i = 0; i < 100; i++) p = visit(r, p, numbered(r, i, false));
    assert_contains(state_of(p)->trouble.id, "full");
    int lines = 0;
    for (const char *at = rig_log(r); (at = strstr(at, "refused")); at++) lines++;
    assert_in_range(lines, 1, 13 + (r->now_ms - began_ms) / 250);
    assert_int_equal(r->shelf.record_count, records);
}

static void handshakes_left_half_done_take_no_players_place(void **state) {
    rig *r = *state = rig_create(&(rig_desc){.max_players = 1});
    rig_player *p = rig_connect(r, numbered(r, 0, false));
    for (int i = 1; i <= 100; i++) {
        p->frozen = true;
        for (int step = 0; step < 2; step++) {
            datagram d;
            client_update(p->client, r->now_ms, 0);
            network_set_time(r->network, r->now_ms);
            assert_true(transport_receive(r->socket, &d));
            size_t asked = d.size;
            server_receive(r->server, r->now_ms, &d);
            assert_true(transport_receive(p->socket, &d) && d.size < asked);
            assert_int_equal(d.data[0], step ? PACKET_ANSWER : PACKET_COOKIE);
            client_receive(p->client, r->now_ms, &d);
        }
        rig_replace(p, numbered(r, i, false));
    }
    p->frozen = true;
    assert_int_equal(server_player_count(r->server), 0);
    join(r, "Ada", PARTY);
}

static void the_longest_sign_is_smaller_than_the_shortest_call_that_gets_one(void **state) {
    char definition[512];
    snprintf(definition, sizeof definition, "adventure 'ring' { title = '%0*d', start = 'yard' }", LABEL_BYTES - 1, 0);
    rig *r = ring_rig(state, (yard_desc){.adventure = definition});
    transport *caller = rig_attach(r);
    datagram call;
    discovery_call((discovery_nonce){0}, r->address, &call);
    int answered = 0;
    for (datagram sign; call.size > 0; call.size--) {
        transport_send(caller, &call);
        rig_run(r, 2);
        for (; transport_receive(caller, &sign); answered++) assert_in_range(sign.size, LABEL_BYTES, call.size - 1);
    }
    transport_destroy(caller);
    assert_int_equal(answered, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(a_client_that_never_acknowledges_costs_bounded_memory_and_is_let_go),
        WITH_ITS_OWN_RIG(tasks_and_commands_past_the_allowance_wait_and_none_is_lost),
        WITH_ITS_OWN_RIG(every_kind_of_message_is_rationed_even_one_from_a_later_version),
        WITH_ITS_OWN_RIG(a_member_who_floods_the_bag_does_not_cut_off_a_friend_on_a_bad_line),
        WITH_ITS_OWN_RIG(one_invite_cannot_fill_the_store_with_keys_or_campaigns),
        WITH_ITS_OWN_RIG(keys_that_are_refused_leave_no_record_and_few_lines_in_the_log),
        WITH_ITS_OWN_RIG(handshakes_left_half_done_take_no_players_place),
        WITH_ITS_OWN_RIG(the_longest_sign_is_smaller_than_the_shortest_call_that_gets_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
