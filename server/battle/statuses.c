// statuses.c: what lasts on a fighter: poison, sleep, haste, or whatever else the adventure defines.
#include "server/battle/fight.h"

#include "shared/base/number.h"

enum { PULSE_STEPS = SECONDS(3), SLOWEST_PERCENT = 25, FASTEST_PERCENT = 400 };

// NOLINTNEXTLINE(bugprone-macro-parentheses): `s` is being declared.
#define FOR_EACH_STATUS(s, a) for (const status_def *s = (a)->statuses; s < (a)->statuses + (a)->status_count; s++)

static int32_t bit_of(const party *p, const status_def *s) { return 1 << (s - p->adventure->statuses); }
static bool has(const party *p, const fighter *f, const status_def *s) { return fighter_statuses(f) & bit_of(p, s); }

// They keep time with the gauges, so that the battle's speed does not change how many turns they last.
static int32_t after(const party *p, int32_t steps) {
    return gauges_time(p) + rules_paced(steps, roll_battle_speed(p->roll), 100);
}

void statuses_give(party *p, fighter *f, int32_t statuses) {
    int32_t *held = &f->actor->field[ACTOR_STATUSES];
    if (!*held) f->pulse_at = after(p, PULSE_STEPS);
    FOR_EACH_STATUS (s, p->adventure) {
        if (!(statuses & bit_of(p, s))) continue;
        *held = (*held & ~s->ends) | bit_of(p, s);
        f->status_ends_at[s - p->adventure->statuses] = s->steps ? after(p, s->steps) : INT32_MAX;
    }
    gauge_repace(p, f);
}

void statuses_lift(party *p, fighter *f, int32_t statuses) {
    f->actor->field[ACTOR_STATUSES] &= ~statuses;
    gauge_repace(p, f);
}

void statuses_note_hurt(party *p, fighter *f) {
    FOR_EACH_STATUS (s, p->adventure)
        if (s->ends_when_hurt && has(p, f, s)) statuses_lift(p, f, bit_of(p, s));
}

// It never takes the last HP.
static void pulse(party *p, fighter *f) {
    int32_t points = 0;
    FOR_EACH_STATUS (s, p->adventure) points += has(p, f, s) ? s->harm : 0;
    int32_t hp = min_int(rules_harm(&f->profile, points), f->vitals->hp - 1);
    f->pulse_at = after(p, PULSE_STEPS);
    if (hp <= 0) return;
    f->vitals->hp -= hp;
    show_number(p, CUE_DAMAGE, f, hp);
}

void statuses_tick(party *p) {
    int32_t now = gauges_time(p);
    FOR_EACH_FIGHTER (f, p->battle) {
        if (!fighter_statuses(f)) continue;
        if (now >= f->pulse_at) pulse(p, f);
        FOR_EACH_STATUS (s, p->adventure)
            if (has(p, f, s) && now >= f->status_ends_at[s - p->adventure->statuses]) statuses_lift(p, f, bit_of(p, s));
    }
}

int32_t statuses_pace(const party *p, const fighter *f) {
    int32_t percent = 100;
    FOR_EACH_STATUS (s, p->adventure) {
        if (!has(p, f, s)) continue;
        if (s->pace_percent == 0) return 0;
        percent = clamp_int(percent * s->pace_percent / 100, SLOWEST_PERCENT, FASTEST_PERCENT);
    }
    return percent;
}

int32_t statuses_scale_damage(const party *p, const fighter *from, const fighter *to, int32_t hp) {
    FOR_EACH_STATUS (s, p->adventure) {
        if (has(p, from, s)) hp = rules_scaled_damage(hp, s->dealt_percent);
        if (has(p, to, s)) hp = rules_scaled_damage(hp, s->taken_percent);
    }
    return hp;
}
