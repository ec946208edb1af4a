// message.c: the fields of the messages of play, and the table of all. A message is [type, field...].
#include "protocol/game/message.h"

#include <assert.h>
#include <string.h>

#include "protocol/game/fields.h"

static void code_nothing(coder *c, message *m) {
    (void)c;
    (void)m;
}

static void code_denied(coder *c, message *m) { code_text(c, &m->denied); }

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
    if (!code_has_more(c)) return;
    code_id(c, d->portrait);
    d->speaker_is_renamed = code_bool(c, d->speaker_is_renamed);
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
    m->chat.is_host = code_has_more(c) && code_bool(c, m->chat.is_host);
}

static void code_journal(coder *c, message *m) {
    m->journal.kind = code_int(c, m->journal.kind, 0, KIND_LAST);
    code_text(c, &m->journal.words);
}

static void code_guest(coder *c, message *m) {
    m->guest.actor = code_int(c, m->guest.actor, RECORD_FIRST_GUEST, RECORD_MAX_ID);
    code_name(c, m->guest.name);
}

static void code_request(coder *c, message *m) {
    m->request.kind = code_int(c, m->request.kind, 0, KIND_LAST);
    m->request.argument = code_int(c, m->request.argument, 0, KIND_LAST);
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
    if (code_has_more(c)) m->point.in_submenu = code_bool(c, m->point.in_submenu);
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
    [MESSAGE_COMBO] = code_combo,     [MESSAGE_STATUS] = code_status,   [MESSAGE_SHEET] = code_sheet,
    [MESSAGE_COUNTER] = code_counter, [MESSAGE_OUTCOME] = code_outcome, [MESSAGE_ROLLED] = code_rolled,
    [MESSAGE_SAVE] = code_save,       [MESSAGE_TASK] = code_task,       [MESSAGE_DELETE] = code_delete,
    [MESSAGE_IMPORT] = code_copy,     [MESSAGE_EXPORT] = code_delete,   [MESSAGE_REALM] = code_realm,
    [MESSAGE_MOVE] = code_move,       [MESSAGE_WAIT] = code_wait,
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
