// walking.c: steps, and the exits, cutscenes, monsters and save points that they lead to.
#include "server/field/walking.h"

#include "server/battle/battle.h"
#include "server/field/actor.h"
#include "server/field/finds.h"
#include "server/field/heroes.h"
#include "server/field/hunting.h"
#include "server/field/instance.h"
#include "server/field/travel.h"
#include "server/party/journal.h"
#include "server/party/save_points.h"
#include "server/party/seating.h"
#include "server/rooms/handling.h"
#include "server/rooms/rooms.h"
#include "server/stage/ending.h"
#include "server/stage/staging.h"
#include "server/stage/story.h"
#include "server/stage/talk.h"
#include "shared/base/memory.h"

enum { CONTACT_UNITS = PIXELS(30), GAZE_UNITS = PIXELS(16) };

static bool meets_trigger(party *p, seat *s, point at) {
    const place *here = s->where->place;
    const trigger_def *due = NULL;
    for (int i = 0; i < here->trigger_count && !due; i++)
        if (map_object_covers(here->triggers[i].area, at) && story_is_due(p, &here->triggers[i].scene))
            due = &here->triggers[i];
    s->in_trigger &= due != NULL;
    if (!due || s->in_trigger) return false;
    story_begin(p, s, &due->scene, NULL);
    return true;
}

static void meet_monsters(party *p, seat *s, point at) {
    if (p->clock < p->calm_until) return;
    for (const extra *e = END_OF(s->where->extras, s->where->place->resident_count);
         e < END_OF(s->where->extras, s->where->extra_count); e++) {
        if (!e->monster || e->gone || !point_is_within(at, actor_position(&e->actor, p->clock), CONTACT_UNITS))
            continue;
        battle_begin(p, s, s->holder->member, e->group);
        return;
    }
}

void walking_step(party *p, seat *s, int buttons) {
    if (!buttons_move(buttons)) return;
    stance from = actor_stance(&s->actor, p->clock);
    solids near = instance_solids(s->where, from.at, p->clock);
    footprint step = {motion_step(&s->where->place->map->ground, &near, from, buttons), buttons & BUTTON_RUN};
    point at = step.stance.at;
    actor_put(&s->actor, step.stance, step.running ? ACTION_RUN : ACTION_WALK, p->clock);
    s->moved_at = p->clock;
    if (at.x == from.at.x && at.y == from.at.y) return;
    if (s == party_leader(p)) trail_add(&p->trail, step);
    save_points_note_step(p, s, from.at);
    finds_note_step(p, s);
    if (!meets_trigger(p, s, at) && !travel_note_step(p, s)) meet_monsters(p, s, at);
}

static bool answers(const party *p, const extra *e) {
    const resident *npc = e->resident && e->resident->kind == RESIDENT_NPC ? e->resident : NULL;
    return !e->gone && (e->monster || actor_is(&e->actor, ACTOR_CAN_TALK) || (npc && story_is_due(p, &npc->scene)));
}

// What can be picked up counts as nearer, so that a key at the foot of a wall is not hidden by the wall's niche.
static extra *in_front(const party *p, const seat *s) {
    stance hero = actor_stance(&s->actor, p->clock);
    point ahead = point_ahead(hero, GAZE_UNITS);
    extra *nearest = NULL;
    int32_t least = INT32_MAX;
    for (extra *e = s->where->extras; e < END_OF(s->where->extras, s->where->extra_count); e++) {
        point at = actor_position(&e->actor, p->clock);
        if (!point_is_within(hero.at, at, REACH_UNITS) || !answers(p, e)) continue;
        bool is_loose = e->object != NONE && p->adventure->objects[e->object].portable;
        int32_t distance = point_distance(ahead, at) - (is_loose ? GAZE_UNITS : 0);
        if (distance >= least) continue;
        least = distance;
        nearest = e;
    }
    return nearest;
}

void walking_interact(party *p, seat *s) {
    extra *e = in_front(p, s);
    if (!e)
        travel_confirm(p, s);
    else if (e->monster)
        battle_begin(p, s, s->holder->member, e->group);
    else if (e->object != NONE)
        handling_open_object(p, s->holder, e->object);
    else if (e->resident->kind == RESIDENT_SAVE_POINT)
        save_points_show(p, s->holder, true);
    else if (e->resident->kind == RESIDENT_CACHE)
        finds_open_cache(p, s, e);
    else if (e->resident->kind == RESIDENT_TABLE)
        s->holder->wants_table = e->resident;
    else if (story_is_due(p, &e->resident->scene))
        story_begin(p, s, &e->resident->scene, e);
    else
        talk_begin(p, s->holder, e);
}

// A map's cutscene comes before the ending, which is why it stays just entered until that is over.
static void greet_arrivals(party *p) {
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count) && !p->story; s++) {
        const place *here = s->where->place;
        if (!s->holder || !s->where->just_entered) continue;
        if (story_is_due(p, &here->on_entry) && !s->where->scene_was_tried) {
            story_begin(p, s, &here->on_entry, NULL);
            return;
        }
        s->where->just_entered = false;
        ending_note_arrival(p, here);
    }
}

// A late packet must not make a hero flicker, so standing takes more than one tick without a step.
static void stand_still(party *p, seat *s, int speed) {
    bool is_directed = s->holder && s->holder->talk && !s->holder->talk->is_free;
    if (!is_directed && p->clock - s->moved_at > 2 * STEPS_PER_TICK * speed)
        actor_put(&s->actor, actor_stance(&s->actor, p->clock), ACTION_STAND, p->clock);
}

void walking_tick(party *p, int speed) {
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i]) talk_tick(p, p->present[i]);
    travel_tick(p);
    heroes_follow(p, speed);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) stand_still(p, s, speed);
    if (p->story_moved) {
        rooms_settle(p);
        seating_update(p); // It may have recruited a hero.
    }
    journal_announce(p);
    greet_arrivals(p);
    if (!party_is_held(p)) hunting_tick(p);
}

name_id walking_music(const party *p, const seat *s) {
    if (s->music != NONE) return s->music;
    const place *here = s->where->place;
    for (int i = here->region_count - 1; i >= 0; i--)
        if (map_object_covers(here->regions[i].area, actor_position(&s->actor, p->clock)))
            return here->regions[i].music;
    return here->music;
}
