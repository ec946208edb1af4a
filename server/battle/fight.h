// fight.h: a battle's insides, shared by the files of this folder.
#pragma once

#include "server/battle/battle.h"
#include "server/field/actor.h"
#include "server/field/instance.h"

enum {
    MAX_FIGHTERS = PARTY_SEATS + GROUP_MAX_MONSTERS,
    DASH_UNITS_PER_STEP = PIXELS(6),
    ABSENT_GUARD_STEPS = SECONDS(15), // A hero whose player is cut off guards this long, then plays itself.
};

typedef struct fighter fighter;

typedef struct {
    verb verb;
    const move *move; // NULL to guard or to flee.
    int32_t mp;
    fighter *target; // NULL for a whole side.
    int32_t number;  // Orders are carried out in the order given.
} order;

struct fighter {
    seat *seat; // One of these two is set.
    extra *monster;
    record *actor;
    const profile *profile;
    vitals *vitals; // A hero's are in the party's progress.
    vitals full, monster_vitals;
    stance post; // Where it waits for its turn.

    turn_state state;
    int32_t turn, gauge_start, gauge_steps;
    int32_t ready_at; // On the party's clock.
    int32_t pointing_at;
    order order; // While it is TURN_QUEUED.
    bool guarding;
    int32_t settles_at; // When the walk or flinch that it is in ends; 0 if it is in none.
    bool from_afar;
};

typedef enum {
    PHASE_OPENING,
    PHASE_RUNNING,  // The gauges fill.
    PHASE_APPROACH, // From here to PHASE_RETURN, an action plays.
    PHASE_WIND_UP,
    PHASE_RECOVERY,
    PHASE_RETURN,
    PHASE_LULL, // One side has fallen; a moment to see it.
    PHASE_VICTORY,
    PHASE_DEFEAT,
} battle_phase;

struct battle {
    instance *where;
    const group_def *group;
    int starter;     // The seat that began it ...
    int tie_breaker; // ... and the member who held it.
    progress checkpoint;
    fighter fighters[MAX_FIGHTERS]; // The heroes by seat, then the monsters.
    int hero_count, fighter_count;

    battle_phase phase;
    int32_t phase_ends_at;
    int32_t time, running_since; // The gauges' clock, as VIEW_BATTLE_TIME gives it.
    int32_t orders;              // How many have been given.
    fighter *acting;
    bool fled;

    text *pages; // Of the victory's news.
    int page_count, page;
    int first_growth_page; // From here on they tell of levels and techs.
};

static inline bool fighter_stands(const fighter *f) { return f->vitals->hp > 0; }
static inline bool fighters_are_foes(const fighter *a, const fighter *b) { return !a->seat != !b->seat; }

// fighter.c
int32_t fight_time(const party *p);
void fight_enter(party *p, battle_phase phase, int32_t ends_at);
void fight_sound(party *p, const char *name, const fighter *from);
void fighter_restart_gauge(party *p, fighter *f);
void fighter_settle(party *p, fighter *f);                                    // Into the pose that it waits in.
int32_t fighter_walk(party *p, fighter *f, point to, int32_t units_per_step); // Returns when it arrives.
bool fighter_can_aim(const fighter *f, aim how, const fighter *target);
fighter *fighter_pick_target(party *p, const fighter *f, aim how); // At random; NULL if there is none.

// formation.c
void formation_choose(party *p);
void formation_shift(party *p, fighter *monster); // Moves it about a little.

// orders.c
player *orders_commander(party *p, const fighter *hero); // NULL while it plays itself.
void orders_tick(party *p);                              // Fills gauges, and decides for those nobody commands.
fighter *orders_next(battle *b);
void orders_cancel(party *p, fighter *f); // Gives back the item that it had reserved.

// action.c
void action_begin(party *p, fighter *f);
bool action_continue(party *p); // At the end of one of its phases. False when the action is over.

// spoils.c
void spoils_award(party *p); // Applies a victory to the progress, and writes its pages.
