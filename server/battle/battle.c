// battle.c: a battle's life, from one phase to the next.
#include "server/battle/fight.h"

#include "server/field/heroes.h"
#include "server/party/ballot.h"
#include "server/party/interrupt.h"
#include "server/party/seating.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    LULL_STEPS = 24,
    FIRST_GAUGE_STEP = SECONDS(60), // So that a gauge that is slowed can be given a start before the battle's.
    FOCUS_RAISE_UNITS = PIXELS(26), // The centre is where feet are; the eye wants the bodies above them.
    SHIFT_ODDS = 40,                // A waiting monster moves about once in this many ticks.
};

void fight_enter(party *p, battle_phase phase, int32_t ends_at) {
    p->battle->phase = phase;
    p->battle->phase_ends_at = ends_at;
    gauges_run_or_stop(p);
}

void fight_open(party *p) {
    battle *b = p->battle;
    b->group = b->first_group;
    free(b->won.loot);
    b->won = (spoils){0};
    formation_choose(p, actor_position(&p->seats[b->starter].actor, p->clock));
    lineup_heroes(p);
    lineup_monsters(p);
    show_sound(p, "encounter", NULL);
    fight_enter(p, PHASE_OPENING, lineup_take_posts(p));
}

void battle_begin(party *p, seat *starter, int tie_breaker, const group_def *group) {
    party_interrupt(p);
    party_note_positions(p);
    instance *where = starter->where;
    p->battle = memory_alloc(1, sizeof *p->battle);
    *p->battle = (battle){.where = where,
                          .first_group = group,
                          .time = FIRST_GAUGE_STEP,
                          .starter = (int)(starter - p->seats),
                          .tie_breaker = tie_breaker,
                          .extras_before = memory_copy(where->extras, where->extra_count, sizeof *where->extras)};
    progress_copy(&p->battle->checkpoint, &p->progress);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (p->clock - s->dropped_at >= ABSENCE_STEPS) s->dropped_at = 0; // Gone for good: the leader commands it.
    fight_open(p);
}

void battle_destroy(battle *b) {
    if (!b) return;
    progress_free(&b->checkpoint);
    free(b->extras_before);
    free(b->won.loot);
    free(b->pages);
    free(b);
}

const progress *battle_checkpoint(const battle *b) { return b && b->phase != PHASE_VICTORY ? &b->checkpoint : NULL; }

void fight_close(party *p) {
    instance_calm_packs(p->battle->where, p->clock);
    lineup_dismiss_heroes(p);
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        instance_leave(s->kept);
        s->kept = NULL;
    }
    ballot_close(p);
    battle_destroy(p->battle);
    p->battle = NULL;
    p->story_moved = p->sheets_are_due = true;
    heroes_line_up(p);
    seating_update(p);
}

static void run(party *p) {
    battle *b = p->battle;
    statuses_tick(p);
    gauges_tick(p);
    orders_tick(p);
    gauges_run_or_stop(p);
    fighter *next = orders_next(b);
    if (next) {
        action_begin(p, next);
        return;
    }
    FOR_EACH_MONSTER (f, b)
        if (b->running_since && fighter_stands(f) && f->gauge_steps && !f->settles_at &&
            dice_below(&p->dice, SHIFT_ODDS) == 0)
            formation_shift(p, f);
}

static void after_action(party *p) {
    battle *b = p->battle;
    if (b->fled)
        endings_flee(p);
    else if (!heroes_stand(b) || !monsters_stand(b))
        fight_enter(p, PHASE_LULL, p->clock + LULL_STEPS);
    else if (!minds_begin_phase(p))
        fight_enter(p, PHASE_RUNNING, 0);
}

void battle_tick(party *p) {
    battle *b = p->battle;
    FOR_EACH_FIGHTER (f, b)
        if (f->settles_at && p->clock >= f->settles_at) fighter_settle(p, f);
    combos_tick(p);
    if (p->clock < b->phase_ends_at) return;
    switch (b->phase) {
    case PHASE_ADVANCE:
        show_sound(p, "encounter", NULL);
        fight_enter(p, PHASE_OPENING, lineup_take_posts(p));
        break;
    case PHASE_RUNNING: run(p); break;
    case PHASE_OPENING:
    case PHASE_SPEECH:
        show_banner(p, text_of(""));
        after_action(p);
        break;
    case PHASE_LULL: endings_choose(p); break;
    case PHASE_VICTORY:
    case PHASE_DEFEAT: endings_count_votes(p); break;
    default:
        if (!action_continue(p)) after_action(p);
    }
}

static name_id music_of(const party *p) {
    const battle *b = p->battle;
    if (b->phase == PHASE_VICTORY) return p->adventure->victory_music;
    if (b->phase == PHASE_DEFEAT) return p->adventure->defeat_music;
    if (b->group->music) return b->group->music;
    return b->first_group->music ? b->first_group->music : b->where->place->battle_music;
}

void battle_describe_view(const party *p, int32_t *field) {
    const battle *b = p->battle;
    field[VIEW_BATTLE_TIME] = b->time;
    field[VIEW_BATTLE_SINCE] = b->running_since;
    field[VIEW_MODE] = b->phase == PHASE_ADVANCE   ? MODE_ADVANCE
                       : b->phase >= PHASE_VICTORY ? MODE_AFTERMATH
                                                   : MODE_BATTLE;
    field[VIEW_CAMERA] = b->phase == PHASE_ADVANCE ? b->fighters[0].actor->id : 0;
    field[VIEW_FOCUS_X] = b->centre.x;
    field[VIEW_FOCUS_Y] = max_int(0, b->centre.y - FOCUS_RAISE_UNITS);
    if (music_of(p)) field[VIEW_MUSIC] = music_of(p);
}

void battle_describe_party(party *p, int32_t *field) {
    field[PARTY_WAITS_FOR] = gauges_wait_for(p) + 1;
    field[PARTY_ACTION_SINCE] = p->battle->acting ? p->battle->acting_since : 0;
}

void battle_describe_seat(party *p, const seat *s, int32_t *field) {
    const fighter *f = &p->battle->fighters[s - p->seats];
    const player *commander = p->battle->phase < PHASE_LULL ? orders_commander(p, f) : NULL;
    field[SEAT_STATE] = f->state;
    field[SEAT_TURN] = f->turn;
    field[SEAT_GAUGE_START] = f->gauge_start;
    field[SEAT_GAUGE_STEPS] = f->gauge_steps;
    field[SEAT_TARGET] = f->pointing_at;
    field[SEAT_COMMANDER] = commander ? commander->member + 1 : 0;
}

void battle_describe_proposals(const party *p, snapshot *out) {
    for (int i = 0; i < p->battle->hero_count; i++) {
        const proposal *made = &p->battle->fighters[i].proposal;
        if (!made->combo) continue;
        int32_t *field = snapshot_add(out, RECORD_FIRST_PROPOSAL + i)->field;
        field[PROPOSAL_COMBO] = (int32_t)(made->combo - p->adventure->combos);
        field[PROPOSAL_TARGET] = made->target ? made->target->actor->id : 0;
        field[PROPOSAL_ENDS_AT] = made->ends_at;
        field[PROPOSAL_ASKED] = made->asked;
        field[PROPOSAL_AGREED] = made->agreed;
    }
}
