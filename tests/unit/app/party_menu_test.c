// party_menu_test.c: what the party panel offers, and what the menu key answers.
#include "client/ui/banners.h"
#include "client/ui/party_menu.h"
#include "shared/base/memory.h"
#include "tests/support/check.h"

// Ada, the player, leads and holds seat 0. Bo holds seat 2, and Cy is away.
typedef struct {
    view view;
    client_state state;
    party_facts facts;
    party_menu menu;
} table;

static int set_up(void **state) {
    table *t = *state = memory_alloc(1, sizeof *t);
    t->view.party = (party_view){.paused_by = -1, .leaves_by = -1};
    t->view.seats[0] = (seat_view){true, .member = 0, .player = "Ada"};
    t->view.seats[1] = (seat_view){true, .member = -1, .player = ""};
    t->view.seats[2] = (seat_view){true, .member = 1, .player = "Bo"};
    t->state.phase = CLIENT_PLAYING;
    t->state.members = (members_message){3, {{"Ada", true}, {"Bo", true}, {"Cy", false}}};
    t->facts = (party_facts){&t->view, &t->state};
    t->menu = party_menu_opened(&t->facts);
    return 0;
}

static int tear_down(void **state) {
    free(*state);
    return 0;
}

static void assert_offers(const table *t, const char *expected) {
    phrase all = {0};
    panel_offer offer = party_menu_offer(&t->menu, &t->facts);
    for (int i = 0; i < offer.count; i++) {
        phrase_append(&all, i ? "|" : "");
        phrase_append(&all, offer.all[i].label);
    }
    assert_string_equal(all.words, expected);
}

static panel_entry push(table *t, action key) {
    return party_menu_press(&t->menu, &t->facts, &(press){action_bit(key)}).picked;
}

static panel_entry pick(table *t, const char *label) {
    for (int i = 0; i < PANEL_MAX_ENTRIES && strcmp(t->menu.chosen.label, label) != 0; i++) push(t, ACTION_DOWN);
    assert_string_equal(t->menu.chosen.label, label);
    return push(t, ACTION_CONFIRM);
}

static void assert_requests(panel_entry entry, request_kind kind, int32_t argument) {
    assert_int_equal(entry.choice, PANEL_REQUEST);
    assert_int_equal(entry.request, kind);
    assert_int_equal(entry.argument, argument);
}

static void only_what_applies_is_offered(void **state) {
    table *t = *state;
    assert_offers(t, "Resume|Pause|Journal|Belongings|Go to friend|Party options|Copy invite|Quit to title");
    t->view.at_save_point = true;
    assert_offers(t,
                  "Resume|Pause|Journal|Belongings|Save or load|Go to friend|Party options|Copy invite|Quit to title");
    t->view.mode = MODE_SCENE;
    t->facts.is_local = true;
    assert_offers(t, "Resume|Pause|Skip scene|Journal|Party options|Invite friends|Quit to title");
    t->view.mode = MODE_FIELD;
    t->view.my_seat = -1;
    assert_offers(t, "Resume|Pause|Journal|Ask for a turn|Party options|Invite friends|Quit to title");
    t->state.phase = CLIENT_RECONNECTING;
    assert_offers(t, "Resume|Invite friends|Quit to title");
}

static void a_friend_is_picked_by_seat(void **state) {
    pick(*state, "Go to friend");
    assert_offers(*state, "Go to {1}|Back");
    assert_requests(push(*state, ACTION_CONFIRM), REQUEST_GO_TO, 2);
}

static void a_hero_is_handed_to_a_watcher_who_is_there(void **state) {
    table *t = *state;
    t->state.members.all[t->state.members.count++] = (member_entry){"Di", true};
    pick(t, "Hand over my hero");
    assert_offers(t, "Hand over to {1}|Back");
    assert_requests(push(t, ACTION_CONFIRM), REQUEST_GIVE_SEAT, 3);
}

static void options_switch_in_place_and_followers_are_the_leaders(void **state) {
    table *t = *state;
    pick(t, "Party options");
    assert_requests(pick(t, "Followers: *commanded*"), REQUEST_AUTO, 1);
    t->view.party.auto_followers = true;
    assert_requests(push(t, ACTION_CONFIRM), REQUEST_AUTO, 0);
    t->view.party.leader = 1;
    assert_offers(t, "Story text: *wait 8 s*|Back");
    push(t, ACTION_CANCEL);
    assert_int_equal(push(t, ACTION_CONFIRM).argument, PAGE_OPTIONS);
}

static void news_never_changes_what_confirm_does(void **state) {
    table *t = *state;
    push(t, ACTION_DOWN);
    t->state.knock.serial = 1;
    assert_requests(push(t, ACTION_CONFIRM), REQUEST_PAUSE, 1);
    t->view.party.paused_by = 1;
    assert_int_equal(push(t, ACTION_CONFIRM).choice, PANEL_RESUME);
}

static void the_pointer_starts_on_what_needs_an_answer(void **state) {
    table *t = *state;
    t->view.party.paused_by = 1;
    assert_requests(party_menu_opened(&t->facts).chosen, REQUEST_PAUSE, 0);
    t->view.party.leaves_by = 1;
    assert_requests(party_menu_opened(&t->facts).chosen, REQUEST_STAY, 0);
    t->state.knock.serial = 1;
    assert_int_equal(party_menu_opened(&t->facts).chosen.choice, PANEL_ADMIT);
}

static void a_host_with_friends_is_asked_before_quitting(void **state) {
    table *t = *state;
    t->facts.quit_drops_friends = true;
    assert_int_equal(pick(t, "Quit to title").choice, PANEL_OPEN);
    assert_int_equal(push(t, ACTION_CONFIRM).argument, PAGE_MAIN);
    push(t, ACTION_CONFIRM);
    assert_int_equal(pick(t, "Quit to title").choice, PANEL_QUIT);
}

static void assert_answers(const view *v, int member, request_kind kind, int32_t argument) {
    request_message answer;
    assert_true(banners_answer(v, member, &answer));
    assert_int_equal(answer.kind, kind);
    assert_int_equal(answer.argument, argument);
}

static void the_menu_key_answers_a_banner_but_never_begins_a_skip(void **state) {
    view *v = &((table *)*state)->view;
    v->mode = MODE_SCENE;
    assert_false(banners_answer(v, 0, &(request_message){0}));
    v->party.skippers = 1 << 1;
    assert_answers(v, 0, REQUEST_SKIP, 1);
    assert_answers(v, 1, REQUEST_SKIP, 0);
    v->party.leaves_by = 1;
    assert_answers(v, 0, REQUEST_STAY, 0);
    v->party.paused_by = 0;
    assert_answers(v, 1, REQUEST_PAUSE, 0);
}

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(only_what_applies_is_offered),
        AT_TABLE(a_friend_is_picked_by_seat),
        AT_TABLE(a_hero_is_handed_to_a_watcher_who_is_there),
        AT_TABLE(options_switch_in_place_and_followers_are_the_leaders),
        AT_TABLE(news_never_changes_what_confirm_does),
        AT_TABLE(the_pointer_starts_on_what_needs_an_answer),
        AT_TABLE(a_host_with_friends_is_asked_before_quitting),
        AT_TABLE(the_menu_key_answers_a_banner_but_never_begins_a_skip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
