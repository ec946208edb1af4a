// staging.c: what each direction does.
#include "server/stage/staging.h"

#include "server/battle/battle.h"
#include "server/field/actor.h"
#include "server/field/heroes.h"
#include "server/field/travel.h"
#include "server/party/ballot.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    DIRECTIONS_PER_TICK = 12, // With the instruction budget, this bounds what a script can cost other parties.
    CAMERA_STEPS = 39,        // The client's glide.
    NEARBY_UNITS = PIXELS(160),
};

staging *staging_create(party *p, seat *starter, int script, bool is_private) {
    const adventure *a = p->adventure;
    staging *st = memory_alloc(1, sizeof *st);
    *st = (staging){.script = &a->scripts[script],
                    .starter = starter,
                    .only = is_private ? starter->holder : NULL,
                    .tie_breaker = starter->holder->member};
    int32_t company = 0;
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) company |= 1 << (s->def - a->heroes);
    st->scene = scene_create(&(scene_desc){a, st->script, starter->where->place, (int)(starter->def - a->heroes),
                                           &p->progress, is_private, company, dice_bits(&p->dice)});
    return st;
}

static bool directs(const staging *st, const seat *s) { return !st->only || (s == st->starter && !st->is_free); }

static void end_walk(const party *p, record *actor, bool early) {
    const int32_t *f = actor->field;
    if (f[ACTOR_WALK_STEPS] > 0 && (early || p->clock >= f[ACTOR_SINCE] + f[ACTOR_WALK_STEPS]))
        actor_put(actor, actor_stance(actor, CLOCK_MAX_STEPS), ACTION_STAND, p->clock);
}

static void end_walks(party *p, const staging *st, bool early) {
    for (int i = 0; i < st->held_count; i++) end_walk(p, &st->held[i]->actor, early);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (directs(st, s)) end_walk(p, &s->actor, early);
}

static void let_go(party *p, staging *st) {
    end_walks(p, st, true);
    while (st->held_count > 0) {
        extra *npc = st->held[--st->held_count];
        if (--npc->holds == 0) extra_stop(npc, p->clock);
    }
    st->camera = 0;
    st->has_focus = false;
}

void staging_destroy(party *p, staging *st) {
    let_go(p, st);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (directs(st, s)) heroes_settle(p, s);
    p->story_moved = true;
    scene_destroy(st->scene);
    progress_free(&st->checkpoint);
    free(st->held);
    free(st);
}

void staging_hold(party *p, staging *st, extra *npc) {
    for (int i = 0; i < st->held_count; i++)
        if (st->held[i] == npc) return;
    *APPEND(st->held, st->held_count) = npc;
    if (npc->holds++ == 0) extra_stop(npc, p->clock);
}

void staging_meet(party *p, staging *st, extra *npc) {
    staging_hold(p, st, npc);
    point hero_at = actor_position(&st->starter->actor, p->clock);
    point npc_at = actor_position(&npc->actor, p->clock);
    actor_face(&npc->actor, facing_towards(npc_at, hero_at));
    if (directs(st, st->starter))
        actor_put(&st->starter->actor, (stance){hero_at, facing_towards(hero_at, npc_at)}, ACTION_STAND, p->clock);
}

void staging_gather(party *p, staging *st) {
    const seat *first = st->starter;
    heroes_line_up_behind(p, first);
    int rank = 0;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        if (s == first) continue;
        stance spot = trail_behind(&p->trail, ++rank).stance;
        point from = actor_position(&s->actor, p->clock);
        bool walks = s->where == first->where && point_is_within(from, spot.at, NEARBY_UNITS) &&
                     !point_is_within(from, spot.at, PIXELS(4));
        heroes_place(p, s, first->where->place, walks ? actor_stance(&s->actor, p->clock) : spot);
        if (walks)
            st->wake_at =
                max_int(st->wake_at, actor_walk(&s->actor, spot.at, RUN_UNITS_PER_STEP, ACTION_RUN, p->clock));
    }
}

static void tell(party *p, const staging *st, const message *m) {
    if (st->only)
        player_send(st->only, m);
    else
        party_send(p, m);
}

static void cue(party *p, const staging *st, cue_kind kind, const char *name, const record *on) {
    message m = {.type = MESSAGE_CUE, .cue = {kind, p->clock, on ? on->id : 0, on ? on->field[ACTOR_FACING] : 0}};
    TEXT_COPY(m.cue.name, name);
    if (!st->skipping) tell(p, st, &m);
}

static void lock(party *p, staging *st) {
    if (!st->is_free) return;
    st->is_free = false;
    heroes_settle(p, st->starter);
}

// NULL for a hero who is not on the field, or not on this map.
static record *body_of(party *p, const staging *st, role who) {
    if (who.index == NONE) return NULL;
    if (!who.is_hero) return &st->starter->where->extras[who.index].actor;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (s->def == &p->adventure->heroes[who.index] && s->where == st->starter->where) return &s->actor;
    return NULL;
}

static void move_actor(party *p, staging *st, const direction *d, record *body) {
    const map *m = st->starter->where->place->map;
    point from = d->kind == DIRECT_MOVE_BY ? actor_position(body, CLOCK_MAX_STEPS) : (point){0, 0};
    point to = {clamp_int(from.x + d->spot.at.x, 0, PIXELS(m->width_pixels) - 1),
                clamp_int(from.y + d->spot.at.y, 0, PIXELS(m->height_pixels) - 1)};
    int32_t arrives_at =
        actor_walk(body, to, d->amount, d->amount > WALK_UNITS_PER_STEP ? ACTION_RUN : ACTION_WALK, p->clock);
    if (d->waits) st->wake_at = arrives_at;
}

// The hero who began the scene takes the spot, and the others fan out behind, as far as there is ground.
static void gather_at(party *p, staging *st, stance spot) {
    static const struct { int32_t back, aside; } fan[PARTY_SEATS] = {{0, 0}, {14, -34}, {14, 34}, {6, -64}};
    bool is_sideways = spot.facing == FACING_LEFT || spot.facing == FACING_RIGHT;
    int rank = 0;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        int place_in_fan = s == st->starter ? 0 : ++rank;
        point wanted = point_ahead(spot, -PIXELS(fan[place_in_fan].back) * (is_sideways ? 2 : 1));
        *(is_sideways ? &wanted.y : &wanted.x) += PIXELS(fan[place_in_fan].aside) * (is_sideways ? 2 : 3) / 3;
        point to = instance_reach(s->where, spot.at, wanted, p->clock);
        st->wake_at = max_int(st->wake_at, actor_walk(&s->actor, to, WALK_UNITS_PER_STEP, ACTION_WALK, p->clock));
    }
    st->awaits = AWAITS_GATHERING;
    st->travel.stance = spot;
}

static void direct_actor(party *p, staging *st, const direction *d) {
    if (d->who.is_hero)
        lock(p, st);
    else
        staging_hold(p, st, &st->starter->where->extras[d->who.index]);
    record *body = body_of(p, st, d->who);
    const record *other = body_of(p, st, d->other);
    if (!body) return;
    switch (d->kind) {
    case DIRECT_FACE:
        actor_face(body,
                   other ? facing_towards(actor_position(body, CLOCK_MAX_STEPS), actor_position(other, CLOCK_MAX_STEPS))
                         : d->spot.facing);
        break;
    case DIRECT_POSE:
        end_walk(p, body, true);
        actor_act(body, d->amount, p->clock);
        break;
    case DIRECT_SHOW: st->starter->where->extras[d->who.index].gone = !d->amount; break;
    case DIRECT_EFFECT: cue(p, st, CUE_EFFECT, d->name, body); break;
    default: move_actor(p, st, d, body);
    }
}

static void close_dialog(party *p, staging *st) {
    if (st->serial) player_close_dialog(st->only);
    if (!st->only) ballot_close(p);
    st->serial = 0;
}

static void say(party *p, staging *st, const dialog_message *dialog) {
    if (st->skipping && dialog->choice_count == 0) return;
    st->awaits = AWAITS_ANSWER;
    st->answer = NONE;
    st->choice_count = dialog->choice_count;
    if (!st->only) {
        ballot_open(p, dialog, st->tie_breaker);
        return;
    }
    message m = {.type = MESSAGE_DIALOG, .dialog = *dialog};
    st->serial = m.dialog.serial = ++p->dialogs;

    player_send(st->only, &m);
}

static void aim_camera(party *p, staging *st, const direction *d) {
    const record *followed = body_of(p, st, d->who);
    lock(p, st);
    st->camera = followed ? followed->id : 0;
    st->has_focus = d->amount;
    st->focus = d->spot.at;
    st->wake_at = p->clock + CAMERA_STEPS;
}

static void start_battle(party *p, staging *st, const group_def *group) {
    end_walks(p, st, true);
    if (!instance_call(st->starter->where, group, &p->progress)) return; // The party has beaten them already.
    st->awaits = AWAITS_BATTLE;
    battle_begin(p, st->starter, st->tie_breaker, group);
}

static void carry_out(party *p, staging *st, const direction *d) {
    switch (d->kind) {
    case DIRECT_SAY: say(p, st, &d->dialog); break;
    case DIRECT_WAIT: st->wake_at = p->clock + d->amount; break;
    case DIRECT_CAMERA: aim_camera(p, st, d); break;
    case DIRECT_SOUND: cue(p, st, CUE_SOUND, d->name, NULL); break;
    case DIRECT_SHAKE:
        if (!st->skipping)
            tell(p, st, &(message){.type = MESSAGE_CUE, .cue = {CUE_SHAKE, p->clock, .amount = d->amount}});
        break;
    case DIRECT_GATHER: gather_at(p, st, d->spot); break;
    case DIRECT_LOCK: lock(p, st); break;
    case DIRECT_FADE:
        lock(p, st);
        st->dark = d->amount;
        st->wake_at = p->clock + FADE_OUT_STEPS;
        break;
    case DIRECT_MUSIC:
        for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
            if (!st->only || s == st->starter) s->music = d->amount;
        break;
    case DIRECT_BATTLE:
        close_dialog(p, st);
        start_battle(p, st, &st->starter->where->place->groups[d->amount]);
        break;
    case DIRECT_TRAVEL:
        st->awaits = AWAITS_TRAVEL;
        st->travel = (destination){d->amount, d->spot};
        st->wake_at = p->clock + FADE_OUT_STEPS;
        break;
    default: direct_actor(p, st, d);
    }
}

static bool is_ready(party *p, staging *st) {
    if (st->awaits == AWAITS_ANSWER) {
        if (!st->only) st->answer = ballot_result(p);
        if (st->skipping && st->choice_count == 0) st->answer = 0;
        if (st->answer == NONE) return false;
    }
    if (p->battle || (p->clock < st->wake_at && !st->skipping)) return false;
    if (st->awaits == AWAITS_TRAVEL) {
        let_go(p, st);
        heroes_place(p, st->starter, &p->adventure->places[st->travel.place], st->travel.stance);
        staging_gather(p, st);
    }
    for (seat *s = p->seats; st->awaits == AWAITS_GATHERING && s < END_OF(p->seats, p->seat_count); s++)
        actor_face(&s->actor, st->travel.stance.facing);
    st->awaits = AWAITS_TIME;
    return true;
}

scene_state staging_tick(party *p, staging *st) {
    for (int i = 0; i < DIRECTIONS_PER_TICK && !p->battle; i++) {
        end_walks(p, st, st->skipping);
        if (!is_ready(p, st)) break;
        direction next;
        error err;
        scene_state state = scene_resume(st->scene, st->answer, p->clock, &next, &err);
        if (state == SCENE_FAILED) {
            p->log.warn(p->log.context, err.message);
            tell(p, st,
                 &(message){.type = MESSAGE_NOTICE,
                            .notice = {NOTICE_TROUBLE,
                                       text_of(MESSAGE_ID("This scene's script failed. The server's log says why."))}});
        }
        if (state != SCENE_DIRECTS) return state;
        carry_out(p, st, &next);
    }
    if (st->awaits != AWAITS_ANSWER && !p->battle) close_dialog(p, st);
    return SCENE_DIRECTS;
}

void staging_describe_view(const staging *st, int32_t *field) {
    field[VIEW_FADE] |= st->dark || st->awaits == AWAITS_TRAVEL;
    if (st->camera || st->has_focus) field[VIEW_CAMERA] = st->camera;
    field[VIEW_FOCUS_X] = st->focus.x;
    field[VIEW_FOCUS_Y] = st->focus.y;
}
