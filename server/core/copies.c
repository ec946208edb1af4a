// copies.c: sending a party its latest save, and taking one in from the host or from a player.
#include "server/core/world.h"

#include <stdio.h>

#include "server/party/play.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

// However often a party saves, its copies take only a small share of a connection.
enum { COPY_PAUSE_MS = 1000, COPY_BYTES_PER_MS = 2 };

// Into `s->record`: with its slots if they fit. False if it is too large even without.
static bool encode_copy(server *s, campaign *c) {
    const progress *p = party_progress_to_save(c->party);
    save_encode(s->desc.adventure, &c->roll, p, &c->party->slots, &s->record);
    if (s->record.size > COPY_MAX_BYTES) save_encode(s->desc.adventure, &c->roll, p, NULL, &s->record);
    return s->record.size <= COPY_MAX_BYTES;
}

static void send_copy(const server *s, player *to) {
    message m = {.type = MESSAGE_COPY, .copy.total = (int32_t)s->record.size};
    for (; m.copy.offset < m.copy.total; m.copy.offset += COPY_PIECE_BYTES) {
        memcpy(m.copy.data, s->record.data + m.copy.offset, min_int(m.copy.total - m.copy.offset, COPY_PIECE_BYTES));
        player_send(to, &m);
    }
}

void copies_send_if_due(server *s, campaign *c) {
    if (!c->copy_is_due || s->now_ms < c->copy_ms || c->party->present_count == 0) return;
    bool fits = encode_copy(s, c);
    c->copy_is_due = false;
    c->copy_ms = s->now_ms + COPY_PAUSE_MS + s->record.size / COPY_BYTES_PER_MS;
    for (int i = 0; fits && i < PARTY_MAX_MEMBERS; i++)
        if (c->party->present[i]) send_copy(s, c->party->present[i]);
}

void copies_deliver(server *s, peer *who, campaign *c) {
    if (!encode_copy(s, c)) {
        listing_deny(s, who, MESSAGE_ID("The campaign of {1} is larger than the {2} KiB that a file can hold."),
                     c->roll.name, COPY_MAX_BYTES >> 10);
        return;
    }
    send_copy(s, &who->player);
    listing_send(s, who);
}

void copies_export(server *s, peer *who, const char *name) {
    lobby_stop_waiting(s, who);
    campaign *c = campaign_named(s, name);
    if (!c || c->deleting || !listing_is_theirs(s, who, c)) {
        listing_deny(s, who, MESSAGE_ID("You are in no party named {1} on this server."), name, 0);
    } else if (c->problem) {
        listing_deny_unreadable(s, who, c);
    } else if (c->party) {
        copies_deliver(s, who, c);
    } else {
        who->campaign = c;
        who->purpose = PURPOSE_EXPORT;
        campaign_load(s, c);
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
        server_log(s, LOG_INFO, "the copy of \"%s\" goes on, and the game that was here is now in its last slot",
                   c->roll.name);
    } else {
        server_log(s, LOG_INFO, "the party \"%s\" has played here as long as its copy, and goes on as it is",
                   c->roll.name);
    }
    start_imported(s, c, stored);
}

static void find_free_name(const server *s, char name[NAME_BYTES]) {
    char stem[NAME_BYTES];
    TEXT_COPY(stem, name);
    for (int number = 2; campaign_named(s, name); number++) {
        int room = NAME_MAX_CHARS - snprintf(NULL, 0, " %d", number);
        while (text_length(bytes_of_string(stem)) > room) text_copy(stem, strlen(stem), stem);
        snprintf(name, NAME_BYTES, "%s %d", stem, number);
    }
}

static campaign *add_under_free_name(server *s, saved_game *game) {
    find_free_name(s, game->roll.name);
    campaign *c = campaign_add(s, game->roll.name);
    c->roll = game->roll;
    game->roll = (roll){0};
    return c;
}

void copies_finish_import(server *s) {
    if (is_importing(s)) start_imported(s, add_under_free_name(s, &s->import), &s->import);
}

const char *server_imported(const server *s, error *err) {
    *err = s->import_failure;
    return s->imported ? s->imported->roll.name : NULL;
}

// Whoever brings a campaign is its founder here, and so answers for it. False if they would be a member too many.
static bool put_first(roll *r, const player *who) {
    int index = roll_add(r, &who->key);
    if (index < 0) return false;
    member importer = r->members[index];
    TEXT_COPY(importer.name, who->name);
    r->members[index] = r->members[0];
    r->members[0] = importer;
    for (claim *c = r->claims; c < END_OF(r->claims, r->claim_count); c++)
        if (c->member == 0 || c->member == index) c->member = index - c->member;
    return true;
}

static void adopt(server *s, peer *who, saved_game *game) {
    bool is_renamed = campaign_named(s, game->roll.name);
    text news =
        text_of(is_renamed ? MESSAGE_ID("{1} is already on this server and is left as it is: the import is *{2}*.")
                           : MESSAGE_ID("*{1}* has been imported."));
    text_add_literal(&news, game->roll.name);
    if (campaign_with_code(s, game->roll.code)) entropy_fill(&s->entropy, game->roll.code, PARTY_CODE_BYTES);
    campaign *c = add_under_free_name(s, game);
    text_add_literal(&news, c->roll.name);
    campaign_start(s, c, game);
    c->party->wants_save = true;
    server_log(s, LOG_INFO, "\"%s\" imported the party \"%s\"", who->player.name, c->roll.name);
    lobby_enter(s, who, c);
    player_notify(&who->player, NOTICE_NEWS, news);
}

void copies_name_upload(server *s, const peer *who, char name[NAME_BYTES]) {
    saved_game game;
    save_verdict verdict = save_decode(s->unpacker, buffer_bytes(&who->upload), s->desc.adventure, &game, &(error){0});
    text_copy(name, NAME_BYTES, game.roll.name);
    if (verdict == SAVE_OK) find_free_name(s, name);
    saved_game_free(&game);
}

void copies_import_upload(server *s, peer *who) {
    static const char *const why[] = {
        [SAVE_DAMAGED] = MESSAGE_ID("That file is damaged, cut short or not a campaign. Nothing was imported."),
        [SAVE_TOO_NEW] = MESSAGE_ID("That campaign was saved by a newer Whenfolk. Update before importing it."),
        [SAVE_OTHER_ADVENTURE] = MESSAGE_ID("That campaign belongs to another adventure. Nothing was imported."),
    };
    saved_game game;
    save_verdict verdict = save_decode(s->unpacker, buffer_bytes(&who->upload), s->desc.adventure, &game, &(error){0});
    buffer_free(&who->upload);
    if (verdict != SAVE_OK)
        listing_refuse(s, who, text_of(why[verdict]));
    else if (!put_first(&game.roll, &who->player))
        listing_deny(s, who, MESSAGE_ID("The party {1} is full: it has {2} members."), game.roll.name,
                     PARTY_MAX_MEMBERS);
    else if (lobby_may_found(s, who, game.roll.name))
        adopt(s, who, &game);
    saved_game_free(&game);
}

// Only a join gives a player their name, so one must have come first.
void copies_take_upload(server *s, peer *who, const copy_message *piece) {
    if (piece->offset == 0) who->upload.size = 0;
    if (!who->player.name[0] || who->upload.size != (size_t)piece->offset) return;
    buffer_append(&who->upload, (bytes){piece->data, (size_t)piece->size});
    if (who->upload.size < (size_t)piece->total) return;
    lobby_stop_waiting(s, who);
    if (s->realm)
        realm_route(s, who, &(message){.type = MESSAGE_IMPORT});
    else
        copies_import_upload(s, who);
}
