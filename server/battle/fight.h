// fight.h: a battle's insides, shared by the files of this folder.
#pragma once

#include "server/battle/battle.h"
#include "server/campaign/hero.h"
#include "server/field/actor.h"
#include "server/field/instance.h"

enum {
    MAX_FIGHTERS = PARTY_SEATS + GROUP_MAX_MONSTERS,
    DASH_UNITS_PER_STEP = PIXELS(6),
    NEWS_STEPS = 60, // How long a banner with nothing else to see stays up.
};

typedef struct fighter fighter;

typedef struct {
    verb verb;
    const move *move; // NULL to guard or to flee.
    int32_t mp;
    fighter *target; // NULL for a whole side, or to pick one when the time comes.
    fighter *leader; // Of a combo: who proposed it. Only the leader's order is carried out, by all.
    int32_t number;  // Orders are carried out in the order given.
} order;

typedef struct {
    const combo_def *combo; // NULL when there is none.
    fighter *target;
    int32_t ends_at;
    int32_t asked, agreed; // A bit for each seat.
} proposal;

struct fighter {
    seat *seat; // One of these two is set.
    extra *monster;
    record *actor; // Its statuses are here.
    profile profile;
    defences defences;
    vitals *vitals; // A hero's are in the party's progress.
    vitals full, monster_vitals;
    stance post; // Where it waits for its turn.

    turn_state state;
    int32_t turn, gauge_start, gauge_steps;
    int32_t pace_percent; // As its statuses made it when the gauge was last set.
    order order;          // While it is TURN_QUEUED.
    bool guarding;
    int32_t settles_at;                             // When the walk or flinch that it is in ends; 0 if it is in none.
    int32_t status_ends_at[MAX_STATUSES], pulse_at; // On the gauges' clock.

    int32_t ready_at; // Of a hero, as is the rest of this paragraph. On the party's clock.
    int32_t pointing_at;
    int browser;          // The member, plus one, who is in one of its submenus ...
    int32_t waited_steps; // ... and how long the gauges have waited for that, this turn.
    proposal proposal;
    bool from_afar;

    const conduct *conduct; // Of a monster, as is the rest.
    int phases_begun;

    bool escaped;
};

typedef enum {
    PHASE_ADVANCE, // On the way to the next fight.
    PHASE_OPENING,
    PHASE_RUNNING,  // The gauges fill.
    PHASE_APPROACH, // From here to PHASE_RETURN, an action plays.
    PHASE_WIND_UP,
    PHASE_RECOVERY,
    PHASE_RETURN,
    PHASE_SPEECH, // A boss begins a new phase.
    PHASE_LULL,   // One side has fallen; a moment to see it.
    PHASE_VICTORY,
    PHASE_DEFEAT,
} battle_phase;

// What the monsters felled so far will bring.
typedef struct {
    int32_t xp, tech_points, gold;
    int *loot, loot_count;
} spoils;

struct battle {
    instance *where;
    const group_def *first_group, *group; // They differ after a wave, or on moving on.
    int fights_won;
    int starter;     // The seat that began it ...
    int tie_breaker; // ... and the member who held it.
    progress checkpoint;
    extra *extras_before; // The map's, for winding back.

    point centre;
    bool heroes_on_left;
    fighter fighters[MAX_FIGHTERS]; // The heroes by seat, then the monsters.
    int hero_count, fighter_count;

    battle_phase phase;
    int32_t phase_ends_at;
    int32_t time, running_since; // The gauges' clock, as VIEW_BATTLE_TIME gives it.
    int32_t orders;              // How many have been given.
    fighter *acting;
    int32_t acting_since;
    int32_t targets; // A bit for each fighter that its move touches.
    bool fled;

    spoils won;
    text *pages; // Of the victory's news.
    int page_count, page;
    int first_growth_page; // From here on they tell of levels and techs.
};

// NOLINTBEGIN(bugprone-macro-parentheses): `f` is being declared.
#define FOR_EACH_FIGHTER(f, b) for (fighter *f = (b)->fighters; f < (b)->fighters + (b)->fighter_count; f++)
#define FOR_EACH_HERO(f, b) for (fighter *f = (b)->fighters; f < (b)->fighters + (b)->hero_count; f++)
#define FOR_EACH_MONSTER(f, b)                                                                                         \
    for (fighter *f = (b)->fighters + (b)->hero_count; f < (b)->fighters + (b)->fighter_count; f++)
// NOLINTEND(bugprone-macro-parentheses)

static inline int32_t fighter_bit(const battle *b, const fighter *f) { return 1 << (f - b->fighters); }
static inline bool fighter_stands(const fighter *f) { return f->vitals->hp > 0 && !f->escaped; }
static inline bool fighters_are_foes(const fighter *a, const fighter *b) { return !a->seat != !b->seat; }
static inline int32_t fighter_statuses(const fighter *f) { return f->actor->field[ACTOR_STATUSES]; }
static inline bool fighter_is_below(const fighter *f, int32_t percent) {
    return f->vitals->hp * 100 < f->full.hp * percent;
}
static inline bool fighter_performs(const battle *b, const fighter *f) {
    return b->acting && (f == b->acting || f->order.leader == b->acting);
}

// battle.c
void fight_enter(party *p, battle_phase phase, int32_t ends_at);
void fight_open(party *p); // With the first group, and the heroes as the progress has them.
void fight_close(party *p);

// endings.c
void endings_choose(party *p); // When one side has fallen.
void endings_flee(party *p);
void endings_count_votes(party *p);

// lineup.c
void lineup_heroes(party *p);
void lineup_monsters(party *p); // Those of the battle's group, in place of any before.
void lineup_summon(party *p, const monster_def *def);
int32_t lineup_take_posts(party *p); // Everyone goes there, with an empty gauge. Returns when the last arrives.
void lineup_dismiss_monsters(party *p);
void lineup_dismiss_heroes(party *p);
void lineup_wind_back_monsters(party *p, bool keeps_loot); // To how they were before the battle.

// formation.c
void formation_choose(party *p, point heroes_at);
stance formation_post(const party *p, const fighter *f);
point formation_offstage(const party *p, const fighter *monster); // Behind its post, where it comes from or runs to.
void formation_shift(party *p, fighter *monster);                 // Moves it about a little.

// fighter.c
void fighter_settle(party *p, fighter *f);                                    // Into the pose that it waits in.
int32_t fighter_walk(party *p, fighter *f, point to, int32_t units_per_step); // Returns when it arrives.
bool heroes_stand(const battle *b);                                           // Any of them.
bool monsters_stand(const battle *b);
bool fighter_can_aim(const fighter *f, aim how, const fighter *target);
fighter *fighter_pick_target(party *p, const fighter *f, aim how); // At random; NULL if there is none.
int32_t fighter_reaches(party *p, const fighter *f, const move *m, const fighter *target); // A bit for each touched.

// show.c
void show_sound(party *p, const char *name, const fighter *from);
void show_banner(party *p, text words);
void show_effect(party *p, const char *name, const fighter *on, facing way);
void show_number(party *p, cue_kind kind, const fighter *on, int32_t amount);
void show_word(party *p, const char *label, const fighter *on);
void show_shake(party *p);
text show_about(const party *p, const char *sentence, const fighter *f); // Its name is {1}.

// gauges.c
int32_t gauges_time(const party *p);
int gauges_wait_for(party *p);     // The member whose submenu holds them, in Wait mode; or NONE.
void gauges_run_or_stop(party *p); // As the phase and, in Wait mode, the players' menus have it.
void gauges_tick(party *p);        // Gives a turn to whoever's is full.
void gauge_restart(party *p, fighter *f);
void gauge_fill(party *p, fighter *f);   // It has a new turn at once.
void gauge_repace(party *p, fighter *f); // After its statuses have changed.

// statuses.c
void statuses_give(party *p, fighter *f, int32_t statuses);
void statuses_lift(party *p, fighter *f, int32_t statuses);
void statuses_tick(party *p);
void statuses_note_hurt(party *p, fighter *f);
int32_t statuses_pace(const party *p, const fighter *f); // A percentage.
int32_t statuses_scale_damage(const party *p, const fighter *from, const fighter *to, int32_t hp);

// orders.c
player *orders_commander(party *p, const fighter *hero); // NULL while it plays itself.
void orders_give(party *p, fighter *f, order o);
void orders_tick(party *p); // Decides for those nobody commands.
fighter *orders_next(battle *b);
void orders_cancel(party *p, fighter *f); // Gives back the item that it had reserved, and its partners their turn.
bool orders_knows(const party *p, const fighter *hero, const tech_def *tech); // And can pay for it.

// combos.c. Those that return false have changed nothing.
bool combos_propose(party *p, fighter *f, const combo_def *combo, fighter *target);
bool combos_accept(party *p, fighter *f, fighter *proposer);
bool combos_decline(party *p, fighter *f, fighter *proposer);
void combos_withdraw(party *p, const fighter *f); // Drops any proposal that it is part of.
void combos_tick(party *p);

// autoplay.c and minds.c
order autoplay_decide(party *p, const fighter *hero, bool may_use_items);
order minds_decide(party *p, const fighter *monster);
bool minds_begin_phase(party *p); // If a boss is due to.

// action.c
void action_begin(party *p, fighter *f);
bool action_continue(party *p); // At the end of one of its phases. False when the action is over.

// impact.c
void impact_apply(party *p, fighter *f, fighter *target); // Of its order's move.

// spoils.c
void spoils_note_fall(party *p, const fighter *monster);
void spoils_award(party *p); // Applies a victory to the progress, and writes its pages.
