// interrupt.c: closing private windows.
#include "server/party/interrupt.h"

#include "server/field/heroes.h"
#include "server/menus/tasks.h"
#include "server/rooms/handling.h"
#include "server/stage/talk.h"
#include "shared/base/memory.h"

void player_interrupt(party *p, player *who) {
    talk_abandon(p, who);
    handling_close(who);
    counter_close(who);
    who->is_at_table = false;
}

void party_interrupt(party *p) {
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        if (s->holder) player_interrupt(p, s->holder);
        heroes_settle(p, s);
    }
    p->countdown = (countdown){0};
}
