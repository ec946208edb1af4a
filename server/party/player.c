// player.c: telling one player things.
#include "server/party/player.h"

void player_send(player *p, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    session_send_message(p->session, message_encode(m, space));
}

void player_notify(player *p, notice_kind kind, text words) {
    player_send(p, &(message){.type = MESSAGE_NOTICE, .notice = {kind, words}});
}

void player_close_dialog(player *p) { player_send(p, &(message){.type = MESSAGE_DIALOG}); }

void player_void_input(player *p) {
    p->epoch++;
    p->input_ack = 0;
}
