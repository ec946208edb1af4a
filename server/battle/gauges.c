// gauges.c: the clock that fills the gauges, and Wait mode, which stops it.
#include "server/battle/fight.h"

#include "shared/base/number.h"

enum { FRIENDS_WAIT_STEPS = SECONDS(10) }; // In one hero's turn.

int32_t gauges_time(const party *p) {
    const battle *b = p->battle;
    return b->time + (b->running_since ? p->clock - b->running_since : 0);
}

static bool is_waited_for(party *p, const fighter *hero) {
    if (hero->state != TURN_READY || !hero->browser || !party_is_in_wait_mode(p)) return false;
    const player *commander = orders_commander(p, hero);
    return commander && commander->member + 1 == hero->browser &&
           (p->present_count == 1 || hero->waited_steps < FRIENDS_WAIT_STEPS);
}

int gauges_wait_for(party *p) {
    if (p->battle->phase != PHASE_RUNNING) return NONE;
    FOR_EACH_HERO (f, p->battle)
        if (is_waited_for(p, f)) return f->browser - 1;
    return NONE;
}

void gauges_run_or_stop(party *p) {
    battle *b = p->battle;
    bool runs = b->phase == PHASE_RUNNING && gauges_wait_for(p) == NONE;
    if (runs == (b->running_since != 0)) return;
    b->time = gauges_time(p);
    b->running_since = runs ? p->clock : 0;
}

void gauge_fill(party *p, fighter *f) {
    f->state = TURN_READY;
    f->turn = ++p->turns;
    f->ready_at = p->clock;
    f->browser = 0;
}

void gauges_tick(party *p) {
    FOR_EACH_FIGHTER (f, p->battle) {
        if (f->seat && is_waited_for(p, f))
            f->waited_steps = min_int(f->waited_steps + STEPS_PER_TICK, FRIENDS_WAIT_STEPS);
        if (f->state == TURN_FILLING && f->gauge_steps && gauges_time(p) >= f->gauge_start + f->gauge_steps)
            gauge_fill(p, f);
    }
}

void gauge_restart(party *p, fighter *f) {
    int32_t steps =
        f->seat ? rules_hero_gauge(&f->profile) : rules_monster_gauge(&p->dice, f->conduct->time_between_attacks);
    f->state = TURN_FILLING;
    f->waited_steps = 0;
    f->pace_percent = statuses_pace(p, f);
    f->gauge_start = gauges_time(p);
    f->gauge_steps = f->pace_percent ? rules_paced(steps, roll_battle_speed(p->roll), f->pace_percent) : 0;
}

// It stays as full as it was, and fills at the new rate. Being stopped costs it all, and its turn too.
void gauge_repace(party *p, fighter *f) {
    int32_t pace = statuses_pace(p, f);
    if (pace == f->pace_percent || !fighter_stands(f) || fighter_performs(p->battle, f)) return;
    if (pace == 0 || f->pace_percent == 0) {
        orders_cancel(p, f);
        gauge_restart(p, f);
    } else if (f->state == TURN_FILLING) {
        int32_t now = gauges_time(p);
        int32_t left = (f->gauge_start + f->gauge_steps - now) * f->pace_percent / pace;
        f->gauge_start = max_int(0, now - (now - f->gauge_start) * f->pace_percent / pace);
        f->gauge_steps = max_int(1, now + left - f->gauge_start);
    }
    f->pace_percent = pace;
}
