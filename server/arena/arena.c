// arena.c: finding a player their table, and holding their hero while they are at it.
#include "server/arena/tables.h"

#include "server/arena/news.h"
#include "server/party/party.h"
#include "shared/base/memory.h"

arena *arena_create(uint64_t seed) {
    arena *a = memory_alloc(1, sizeof *a);
    a->dice = (dice){seed};
    return a;
}

void arena_destroy(arena *a) {
    for (int i = 0; i < a->table_count; i++) free(a->tables[i]);
    free(a->tables);
    lookup_free(&a->whereabouts);
    free(a);
}

bool arena_is_idle(const arena *a) { return a->table_count == 0; }

static bytes key_of(const player *who) { return (bytes){who->key.bytes, KEY_BYTES}; }
static table *table_of(const arena *a, const player *who) { return lookup_find(&a->whereabouts, key_of(who)); }
static void show_out(player *who) { news_send(who, &(arena_message){.type = ARENA_LEFT}); }

static void hold_hero(player *who, bool is_held) {
    if (!who->party || who->is_at_table == is_held) return;
    who->is_at_table = is_held;
    player_void_input(who);
}

static void close_table(arena *a, int index) {
    free(a->tables[index]);
    REMOVE_AT(a->tables, a->table_count, index);
}

static void close_deserted_tables(arena *a) {
    for (int i = a->table_count - 1; i >= 0; i--)
        if (table_is_deserted(a->tables[i])) close_table(a, i);
}

// Past the limit, the oldest of those that wait for someone to come back makes way.
static table *open_table(arena *a) {
    close_deserted_tables(a);
    for (int i = 0; i < a->table_count && a->table_count - a->whereabouts.count >= ARENA_MAX_EMPTY_TABLES; i++)
        if (a->tables[i]->guest_count == 0) close_table(a, i--);
    a->last_number = a->last_number % INT32_MAX + 1;
    table *t = table_create(a->last_number, dice_bits(&a->dice));
    *APPEND(a->tables, a->table_count) = t;
    return t;
}

static bool has_free_seat(const table *t, const player *who) {
    return t->guest_count > 0 && table_has_room_for(t, who) && table_count_seats(t, SITTER_NONE) > 0;
}

static table *table_numbered(arena *a, int32_t number, const player *who) {
    for (int i = 0; i < a->table_count; i++)
        if (number == TABLE_ANY ? has_free_seat(a->tables[i], who) : a->tables[i]->number == number)
            return a->tables[i];
    return NULL;
}

// A table on a map leads to those who came by it before; else to people from the lobby, so that the two meet.
static table *table_at(arena *a, const resident *spot, const player *who) {
    table *found = NULL;
    for (int i = 0; i < a->table_count; i++) {
        table *t = a->tables[i];
        if (t->spot == spot && table_has_room_for(t, who) && !table_is_deserted(t)) return t;
        if (!found && !t->spot && has_free_seat(t, who)) found = t;
    }
    if (!found) found = open_table(a);
    found->spot = spot;
    return found;
}

// Nobody keeps more than one table going.
static void give_up_other_wells(arena *a, const table *kept, const player *who) {
    for (int i = 0; i < a->table_count; i++) {
        int left = table_seat_left_by(a->tables[i], who);
        if (left != NO_SEAT && a->tables[i] != kept) a->tables[i]->seats[left].is_awaited = false;
    }
}

static void welcome(arena *a, table *t, player *who) {
    give_up_other_wells(a, t, who);
    lookup_add(&a->whereabouts, key_of(who), t);
    table_welcome(t, who);
    hold_hero(who, true);
}

void arena_forget(arena *a, player *who) {
    table *t = table_of(a, who);
    if (!t) return;
    lookup_remove(&a->whereabouts, key_of(who));
    table_dismiss(t, table_guest_of(t, who));
    hold_hero(who, false);
}

static void dismiss(arena *a, player *who) {
    arena_forget(a, who);
    show_out(who);
}

void arena_admit(arena *a, player *who) {
    const resident *spot = who->wants_table;
    who->wants_table = NULL;
    if (spot && party_can_act(who->party, who) && !table_of(a, who)) welcome(a, table_at(a, spot, who), who);
}

// A pause stops the party, but not the well.
static bool can_be_spared(const party *p, const player *who) {
    return party_can_act(p, who) || (p->paused_by != NONE && who->seat && !party_is_held(p));
}

// Members of a party come by a table on a map, except to get back to a well that they have left.
static void enter(arena *a, player *who, int32_t number) {
    table *t = table_numbered(a, number, who);
    if (!t && !who->party && (number == TABLE_ANY || number == TABLE_NEW)) t = open_table(a);
    bool may_enter = t && table_has_room_for(t, who) && who->name[0];
    if (may_enter && who->party) may_enter = can_be_spared(who->party, who) && table_seat_left_by(t, who) != NO_SEAT;
    if (may_enter)
        welcome(a, t, who);
    else
        show_out(who);
}

static void send_hall(const arena *a, player *to) {
    arena_message m = {.type = ARENA_HALL};
    for (int i = 0; i < a->table_count && m.hall.count < HALL_MAX_TABLES; i++) {
        const table *t = a->tables[i];
        if (t->guest_count == 0) continue;
        table_summary *summary = &m.hall.tables[m.hall.count++];
        *summary = (table_summary){.number = t->number,
                                   .sitters = TABLE_SEATS - table_count_seats(t, SITTER_NONE),
                                   .is_playing = t->phase == TABLE_PLAYING};
        for (int g = 0; g < t->guest_count; g++) summary->watchers += t->guests[g].seat == NO_SEAT;
        TEXT_COPY(summary->name, t->guests[0].who->name);
    }
    news_send(to, &m);
}

// One gentle opponent costs next to nothing, and a quest must not depend on what other tables do.
static bool can_afford_computer(const arena *a, const table *t, int32_t strength) {
    if (strength == COMPUTER_GENTLE && table_count_seats(t, SITTER_COMPUTER) == 0) return true;
    int count = 0;
    for (int i = 0; i < a->table_count; i++) count += table_count_seats(a->tables[i], SITTER_COMPUTER);
    return count < ARENA_MAX_COMPUTERS;
}

static void take_wish(arena *a, player *who, wish_message wish) {
    table *t = table_of(a, who);
    if (wish.kind == WISH_HALL) {
        send_hall(a, who);
    } else if (!t) {
        if (wish.kind == WISH_ENTER) enter(a, who, wish.argument);
    } else if (wish.kind == WISH_LEAVE) {
        dismiss(a, who);
    } else if (wish.kind == WISH_ADD_COMPUTER && !can_afford_computer(a, t, wish.argument)) {
        player_notify(who, NOTICE_TROUBLE, text_of(MESSAGE_ID("This server's computer opponents are all busy.")));
    } else {
        table_grant(t, table_guest_of(t, who), wish);
    }
}

bool arena_receive(arena *a, player *from, unpacker *u, bytes encoded) {
    arena_message m;
    if (!arena_decode(u, encoded, &m)) return false;
    if (m.type == ARENA_WISH) take_wish(a, from, m.wish);
    table *t = table_of(a, from);
    if (m.type == ARENA_PRESSES && t) table_take_presses(t, table_guest_of(t, from), &m.presses);
    return true;
}

static bool is_called_away(const table_guest *g) {
    return g->who->party != g->party || (g->party && !g->who->is_at_table);
}

void arena_tick(arena *a) {
    for (int i = 0; i < a->table_count; i++) {
        table *t = a->tables[i];
        for (int g = t->guest_count - 1; g >= 0; g--)
            if (is_called_away(&t->guests[g])) dismiss(a, t->guests[g].who);
        table_tick(t);
    }
    close_deserted_tables(a);
}
