// minds.c: what a monster does with its turn, and when a boss changes its ways.
#include "server/battle/fight.h"

enum { SPEECH_STEPS = 216, ROAR_STEPS = 60 };

static bool wants_to_flee(const party *p, const fighter *f) {
    const monster_def *def = f->monster->monster;
    return p->battle->group->hunts && !p->story && def->phase_count == 0 &&
           fighter_is_below(f, def->flees_below_percent);
}

static fighter *most_hurt(battle *b) {
    fighter *found = NULL;
    FOR_EACH_MONSTER (f, b)
        if (fighter_stands(f) && (!found || f->full.hp - f->vitals->hp > found->full.hp - found->vitals->hp)) found = f;
    return found;
}

order minds_decide(party *p, const fighter *monster) {
    if (wants_to_flee(p, monster)) return (order){.verb = VERB_FLEE};
    const conduct *ways = monster->conduct;
    const move *drawn = &p->adventure->moves[ways->moves[dice_below(&p->dice, ways->move_count)]];
    bool heals_one = drawn->kind == MOVE_HEAL && drawn->aim == AIM_ALLY;
    return (order){.verb = VERB_TECH, .move = drawn, .target = heals_one ? most_hurt(p->battle) : NULL};
}

static void begin_phase(party *p, fighter *boss, const phase_def *phase) {
    boss->conduct = &phase->conduct;
    boss->defences = phase->conduct.defences;
    boss->profile.protection = phase->conduct.protection;
    boss->actor->field[ACTOR_SPRITE] = phase->conduct.sprite;
    boss->settles_at = p->clock + ROAR_STEPS;
    statuses_lift(p, boss, boss->defences.immune);
    actor_act(boss->actor, ACTION_ATTACK, p->clock);
    show_banner(p, text_of(phase->says));
    show_sound(p, p->adventure->names[boss->monster->monster->attack_sound], boss);
    show_shake(p);
    for (int i = 0; i < phase->summon_count; i++) lineup_summon(p, &p->adventure->monsters[phase->summons[i]]);
    fight_enter(p, PHASE_SPEECH, p->clock + SPEECH_STEPS);
}

bool minds_begin_phase(party *p) {
    FOR_EACH_MONSTER (f, p->battle) {
        const monster_def *def = f->monster->monster;
        if (!fighter_stands(f) || f->phases_begun == def->phase_count ||
            !fighter_is_below(f, def->phases[f->phases_begun].below_percent))
            continue;
        begin_phase(p, f, &def->phases[f->phases_begun++]);
        return true;
    }
    return false;
}
