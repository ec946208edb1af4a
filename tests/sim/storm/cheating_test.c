// cheating_test.c: the ways in which other game servers were cheated or brought down, tried on this one.
#include "tests/sim/rig/ring.h"

#include <stdio.h>

#include "client/core/export.h"
#include "client/core/inner.h"
#include "server/core/world.h"
#include "shared/base/memory.h"

#define KEEPER POINT(3, "npc", "keeper", 320, 300, PROPERTY("script", "play"))

typedef enum { BY_LEAVING, BY_A_SECOND_WINDOW, BY_A_STOP, BY_A_CRASH, WAYS_OUT } way_out;

static rig_player *sell_a_pearl_and_get_out(void **state, way_out how, int after_ms) {
    rig *r =
        ring_rig(state, (yard_desc){.yard = RING(KEEPER),
                                    .play = "return function(scene) scene:shop('stall') end",
                                    .adventure = "adventure 'ring' { title = 'Ring', start = 'yard', bag = 'pearl' }",
                                    .weather = {.delay_ms = 20}});
    rig_player *ada = join(r, "Ada", PARTY);
    client_interact(ada->client);
    AWAIT(r, 2, state_of(ada)->counter.kind != COUNTER_CLOSED);
    for (int i = 0; i < 2; i++)
        client_task(ada->client, (task_message){TASK_SELL, .what = item_named(r, "pearl"), .count = 1, .price = 130});
    rig_run(r, after_ms);
    if (how == BY_LEAVING) leave(ada);
    if (how >= BY_A_STOP) {
        (how == BY_A_STOP ? rig_stop_server : rig_crash_server)(r);
        leave(ada);
        rig_start_server(r);
    }
    return join(r, "Ada", PARTY);
}

static void whenever_a_sale_is_cut_short_the_party_has_the_item_or_its_price(void **state) {
    for (way_out how = 0; how < WAYS_OUT; how++) {
        int sold = 0;
        for (int after_ms = 0; after_ms <= 100; after_ms += 20) {
            rig_player *ada = sell_a_pearl_and_get_out(state, how, after_ms);
            assert_int_equal(130 * in_bag(ada->rig, "pearl") + view_of(ada).gold, 130);
            assert_false(view_of(ada).locked);
            sold += view_of(ada).gold > 0;
        }
        assert_true(sold > 0);
    }
}

static void the_largest_save_is_played_at_every_login_and_one_past_the_limits_is_refused(void **state) {
    rig *r = ring_rig(state, (yard_desc){0});
    leave(join(r, "Ada", PARTY));
    progress *p = &the_party(r)->progress;
    char id[SCOPED_ID_BYTES];
    for (int i = 0; p->flags.count < PROGRESS_MAX_FLAGS; i++) {
        snprintf(id, sizeof id, "%063d", i);
        tally *added = APPEND(p->flags.all, p->flags.count);
        TEXT_COPY(added->id, id);
        added->count = 1;
    }
    the_party(r)->wants_save = true;
    rig_stop_server(r);
    rig_start_server(r);
    rig_player *ada = join(r, "Ada", PARTY);
    rig_run(r, 3000);
    assert_true(is_playing(ada) && state_of(ada)->disconnects == 0 && flag(r, id));
    leave(ada);

    p = &the_party(r)->progress;
    p->flags.all = memory_resize(p->flags.all, PROGRESS_MAX_FLAGS + 1, sizeof(tally));
    p->flags.all[p->flags.count++] = (tally){"one_too_many", 1};
    the_party(r)->wants_save = true;
    rig_stop_server(r);
    rig_start_server(r);
    ada = rig_connect(r, rig_client(r, "Ada", PARTY));
    AWAIT(r, 5, state_of(ada)->phase == CLIENT_LOBBY);
    assert_contains(state_of(ada)->trouble.id, "damaged");
    join(r, "Ben", "Others");
}

static void a_crowd_too_large_for_a_snapshot_is_cut_to_the_nearest(void **state) {
    enum { CROWD = 3 * SNAPSHOT_MAX_RECORDS };
    static const char form[] = RING("%s");
    static char crowd[CROWD * 200];
    static char tmx[sizeof form + sizeof crowd];
    for (int i = 0, used = 0; i < CROWD; i++)
        used += snprintf(crowd + used, sizeof crowd - used,
                         "<object id='%d' type='npc' name='n%d' x='%d' y='%d'><point/></object>", i + 2, i,
                         20 + i % 20 * 30, 20 + i / 20 * 30);
    snprintf(tmx, sizeof tmx, form, crowd);
    rig *r = ring_rig(state, (yard_desc){.yard = tmx, .weather = LOSSY});
    rig_player *ada = join(r, "Ada", PARTY);
    hold(ada, BUTTON_RIGHT | BUTTON_RUN, 1500);
    rig_run(r, 3000);
    assert_in_range(view_of(ada).actor_count, SNAPSHOT_MAX_RECORDS / 3, SNAPSHOT_MAX_RECORDS);
    assert_int_not_equal(actor_seen(ada, actor_of(r, "yard", "n217")).id, 0);
    assert_int_equal(state_of(ada)->disconnects, 0);
}

static void send_pieces(rig_player *p, bytes whole, int count) {
    message m = {.type = MESSAGE_IMPORT, .copy.total = COPY_MAX_BYTES};
    memcpy(m.copy.data, whole.data, whole.size);
    for (int i = 0; i < count; i++, m.copy.offset += COPY_PIECE_BYTES) client_send(p->client, &m);
}

// The sanitizers are the judge of what is freed.
static void a_player_who_goes_during_an_upload_or_a_load_leaves_nothing_behind(void **state) {
    rig *r = ring_rig(state, (yard_desc){0});
    leave(join(r, "Ada", PARTY));
    for (int moment = 0; moment < 4; moment++) {
        rig_stop_server(r);
        rig_start_server(r);
        rig_player *ada = rig_connect(r, rig_client(r, "Ada", NULL));
        AWAIT(r, 5, state_of(ada)->phase == CLIENT_LOBBY);
        r->shelf.stalled = true;
        if (moment == 0) send_pieces(ada, LITERAL("half"), 3);
        if (moment == 1) client_join(ada->client, PARTY);
        if (moment == 2) client_export(ada->client, PARTY);
        if (moment == 3) client_delete_party(ada->client, PARTY);
        rig_run(r, 1000);
        assert_true(moment ? r->shelf.request_count == 1 : r->server->lobby[0]->upload.size > 0);
        leave(ada);
        AWAIT(r, 1, server_player_count(r->server) == 0);
        r->shelf.stalled = false;
        rig_run(r, 200);
    }
    assert_null(shelf_find(&r->shelf, STORED_CAMPAIGN, "dial crew"));
}

static void a_message_past_a_limit_or_nested_in_another_ends_only_its_senders_session(void **state) {
    const bytes refused[] = {
        LITERAL("\x92\x46\xa4\x1b[2J"),   // Chat that would clear a terminal,
        LITERAL("\x92\x46\xa3\xc2\x9bJ"), // ... or with the one-character form of that.
        LITERAL("\x92\x46\xa3"
                "a\nb"),                                         // Chat that would forge a line.
        LITERAL("\x92\x42\x91\x91\x91\x91\x91\x91\x91\x90"),     // Nine deep.
        LITERAL("\x91\x92\x46\xa1!"),                            // A message where a type belongs.
        LITERAL("\x92\x46\xa1!\x92\x46\xa1!"),                   // Two as one.
        LITERAL("\x94\x4a\xce\x00\x01\x00\x01\x00\xc4\x01\x00"), // An import of 64 KiB and a byte.
    };
    rig *r = ring_rig(state, (yard_desc){0});
    rig_player *ada = join(r, "Ada", PARTY);
    for (int i = 0; i < COUNT_OF(refused); i++) {
        rig_player *pest = join(r, "Pest", PARTY);
        session_send_message(pest->client->session, refused[i]);
        AWAIT(r, 1, state_of(pest)->phase == CLIENT_FAILED);
        assert_contains(state_of(pest)->trouble.id, "did not understand");
    }
    assert_true(is_playing(ada) && events_of(ada, MESSAGE_HEARD) == 0);
}

static void a_name_made_of_code_is_only_text_to_the_log_and_to_a_script(void **state) {
    const char *const names[] = {"%s%n%999d", "\")error(\"", "]]error()--", "{1}*\\27[2J"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        rig *r = ring_rig(state, (yard_desc){.play = "return function(scene) scene:say('{1}', scene.hero.name) end"});
        rig_player *p = join(r, names[i], names[i]);
        task_message naming = {TASK_SHAPE};
        TEXT_COPY(naming.name, names[i]);
        do_task(p, naming);
        p->buttons = BUTTON_UP;
        AWAIT(r, 5, state_of(p)->dialog.serial);
        const text_arg *shown = &state_of(p)->dialog.words.args[0];
        assert_int_equal(shown->kind, TEXT_LITERAL);
        assert_string_equal(shown->words, names[i]);
        char line[256];
        snprintf(line, sizeof line, "\"%s\" joined the party \"%s\"\n", names[i], names[i]);
        assert_string_equal(rig_log(r), line);
    }
}

static void battles_are_won_with_no_disconnect_at_30_percent_loss_and_300_ms_round_trip(void **state) {
    static const char *const names[] = {"Ada", "Ben", "Cy"};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        without_rig(state);
        rig *r = *state = rig_create(&(rig_desc){.seed = seed, .weather = {.loss_percent = 30, .delay_ms = 150}});
        for (int i = 0; i < COUNT_OF(names); i++) rig_connect(r, rig_client(r, names[i], PARTY))->plays = true;
        AWAIT(r, 300, rig_committed(r, PARTY).battles_won >= 3);
        for (int i = 0; i < r->player_count; i++)
            assert_true(is_playing(&r->players[i]) && state_of(&r->players[i])->disconnects == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_ITS_OWN_RIG(whenever_a_sale_is_cut_short_the_party_has_the_item_or_its_price),
        WITH_ITS_OWN_RIG(the_largest_save_is_played_at_every_login_and_one_past_the_limits_is_refused),
        WITH_ITS_OWN_RIG(a_crowd_too_large_for_a_snapshot_is_cut_to_the_nearest),
        WITH_ITS_OWN_RIG(a_player_who_goes_during_an_upload_or_a_load_leaves_nothing_behind),
        WITH_ITS_OWN_RIG(a_message_past_a_limit_or_nested_in_another_ends_only_its_senders_session),
        WITH_ITS_OWN_RIG(a_name_made_of_code_is_only_text_to_the_log_and_to_a_script),
        WITH_ITS_OWN_RIG(battles_are_won_with_no_disconnect_at_30_percent_loss_and_300_ms_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
