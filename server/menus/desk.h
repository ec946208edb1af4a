// desk.h: one task being dealt with, shared by the files of this folder.
#pragma once

#include "server/campaign/hero.h"
#include "server/menus/tasks.h"

// What the task names has been looked up, as far as its kind needs: `hero` is one that the player may direct.
typedef struct {
    party *party;
    player *who;
    const task_message *task;
    hero_state *hero, *other;
    const item_def *item;
    text words; // Of the outcome.
} desk;

// Each sets the outcome's words, and returns whether it was done.
bool desk_refuse(desk *d, const char *sentence);
bool desk_done_with_item(desk *d, const char *sentence); // The item's name is {1}.

// belongings.c
bool task_equip(desk *d);
bool task_unequip(desk *d);
bool task_use(desk *d);
bool task_drop(desk *d);
bool task_reorder(desk *d);
bool task_cast(desk *d);

// company.c
bool task_swap(desk *d);
bool task_hold(desk *d);
bool task_roll(desk *d);
bool task_shape(desk *d);

// counters.c
bool task_buy(desk *d);
bool task_sell(desk *d);
bool task_steal(desk *d);
bool task_train(desk *d);
