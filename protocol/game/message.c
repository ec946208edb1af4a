// message.c: the fields of each message, listed once for both directions. A message is [type, field...].
#include "protocol/game/message.h"

#include <assert.h>
#include <string.h>

#include "protocol/codec/coder.h"
#include "protocol/game/manifest.h"
#include "shared/base/number.h"

enum { KIND_LAST = 255, INDEX_LAST = CATALOG_MAX_ENTRIES - 1 }; // A later version may add kinds.

static void code_text(coder *outer, text *t) {
    coder c = code_open(outer);
    CODE_STRING(&c, t->id);
    for (int i = 0; code_has_element(&c, i, &t->arg_count, TEXT_MAX_ARGS); i++) {
        text_arg *arg = &t->args[i];
        coder pair = code_open(&c);
        arg->kind = code_int(&pair, arg->kind, TEXT_NUMBER, TEXT_MESSAGE);
        if (arg->kind == TEXT_NUMBER)
            arg->number = code_int(&pair, arg->number, INT32_MIN, INT32_MAX);
        else
            CODE_STRING(&pair, arg->words);
        if (arg->kind == TEXT_MESSAGE) arg->gender = code_int(&pair, arg->gender, 0, KIND_LAST);
        code_close(&c, &pair);
    }
    code_close(outer, &c);
}

// Ids become file names, so nothing else may pass for one.
static void code_id(coder *c, char id[ID_BYTES]) {
    code_string(c, id, ID_BYTES);
    code_require(c, !id[0] || text_is_id(id));
}

static void code_name(coder *c, char name[NAME_BYTES]) {
    code_string(c, name, NAME_BYTES);
    code_require(c, !name[0] || text_is_name(name));
}

static void code_nothing(coder *c, message *m) {
    (void)c;
    (void)m;
}

static void code_welcome(coder *c, message *m) {
    code_id(c, m->welcome.adventure);
    CODE_STRING(c, m->welcome.title);
    m->welcome.speed = code_int(c, m->welcome.speed, 1, GAME_MAX_SPEED);
}

static void code_file(coder *c, message *m) {
    CODE_STRING(c, m->file.name);
    code_require(c, manifest_name_is_safe(m->file.name));
    code_binary(c, m->file.hash, FILE_HASH_BYTES);
}

static void code_catalog_name(coder *c, message *m) { CODE_STRING(c, m->name); }

static void code_hero(coder *c, message *m) {
    CODE_STRING(c, m->hero.label);
    code_id(c, m->hero.sprite);
}

static void code_item(coder *c, message *m) {
    CODE_STRING(c, m->move.label);
    CODE_STRING(c, m->move.about);
    int32_t how = code_int(c, m->move.aim, 0, KIND_LAST);
    m->move.aim = how < AIM_KINDS ? how : AIM_NOTHING;
}

static void code_tech(coder *c, message *m) {
    code_item(c, m);
    m->move.mp = code_int(c, m->move.mp, 0, STAT_MAX);
    m->move.hero = code_int(c, m->move.hero, 0, INDEX_LAST);
    m->move.slot = code_int(c, m->move.slot, 0, HERO_MAX_TECHS - 1);
}

static void code_lobby(coder *c, message *m) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &m->lobby.count, LOBBY_MAX_PARTIES); i++) {
        lobby_party *p = &m->lobby.parties[i];
        coder entry = code_open(&list);
        code_name(&entry, p->name);
        p->members = code_int(&entry, p->members, 0, PARTY_MAX_MEMBERS);
        p->online = code_int(&entry, p->online, 0, PARTY_MAX_MEMBERS);
        p->is_mine = code_bool(&entry, p->is_mine);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

static void code_denied(coder *c, message *m) { code_text(c, &m->denied); }

static void code_joined(coder *c, message *m) {
    code_name(c, m->joined.party);
    code_binary(c, m->joined.code, PARTY_CODE_BYTES);
    m->joined.member = code_int(c, m->joined.member, 0, PARTY_MAX_MEMBERS - 1);
}

static void code_members(coder *c, message *m) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &m->members.count, PARTY_MAX_MEMBERS); i++) {
        coder entry = code_open(&list);
        code_name(&entry, m->members.all[i].name);
        m->members.all[i].online = code_bool(&entry, m->members.all[i].online);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

static void code_knock(coder *c, message *m) {
    m->knock.serial = code_int(c, m->knock.serial, 0, INT32_MAX);
    code_name(c, m->knock.name);
}

static void code_bag(coder *c, message *m) {
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &m->bag.count, BAG_MAX_STACKS); i++) {
        bag_stack *stack = &m->bag.stacks[i];
        coder entry = code_open(&list);
        stack->item = code_int(&entry, stack->item, 0, INDEX_LAST);
        stack->count = code_int(&entry, stack->count, 1, STACK_MAX_ITEMS);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

static void code_dialog(coder *c, message *m) {
    dialog_message *d = &m->dialog;
    d->serial = code_int(c, d->serial, 0, INT32_MAX);
    d->shared = code_bool(c, d->shared);
    CODE_STRING(c, d->speaker);
    code_text(c, &d->words);
    coder list = code_open(c);
    for (int i = 0; code_has_element(&list, i, &d->choice_count, DIALOG_MAX_CHOICES); i++)
        CODE_STRING(&list, d->choices[i]);
    code_close(c, &list);
    d->cancellable = code_bool(c, d->cancellable);
    code_id(c, d->picture);
}

static void code_cue(coder *c, message *m) {
    cue_message *cue = &m->cue;
    cue->kind = code_int(c, cue->kind, 0, KIND_LAST);
    cue->step = code_int(c, cue->step, 0, CLOCK_MAX_STEPS);
    cue->actor = code_int(c, cue->actor, 0, RECORD_MAX_ID);
    cue->amount = code_int(c, cue->amount, 0, cue->kind == CUE_EFFECT ? FACING_COUNT - 1 : STAT_MAX);
    code_id(c, cue->name);
    code_text(c, &cue->words);
    cue->at.x = code_int(c, cue->at.x, 0, MAP_MAX_UNITS);
    cue->at.y = code_int(c, cue->at.y, 0, MAP_MAX_UNITS);
}

static void code_notice(coder *c, message *m) {
    m->notice.kind = code_int(c, m->notice.kind, 0, KIND_LAST);
    code_text(c, &m->notice.words);
}

static void code_chat(coder *c, message *m) {
    CODE_STRING(c, m->chat.line);
    code_require(c, text_is_chat(m->chat.line));
}

static void code_heard(coder *c, message *m) {
    code_name(c, m->chat.from);
    code_chat(c, m);
    m->chat.is_phrase = code_bool(c, m->chat.is_phrase);
    m->chat.is_stranger = code_bool(c, m->chat.is_stranger);
}

static void code_journal(coder *c, message *m) {
    m->journal.kind = code_int(c, m->journal.kind, 0, KIND_LAST);
    code_text(c, &m->journal.words);
}

static void code_slots(coder *c, message *m) {
    m->slots.opens = code_bool(c, m->slots.opens);
    coder list = code_open(c);
    for (slot_entry *slot = m->slots.all; slot < m->slots.all + ALL_SLOTS; slot++) {
        coder entry = code_open(&list);
        slot->used = code_bool(&entry, slot->used);
        CODE_STRING(&entry, slot->place);
        slot->level = code_int(&entry, slot->level, 0, STAT_MAX);
        slot->gold = code_int(&entry, slot->gold, 0, GOLD_MAX);
        slot->play_seconds = code_int(&entry, slot->play_seconds, 0, INT32_MAX);
        code_close(&list, &entry);
    }
    code_close(c, &list);
}

static void code_guest(coder *c, message *m) {
    m->guest.actor = code_int(c, m->guest.actor, RECORD_FIRST_GUEST, RECORD_MAX_ID);
    code_name(c, m->guest.name);
}

static void code_copy(coder *c, message *m) {
    copy_message *piece = &m->copy;
    piece->total = code_int(c, piece->total, 1, COPY_MAX_BYTES);
    piece->offset = code_int(c, piece->offset, 0, piece->total - 1);
    piece->size = min_int(piece->total - piece->offset, COPY_PIECE_BYTES);
    code_binary(c, piece->data, piece->size);
}

static void code_request(coder *c, message *m) {
    m->request.kind = code_int(c, m->request.kind, 0, KIND_LAST);
    m->request.argument = code_int(c, m->request.argument, 0, KIND_LAST);
}

static void code_join(coder *c, message *m) {
    code_name(c, m->join.name);
    code_require(c, m->join.name[0]);
    code_name(c, m->join.party);
    m->join.found_open = code_bool(c, m->join.found_open);
    m->join.has_code = code_bool(c, m->join.has_code);
    code_binary(c, m->join.code, PARTY_CODE_BYTES);
}

static void code_answer(coder *c, message *m) {
    m->answer.serial = code_int(c, m->answer.serial, 0, INT32_MAX);
    m->answer.choice = code_int(c, m->answer.choice, 0, DIALOG_MAX_CHOICES - 1);
}

static void code_command(coder *c, message *m) {
    command_message *command = &m->command;
    command->seat = code_int(c, command->seat, 0, PARTY_SEATS - 1);
    command->turn = code_int(c, command->turn, 0, INT32_MAX);
    command->verb = code_int(c, command->verb, 0, KIND_LAST);
    command->what = code_int(c, command->what, 0, INDEX_LAST);
    command->target = code_int(c, command->target, 0, RECORD_MAX_ID);
}

static void code_point(coder *c, message *m) {
    m->point.seat = code_int(c, m->point.seat, 0, PARTY_SEATS - 1);
    m->point.target = code_int(c, m->point.target, 0, RECORD_MAX_ID);
}

static void (*const coders[MESSAGE_TYPES])(coder *, message *) = {
    [MESSAGE_WELCOME] = code_welcome, [MESSAGE_FILE] = code_file,       [MESSAGE_NAME] = code_catalog_name,
    [MESSAGE_HERO] = code_hero,       [MESSAGE_TECH] = code_tech,       [MESSAGE_ITEM] = code_item,
    [MESSAGE_LOBBY] = code_lobby,     [MESSAGE_DENIED] = code_denied,   [MESSAGE_KNOCKING] = code_nothing,
    [MESSAGE_JOINED] = code_joined,   [MESSAGE_MEMBERS] = code_members, [MESSAGE_KNOCK] = code_knock,
    [MESSAGE_BAG] = code_bag,         [MESSAGE_DIALOG] = code_dialog,   [MESSAGE_CUE] = code_cue,
    [MESSAGE_NOTICE] = code_notice,   [MESSAGE_HEARD] = code_heard,     [MESSAGE_REJECTED] = code_command,
    [MESSAGE_JOIN] = code_join,       [MESSAGE_ADMIT] = code_answer,    [MESSAGE_INTERACT] = code_nothing,
    [MESSAGE_ANSWER] = code_answer,   [MESSAGE_COMMAND] = code_command, [MESSAGE_POINT] = code_point,
    [MESSAGE_CHAT] = code_chat,       [MESSAGE_JOURNAL] = code_journal, [MESSAGE_SLOTS] = code_slots,
    [MESSAGE_GUEST] = code_guest,     [MESSAGE_COPY] = code_copy,       [MESSAGE_REQUEST] = code_request,
};

const char *quick_phrase(int index) {
    static const char *const phrases[QUICK_PHRASES] = {MESSAGE_ID("Over here!"), MESSAGE_ID("Wait for me!"),
                                                       MESSAGE_ID("Let's go!"),  MESSAGE_ID("Help!"),
                                                       MESSAGE_ID("Thank you!"), MESSAGE_ID("Back in a moment.")};
    return phrases[index];
}

bytes message_encode(const message *m, uint8_t space[MESSAGE_ENCODED_BYTES]) {
    message copy = *m; // Coders assign each field to itself.
    writer out = writer_over(space, MESSAGE_ENCODED_BYTES);
    write_open(&out);
    write_int(&out, m->type);
    coders[m->type](&(coder){.out = &out}, &copy);
    write_close(&out);
    assert(!out.overflowed);
    return writer_bytes(&out);
}

bool message_decode(unpacker *u, bytes encoded, message *m) {
    coder c = {.in = reader_open(u, encoded)};
    int32_t type = read_int(&c.in, 0, INT32_MAX);
    memset(m, 0, sizeof *m);
    m->type = type < MESSAGE_TYPES && coders[type] ? type : MESSAGE_TYPES;
    if (m->type != MESSAGE_TYPES) coders[type](&c, m);
    return reader_ok(&c.in);
}
