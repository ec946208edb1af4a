// hunting.c: each hunting group's state machine. While a group wanders, its instance moves it like any other.
#include "server/field/hunting.h"

#include <stdlib.h>

#include "server/battle/battle.h"
#include "server/field/actor.h"
#include "server/field/harm.h"
#include "server/field/instance.h"
#include "server/field/path.h"
#include "server/field/roaming.h"
#include "shared/base/memory.h"

enum {
    THINK_STEPS = 15,
    PURSUIT_UNITS_PER_STEP = 30, // Faster than a hero walks, and slower than one runs.
    LIMP_UNITS_PER_STEP = 22,
    LEASH_UNITS = PIXELS(PATH_REACH_PIXELS - TILE_PIXELS), // From where it saw them.
    BOUND_UNITS = PIXELS(48),                              // Of one dash away from a hero.
    ELBOW_UNITS = PIXELS(36),
    CAST_STEPS = 36,
};

// One group on one map.
typedef struct {
    party *party;
    instance *in;
    const group_def *def;
    pack *pack;
    extra *members[GROUP_MAX_MONSTERS];
    int count;
} hunt;

static point position(const hunt *h, const record *actor) { return actor_position(actor, h->party->clock); }
static const ground *ground_of(const hunt *h) { return &h->in->place->map->ground; }

// Nobody is hunted while they read, shop or pass through a door.
static bool is_prey(const hunt *h, const seat *s) {
    return s->where == h->in && s->holder && party_can_act(h->party, s->holder);
}

static bool can_see(const hunt *h, const extra *e, point at, int32_t units) {
    point eye = position(h, &e->actor);
    return point_is_within(eye, at, units) && point_is_within(instance_reach(h->in, eye, at, h->party->clock), at, 0);
}

static seat *prey_in_sight(const hunt *h) {
    for (seat *s = h->party->seats; s < END_OF(h->party->seats, h->party->seat_count); s++)
        for (int i = 0; i < h->count && is_prey(h, s); i++)
            if (can_see(h, h->members[i], position(h, &s->actor), h->def->sight)) return s;
    return NULL;
}

static void walk(const hunt *h, extra *e, point to, int32_t units_per_step) {
    if (!point_is_within(position(h, &e->actor), to, PIXELS(2))) monster_walk(e, to, units_per_step, h->party->clock);
}

static bool is_on_a_neighbouring_tile(point a, point b) {
    const int32_t tile = PIXELS(TILE_PIXELS);
    return abs(a.x / tile - b.x / tile) + abs(a.y / tile - b.y / tile) <= 1;
}

static bool start_fight(const hunt *h) {
    party *p = h->party;
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        point at = position(h, &s->actor);
        bool is_caught = false;
        for (int i = 0; i < h->count && is_prey(h, s); i++)
            is_caught |= is_on_a_neighbouring_tile(position(h, &h->members[i]->actor), at) &&
                         can_see(h, h->members[i], at, h->def->sight + PIXELS(2 * TILE_PIXELS));
        if (!is_caught) continue;
        for (int i = 0; i < h->count; i++)
            actor_face(&h->members[i]->actor, sideways_towards(position(h, &h->members[i]->actor), at));
        h->pack->state = PACK_FIGHTS;
        battle_begin(p, s, s->holder->member, h->def);
        return true;
    }
    return false;
}

static void cast(const hunt *h, extra *e, seat *at) {
    party *p = h->party;
    const monster_def *def = e->monster;
    const move *spell = &p->adventure->moves[def->field_move];
    if (e->actor.field[ACTOR_WALK_STEPS]) actor_act(&e->actor, ACTION_STAND, p->clock);
    actor_face(&e->actor, sideways_towards(position(h, &e->actor), position(h, &at->actor)));
    if (p->clock < e->casts_at) return;
    e->casts_at = p->clock + rules_monster_gauge(&p->dice, def->conduct.time_between_attacks);
    e->wake_at = p->clock + def->attack_display_time;
    actor_act(&e->actor, ACTION_ATTACK, p->clock);
    party_show_on_map(p, h->in, CUE_SOUND, p->adventure->names[def->attack_sound], &e->actor);
    party_show_on_map(p, h->in, CUE_SOUND, spell->sound, &at->actor);
    party_show_on_map(p, h->in, CUE_EFFECT, spell->effect, &at->actor);
    blow b = rules_spell(&p->dice, &def->profile, spell->points);
    if (!b.missed && spell->element != NONE)
        b.hp = rules_scaled_damage(b.hp, hero_defences(seat_hero(p, at), p->adventure).taken_percent[spell->element]);
    harm_hero(p, at, b, NONE);
}

// Only the first makes straight for the hero. The others keep beside it, so that they do not merge into one.
static void close_in(const hunt *h, seat *prey) {
    static const point beside[GROUP_MAX_MONSTERS] = {{0, 0}, {1, 1}, {-1, 1}, {1, -1}};
    point at = position(h, &prey->actor);
    for (int i = 0, rank = 0; i < h->count; i++) {
        extra *e = h->members[i];
        if (e->monster->range && can_see(h, e, at, e->monster->range)) {
            cast(h, e, prey);
            continue;
        }
        point goal = instance_spot_near(h->in, at, (point){beside[rank].x * ELBOW_UNITS, beside[rank].y * ELBOW_UNITS});
        walk(h, e, path_next(ground_of(h), position(h, &e->actor), goal), PURSUIT_UNITS_PER_STEP);
        rank++;
    }
}

static bool has_got_away(const hunt *h, const seat *prey) {
    if (!is_prey(h, prey) || !point_is_within(position(h, &prey->actor), h->pack->set_out_from, LEASH_UNITS))
        return true;
    for (int i = 0; i < h->count; i++)
        if (point_is_within(position(h, &h->members[i]->actor), position(h, &prey->actor), h->def->sight * 3 / 2))
            return false;
    return true;
}

static void pursue(const hunt *h) {
    party *p = h->party;
    seat *prey = h->pack->prey < p->seat_count ? &p->seats[h->pack->prey] : NULL;
    if (prey && !has_got_away(h, prey)) {
        close_in(h, prey);
        return;
    }
    *h->pack = (pack){PACK_WANDERS, .calm_until = p->clock + CALM_STEPS};
    for (int i = 0; i < h->count; i++) extra_stop(h->members[i], p->clock);
}

static void look_out(const hunt *h) {
    party *p = h->party;
    seat *prey = prey_in_sight(h);
    if (!prey) return;
    *h->pack = (pack){PACK_PURSUES, (int)(prey - p->seats), instance_group_position(h->in, h->def, p->clock)};
    party_show_on_map(p, h->in, CUE_EFFECT, "surprise", &h->members[0]->actor);
    party_show_on_map(p, h->in, CUE_SOUND, p->adventure->names[h->members[0]->monster->attack_sound],
                      &h->members[0]->actor);
    for (int i = 0; i < h->count; i++) {
        extra_stop(h->members[i], p->clock);
        h->members[i]->casts_at = p->clock + CAST_STEPS;
    }
}

// Of the eight ways to dash, the one that ends furthest from the hero.
static void run_from(const hunt *h, extra *e, point hero) {
    point from = position(h, &e->actor);
    point best = from;
    for (int way = 0; way < 9; way++) {
        point to = instance_spot_near(h->in, from, (point){(way % 3 - 1) * BOUND_UNITS, (way / 3 - 1) * BOUND_UNITS});
        if (point_distance(to, hero) > point_distance(best, hero)) best = to;
    }
    walk(h, e, best, LIMP_UNITS_PER_STEP);
}

static void flee(const hunt *h) {
    const seat *hunter = prey_in_sight(h);
    h->pack->state = PACK_FLEES;
    for (int i = 0; hunter && i < h->count; i++) run_from(h, h->members[i], position(h, &hunter->actor));
}

static void think(const hunt *h) {
    int32_t clock = h->party->clock;
    bool is_time = clock % THINK_STEPS == 0;
    if (h->members[0]->hp_left) {
        if (is_time) flee(h);
    } else if (clock >= h->pack->calm_until && clock >= h->party->calm_until && !start_fight(h) && is_time) {
        (h->pack->state == PACK_PURSUES ? pursue : look_out)(h);
    }
}

static void tick_map(party *p, instance *in) {
    for (int i = 0; i < in->place->group_count && !p->battle; i++) {
        hunt h = {p, in, &in->place->groups[i], &in->packs[i]};
        for (extra *e = in->extras; h.def->hunts && e < END_OF(in->extras, in->extra_count); e++)
            if (e->group == h.def && !e->gone) h.members[h.count++] = e;
        if (h.count > 0) think(&h);
    }
}

void hunting_tick(party *p) {
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count) && !p->battle; s++)
        if (party_is_first_on_its_map(p, s)) tick_map(p, s->where);
}
