// travel.c: exits, their fade, and the countdown.
#include "server/field/travel.h"

#include "server/field/actor.h"
#include "server/field/heroes.h"
#include "server/field/instance.h"
#include "server/party/interrupt.h"
#include "shared/base/memory.h"

enum {
    FADE_IN_STEPS = 12,
    COUNTDOWN_STEPS = SECONDS(5),
    AT_EXIT_UNITS = PIXELS(48), // Round its bounds.
    ELBOW_ROOM_UNITS = PIXELS(28),
};

static const exit_def *exit_underfoot(const party *p, const seat *s, bool by_confirm, destination *to) {
    const place *here = s->where->place;
    point at = actor_position(&s->actor, p->clock);
    for (int i = 0; i < here->exit_count; i++) {
        const exit_def *way = &here->exits[i];
        if (way->by_confirm == by_confirm && map_object_covers(way->area, at) &&
            progress_exit(&p->progress, p->adventure, way, to))
            return way;
    }
    return NULL;
}

bool travel_is_in_exit(const party *p, const seat *s) { return exit_underfoot(p, s, false, &(destination){0}); }

static void set_out(party *p, seat *s, destination to) {
    if (s->holder) player_interrupt(p, s->holder);
    heroes_settle(p, s);
    s->is_leaving = true;
    s->bound_for = to;
    s->held_until = p->clock + FADE_OUT_STEPS;
}

static bool all_are_at_exit(const party *p) {
    box near = p->countdown.exit->area->bounds;
    near = (box){near.x - AT_EXIT_UNITS, near.y - AT_EXIT_UNITS, near.width + 2 * AT_EXIT_UNITS,
                 near.height + 2 * AT_EXIT_UNITS};
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (s->holder &&
            (s->where->place != p->countdown.from || !box_contains(near, actor_position(&s->actor, p->clock))))
            return false;
    return true;
}

static void leave_if_due(party *p) {
    if (!p->countdown.ends_at || (p->clock < p->countdown.ends_at && !all_are_at_exit(p))) return;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) set_out(p, s, p->countdown.to);
    p->countdown = (countdown){0};
}

static void take_exit(party *p, seat *s, const exit_def *way, destination to) {
    const place *here = s->where->place;
    if (strcmp(here->area, p->adventure->places[to.place].area) == 0) {
        set_out(p, s, to);
        return;
    }
    if (p->countdown.exit != way)
        p->countdown = (countdown){p->clock + COUNTDOWN_STEPS, s->holder->member, here, way, to};
    leave_if_due(p);
}

// Only stepping into an exit counts, so that a hero who was put down in one, or called back from one, can walk out.
bool travel_note_step(party *p, seat *s) {
    destination to;
    const exit_def *way = exit_underfoot(p, s, false, &to);
    bool enters = way && !s->in_exit;
    s->in_exit = way;
    if (enters) take_exit(p, s, way, to);
    return enters;
}

void travel_confirm(party *p, seat *s) {
    destination to;
    const exit_def *way = exit_underfoot(p, s, true, &to);
    if (way) take_exit(p, s, way, to);
}

static bool is_reachable(const party *p, const place *from, const place *goal) {
    const adventure *a = p->adventure;
    const place **queue = memory_alloc(a->place_count, sizeof *queue);
    bool *seen = memory_alloc(a->place_count, sizeof *seen);
    int queued = 0;
    queue[queued++] = from;
    seen[from - a->places] = true;
    for (int next = 0; next < queued; next++) {
        for (int i = 0; i < queue[next]->exit_count; i++) {
            destination to;
            if (!progress_exit(&p->progress, a, &queue[next]->exits[i], &to) || seen[to.place] ||
                strcmp(a->places[to.place].area, from->area) != 0)
                continue;
            seen[to.place] = true;
            queue[queued++] = &a->places[to.place];
        }
    }
    bool found = seen[goal - a->places];
    free(queue);
    free(seen);
    return found;
}

void travel_to_friend(party *p, seat *s, const seat *to) {
    if (is_reachable(p, s->where->place, to->where->place))
        set_out(p, s,
                (destination){(int)(to->where->place - p->adventure->places), actor_stance(&to->actor, p->clock)});
    else
        player_notify(s->holder, NOTICE_TROUBLE, text_of(MESSAGE_ID("No open way leads there.")));
}

void travel_stay(party *p, const player *who) {
    if (!p->countdown.ends_at) return;
    p->countdown = (countdown){0};
    party_announce(p, NOTICE_NEWS, MESSAGE_ID("{1} is not ready to leave."), who);
}

static bool is_crowded(const party *p, const seat *newcomer, const place *where, point at) {
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (s != newcomer && s->holder && s->where->place == where &&
            point_is_within(at, actor_position(&s->actor, p->clock), ELBOW_ROOM_UNITS / 2))
            return true;
    return false;
}

static void arrive(party *p, seat *s) {
    const place *where = &p->adventure->places[s->bound_for.place];
    stance arrival = s->bound_for.stance;
    heroes_place(p, s, where, arrival);
    for (int tries = 1; tries < PARTY_SEATS && is_crowded(p, s, where, arrival.at); tries++) {
        arrival.at = instance_reach(s->where, arrival.at, point_ahead(arrival, ELBOW_ROOM_UNITS), p->clock);
        heroes_place(p, s, where, arrival);
    }
    s->held_until = p->clock + FADE_IN_STEPS;
    if (s == party_leader(p)) heroes_assemble(p);
    p->wants_save = true;
}

void travel_tick(party *p) {
    leave_if_due(p);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        if (!s->held_until || p->clock < s->held_until) continue;
        s->held_until = 0;
        if (s->is_leaving) arrive(p, s);
    }
}
