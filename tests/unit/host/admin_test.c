// admin_test.c: the admin socket, served by the same thread that calls it, so that any blocking would hang the test.
#include "tests/unit/host/scratch.h"

#include <cJSON.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/host/admin.h"
#include "server/host/admin_socket.h"

enum { CAMPAIGNS = 20000 }; // Far more than a socket's buffer holds.

#define AWKWARD_NAME "\"]},\\ é"

static status_figures figures(const void *context) {
    (void)context;
    return (status_figures){.players = 7, .parties = 3, .tick_p99_us = 1500, .late_ticks = 2};
}

// The context, if any, counts campaigns founded since the start, which sort before all the others.
static bool next_campaign(const void *context, int *cursor, campaign_summary *out) {
    int newcomers = context ? *(const int *)context : 0;
    *out = (campaign_summary){
        .name = AWKWARD_NAME, .gold = *cursor - newcomers, .problem = *cursor == 0 ? "too new" : NULL};
    return (*cursor)++ < CAMPAIGNS + newcomers;
}

static admin *open_admin(const scratch *place) {
    admin *a = admin_create(place->folder, (status_source){figures, next_campaign}, (admin_clerk){0}, &(error){0});
    assert_non_null(a);
    return a;
}

// Until it has nothing to do. Returns how many callers it has then.
static int serve(admin *a) {
    watch watched[ADMIN_MAX_WATCHED];
    while (wait_for(watched, admin_watch(a, watched), 0)) admin_serve(a, watched);
    return admin_watch(a, watched) - 1;
}

static void say(int caller, const char *words) {
    assert_int_equal(send(caller, words, strlen(words), 0), strlen(words));
}

static int call(const scratch *place, const char *words) {
    admin_socket *line = admin_socket_connect(place->folder, &(error){0});
    assert_non_null(line);
    int caller = dup(admin_socket_descriptor(line));
    admin_socket_close(line);
    say(caller, words);
    return caller;
}

// Closes the caller. `a` may be NULL once it has said everything.
static cJSON *read_reply(admin *a, int caller) {
    buffer whole = {0};
    uint8_t block[1 << 16];
    for (ssize_t got = 1; got > 0;) {
        if (a) serve(a);
        got = recv(caller, block, sizeof block, MSG_DONTWAIT);
        if (got > 0) buffer_append(&whole, (bytes){block, (size_t)got});
    }
    cJSON *reply = cJSON_ParseWithLength((const char *)whole.data, whole.size);
    assert_non_null(reply);
    buffer_free(&whole);
    close(caller);
    return reply;
}

static void assert_error(cJSON *reply, const char *cause) {
    assert_contains(cJSON_GetStringValue(cJSON_GetObjectItem(reply, "error")), cause);
    cJSON_Delete(reply);
}

static void assert_whole_status(cJSON *status) {
    const cJSON *campaigns = cJSON_GetObjectItem(status, "campaigns");
    assert_int_equal(cJSON_GetObjectItem(status, "players")->valueint, 7);
    assert_float_equal(cJSON_GetObjectItem(status, "tick_p99_ms")->valuedouble, 1.5, 0);
    assert_int_equal(cJSON_GetArraySize(campaigns), CAMPAIGNS);
    int gold = 0;
    for (const cJSON *c = campaigns->child; c; c = c->next, gold++) {
        assert_string_equal(cJSON_GetObjectItem(c, "name")->valuestring, AWKWARD_NAME);
        assert_int_equal(cJSON_GetObjectItem(c, "gold")->valueint, gold);
        assert_int_equal(cJSON_HasObjectItem(c, "problem"), gold == 0);
    }
    cJSON_Delete(status);
}

static void a_caller_who_stops_reading_a_long_status_holds_up_nobody(void **state) {
    admin *a = open_admin(*state);
    int slow = call(*state, "{\"command\":\"status\"}\n");
    assert_int_equal(serve(a), 1);

    assert_whole_status(read_reply(a, call(*state, "{\"command\":\"status\"}\n")));

    assert_whole_status(read_reply(a, slow));
    admin_destroy(a, NULL);
}

static void a_long_status_describes_the_moment_when_it_was_asked_for(void **state) {
    const scratch *place = *state;
    int newcomers = 0;
    admin *a =
        admin_create(place->folder, (status_source){figures, next_campaign, &newcomers}, (admin_clerk){0}, &(error){0});
    int caller = call(place, "{\"command\":\"status\"}\n");
    assert_int_equal(serve(a), 1);

    newcomers = 5;

    assert_whole_status(read_reply(a, caller));
    admin_destroy(a, NULL);
}

static void callers_who_hang_up_are_forgotten(void **state) {
    admin *a = open_admin(*state);
    int callers[] = {call(*state, "{"), call(*state, "{\"command\":\"status\"}\n"),
                     call(*state, "{\"command\":\"stop\"}\n")};
    assert_int_equal(serve(a), COUNT_OF(callers));

    for (int i = 0; i < COUNT_OF(callers); i++) close(callers[i]);

    assert_int_equal(serve(a), 0);
    admin_destroy(a, NULL);
}

static void an_unknown_or_endless_request_gets_an_error(void **state) {
    admin *a = open_admin(*state);
    char endless[ADMIN_MAX_REQUEST_BYTES + 2] = "";
    memset(endless, '[', sizeof endless - 1);

    assert_error(read_reply(a, call(*state, "{\"command\":\"dance\"}\n")), "does not know that request");
    assert_error(read_reply(a, call(*state, "stop\n")), "does not know that request");
    assert_error(read_reply(a, call(*state, endless)), "limit of 4096 bytes");

    assert_false(admin_wants_stop(a));
    admin_destroy(a, NULL);
}

static void a_stop_that_arrives_in_pieces_is_answered_last_with_how_it_went(void **state) {
    admin *a = open_admin(*state);
    int caller = call(*state, "{\"command\":");
    serve(a);
    say(caller, "\"stop\"}\n");
    serve(a);
    assert_true(admin_wants_stop(a));
    assert_int_equal(recv(caller, &(char){0}, 1, MSG_DONTWAIT), -1);

    admin_destroy(a, "the disk is full");

    assert_error(read_reply(NULL, caller), "the disk is full");
}

// Answers each request with its word, once the test lets it.
typedef struct {
    admin_request request;
    int begun, may_answer;
} slow_clerk;

static void clerk_begin(void *context, const admin_request *request) {
    slow_clerk *clerk = context;
    clerk->request = *request;
    clerk->begun++;
}

static bool clerk_answer(void *context, cJSON *reply) {
    const slow_clerk *clerk = context;
    return clerk->begun <= clerk->may_answer && cJSON_AddStringToObject(reply, "error", clerk->request.words[0]);
}

static void requests_take_turns_and_nobody_gets_the_answer_of_one_who_hung_up(void **state) {
    const scratch *place = *state;
    slow_clerk clerk = {0};
    admin *a = admin_create(place->folder, (status_source){figures, next_campaign},
                            (admin_clerk){clerk_begin, clerk_answer, &clerk}, &(error){0});
    int impatient = call(place, "{\"command\":\"ban\",\"words\":[\"first\"]}\n");
    int patient = call(place, "{\"command\":\"ban\",\"words\":[\"second\"]}\n");
    serve(a);
    close(impatient);
    assert_whole_status(read_reply(a, call(place, "{\"command\":\"status\"}\n")));
    assert_int_equal(clerk.begun, 1);

    clerk.may_answer = 2;
    admin_serve(a, (watch[ADMIN_MAX_WATCHED]){0});

    assert_error(read_reply(a, patient), "second");
    admin_destroy(a, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_caller_who_stops_reading_a_long_status_holds_up_nobody),
        SCRATCH_TEST(a_long_status_describes_the_moment_when_it_was_asked_for),
        SCRATCH_TEST(requests_take_turns_and_nobody_gets_the_answer_of_one_who_hung_up),
        SCRATCH_TEST(callers_who_hang_up_are_forgotten),
        SCRATCH_TEST(an_unknown_or_endless_request_gets_an_error),
        SCRATCH_TEST(a_stop_that_arrives_in_pieces_is_answered_last_with_how_it_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
