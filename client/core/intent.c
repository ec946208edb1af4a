// intent.c: what the player asks of the server.
#include "client/core/inner.h"

#include <string.h>

#include "client/core/export.h"
#include "shared/base/number.h"

static bool is_playing(const client *c) { return c->state.phase == CLIENT_PLAYING; }

invite client_party_invite(const client *c) {
    invite made = c->desc.invite;
    made.has_token = true; // Without the join secret it still suits an open server.
    made.has_code = c->state.phase != CLIENT_LOBBY;
    made.server = c->state.server;
    roaming_point_invite(c, &made);
    memcpy(made.party_code, c->state.joined.code, PARTY_CODE_BYTES);
    return made;
}

void client_join(client *c, const char *party) {
    if ((c->state.phase != CLIENT_LOBBY && c->state.phase != CLIENT_KNOCKING) || (party && !text_is_name(party)))
        return;
    TEXT_COPY(c->join.party, party ? party : "");
    c->join.has_code = c->join.found_open = false;
    c->state.phase = CLIENT_JOINING;
    c->state.trouble = (text){0};
    client_send(c, &(message){.type = MESSAGE_JOIN, .join = c->join});
}

static void await_lobby(client *c) {
    c->state.phase = CLIENT_JOINING;
    c->state.trouble = (text){0};
}

void client_send_errand(client *c) {
    message m = {.type = c->errand.type};
    TEXT_COPY(m.party, c->errand.party);
    client_send(c, &m);
}

static void ask_about_party(client *c, message_type type, const char *party) {
    if (c->state.phase != CLIENT_LOBBY || !text_is_name(party)) return;
    c->errand.is_open = true;
    c->errand.type = type;
    TEXT_COPY(c->errand.party, party);
    await_lobby(c);
    client_send_errand(c);
}

void client_delete_party(client *c, const char *party) { ask_about_party(c, MESSAGE_DELETE, party); }
void client_export(client *c, const char *party) { ask_about_party(c, MESSAGE_EXPORT, party); }

void client_import(client *c, bytes save) {
    if (c->state.phase != CLIENT_LOBBY || save.size == 0 || save.size > COPY_MAX_BYTES) return;
    await_lobby(c);
    message m = {.type = MESSAGE_IMPORT, .copy.total = (int32_t)save.size};
    for (copy_message *piece = &m.copy; piece->offset < piece->total; piece->offset += COPY_PIECE_BYTES) {
        memcpy(piece->data, save.data + piece->offset, min_int(piece->total - piece->offset, COPY_PIECE_BYTES));
        client_send(c, &m);
    }
}

void client_admit(client *c, bool welcome) {
    if (is_playing(c) && c->state.knock.serial)
        client_send(c, &(message){.type = MESSAGE_ADMIT, .answer = {c->state.knock.serial, welcome}});
}

void client_interact(client *c) {
    if (is_playing(c) && c->prediction.active) client_send(c, &(message){.type = MESSAGE_INTERACT});
}

void client_answer(client *c, int choice) {
    const dialog_message *dialog = &c->state.dialog;
    bool offered = choice == 0 || (choice > 0 && choice < dialog->choice_count);
    if (!is_playing(c) || !dialog->serial || c->state.dialog_answered || !offered) return;
    c->state.dialog_answered = true;
    client_send(c, &(message){.type = MESSAGE_ANSWER, .answer = {dialog->serial, choice}});
}

static const record *seat_record(const client *c, int seat) {
    if (!is_playing(c) || seat < 0 || seat >= PARTY_SEATS) return NULL;
    return snapshot_find(history_newest(&c->replica.snapshots), RECORD_FIRST_SEAT + seat);
}

void client_command(client *c, int seat, verb action, int32_t what, int32_t target) {
    const record *r = seat_record(c, seat);
    if (!r) return;
    if (action != VERB_DECLINE) {
        c->commanded_turn[seat] = r->field[SEAT_TURN];
        c->pointed[seat] = (point_message){0};
    }
    client_send(c, &(message){.type = MESSAGE_COMMAND, .command = {seat, r->field[SEAT_TURN], action, what, target}});
}

void client_point(client *c, point_message pointing) {
    if (!seat_record(c, pointing.seat)) return;
    point_message *last = &c->pointed[pointing.seat];
    if (last->target == pointing.target && last->in_submenu == pointing.in_submenu) return;
    *last = pointing;
    client_send(c, &(message){.type = MESSAGE_POINT, .point = pointing});
}

void client_task(client *c, task_message task) {
    if (is_playing(c) && (!task.name[0] || text_is_name(task.name)))
        client_send(c, &(message){.type = MESSAGE_TASK, .task = task});
}

void client_chat(client *c, const char *line) {
    if (!is_playing(c) || !text_is_chat(line)) return;
    message m = {.type = MESSAGE_CHAT};
    TEXT_COPY(m.chat.line, line);
    client_send(c, &m);
}

void client_request(client *c, request_kind kind, int32_t argument) {
    if (is_playing(c)) client_send(c, &(message){.type = MESSAGE_REQUEST, .request = {kind, argument}});
}
