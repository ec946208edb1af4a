// replicate.c: fills a snapshot.
#include "server/party/replicate.h"

#include <stdlib.h>

#include "server/battle/battle.h"
#include "server/field/actor.h"
#include "server/field/instance.h"
#include "server/field/walking.h"
#include "server/party/commons.h"
#include "server/party/save_points.h"
#include "server/stage/staging.h"
#include "shared/base/memory.h"

static void describe_view(party *p, const player *who, const seat *watched, int32_t *field) {
    field[VIEW_INPUT_ACK] = who->input_ack;
    field[VIEW_EPOCH] = who->epoch;
    field[VIEW_LOCKED] = !party_can_walk(p, who);
    field[VIEW_FADE] = watched->is_leaving;
    field[VIEW_MAP] = watched->where->place->name;
    field[VIEW_MUSIC] = walking_music(p, watched);
    field[VIEW_SEAT] = who->seat ? (int32_t)(who->seat - p->seats) + 1 : 0;
    field[VIEW_CAMERA] = watched->actor.id;
    field[VIEW_GOLD] = p->progress.gold;
    field[VIEW_IDLE] = party_is_idle(p, who);
    field[VIEW_AT_SAVE_POINT] = who->seat && save_points_under(p, who->seat);
    const staging *scene_shown = p->story ? p->story : who->talk;
    if (p->story) field[VIEW_MODE] = MODE_SCENE;
    if (p->battle)
        battle_describe_view(p, field);
    else if (scene_shown)
        staging_describe_view(scene_shown, field);
}

static void describe_party(party *p, int32_t *field) {
    field[PARTY_PAUSED_BY] = p->paused_by + 1;
    field[PARTY_SKIPPERS] = p->story ? p->story->skippers : 0;
    field[PARTY_LEADER] = party_leader(p)->holder->member + 1;
    field[PARTY_AUTO] = p->roll->auto_followers;
    field[PARTY_WAITS_FOR_ALL] = p->roll->waits_for_all;
    field[PARTY_WAIT_MODE] = party_is_in_wait_mode(p);
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i]) field[PARTY_WAIT_WISHES] |= party_wishes_wait(p, p->present[i]) << i;
    if (p->battle) battle_describe_party(p, field);
    field[PARTY_BATTLE_SPEED] = roll_battle_speed(p->roll);
    if (!p->countdown.ends_at) return;
    field[PARTY_LEAVES_AT] = p->countdown.ends_at;
    field[PARTY_LEAVES_FOR] = p->adventure->places[p->countdown.to.place].title;
    field[PARTY_LEAVES_BY] = p->countdown.by + 1;
}

// Where the camera is, which a scene may have sent far from the hero.
static point eye_of(const party *p, const seat *watched, const int32_t *view) {
    int32_t index = view[VIEW_CAMERA] - RECORD_FIRST_EXTRA;
    if (view[VIEW_CAMERA] == 0) return (point){view[VIEW_FOCUS_X], view[VIEW_FOCUS_Y]};
    return actor_position(index >= 0 ? &watched->where->extras[index].actor : &watched->actor, p->clock);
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
        if (e->gone) continue;
        point at = actor_position(&e->actor, clock);
        if (!actor_is(&e->actor, ACTOR_IS_FIGHTING) && (abs(at.x - eye.x) >= sight.x || abs(at.y - eye.y) >= sight.y))
            continue;
        if (out->count == SNAPSHOT_MAX_RECORDS) return false;
        snapshot_append(out, &e->actor);
    }
    return true;
}

static point shortened(point sight) { return (point){sight.x * 3 / 4, sight.y * 3 / 4}; }

void replicate(party *p, const player *who, snapshot *out) {
    const seat *watched = party_watched(p, who);
    out->clock = p->clock;
    out->count = 0;
    describe_view(p, who, watched, snapshot_add(out, RECORD_VIEW)->field);
    for (int i = 0; i < p->seat_count; i++)
        describe_seat(p, &p->seats[i], snapshot_add(out, RECORD_FIRST_SEAT + i)->field);
    describe_party(p, snapshot_add(out, RECORD_PARTY)->field);
    if (p->battle) battle_describe_proposals(p, out);
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (s->where == watched->where) snapshot_append(out, &s->actor);

    // In a crowd, sight shortens until the nearest fit. Guests give way first.
    point eye = eye_of(p, watched, out->records[0].field);
    point sight = {SIGHT_ACROSS, SIGHT_DOWN};
    for (int sure = out->count; !add_extras(watched->where, eye, sight, p->clock, out); out->count = sure)
        sight = shortened(sight);
    commons_add_guests(p, who, out);
}
