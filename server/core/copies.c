// copies.c: sending a party its latest save, and taking one back in.
#include "server/core/world.h"

#include <stdio.h>

#include "server/party/play.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

// However often a party saves, its copies take only a small share of a connection.
enum { COPY_PAUSE_MS = 1000, COPY_BYTES_PER_MS = 2, NAME_SUFFIX_CHARS = 5 };

void copies_send_if_due(server *s, campaign *c) {
    if (!c->copy_is_due || s->now_ms < c->copy_ms || c->party->present_count == 0) return;
    save_encode(s->desc.adventure, &c->roll, party_progress_to_save(c->party), NULL, &s->record);
    c->copy_is_due = false;
    c->copy_ms = s->now_ms + COPY_PAUSE_MS + s->record.size / COPY_BYTES_PER_MS;
    if (s->record.size > COPY_MAX_BYTES) return;
    message m = {.type = MESSAGE_COPY, .copy.total = (int32_t)s->record.size};
    for (; m.copy.offset < m.copy.total; m.copy.offset += COPY_PIECE_BYTES) {
        memcpy(m.copy.data, s->record.data + m.copy.offset, min_int(m.copy.total - m.copy.offset, COPY_PIECE_BYTES));
        party_send(c->party, &m);
    }
}

void copies_begin_import(server *s) {
    error_set(&s->import_failure, "it is empty");
    if (s->desc.import.size > 0)
        save_decode(s->unpacker, s->desc.import, s->desc.adventure, &s->import, &s->import_failure);
}

static bool is_importing(const server *s) { return s->import.roll.member_count > 0; }

static void start_imported(server *s, campaign *c, saved_game *game) {
    campaign_start(s, c, game);
    c->party->wants_save = true;
    s->imported = c;
    saved_game_free(&s->import);
}

void copies_merge_import(server *s, campaign *c, saved_game *stored) {
    const roll *theirs = &s->import.roll;
    if (!is_importing(s) || memcmp(theirs->code, c->roll.code, PARTY_CODE_BYTES) != 0) return;
    for (int i = 0; i < theirs->member_count; i++)
        if (roll_find(&c->roll, &theirs->members[i].key) < 0 && c->roll.member_count < PARTY_MAX_MEMBERS)
            *APPEND(c->roll.members, c->roll.member_count) = theirs->members[i];
    if (theirs->play_seconds > c->roll.play_seconds) {
        stored->progress.play_seconds = c->roll.play_seconds;
        progress_copy(&stored->slots.all[SAVE_SLOTS], &stored->progress);
        progress_copy(&stored->progress, &s->import.progress);
        c->roll.play_seconds = theirs->play_seconds;
    }
    start_imported(s, c, stored);
}

static void find_free_name(const server *s, char name[NAME_BYTES]) {
    char stem[NAME_BYTES];
    TEXT_COPY(stem, name);
    while (text_length(bytes_of_string(stem)) > NAME_MAX_CHARS - NAME_SUFFIX_CHARS) text_copy(stem, strlen(stem), stem);
    for (int number = 2; campaign_named(s, name); number++) snprintf(name, NAME_BYTES, "%s %d", stem, number);
}

void copies_finish_import(server *s) {
    if (!is_importing(s)) return;
    find_free_name(s, s->import.roll.name);
    campaign *c = campaign_add(s, s->import.roll.name);
    c->roll = s->import.roll;
    s->import.roll = (roll){0};
    start_imported(s, c, &s->import);
}

const char *server_imported(const server *s, error *err) {
    *err = s->import_failure;
    return s->imported ? s->imported->roll.name : NULL;
}
