// hall_games.c: the games that a hall lists, and what choosing one leads to.
#include <stdio.h>

#include "client/app/hall.h"
#include "client/app/question.h"
#include "client/app/screens.h"
#include "client/app/transfer.h"
#include "shared/base/memory.h"
#include "shared/os/system.h"

// The pointer starts on the first game.
static save_row *add_game(hall *h, const hall_game *game, const char *heading, const char *tag) {
    int rows = h->game_count;
    save_row *row = APPEND(h->rows, rows);
    *APPEND(h->games, h->game_count) = *game;
    TEXT_COPY(row->heading, heading);
    TEXT_COPY(row->tag, tag);
    h->cursor = h->command_count;
    return row;
}

static const char *explain(party_fault fault) {
    switch (fault) {
    case PARTY_TOO_NEW: return MESSAGE_ID("Saved by a newer Whenfolk: update the game to play it.");
    case PARTY_OTHER_ADVENTURE: return MESSAGE_ID("It belongs to another adventure.");
    default: return MESSAGE_ID("It is damaged: restore it from a copy.");
    }
}

static phrase name_save(const ui *u, const lobby_party *party, int slot) {
    text tag = text_of(slot > SAVE_SLOTS   ? MESSAGE_ID("{1}: before the last load")
                       : slot > 0          ? MESSAGE_ID("{1}: slot {2}")
                       : party->online > 0 ? MESSAGE_ID("{1}: {2} playing now")
                                           : MESSAGE_ID("{1}: automatic save"));
    text_add_literal(&tag, party->name);
    text_add_number(&tag, slot > 0 ? slot : party->online);
    return ui_format(u, &tag);
}

// Slots are listed for local parties alone: elsewhere friends may be playing, and loading is put to their vote.
static void add_party(hall *h, const app *a, const lobby_party *party) {
    const ui *u = &a->ui;
    const client_state *state = client_state_of(app_client(a));
    int before = h->game_count;
    for (const save_message *save = state->saves; save < END_OF(state->saves, state->save_count); save++) {
        if (strcmp(save->party, party->name) != 0 || (save->slot > 0 && app_is_visiting(a))) continue;
        add_game(h, &(hall_game){*party, save->slot}, ui_heading(u, save->entry.place).words,
                 name_save(u, party, save->slot).words)
            ->entry = save->entry;
    }
    if (h->game_count > before) return;
    const char *tag = party->fault     ? MESSAGE_ID("Cannot be opened")
                      : party->is_mine ? MESSAGE_ID("Resume")
                                       : MESSAGE_ID("Ask to join");
    save_row *row = add_game(h, &(hall_game){*party}, party->name, tr(u, tag));
    text note = text_of(party->fault ? explain(party->fault) : MESSAGE_ID("Members playing now: {1} of {2}"));
    text_add_number(&note, party->online);
    text_add_number(&note, party->members);
    TEXT_COPY(row->note, ui_format(u, &note).words);
    row->is_broken = party->fault;
}

void hall_add_parties(hall *h, const app *a, const char *first) {
    const lobby_message *lobby = &client_state_of(app_client(a))->lobby;
    for (int pass = 0; pass < 2; pass++)
        for (const lobby_party *party = lobby->parties; party < END_OF(lobby->parties, lobby->count); party++) {
            if ((strcmp(party->name, first) == 0) != (pass == 0)) continue;
            ui_trace(&a->ui, "party: %s", party->name);
            add_party(h, a, party);
        }
}

static phrase origin_of(const ui *u, const kept_copy *copy) {
    char date[DATE_TEXT_BYTES];
    clock_format_date(copy->written_ns / 1000000000, date);
    date[strlen("2000-01-01 00:00")] = '\0';
    text about = text_of(MESSAGE_ID("From {1}, {2}"));
    text_add_literal(&about, copy->label.server[0] ? copy->label.server : "?");
    text_add_literal(&about, date);
    return ui_format(u, &about);
}

static const char *name_of(const kept_copy *copy) { return copy->label.party[0] ? copy->label.party : copy->file; }

void hall_add_copies(hall *h, const app *a) {
    const ui *u = &a->ui;
    copy_list copies;
    copies_list(a->profile.copies_folder, &copies);
    for (const kept_copy *copy = copies.all; copy < END_OF(copies.all, copies.count); copy++) {
        save_row *row = add_game(h, &(hall_game){.copy = *copy}, name_of(copy), tr(u, "Your copy, to host"));
        TEXT_COPY(row->note, origin_of(u, copy).words);
    }
}

static void host_copy(app *a, const char *file) {
    destination to = app_destination(a, ERRAND_HOST_COPY, "");
    trouble t = {text_of(MESSAGE_ID("This copy could not be hosted."))};
    if (path_join(to.file, a->profile.copies_folder, file, &t.cause))
        app_enter(a, &to);
    else
        app_fail(a, &t);
}

static void offer_copy(app *a, const kept_copy *copy) {
    const ui *u = &a->ui;
    question *q = question_create("copy", name_of(copy), tr(u, "Be this party's host, then invite your friends."));
    TEXT_COPY(q->small_print, tr(u, "If you have hosted it before, the game played longer goes on. When that is this "
                                    "copy, the other is kept in the last slot."));
    question_add(q, tr(u, "Host this copy"), host_copy, copy->file);
    question_add_back(q, u);
    app_show(a, &q->base);
}

void hall_play(app *a, const hall_game *game) {
    if (game->copy.file[0]) {
        offer_copy(a, &game->copy);
    } else if (game->party.fault) {
        trouble t = {text_of(MESSAGE_ID("The save of {1} has been left untouched. {2}"))};
        text_add_literal(&t.words, game->party.name);
        text_add_message(&t.words, explain(game->party.fault));
        app_show(a, report_screen(a, &t, false));
    } else {
        destination to = app_destination(a, ERRAND_PLAY, game->party.name);
        to.slot = game->slot;
        app_enter(a, &to);
    }
}

static void delete_party(app *a, const char *party) {
    destination to = app_destination(a, ERRAND_DELETE, party);
    app_connect(a, &to);
}

static void confirm_deletion(app *a, const char *party) {
    const ui *u = &a->ui;
    phrase warning = ui_format_with(
        u, MESSAGE_ID("Delete the campaign of *{1}*, with all its slots, for every member? This cannot be undone."),
        party);
    question *q = question_create("deletion", party, warning.words);
    q->ink = COLOUR_WARNING;
    question_add(q, tr(u, "Keep the campaign"), question_go_back, "");
    question_add(q, tr(u, "Delete it for good"), delete_party, party);
    app_show(a, &q->base);
}

bool hall_can_manage(const hall_game *game) { return game->party.is_mine && !game->party.fault; }

void hall_manage(app *a, const hall_game *game) {
    const ui *u = &a->ui;
    question *q = question_create("campaign", game->party.name,
                                  tr(u, "An exported campaign is one file, which any server can import."));
    question_add(q, tr(u, "Export the campaign"), transfer_export_party, game->party.name);
    if (game->party.i_founded) question_add(q, tr(u, "Delete the campaign"), confirm_deletion, game->party.name);
    question_add_back(q, u);
    app_show(a, &q->base);
}
