// roster.h: the messages behind the menus: the bag, the heroes, shops and trainers, and what a player does with them.
// Heroes, items and techs are indexes in the catalogue.
#pragma once

#include "protocol/game/state.h"
#include "shared/base/terms.h"
#include "shared/base/text.h"

enum { BAG_MAX_STACKS = 256, STACK_MAX_ITEMS = 99, COUNTER_MAX_WARES = 64, NO_ITEM = -1 };

typedef struct {
    int32_t item, count;
} bag_stack;

typedef struct {
    int count;
    bag_stack stacks[BAG_MAX_STACKS];
} bag_message;

// One hero, sent on joining and whenever it changes. In battle, the seats have its HP and MP.
typedef struct {
    int32_t hero;
    bool is_recruited;     // False until it joins the story. Show nothing of it meanwhile.
    int32_t rank;          // In marching order, from 0. Those in seats come first, and their rank is their seat.
    char name[NAME_BYTES]; // Empty unless a player has renamed it.
    int32_t shaper;        // The member, plus one, who first took it and so may rename and roll it; or 0.
    characteristics is;    // Without its gear.
    profession profession;
    int32_t trained[SKILLS];
    int32_t gear[GEAR_SLOTS]; // Or NO_ITEM.
    int32_t xp, unspent_xp, tech_points;
    vitals vitals;
    int32_t statuses; // A bit for each.
} sheet_message;

typedef enum { COUNTER_CLOSED, COUNTER_SHOP, COUNTER_TRAINER } counter_kind;

// A shop or a trainer that this player stands at. Their hero is held until it closes.
typedef struct {
    counter_kind kind;
    char label[LABEL_BYTES];
    int count;
    int32_t wares[COUNTER_MAX_WARES]; // Items, or skills.
    int32_t appraising;               // The best in the party, on which selling prices depend.
} counter_message;

// Each is for a player who holds a hero, outside battles and cutscenes, and concerns only their own hero and those
// that nobody holds; but anyone may be fed or healed.
typedef enum {
    TASK_EQUIP,   // `hero` puts on the item `what`; the old piece goes to the bag.
    TASK_UNEQUIP, // `hero` takes off what is in the gear_slot `what`.
    TASK_USE,     // The item `what`, on the hero `other` if it needs one.
    TASK_DROP,    // `count` of the item `what`.
    TASK_REORDER, // The items `what` and `other` change places in the bag.
    TASK_CAST,    // `hero` uses the tech `what`, on the hero `other` if it needs one.
    TASK_SWAP,    // `hero` and `other` change ranks. A holder keeps their hero, unless it goes into reserve.
    TASK_HOLD,    // Take `hero`, who is in a seat. From a friend, once they have asked for this player's in turn.
    TASK_ROLL,    // New characteristics for `hero`, to keep or not: answered by MESSAGE_ROLLED.
    TASK_SHAPE,   // `hero` takes the `name` (empty: its own) and the profession `what`, and if `other` is 1 that roll.
    TASK_BUY,     // `count` of the item `what`, at `price` each.
    TASK_SELL,    // The same.
    TASK_STEAL,   // The player's own hero goes for the item `what`. Failing closes the shop.
    TASK_TRAIN,   // `hero` takes a lesson in the skill `what`, at `price`.
    TASK_LEAVE,   // The counter.
    TASKS,
} task_kind;

typedef struct {
    task_kind kind;
    int32_t hero, what, other, count, price;
    char name[NAME_BYTES];
} task_message;

// The answer to every task. Whatever it changed has been sent by then.
typedef struct {
    task_kind kind;
    bool done;
    text words; // What came of it, or why not; a document's text. May be empty.
} outcome_message;

typedef struct {
    int32_t hero;
    characteristics is;
} rolled_message;
