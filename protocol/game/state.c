// state.c: the range of every field, and what follows from the fields.
#include "protocol/game/state.h"

#include "shared/base/number.h"

// A later version may give an enumeration more values, so those are bounded loosely.
enum { NAME_LAST = CATALOG_MAX_ENTRIES - 1, ENUM_LAST = 255 };

static const field_range view_ranges[VIEW_FIELDS] = {
    [VIEW_INPUT_ACK] = {0, CLOCK_MAX_STEPS},
    [VIEW_EPOCH] = {0, INT32_MAX},
    [VIEW_LOCKED] = {0, 1},
    [VIEW_BATTLE_TIME] = {0, CLOCK_MAX_STEPS},
    [VIEW_BATTLE_SINCE] = {0, CLOCK_MAX_STEPS},
    [VIEW_FADE] = {0, ENUM_LAST},
    [VIEW_MODE] = {0, ENUM_LAST},
    [VIEW_MAP] = {0, NAME_LAST},
    [VIEW_MUSIC] = {0, NAME_LAST},
    [VIEW_SEAT] = {0, PARTY_SEATS},
    [VIEW_CAMERA] = {0, RECORD_MAX_ID},
    [VIEW_FOCUS_X] = {0, MAP_MAX_UNITS},
    [VIEW_FOCUS_Y] = {0, MAP_MAX_UNITS},
    [VIEW_GOLD] = {0, GOLD_MAX},
    [VIEW_IDLE] = {0, 1},
    [VIEW_AT_SAVE_POINT] = {0, 1},
};

static const field_range party_ranges[PARTY_FIELDS] = {
    [PARTY_PAUSED_BY] = {0, PARTY_MAX_MEMBERS},
    [PARTY_LEAVES_AT] = {0, CLOCK_MAX_STEPS},
    [PARTY_LEAVES_FOR] = {0, NAME_LAST},
    [PARTY_LEAVES_BY] = {0, PARTY_MAX_MEMBERS},
    [PARTY_SKIPPERS] = {0, (1 << PARTY_MAX_MEMBERS) - 1},
    [PARTY_LEADER] = {0, PARTY_MAX_MEMBERS},
    [PARTY_AUTO] = {0, 1},
    [PARTY_WAITS_FOR_ALL] = {0, 1},
    [PARTY_WAIT_MODE] = {0, 1},
    [PARTY_WAIT_WISHES] = {0, (1 << PARTY_MAX_MEMBERS) - 1},
    [PARTY_BATTLE_SPEED] = {0, ENUM_LAST},
    [PARTY_WAITS_FOR] = {0, PARTY_MAX_MEMBERS},
    [PARTY_ACTION_SINCE] = {0, CLOCK_MAX_STEPS},
};

static const field_range proposal_ranges[PROPOSAL_FIELDS] = {
    [PROPOSAL_COMBO] = {0, NAME_LAST},
    [PROPOSAL_TARGET] = {0, RECORD_MAX_ID},
    [PROPOSAL_ENDS_AT] = {0, CLOCK_MAX_STEPS},
    [PROPOSAL_ASKED] = {0, (1 << PARTY_SEATS) - 1},
    [PROPOSAL_AGREED] = {0, (1 << PARTY_SEATS) - 1},
};

static const field_range seat_ranges[SEAT_FIELDS] = {
    [SEAT_STATE] = {0, ENUM_LAST},
    [SEAT_TURN] = {0, INT32_MAX},
    [SEAT_GAUGE_START] = {0, CLOCK_MAX_STEPS},
    [SEAT_GAUGE_STEPS] = {0, CLOCK_MAX_STEPS},
    [SEAT_TARGET] = {0, RECORD_MAX_ID},
    [SEAT_HP] = {0, STAT_MAX},
    [SEAT_MP] = {0, STAT_MAX},
    [SEAT_HP_MAX] = {1, STAT_MAX},
    [SEAT_MP_MAX] = {0, STAT_MAX},
    [SEAT_LEVEL] = {0, STAT_MAX},
    [SEAT_HERO] = {0, NAME_LAST},
    [SEAT_TECHS] = {0, INT32_MAX},
    [SEAT_PLAYER] = {0, PARTY_MAX_MEMBERS},
    [SEAT_COMMANDER] = {0, PARTY_MAX_MEMBERS},
    [SEAT_MAP] = {0, NAME_LAST},
};

static const field_range actor_ranges[ACTOR_FIELDS] = {
    [ACTOR_X] = {0, MAP_MAX_UNITS},
    [ACTOR_Y] = {0, MAP_MAX_UNITS},
    [ACTOR_FACING] = {0, FACING_COUNT - 1},
    [ACTOR_ACTION] = {0, NAME_LAST},
    [ACTOR_SINCE] = {0, CLOCK_MAX_STEPS},
    [ACTOR_WALK_X] = {-MAP_MAX_UNITS, MAP_MAX_UNITS},
    [ACTOR_WALK_Y] = {-MAP_MAX_UNITS, MAP_MAX_UNITS},
    [ACTOR_WALK_STEPS] = {0, CLOCK_MAX_STEPS},
    [ACTOR_FLAGS] = {0, INT32_MAX},
    [ACTOR_SPRITE] = {0, NAME_LAST},
    [ACTOR_LABEL] = {0, NAME_LAST},
    [ACTOR_RATE] = {0, 1000},
    [ACTOR_STATUSES] = {0, INT32_MAX},
};

field_range record_field_range(int32_t id, int field) {
    if (id == RECORD_VIEW && field < VIEW_FIELDS) return view_ranges[field];
    if (id >= RECORD_FIRST_SEAT && id < RECORD_FIRST_SEAT + PARTY_SEATS && field < SEAT_FIELDS)
        return seat_ranges[field];
    if (id == RECORD_PARTY && field < PARTY_FIELDS) return party_ranges[field];
    if (id >= RECORD_FIRST_PROPOSAL && id < RECORD_FIRST_PROPOSAL + PARTY_SEATS && field < PROPOSAL_FIELDS)
        return proposal_ranges[field];
    if (id >= RECORD_FIRST_ACTOR && field < ACTOR_FIELDS) return actor_ranges[field];
    return (field_range){INT32_MIN, INT32_MAX};
}

point actor_position(const record *actor, int32_t step) {
    const int32_t *f = actor->field;
    if (f[ACTOR_WALK_STEPS] == 0) return (point){f[ACTOR_X], f[ACTOR_Y]};
    int64_t walked = clamp_int(step - f[ACTOR_SINCE], 0, f[ACTOR_WALK_STEPS]);
    return (point){f[ACTOR_X] + (int32_t)(f[ACTOR_WALK_X] * walked / f[ACTOR_WALK_STEPS]),
                   f[ACTOR_Y] + (int32_t)(f[ACTOR_WALK_Y] * walked / f[ACTOR_WALK_STEPS])};
}
