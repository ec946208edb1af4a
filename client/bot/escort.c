// escort.c: a trail of where the leader was seen.
#include "client/bot/escort.h"

#include "shared/base/memory.h"
#include "shared/motion/motion.h"

enum { STRIDE = PIXELS(16), ELBOW_ROOM = PIXELS(32), LEFT_BEHIND_MS = 2000 };

static void note_footstep(escort *e, point at) {
    if (e->count > 0 && point_is_within(at, e->footsteps[e->count - 1], STRIDE)) return;
    if (e->count == ESCORT_MAX_FOOTSTEPS) REMOVE_AT(e->footsteps, e->count, 0);
    e->footsteps[e->count++] = at;
}

static int seat_of_leader(const view *v) {
    for (int i = 0; i < PARTY_SEATS; i++)
        if (v->seats[i].taken && v->seats[i].member == v->party.leader) return i;
    return v->my_seat;
}

int escort_follow(escort *e, client *c, const view *v, instant now) {
    int leader_seat = seat_of_leader(v);
    const actor_view *leader = view_actor(v, RECORD_FIRST_ACTOR + leader_seat);
    point at = walker_hero(v)->at;
    if (leader) note_footstep(e, leader->at);
    bool is_beside = leader && point_is_within(at, leader->at, ELBOW_ROOM * v->my_seat + ELBOW_ROOM);
    if (is_beside || !e->kept_up_ms) e->kept_up_ms = now.game_ms;
    for (int i = e->count - 1; i >= 0; i--) {
        if (!point_is_within(at, e->footsteps[i], STRIDE)) continue;
        for (; i >= 0; i--) REMOVE_AT(e->footsteps, e->count, 0);
        e->kept_up_ms = now.game_ms;
    }
    if (now.game_ms >= e->kept_up_ms + LEFT_BEHIND_MS + now.lag_ms && v->party.leaves_by < 0) {
        client_request(c, REQUEST_GO_TO, leader_seat);
        *e = (escort){0};
    }
    return is_beside || e->count == 0 ? 0 : buttons_towards(at, e->footsteps[0]) | BUTTON_RUN;
}
