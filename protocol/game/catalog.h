// catalog.h: what a server tells each new client of its adventure. Entries of a kind are numbered by their order.
#pragma once

#include "protocol/game/state.h"
#include "shared/base/terms.h"
#include "shared/base/text.h"

enum { FILE_NAME_BYTES = 256, FILE_HASH_BYTES = 16, COMBO_MAX_TECHS = 3 };

typedef struct {
    uint8_t bytes[FILE_HASH_BYTES];
} file_hash;

// Names some bytes, wherever they are kept and whatever they are called.
typedef struct {
    file_hash hash;
    int32_t size;
} file_id;

typedef struct {
    char adventure[ID_BYTES];
    char title[LABEL_BYTES];
    int32_t speed;
    file_id manifest; // Its size is 0 when the greeting follows on the stream instead.
} welcome_message;

// A file that both ends must have alike.
typedef struct {
    char name[FILE_NAME_BYTES];
    file_id id;
} file_entry;

typedef struct {
    char label[LABEL_BYTES];
    char sprite[ID_BYTES];
    char portrait[ID_BYTES]; // A sprite; may be empty.
} hero_entry;

typedef struct {
    char label[LABEL_BYTES];
    char sprite[ID_BYTES]; // To show over whoever has it; may be empty.
    bool helps;
} status_entry;

typedef enum { AIM_NOTHING, AIM_FOE, AIM_ALL_FOES, AIM_ALLY, AIM_ALL_ALLIES, AIM_FALLEN_ALLY, AIM_KINDS } aim;

static inline bool aim_is_at_foes(aim how) { return how == AIM_FOE || how == AIM_ALL_FOES; }
static inline bool aim_is_at_a_side(aim how) { return how == AIM_ALL_FOES || how == AIM_ALL_ALLIES; }

// What can be done with a tech or an item outside battle.
typedef enum { USE_NONE, USE_ON_HERO, USE_ON_ALL, USE_READ, USE_BREW, FIELD_USES } field_use;

// A tech, a combo or an item. One that aims at nothing has no use in battle.
typedef struct {
    char label[LABEL_BYTES];
    char about[LABEL_BYTES];
    aim aim;
    move_area area;
    field_use use;
    int32_t points;          // How strong it is, to compare it with others. An item's are in its figures too.
    int32_t inflicts, cures; // A bit for each status.
    bool restores_hp, restores_mp;

    int32_t mp, hero, slot; // Of a tech: its cost, whose it is, its bit in SEAT_TECHS ...
    int32_t tech_points;    // ... and how many its hero needs to know it.

    int32_t techs[COMBO_MAX_TECHS]; // Of a combo: each is of another hero, who must know it and pays its MP.
    int tech_count;

    item_figures figures; // Of an item ...
    int32_t wearers;      // ... and a bit for each hero who can wear it.
} move_entry;
