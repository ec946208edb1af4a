// replicate.c: fills a snapshot.
#include "server/party/replicate.h"

#include <stdlib.h>

#include "server/battle/battle.h"
#include "server/field/actor.h"
#include "server/field/instance.h"

// From the hero, whom the camera leaves off centre at a map's edge: a whole screen, and room for a sprite.
enum { SIGHT_ACROSS = PIXELS(SCREEN_WIDTH + 64), SIGHT_DOWN = PIXELS(SCREEN_HEIGHT + 96) };

static void describe_view(party *p, const player *who, const seat *watched, int32_t *field) {
    field[VIEW_INPUT_ACK] = who->input_ack;
    field[VIEW_EPOCH] = who->epoch;
    field[VIEW_LOCKED] = !party_can_walk(p, who);
    field[VIEW_FADE] = watched->leaving_by != NULL;
    field[VIEW_MAP] = watched->where->place->name;
    field[VIEW_MUSIC] = watched->where->place->music;
    field[VIEW_SEAT] = who->seat ? (int32_t)(who->seat - p->seats) + 1 : 0;
    field[VIEW_CAMERA] = watched->actor.id;
    field[VIEW_GOLD] = p->progress.gold;
    if (p->battle) battle_describe_view(p, field);
}

static void describe_seat(party *p, const seat *s, int32_t *field) {
    field[SEAT_HP] = seat_hero(p, s)->vitals.hp;
    field[SEAT_MP] = seat_hero(p, s)->vitals.mp;
    field[SEAT_HP_MAX] = s->full.hp;
    field[SEAT_MP_MAX] = s->full.mp;
    field[SEAT_LEVEL] = s->profile.level;
    field[SEAT_HERO] = (int32_t)(s->def - p->adventure->heroes);
    field[SEAT_TECHS] = s->techs;
    field[SEAT_PLAYER] = s->holder ? s->holder->member + 1 : 0;
    field[SEAT_MAP] = s->where->place->name;
    if (p->battle) battle_describe_seat(p, s, field);
}

// Adds the actors within `sight` of the eye; false if there are too many.
static bool add_extras(const instance *in, point eye, point sight, int32_t clock, snapshot *out) {
    for (int i = 0; i < in->extra_count; i++) {
        const extra *e = &in->extras[i];
        point at = actor_position(&e->actor, clock);
        if (e->gone ||
            (!actor_is(&e->actor, ACTOR_IS_FIGHTING) && (abs(at.x - eye.x) >= sight.x || abs(at.y - eye.y) >= sight.y)))
            continue;
        if (out->count == SNAPSHOT_MAX_RECORDS) return false;
        *snapshot_add(out, e->actor.id) = e->actor;
    }
    return true;
}

void replicate(party *p, const player *who, snapshot *out) {
    const seat *watched = who->seat ? who->seat : party_leader(p);
    out->clock = p->clock;
    out->count = 0;
    describe_view(p, who, watched, snapshot_add(out, RECORD_VIEW)->field);
    for (int i = 0; i < p->seat_count; i++)
        describe_seat(p, &p->seats[i], snapshot_add(out, RECORD_FIRST_SEAT + i)->field);
    for (const seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (s->where == watched->where) *snapshot_add(out, s->actor.id) = s->actor;

    // In a crowd, sight shortens until the nearest fit.
    int without_extras = out->count;
    point eye = actor_position(&watched->actor, p->clock);
    for (point sight = {SIGHT_ACROSS, SIGHT_DOWN}; !add_extras(watched->where, eye, sight, p->clock, out);) {
        sight = (point){sight.x * 3 / 4, sight.y * 3 / 4};
        out->count = without_extras;
    }
}
