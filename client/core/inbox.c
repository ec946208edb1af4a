// inbox.c: what each of the server's messages does to the client's state.
#include "client/core/inner.h"

#include "shared/base/memory.h"

enum { MAX_EVENTS = 128 };

static void take_file(client *c, const file_entry *file) {
    if (content_has(c->desc.content, file)) return;
    text trouble = text_of(MESSAGE_ID("The server's adventure, {1}, differs from yours in {2}. Get the host's copy, "
                                      "and start the game with --adventure."));
    text_add_message(&trouble, c->state.welcome.title);
    text_add_literal(&trouble, file->name);
    client_fail(c, trouble);
}

static void show_catalogue(client_state *state, const catalogue *from) {
    state->heroes = from->heroes;
    state->techs = from->techs;
    state->combos = from->combos;
    state->items = from->items;
    state->statuses = from->statuses;
    state->hero_count = from->hero_count;
    state->tech_count = from->tech_count;
    state->combo_count = from->combo_count;
    state->item_count = from->item_count;
    state->status_count = from->status_count;
    free(state->sheets);
    state->sheets = memory_alloc(from->hero_count, sizeof *state->sheets);
    for (int i = 0; i < from->hero_count; i++)
        state->sheets[i] = (sheet_message){.hero = i, .gear = {NO_ITEM, NO_ITEM, NO_ITEM, NO_ITEM}};
}

void client_forget_adventure(client *c) {
    replica_free(&c->replica);
    catalogue_free(&c->catalogue);
    show_catalogue(&c->state, &c->catalogue);
    c->state.counter = (counter_message){0};
    c->state.bag.count = c->event_count = 0;
    c->prediction = (prediction){0};
}

// It comes again when a member has been removed, with a new code and perhaps a new index.
static void take_joined(client *c, const joined_message *joined) {
    if (c->state.welcome.speed == 0) return;
    c->state.joined = *joined;
    TEXT_COPY(c->join.party, joined->party);
    memcpy(c->join.code, joined->code, PARTY_CODE_BYTES);
    c->join.has_code = true;
    if (c->joined) return;
    c->joined = c->replica_is_stale = true;
    catalogue_free(&c->catalogue);
    c->catalogue = c->incoming;
    c->incoming = (catalogue){0};
    show_catalogue(&c->state, &c->catalogue);
    c->state.counter = (counter_message){0};
    c->state.trouble = (text){0};
    c->state.bag.count = 0;
    c->event_count = 0;
    memset(c->commanded_turn, 0, sizeof c->commanded_turn);
    memset(c->pointed, 0, sizeof c->pointed);
}

// Items that the catalogue lacks are left out, so that callers can index it without checking.
static void take_bag(client *c, const bag_message *bag) {
    c->state.bag.count = 0;
    for (int i = 0; i < bag->count; i++)
        if (bag->stacks[i].item < c->state.item_count) c->state.bag.stacks[c->state.bag.count++] = bag->stacks[i];
}

static void take_sheet(client_state *state, sheet_message sheet) {
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        if (sheet.gear[slot] >= state->item_count) sheet.gear[slot] = NO_ITEM;
    if (sheet.hero < state->hero_count) state->sheets[sheet.hero] = sheet;
}

static void take_counter(client_state *state, const counter_message *counter) {
    state->counter = *counter;
    state->counter.count = 0;
    for (int i = 0; i < counter->count; i++)
        if (counter->wares[i] < (counter->kind == COUNTER_SHOP ? state->item_count : SKILLS))
            state->counter.wares[state->counter.count++] = counter->wares[i];
}

static void forget_old_saves(client *c) {
    if (c->saves_are_whole) c->state.save_count = 0;
    c->saves_are_whole = false;
}

static void take_save(client *c, const save_message *save) {
    forget_old_saves(c);
    if (c->state.save_count < LOBBY_MAX_PARTIES * (ALL_SLOTS + 1)) *APPEND(c->state.saves, c->state.save_count) = *save;
}

static void take_lobby(client *c, const lobby_message *lobby) {
    forget_old_saves(c);
    c->saves_are_whole = true;
    c->state.lobby = *lobby;
    if (!c->joined) c->state.phase = CLIENT_LOBBY;
}

static void take_journal(client_state *state, const journal_line *line) {
    if (line->kind == JOURNAL_GOAL) state->journal_count = 0;
    if (state->journal_count < JOURNAL_MAX_LINES) *APPEND(state->journal, state->journal_count) = *line;
}

static bytes guest_key(const int32_t *actor) { return (bytes){(const uint8_t *)actor, sizeof *actor}; }

static void take_guest(client *c, const guest_message *guest) {
    guest_message *known = lookup_find(&c->guests, guest_key(&guest->actor));
    if (known) {
        *known = *guest;
        return;
    }
    known = memory_copy(guest, 1, sizeof *guest);
    lookup_add(&c->guests, guest_key(&known->actor), known);
}

const char *client_guest_name(const client *c, int32_t actor) {
    const guest_message *known = actor >= RECORD_FIRST_GUEST ? lookup_find(&c->guests, guest_key(&actor)) : NULL;
    return known ? known->name : "";
}

static void take_copy(client *c, const copy_message *piece) {
    buffer *so_far = &c->incoming_copy;
    if (piece->offset == 0) so_far->size = 0;
    if (so_far->size != (size_t)piece->offset) return;
    buffer_append(so_far, (bytes){piece->data, (size_t)piece->size});
    if (so_far->size < (size_t)piece->total) return;
    buffer_free(&c->state.copy);
    c->state.copy = *so_far;
    c->state.copies_taken++;
    *so_far = (buffer){0};
}

static void add_event(client *c, const message *m) {
    if (c->event_count == MAX_EVENTS) REMOVE_AT(c->events, c->event_count, 0);
    *APPEND(c->events, c->event_count) = *m;
}

// The server repeats an ending after a lost connection, since it cannot tell what arrived.
static void take_cue(client *c, const message *m) {
    bool is_of_an_ending = m->cue.kind == CUE_CREDIT || m->cue.kind == CUE_ENDING;
    if (is_of_an_ending && m->cue.step == c->ending_step) return;
    if (m->cue.kind == CUE_ENDING) c->ending_step = m->cue.step;
    add_event(c, m);
}

void client_take_message(client *c, const message *m) {
    client_state *state = &c->state;
    if (m->type == MESSAGE_REALM && m->realm.count > 0) state->realm = m->realm;
    if (m->type != MESSAGE_WELCOME && (c->awaits_welcome || state->phase == CLIENT_FETCHING)) return;
    if (m->type == MESSAGE_NOTICE && state->wait == WAIT_MOVE) return; // Of friends who are only moving too.
    if (!c->joined && (m->type == MESSAGE_LOBBY || m->type == MESSAGE_KNOCKING || m->type == MESSAGE_JOINED))
        roaming_arrive(c);
    switch (m->type) {
    case MESSAGE_WAIT: roaming_take_wait(c, m->wait); break;
    case MESSAGE_MOVE: roaming_take_move(c, m->moved_to); break;
    case MESSAGE_WELCOME: client_take_welcome(c, &m->welcome); break;
    case MESSAGE_FILE: take_file(c, &m->file); break;
    case MESSAGE_NAME:
    case MESSAGE_HERO:
    case MESSAGE_TECH:
    case MESSAGE_COMBO:
    case MESSAGE_STATUS:
    case MESSAGE_ITEM: catalogue_learn(&c->incoming, m); break;
    case MESSAGE_LOBBY: take_lobby(c, &m->lobby); break;
    case MESSAGE_SAVE: take_save(c, &m->save); break;
    case MESSAGE_SHEET: take_sheet(state, m->sheet); break;
    case MESSAGE_COUNTER: take_counter(state, &m->counter); break;
    case MESSAGE_DENIED: state->trouble = m->denied; break;
    case MESSAGE_KNOCKING:
        if (!c->joined) state->phase = CLIENT_KNOCKING;
        break;
    case MESSAGE_JOINED: take_joined(c, &m->joined); break;
    case MESSAGE_MEMBERS: state->members = m->members; break;
    case MESSAGE_KNOCK: state->knock = m->knock; break;
    case MESSAGE_BAG: take_bag(c, &m->bag); break;
    case MESSAGE_DIALOG:
        state->dialog = m->dialog;
        state->dialog_answered = false;
        break;
    case MESSAGE_REJECTED:
        if (c->commanded_turn[m->command.seat] == m->command.turn) c->commanded_turn[m->command.seat] = 0;
        add_event(c, m);
        break;
    case MESSAGE_JOURNAL: take_journal(state, &m->journal); break;
    case MESSAGE_GUEST: take_guest(c, &m->guest); break;
    case MESSAGE_COPY: take_copy(c, &m->copy); break;
    case MESSAGE_SLOTS:
        state->slots = m->slots;
        add_event(c, m);
        break;
    case MESSAGE_CUE: take_cue(c, m); break;
    case MESSAGE_OUTCOME:
    case MESSAGE_ROLLED:
    case MESSAGE_NOTICE:
    case MESSAGE_HEARD: add_event(c, m); break;
    default: break;
    }
}

bool client_next_event(client *c, uint64_t now_ms, message *out) {
    int64_t shown_step = replica_shown_time(&c->replica, now_ms) / 1000;
    for (int i = 0; i < c->event_count; i++) {
        if (c->events[i].type == MESSAGE_CUE && c->events[i].cue.step > shown_step) continue;
        *out = c->events[i];
        REMOVE_AT(c->events, c->event_count, i);
        return true;
    }
    return false;
}
