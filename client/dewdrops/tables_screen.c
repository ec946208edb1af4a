// tables_screen.c: the way into Dewdrops from a lobby: the tables in use, a new one, or a match against the computer.
#include <stdio.h>
#include <stdlib.h>

#include "client/app/question.h"
#include "client/dewdrops/screens.h"
#include "client/dewdrops/sitters.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { ASK_EVERY_MS = 1000 };

typedef struct {
    question list;
    uint64_t ask_ms;
    int traced_count;
} tables;

static int32_t number_in(const char *value) { return (int32_t)strtol(value, NULL, 10); }

static void enter(app *a, const char *number) { table_enter(client_table(app_client(a)), number_in(number)); }

static void challenge(app *a, const char *strength) {
    table_client *table = client_table(app_client(a));
    table_enter(table, TABLE_NEW);
    table_add_computer(table, number_in(strength));
}

static answer *add(question *q, const char *label, answer_action *act, int32_t number) {
    char value[16];
    snprintf(value, sizeof value, "%d", (int)number);
    return question_add(q, label, act, value);
}

static void add_table(question *q, const ui *u, const table_summary *summary) {
    text who = text_of(MESSAGE_ID("Table {1}, with *{2}*"));
    text_add_number(&who, summary->number);
    text_add_literal(&who, summary->name);
    text how = text_of(summary->is_playing ? MESSAGE_ID("playing: {1} seated, {2} watching")
                                           : MESSAGE_ID("{1} seated, {2} watching"));
    text_add_number(&how, summary->sitters);
    text_add_number(&how, summary->watchers);
    TEXT_COPY(add(q, ui_format(u, &who).words, enter, summary->number)->detail, ui_format(u, &how).words);
}

// The tables come after the other ways to play, so that one which opens or closes moves none of those.
static void fill(question *q, const ui *u, const hall_message *in_use) {
    q->count = 0;
    for (int strength = 0; strength < COMPUTER_STRENGTHS; strength++) {
        phrase label = ui_format_with(u, MESSAGE_ID("Play against *{1}*"), computer_name(u, strength));
        TEXT_COPY(add(q, label.words, challenge, strength)->detail, computer_level(u, strength));
    }
    add(q, tr(u, "Open a new table"), enter, TABLE_NEW);
    for (int i = 0; in_use && i < in_use->count; i++) add_table(q, u, &in_use->tables[i]);
    question_add_back(q, u);
    q->cursor = min_int(q->cursor, q->count - 1);
}

static void update(screen *s, app *a) {
    tables *t = (tables *)s;
    const ui *u = &a->ui;
    table_client *table = client_table(app_client(a));
    if (u->now_ms >= t->ask_ms) {
        t->ask_ms = u->now_ms + ASK_EVERY_MS;
        table_ask_hall(table);
    }
    const hall_message *in_use = table_hall(table);
    if (in_use && in_use->count != t->traced_count) {
        t->traced_count = in_use->count;
        ui_trace(u, "tables: %d", in_use->count);
    }
    fill(&t->list, u, in_use);
    TEXT_COPY(t->list.small_print, table_was_refused(table) ? tr(u, "That table is full, or has closed.") : "");
    question_update(s, a);
}

screen *tables_screen(const app *a) {
    const ui *u = &a->ui;
    tables *t = memory_alloc(1, sizeof *t);
    question_init(&t->list, "tables", tr(u, "Dewdrops"),
                  tr(u, "Pop drops in chains, and bury up to seven rivals in hail."));
    t->list.kind.update = update;
    fill(&t->list, u, NULL);
    return &t->list.base;
}
