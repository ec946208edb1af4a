// state.h: what a player is shown of the game, as numbered records of integer fields. The numbers are on the wire: add
// to the end of a list, never reorder it. The fields that change most come first, where they cost least.
#pragma once

#include "shared/base/space.h"

enum {
    PARTY_SEATS = 4,
    PARTY_MAX_MEMBERS = 8,
    HERO_MAX_TECHS = 16,
    MAX_HEROES = 16,
    MAX_STATUSES = 16,
    CATALOG_MAX_ENTRIES = 4096, // Of each kind: names, heroes, techs, items, files.
    CLOCK_MAX_STEPS = 1 << 30,
    STAT_MAX = 999999,
    GOLD_MAX = 99999999,
};

// Record ids. The actor of the hero in seat n is always RECORD_FIRST_ACTOR + n.
enum {
    RECORD_VIEW = 0,
    RECORD_FIRST_SEAT = 1,
    RECORD_PARTY = 5,
    RECORD_FIRST_PROPOSAL = 6, // One for each seat, while it proposes a combo.
    RECORD_FIRST_ACTOR = 16,
    RECORD_FIRST_EXTRA = 32,    // NPCs and monsters.
    RECORD_FIRST_GUEST = 49152, // Other parties' heroes, on a public map.
    RECORD_MAX_ID = 65535,
    RECORD_FIELDS = 16,
};

typedef enum {
    MODE_FIELD,
    MODE_BATTLE,
    MODE_AFTERMATH,
    MODE_SCENE,
    MODE_ADVANCE, // The party runs on from one fight to the next.
    GAME_MODES,
} game_mode;

// Below, a "name" is an index among the catalogue's names, where 0 is the empty one; a "member" or a "seat" is its
// index plus one, 0 for none; a "step" is a time on the party's clock.
enum {
    VIEW_INPUT_ACK,    // How many input steps of this epoch have been applied.
    VIEW_EPOCH,        // Raised by every lock and teleport; input from an older epoch is void.
    VIEW_LOCKED,       // The player cannot walk.
    VIEW_BATTLE_TIME,  // The gauges' clock, which stops while an action plays ...
    VIEW_BATTLE_SINCE, // ... as it stood at this step, since when it runs; 0 while it is stopped.
    VIEW_FADE,         // The screen is going black.
    VIEW_MODE,
    VIEW_MAP,    // Name.
    VIEW_MUSIC,  // Name.
    VIEW_SEAT,   // The one held.
    VIEW_CAMERA, // The actor to follow; 0 to look at the focus.
    VIEW_FOCUS_X,
    VIEW_FOCUS_Y,
    VIEW_GOLD,
    VIEW_IDLE, // The player is taken to be away, and their hero plays itself.
    VIEW_AT_SAVE_POINT,
    VIEW_FIELDS,
};

enum {
    PARTY_PAUSED_BY,     // Member. The clock stands still.
    PARTY_LEAVES_AT,     // The step at which the party leaves its area; 0 when there is no countdown.
    PARTY_LEAVES_FOR,    // Name: the message id of the destination's title.
    PARTY_LEAVES_BY,     // The member who began the countdown.
    PARTY_SKIPPERS,      // One bit for each member who wants to skip the scene.
    PARTY_LEADER,        // Member.
    PARTY_AUTO,          // Heroes that nobody holds play themselves in battle.
    PARTY_WAITS_FOR_ALL, // Story text never goes on without everyone.
    PARTY_WAIT_MODE,     // Gauges stop in submenus ...
    PARTY_WAIT_WISHES,   // ... when every player with a hero wishes it: one bit for each member who does.
    PARTY_BATTLE_SPEED,
    PARTY_WAITS_FOR,    // The member whose submenu is holding the gauges.
    PARTY_ACTION_SINCE, // The step at which the action that is playing began, or 0. Idle fighters hold their pose from
                        // then.
    PARTY_FIELDS,
};

enum {
    PROPOSAL_COMBO,   // Index in the catalogue.
    PROPOSAL_TARGET,  // An actor; 0 for a whole side.
    PROPOSAL_ENDS_AT, // Step.
    PROPOSAL_ASKED,   // One bit for each seat that has yet to accept ...
    PROPOSAL_AGREED,  // ... and for each that has, the proposer included.
    PROPOSAL_FIELDS,
};

typedef enum { TURN_FILLING, TURN_READY, TURN_QUEUED, TURN_FALLEN } turn_state;

enum {
    SEAT_STATE,       // A turn_state.
    SEAT_TURN,        // New each time the gauge fills. A command names the turn that it is for.
    SEAT_GAUGE_START, // On the gauges' clock.
    SEAT_GAUGE_STEPS, // How long it takes to fill; 0 while a status keeps it empty.
    SEAT_TARGET,      // The actor that its commander points at.
    SEAT_HP,
    SEAT_MP,
    SEAT_HP_MAX,
    SEAT_MP_MAX,
    SEAT_LEVEL,
    SEAT_HERO,      // Index in the catalogue.
    SEAT_TECHS,     // One bit for each slot of the techs known.
    SEAT_PLAYER,    // The member who holds it.
    SEAT_COMMANDER, // The member who commands it; 0 while it plays itself.
    SEAT_MAP,       // Name.
    SEAT_FIELDS,
};

enum { ACTOR_IS_SOLID = 1, ACTOR_IS_FOE = 2, ACTOR_IS_FALLEN = 4, ACTOR_CAN_TALK = 8, ACTOR_IS_FIGHTING = 16 };

// An actor on a straight walk is sent once, as where it began and where it ends, and not again until it changes course.
enum {
    ACTOR_X,
    ACTOR_Y,
    ACTOR_FACING,
    ACTOR_ACTION, // Name of the animation.
    ACTOR_SINCE,  // The step at which the action, and the walk, began.
    ACTOR_WALK_X, // From ACTOR_X to the walk's end.
    ACTOR_WALK_Y,
    ACTOR_WALK_STEPS, // 0 when it is not on one.
    ACTOR_FLAGS,
    ACTOR_SPRITE,   // Name.
    ACTOR_LABEL,    // Name: the message id of what it is called.
    ACTOR_RATE,     // Of its animation, in percent; 0 means 100.
    ACTOR_STATUSES, // One bit for each.
    ACTOR_FIELDS,
};

typedef struct {
    int32_t id;
    int32_t field[RECORD_FIELDS];
} record;

typedef struct {
    int32_t low, high;
} field_range;

field_range record_field_range(int32_t id, int field);   // Any integer, for a field that this version does not know.
point actor_position(const record *actor, int32_t step); // Along its walk.
