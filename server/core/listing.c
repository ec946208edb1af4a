// listing.c: the parties and saves that a player in the lobby is shown, and why they are back there.
#include "server/core/world.h"

#include "server/party/play.h"
#include "server/party/save_points.h"
#include "shared/base/memory.h"

static bool is_owner(const server *s, const peer *who) {
    return s->desc.has_owner && key_equal(&s->desc.owner, &who->player.key);
}

bool listing_is_theirs(const server *s, const peer *who, const campaign *c) {
    return is_owner(s, who) || roll_find(&c->roll, &who->player.key) >= 0;
}

bool listing_may_delete(const server *s, const peer *who, const campaign *c) {
    return !c->problem && (is_owner(s, who) || roll_find(&c->roll, &who->player.key) == 0);
}

static void note_save(campaign *c, int slot, slot_entry entry) {
    if (!entry.used) return;
    save_message *save = APPEND(c->saves, c->save_count);
    *save = (save_message){.slot = slot, .entry = entry};
    TEXT_COPY(save->party, c->roll.name);
}

void listing_note_saves(const server *s, campaign *c, const progress *latest, const slots *kept) {
    c->save_count = 0;
    slot_entry automatic = save_points_describe(latest, s->desc.adventure);
    automatic.play_seconds = c->roll.play_seconds;
    note_save(c, 0, automatic);
    for (int i = 0; i < ALL_SLOTS; i++) note_save(c, i + 1, save_points_describe(&kept->all[i], s->desc.adventure));
}

static void send_saves(const server *s, peer *who, campaign *c) {
    if (c->party) listing_note_saves(s, c, party_progress_to_save(c->party), &c->party->slots);
    for (int i = 0; i < c->save_count; i++)
        player_send(&who->player, &(message){.type = MESSAGE_SAVE, .save = c->saves[i]});
}

static void list_parties(const server *s, peer *who, bool theirs, lobby_message *list) {
    static const party_fault faults[] = {[SAVE_OK] = PARTY_FINE,
                                         [SAVE_DAMAGED] = PARTY_DAMAGED,
                                         [SAVE_TOO_NEW] = PARTY_TOO_NEW,
                                         [SAVE_OTHER_ADVENTURE] = PARTY_OTHER_ADVENTURE};
    for (int i = 0; i < s->campaigns.count && list->count < LOBBY_MAX_PARTIES; i++) {
        campaign *c = campaign_at(s, i);
        if (listing_is_theirs(s, who, c) != theirs) continue;
        int online = __builtin_popcount(campaign_present(s, c));
        if (!theirs && online == 0) continue;
        lobby_party entry = {.members = c->roll.member_count,
                             .online = online,
                             .is_mine = theirs,
                             .i_founded = listing_may_delete(s, who, c),
                             .fault = faults[c->verdict]};
        TEXT_COPY(entry.name, campaign_name(c));
        if (!text_is_name(entry.name)) continue; // An unreadable one has only its id, which anything may have written.
        list->parties[list->count++] = entry;
        if (theirs) send_saves(s, who, c);
    }
}

void listing_send(const server *s, peer *who) {
    who->campaign = NULL;
    who->purpose = PURPOSE_ENTER;
    message m = {.type = MESSAGE_LOBBY};
    list_parties(s, who, true, &m.lobby);
    list_parties(s, who, false, &m.lobby);
    player_send(&who->player, &m);
}

void listing_refuse(const server *s, peer *who, text why) {
    player_send(&who->player, &(message){.type = MESSAGE_DENIED, .denied = why});
    listing_send(s, who);
}

void listing_deny(const server *s, peer *who, const char *sentence, const char *name, int limit) {
    text why = text_of(sentence);
    text_add_literal(&why, name);
    text_add_number(&why, limit);
    listing_refuse(s, who, why);
}

void listing_deny_unreadable(const server *s, peer *who, const campaign *c) {
    static const char *const why[] = {
        [SAVE_OK] = MESSAGE_ID("The server could not read the campaign of {1}. Its log says why."),
        [SAVE_DAMAGED] =
            MESSAGE_ID("The campaign of {1} is damaged. It has been left untouched; ask the host to restore a copy."),
        [SAVE_TOO_NEW] =
            MESSAGE_ID("The campaign of {1} was saved by a newer Whenfolk. Ask the host to update the server."),
        [SAVE_OTHER_ADVENTURE] =
            MESSAGE_ID("The campaign of {1} belongs to another adventure than the one this server is running."),
    };
    listing_deny(s, who, why[c->verdict], campaign_name(c), 0);
}
