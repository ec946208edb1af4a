// interrupt.c: closing private windows.
#include "server/party/interrupt.h"

#include "server/field/heroes.h"
#include "server/rooms/handling.h"
#include "server/stage/talk.h"

void player_interrupt(party *p, player *who) {
    talk_abandon(p, who);
    handling_close(who);
}

void party_interrupt(party *p) {
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++) {
        if (s->holder) player_interrupt(p, s->holder);
        heroes_settle(p, s);
    }
    p->countdown = (countdown){0};
}
