// lineup.c: who is in a fight: how heroes and monsters enter it, and how they leave.
#include "server/battle/fight.h"

#include "server/field/heroes.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { OPENING_STEPS = 45, AFAR_UNITS = PIXELS(SCREEN_WIDTH / 2) };

static void add_hero(party *p, seat *s, stance beside_starter) {
    battle *b = p->battle;
    hero_state *hero = seat_hero(p, s);
    fighter *f = &b->fighters[s - p->seats];
    *f = (fighter){.seat = s,
                   .actor = &s->actor,
                   .profile = s->profile,
                   .defences = hero_defences(hero, p->adventure),
                   .vitals = &hero->vitals,
                   .full = s->full};
    bool is_far = s->where != b->where || !point_is_within(actor_position(&s->actor, p->clock), b->centre, AFAR_UNITS);
    f->from_afar = is_far && s != &p->seats[b->starter] && !p->story;
    if (f->from_afar && !s->kept) {
        s->kept = s->where;
        s->kept->occupants++;
    }
    heroes_place(p, s, b->where->place, f->from_afar ? beside_starter : actor_stance(f->actor, p->clock));
    actor_set_flags(f->actor, ACTOR_IS_FALLEN, false);
    actor_set_flags(f->actor, ACTOR_IS_FIGHTING, true);
    f->actor->field[ACTOR_STATUSES] = 0;
    statuses_give(p, f, hero_statuses(hero, p->adventure));
}

void lineup_heroes(party *p) {
    battle *b = p->battle;
    b->fighter_count = b->hero_count = 0;
    stance beside_starter = actor_stance(&p->seats[b->starter].actor, p->clock);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) add_hero(p, s, beside_starter);
    b->fighter_count = b->hero_count = p->seat_count;
}

static void add_monster(party *p, fighter *f, extra *e) {
    const monster_def *def = e->monster;
    *f = (fighter){.monster = e,
                   .actor = &e->actor,
                   .profile = def->profile,
                   .defences = def->conduct.defences,
                   .vitals = &f->monster_vitals,
                   .full.hp = rules_toughened(def->hp, p->battle->hero_count),
                   .conduct = &def->conduct};
    f->profile.protection = def->conduct.protection;
    f->vitals->hp = e->hp_left ? min_int(e->hp_left, f->full.hp) : f->full.hp;
    actor_set_flags(f->actor, ACTOR_IS_FIGHTING, true);
}

void lineup_monsters(party *p) {
    battle *b = p->battle;
    b->fighter_count = b->hero_count;
    for (extra *e = b->where->extras; e < END_OF(b->where->extras, b->where->extra_count); e++)
        if (e->group == b->group && !e->gone) add_monster(p, &b->fighters[b->fighter_count++], e);
}

static int32_t take_post(party *p, fighter *f) {
    f->post = formation_post(p, f);
    if (!fighter_stands(f)) return p->clock;
    f->guarding = false;
    gauge_restart(p, f);
    return fighter_walk(p, f, f->post.at, RUN_UNITS_PER_STEP);
}

int32_t lineup_take_posts(party *p) {
    int32_t in_place_at = p->clock + OPENING_STEPS;
    FOR_EACH_FIGHTER (f, p->battle) in_place_at = max_int(in_place_at, take_post(p, f));
    return in_place_at;
}

// In place of one that has fallen, or else on an actor that the group keeps spare.
static fighter *room_for_one_more(battle *b) {
    FOR_EACH_MONSTER (f, b)
        if (f->vitals->hp == 0) return f;
    for (extra *e = b->where->extras; e < END_OF(b->where->extras, b->where->extra_count); e++) {
        if (e->group != b->group || !e->gone) continue;
        b->fighters[b->fighter_count].monster = e;
        return &b->fighters[b->fighter_count++];
    }
    return NULL;
}

void lineup_summon(party *p, const monster_def *def) {
    fighter *f = room_for_one_more(p->battle);
    if (!f) return;
    extra_become(f->monster, def);
    add_monster(p, f, f->monster);
    actor_put(f->actor, (stance){formation_offstage(p, f), FACING_LEFT}, ACTION_STAND, p->clock);
    take_post(p, f);
}

static void step_out(fighter *f) {
    actor_set_flags(f->actor, ACTOR_IS_FALLEN | ACTOR_IS_FIGHTING, false);
    f->actor->field[ACTOR_STATUSES] = 0;
}

void lineup_dismiss_monsters(party *p) {
    battle *b = p->battle;
    FOR_EACH_MONSTER (f, b) {
        step_out(f);
        f->monster->gone = f->monster->beaten = f->vitals->hp == 0;
        f->monster->hp_left = f->escaped ? f->vitals->hp : 0;
        extra_stop(f->monster, p->clock);
    }
    b->fighter_count = b->hero_count;
}

void lineup_wind_back_monsters(party *p, bool keeps_loot) {
    battle *b = p->battle;
    lineup_dismiss_monsters(p);
    for (int i = 0; i < b->where->extra_count; i++) {
        extra *e = &b->where->extras[i];
        const extra *before = &b->extras_before[i];
        if (!e->group) continue;
        const extra looted = keeps_loot ? *e : *before;
        if (before->monster) extra_become(e, before->monster);
        e->gone = before->gone;
        e->beaten = before->beaten;
        e->hp_left = before->hp_left;
        e->robbed = looted.robbed;
        e->stolen_gold = looted.stolen_gold;
    }
}

void lineup_dismiss_heroes(party *p) {
    battle *b = p->battle;
    FOR_EACH_HERO (f, b) {
        step_out(f);
        if (f->from_afar || b->phase != PHASE_VICTORY)
            heroes_return(p, f->seat);
        else
            heroes_place(p, f->seat, f->seat->where->place, f->post);
    }
}
