// table.c: seats, readiness, and the course of a match.
#include "server/arena/table.h"

#include "server/arena/news.h"
#include "server/party/party.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

_Static_assert((int)TABLE_SEATS == MATCH_SEATS, "a table's seats are its match's");

static const char wins_flag[] = "dewdrops_won";

table *table_create(int32_t number, uint64_t seed) {
    table *t = memory_alloc(1, sizeof *t);
    t->number = number;
    t->dice = (dice){seed};
    t->colours = t->dealt_colours = DEAL_USUAL_COLOURS;
    return t;
}

int table_count_seats(const table *t, sitter_kind kind) {
    int count = 0;
    for (int i = 0; i < TABLE_SEATS; i++) count += t->seats[i].shown.kind == kind;
    return count;
}

int table_seat_left_by(const table *t, const player *who) {
    for (int i = 0; i < TABLE_SEATS; i++)
        if (t->seats[i].is_awaited && memcmp(&t->seats[i].key, &who->key, sizeof who->key) == 0) return i;
    return NO_SEAT;
}

bool table_has_room_for(const table *t, const player *who) {
    int taken = t->guest_count;
    for (int i = 0; i < TABLE_SEATS; i++) taken += t->seats[i].is_awaited;
    return taken < TABLE_MAX_WATCHERS || (t->guest_count < TABLE_MAX_WATCHERS && table_seat_left_by(t, who) != NO_SEAT);
}

bool table_is_deserted(const table *t) {
    for (int i = 0; i < TABLE_SEATS; i++)
        if (t->seats[i].is_awaited && match_is_in(&t->match, i)) return false;
    return t->guest_count == 0;
}

table_guest *table_guest_of(table *t, const player *who) {
    for (table_guest *g = t->guests; g < END_OF(t->guests, t->guest_count); g++)
        if (g->who == who) return g;
    return NULL;
}

static int free_seat(const table *t) {
    for (int i = 0; i < TABLE_SEATS; i++)
        if (t->seats[i].shown.kind == SITTER_NONE) return i;
    return NO_SEAT;
}

static void put_wells_away(table *t) {
    t->phase = TABLE_GATHERING;
    for (int i = 0; i < TABLE_SEATS; i++) t->seats[i].shown.has_well = false;
}

static void vacate(table *t, int index) {
    t->seats[index] = (table_seat){0};
    if (t->phase == TABLE_FINISHED && t->match.winner == index) put_wells_away(t);
}

static void sit(table *t, table_guest *guest) {
    if (guest->seat != NO_SEAT) return;
    guest->seat = table_seat_left_by(t, guest->who);
    if (guest->seat == NO_SEAT) guest->seat = free_seat(t);
    if (guest->seat == NO_SEAT) return;
    table_seat *s = &t->seats[guest->seat];
    s->key = guest->who->key;
    s->shown.kind = SITTER_PERSON;
    s->shown.is_away = s->is_awaited = false;
    TEXT_COPY(s->shown.name, guest->who->name);
}

static void stand(table *t, table_guest *guest) {
    if (guest->seat == NO_SEAT) return;
    sitter *s = &t->seats[guest->seat].shown;
    s->is_ready = false;
    s->is_away = t->seats[guest->seat].is_awaited = t->phase == TABLE_PLAYING && s->has_well;
    if (!s->is_away) vacate(t, guest->seat);
    guest->seat = NO_SEAT;
}

void table_welcome(table *t, player *who) {
    table_guest *guest = &t->guests[t->guest_count++];
    *guest = (table_guest){.who = who, .party = who->party, .seat = NO_SEAT};
    sit(t, guest);
    t->has_news = true;
}

void table_dismiss(table *t, table_guest *guest) {
    stand(t, guest);
    REMOVE_AT(t->guests, t->guest_count, guest - t->guests);
    t->has_news = true;
}

static void add_computer(table *t, int32_t strength) {
    int index = free_seat(t);
    if (index == NO_SEAT || strength < 0 || strength >= COMPUTER_STRENGTHS) return;
    t->seats[index].shown = (sitter){.kind = SITTER_COMPUTER, .strength = strength, .is_ready = true};
}

static void arrange(table *t, wish_message wish) {
    int32_t value = wish.argument;
    if (wish.kind == WISH_ADD_COMPUTER) add_computer(t, value);
    if (wish.kind == WISH_COLOURS && value >= DEAL_MIN_COLOURS && value <= DEAL_MAX_COLOURS) t->colours = value;
    if (wish.kind == WISH_REMOVE_COMPUTER && value >= 0 && value < TABLE_SEATS &&
        t->seats[value].shown.kind == SITTER_COMPUTER)
        vacate(t, value);
}

void table_grant(table *t, table_guest *guest, wish_message wish) {
    t->has_news = true;
    if (wish.kind == WISH_SIT) sit(t, guest);
    if (wish.kind == WISH_WATCH) stand(t, guest);
    if (guest->seat == NO_SEAT) return;
    if (wish.kind == WISH_READY) t->seats[guest->seat].shown.is_ready = wish.argument != 0;
    if (t->phase != TABLE_PLAYING) arrange(t, wish);
}

void table_take_presses(table *t, const table_guest *guest, const presses_message *presses) {
    if (t->phase != TABLE_PLAYING || presses->match != t->matches || guest->seat == NO_SEAT) return;
    int32_t step = presses->first_step;
    for (int i = 0; i < presses->moves.count; i++) {
        well_move held;
        if (!move_unpack(presses->moves.all[i], &held) || held.kind != MOVE_STEPS) return;
        for (; held.amount > 0; held.amount--) match_press(&t->match, guest->seat, step++, held.which);
    }
}

static void announce_at_once(table *t) {
    t->has_news = true;
    t->quiet_ticks = 0;
}

static void begin_match(table *t) {
    bool plays[TABLE_SEATS];
    for (int i = 0; i < TABLE_SEATS; i++) {
        table_seat *s = &t->seats[i];
        plays[i] = s->shown.has_well = s->shown.is_ready;
        s->shown.is_ready = s->shown.kind == SITTER_COMPUTER;
        s->mind = computer_make(s->shown.strength, dice_bits(&t->dice));
    }
    t->phase = TABLE_PLAYING;
    t->matches++;
    t->seed = dice_below(&t->dice, INT32_MAX);
    t->dealt_colours = t->colours;
    t->wait_steps = 0;
    match_begin(&t->match, t->seed, t->colours, plays);
    for (int i = 0; i < t->guest_count; i++) t->guests[i].knows_wells = true; // They follow from the seed.
    announce_at_once(t);
}

// It takes two to play, one of them a person. Nobody can hold a table up by never getting ready.
static void gather(table *t) {
    int computers = table_count_seats(t, SITTER_COMPUTER);
    int ready = 0;
    for (int i = 0; i < TABLE_SEATS; i++) ready += t->seats[i].shown.is_ready;
    bool was_waiting = t->wait_steps > 0;
    if (ready < 2 || ready == computers) {
        t->wait_steps = 0;
    } else {
        t->wait_steps = was_waiting ? t->wait_steps - STEPS_PER_TICK : TABLE_WAIT_STEPS;
        if (t->wait_steps <= 0 || ready == computers + table_count_seats(t, SITTER_PERSON)) begin_match(t);
    }
    t->has_news |= was_waiting != (t->wait_steps > 0);
}

static void credit_party(party *p) {
    int32_t wins = tally_get(&p->progress.flags, wins_flag);
    if (wins < INT32_MAX && progress_set_flag(&p->progress, wins_flag, wins + 1)) p->wants_save = p->story_moved = true;
}

static void finish_match(table *t) {
    int winner = t->match.winner;
    t->phase = TABLE_FINISHED;
    announce_at_once(t);
    if (winner != MATCH_DRAWN) {
        t->seats[winner].shown.wins = min_int(t->seats[winner].shown.wins + 1, ARENA_MAX_WINS);
        for (const table_guest *g = t->guests; g < END_OF(t->guests, t->guest_count); g++)
            if (g->seat == winner && g->party) credit_party(g->party);
    }
    for (int i = 0; i < TABLE_SEATS; i++) {
        sitter *s = &t->seats[i].shown;
        if (s->kind == SITTER_PERSON && s->has_well) s->is_ready = false; // They see the result before a rematch.
        if (s->is_away) vacate(t, i);
    }
}

static bool only_computers_are_in(const table *t) {
    for (int i = 0; i < TABLE_SEATS; i++)
        if (t->seats[i].shown.kind == SITTER_PERSON && match_is_in(&t->match, i)) return false;
    return true;
}

static void play(table *t) {
    match_tick(&t->match);
    for (int i = 0; i < TABLE_SEATS; i++)
        if (t->seats[i].shown.kind == SITTER_COMPUTER) computer_keep_up(&t->seats[i].mind, &t->match, i);
    if (!t->match.is_over && only_computers_are_in(t)) match_award_on_points(&t->match);
    news_send_moves(t);
    match_forget_moves(&t->match);
    if (t->match.is_over) finish_match(t);
}

void table_tick(table *t) {
    if (t->phase == TABLE_PLAYING)
        play(t);
    else
        gather(t);
    news_send_changes(t);
}
