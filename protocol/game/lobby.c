// lobby.c: the fields of the messages about parties and saves.
#include "protocol/game/fields.h"

#include <string.h>

#include "shared/base/number.h"

void code_lobby(coder *c, message *m) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &m->lobby.count, LOBBY_MAX_PARTIES); i++) {
        lobby_party *p = &m->lobby.parties[i];
        coder entry = code_open(&list);
        code_name(&entry, p->name);
        p->members = code_int(&entry, p->members, 0, PARTY_MAX_MEMBERS);
        p->online = code_int(&entry, p->online, 0, PARTY_MAX_MEMBERS);
        p->is_mine = code_bool(&entry, p->is_mine);
        if (code_has_more(&entry)) p->i_founded = code_bool(&entry, p->i_founded);
        if (code_has_more(&entry)) p->fault = code_int(&entry, p->fault, 0, INT32_MAX);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

void code_joined(coder *c, message *m) {
    code_name(c, m->joined.party);
    code_binary(c, m->joined.code, PARTY_CODE_BYTES);
    m->joined.member = code_int(c, m->joined.member, 0, PARTY_MAX_MEMBERS - 1);
}

void code_members(coder *c, message *m) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &m->members.count, PARTY_MAX_MEMBERS); i++) {
        coder entry = code_open(&list);
        code_name(&entry, m->members.all[i].name);
        m->members.all[i].online = code_bool(&entry, m->members.all[i].online);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

void code_knock(coder *c, message *m) {
    m->knock.serial = code_int(c, m->knock.serial, 0, INT32_MAX);
    code_name(c, m->knock.name);
}

void code_join(coder *c, message *m) {
    code_name(c, m->join.name);
    code_require(c, m->join.name[0]);
    code_name(c, m->join.party);
    m->join.found_open = code_bool(c, m->join.found_open);
    m->join.has_code = code_bool(c, m->join.has_code);
    code_binary(c, m->join.code, PARTY_CODE_BYTES);
    if (!code_has_more(c)) return;
    m->join.can_move = code_bool(c, m->join.can_move);
    m->join.hops = code_int(c, m->join.hops, 0, KIND_LAST);
}

bool realm_equal(const realm_message *a, const realm_message *b) {
    return a->count == b->count && memcmp(a->servers, b->servers, a->count * sizeof *a->servers) == 0;
}

static void code_address(coder *outer, address *a) {
    coder c = code_open(outer);
    code_binary(&c, a->ip, sizeof a->ip);
    a->port = (uint16_t)code_int(&c, a->port, 1, UINT16_MAX);
    code_close(outer, &c);
}

void code_realm(coder *c, message *m) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &m->realm.count, REALM_MAX_ADDRESSES); i++)
        code_address(&list, &m->realm.servers[i]);
    code_close(c, &list);
}

void code_move(coder *c, message *m) { code_address(c, &m->moved_to); }
void code_wait(coder *c, message *m) { m->wait = code_kind(c, m->wait, WAIT_REASONS, WAIT_MOVE); }

void code_copy(coder *c, message *m) {
    copy_message *piece = &m->copy;
    piece->total = code_int(c, piece->total, 1, COPY_MAX_BYTES);
    piece->offset = code_int(c, piece->offset, 0, piece->total - 1);
    piece->size = min_int(piece->total - piece->offset, COPY_PIECE_BYTES);
    code_binary(c, piece->data, piece->size);
}

static void code_saved_heroes(coder *outer, slot_entry *slot) {
    coder list = code_open(outer);
    for (int i = 0; code_has_element(&list, i, &slot->hero_count, PARTY_SEATS); i++) {
        saved_hero *hero = &slot->heroes[i];
        coder c = code_open(&list);
        CODE_STRING(&c, hero->name);
        hero->is_renamed = code_bool(&c, hero->is_renamed);
        code_id(&c, hero->sprite);
        hero->level = code_int(&c, hero->level, 0, STAT_MAX);
        code_close(&list, &c);
    }
    code_close(outer, &list);
}

static void code_slot(coder *outer, slot_entry *slot) {
    coder c = code_open(outer);
    slot->used = code_bool(&c, slot->used);
    CODE_STRING(&c, slot->place);
    slot->level = code_int(&c, slot->level, 0, STAT_MAX);
    slot->gold = code_int(&c, slot->gold, 0, GOLD_MAX);
    slot->play_seconds = code_int(&c, slot->play_seconds, 0, INT32_MAX);
    if (code_has_more(&c)) code_saved_heroes(&c, slot);
    code_close(outer, &c);
}

void code_slots(coder *c, message *m) {
    m->slots.opens = code_bool(c, m->slots.opens);
    coder list = code_open(c);
    for (int i = 0; i < ALL_SLOTS; i++) code_slot(&list, &m->slots.all[i]);
    code_close(c, &list);
    if (code_has_more(c)) m->slots.play_seconds = code_int(c, m->slots.play_seconds, 0, INT32_MAX);
}

void code_save(coder *c, message *m) {
    code_name(c, m->save.party);
    m->save.slot = code_int(c, m->save.slot, 0, ALL_SLOTS);
    code_slot(c, &m->save.entry);
}

void code_delete(coder *c, message *m) {
    code_name(c, m->party);
    code_require(c, m->party[0]);
}
