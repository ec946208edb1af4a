// party_menu.c: the entries of each of the panel's pages.
#include "client/ui/party_menu.h"

#include <assert.h>

#include "client/ui/menu.h"

bool party_may_roam(const view *v) { return v->mode == MODE_FIELD && v->my_seat >= 0 && v->party.paused_by < 0; }
bool party_wants_to_skip(const view *v, int member) { return v->party.skippers >> member & 1; }

static void add(panel_offer *o, panel_entry entry) {
    assert(o->count < PANEL_MAX_ENTRIES);
    o->all[o->count++] = entry;
}

static void add_request(panel_offer *o, const char *label, request_kind kind, int32_t argument) {
    add(o, (panel_entry){PANEL_REQUEST, kind, argument, label});
}

static void add_page(panel_offer *o, const char *label, panel_page page) {
    add(o, (panel_entry){PANEL_OPEN, .argument = page, .label = label});
}

static bool holds_hero(const view *v, int member) {
    for (int i = 0; i < PARTY_SEATS; i++)
        if (v->seats[i].taken && v->seats[i].member == member) return true;
    return false;
}

static panel_offer friends_of(const view *v) {
    panel_offer o = {0};
    for (int i = 0; i < PARTY_SEATS && party_may_roam(v); i++)
        if (v->seats[i].taken && v->seats[i].member >= 0 && i != v->my_seat)
            add(&o, (panel_entry){PANEL_REQUEST, REQUEST_GO_TO, i, MESSAGE_ID("Go to {1}"), v->seats[i].player});
    return o;
}

static panel_offer watchers_of(const view *v, const members_message *members) {
    panel_offer o = {0};
    for (int i = 0; i < members->count && party_may_roam(v); i++)
        if (members->all[i].online && !holds_hero(v, i))
            add(&o, (panel_entry){PANEL_REQUEST, REQUEST_GIVE_SEAT, i, MESSAGE_ID("Hand over to {1}"),
                                  members->all[i].name});
    return o;
}

static void add_urgent(panel_offer *o, const view *v, const client_state *state) {
    if (state->knock.serial) {
        add(o, (panel_entry){PANEL_ADMIT, .label = MESSAGE_ID("Admit {1}"), .name = state->knock.name});
        add(o, (panel_entry){PANEL_TURN_AWAY, .label = MESSAGE_ID("Turn {1} away"), .name = state->knock.name});
    }
    if (v->party.leaves_by >= 0) add_request(o, MESSAGE_ID("Stay in this area"), REQUEST_STAY, 0);
    bool is_paused = v->party.paused_by >= 0;
    add_request(o, is_paused ? MESSAGE_ID("Go on") : MESSAGE_ID("Pause"), REQUEST_PAUSE, !is_paused);
}

static void add_play(panel_offer *o, const view *v, const client_state *state) {
    bool skips = party_wants_to_skip(v, state->joined.member);
    if (v->mode == MODE_SCENE)
        add_request(o, skips ? MESSAGE_ID("Do not skip") : MESSAGE_ID("Skip scene"), REQUEST_SKIP, !skips);
    add_request(o, MESSAGE_ID("Journal"), REQUEST_JOURNAL, 0);
    if (party_may_roam(v) && !state->dialog.serial) add_request(o, MESSAGE_ID("Belongings"), REQUEST_BELONGINGS, 0);
    if (party_may_roam(v) && !state->dialog.serial && v->at_save_point)
        add_request(o, MESSAGE_ID("Save or load"), REQUEST_SLOTS, 0);
    if (friends_of(v).count) add_page(o, MESSAGE_ID("Go to friend"), PAGE_FRIENDS);
    if (watchers_of(v, &state->members).count) add_page(o, MESSAGE_ID("Hand over my hero"), PAGE_WATCHERS);
    if (v->my_seat < 0) add_request(o, MESSAGE_ID("Ask for a turn"), REQUEST_ASK_SEAT, 0);
    add_page(o, MESSAGE_ID("Party options"), PAGE_OPTIONS);
}

static void add_quit(panel_offer *o) { add(o, (panel_entry){PANEL_QUIT, .label = MESSAGE_ID("Quit to title")}); }

static panel_offer main_page(const party_facts *facts) {
    panel_offer o = {0};
    add(&o, (panel_entry){PANEL_RESUME, .label = MESSAGE_ID("Resume")});
    if (facts->state->phase == CLIENT_PLAYING) {
        add_urgent(&o, facts->view, facts->state);
        add_play(&o, facts->view, facts->state);
    }
    add(&o, (panel_entry){PANEL_INVITE,
                          .label = facts->is_local ? MESSAGE_ID("Invite friends") : MESSAGE_ID("Copy invite")});
    if (facts->state->copy.size > 0) add(&o, (panel_entry){PANEL_EXPORT, .label = MESSAGE_ID("Export the campaign")});
    bool is_calm = facts->state->phase == CLIENT_PLAYING && facts->view->mode == MODE_FIELD;
    if (facts->is_founder && facts->state->members.count > 1 && is_calm)
        add_page(&o, MESSAGE_ID("Remove a member"), PAGE_MEMBERS);
    if (facts->quit_drops_friends)
        add_page(&o, MESSAGE_ID("Quit to title"), PAGE_QUIT);
    else
        add_quit(&o);
    return o;
}

static panel_offer options_of(const party_view *party, int member) {
    panel_offer o = {0};
    add_request(&o,
                party->waits_for_all ? MESSAGE_ID("Story text: *wait for all*") : MESSAGE_ID("Story text: *wait 8 s*"),
                REQUEST_WAIT_FOR_ALL, !party->waits_for_all);
    if (party->leader == member)
        add_request(&o,
                    party->auto_followers ? MESSAGE_ID("Followers: *on auto*") : MESSAGE_ID("Followers: *commanded*"),
                    REQUEST_AUTO, !party->auto_followers);
    return o;
}

static panel_offer others_of(const client_state *state) {
    panel_offer o = {0};
    for (int i = 0; i < state->members.count; i++)
        if (i != state->joined.member)
            add(&o,
                (panel_entry){PANEL_ASK_REMOVAL, .argument = i, .label = "{1}", .name = state->members.all[i].name});
    return o;
}

static panel_offer page_of(const party_menu *m, const party_facts *facts) {
    const members_message *members = &facts->state->members;
    panel_page page = m->page;
    if (page == PAGE_MAIN) return main_page(facts);
    panel_offer o = {0};
    if (page == PAGE_FRIENDS) o = friends_of(facts->view);
    if (page == PAGE_WATCHERS) o = watchers_of(facts->view, &facts->state->members);
    if (page == PAGE_OPTIONS) o = options_of(&facts->view->party, facts->state->joined.member);
    if (page == PAGE_MEMBERS) o = others_of(facts->state);
    add_page(&o, MESSAGE_ID("Back"), PAGE_MAIN);
    if (page == PAGE_QUIT) add_quit(&o);
    if (page == PAGE_REMOVAL && m->member < members->count)
        add(&o, (panel_entry){PANEL_REQUEST, REQUEST_REMOVE, m->member, MESSAGE_ID("Remove {1}"),
                              members->all[m->member].name});
    return o;
}

// An option stays the same entry when it is switched. Other switches do not, or a press meant to pause could lift the
// pause that a friend has just called.
static bool is_same_entry(const panel_entry *a, const panel_entry *b, panel_page page) {
    return a->choice == b->choice && a->request == b->request && (a->argument == b->argument || page == PAGE_OPTIONS);
}

panel_offer party_menu_offer(const party_menu *m, const party_facts *facts) {
    panel_offer o = page_of(m, facts);
    // When its entry has gone, the pointer falls back on the one that does nothing.
    o.cursor = m->page == PAGE_MAIN || m->page == PAGE_QUIT || m->page == PAGE_REMOVAL ? 0 : o.count - 1;
    for (int i = 0; i < o.count; i++)
        if (is_same_entry(&o.all[i], &m->chosen, m->page)) o.cursor = i;
    return o;
}

party_menu party_menu_opened(const party_facts *facts) {
    const party_view *party = &facts->view->party;
    bool is_urgent = facts->state->knock.serial || party->leaves_by >= 0 || party->paused_by >= 0;
    return (party_menu){true, PAGE_MAIN, main_page(facts).all[is_urgent && facts->state->phase == CLIENT_PLAYING]};
}

static void turn_to(party_menu *m, const party_facts *facts, panel_page page) {
    panel_entry way_back = {PANEL_OPEN, .argument = m->page};
    m->page = page;
    m->chosen = page == PAGE_MAIN ? way_back : page_of(m, facts).all[0];
}

panel_reaction party_menu_press(party_menu *m, const party_facts *facts, const press *p) {
    panel_offer o = party_menu_offer(m, facts);
    int cursor = menu_step(o.cursor, o.count, p);
    panel_entry entry = m->chosen = o.all[cursor];
    if (press_is(p, ACTION_CANCEL) || press_is(p, ACTION_PANEL)) {
        m->open = m->page != PAGE_MAIN;
        if (m->open) turn_to(m, facts, PAGE_MAIN);
        return (panel_reaction){SOUND_CANCEL};
    }
    if (!press_is(p, ACTION_CONFIRM)) return (panel_reaction){cursor != o.cursor ? SOUND_CURSOR : SOUND_NONE};
    if (entry.choice == PANEL_ASK_REMOVAL) m->member = entry.argument;
    if (entry.choice == PANEL_OPEN || entry.choice == PANEL_ASK_REMOVAL)
        turn_to(m, facts, entry.choice == PANEL_OPEN ? entry.argument : PAGE_REMOVAL);
    else
        m->open = m->page == PAGE_OPTIONS;
    return (panel_reaction){SOUND_CONFIRM, entry};
}
