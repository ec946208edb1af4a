// page.h: what the menus share. A page takes a press and says what should come of it; it sends and plays nothing
// itself.
#pragma once

#include "client/core/client.h"
#include "client/ui/player_options.h"
#include "client/ui/skin.h"

// All borrowed. While a menu is open, at least one hero is recruited.
typedef struct {
    const view *view; // These two are NULL on the title screen, which has only the options.
    const client_state *state;
    const player_options *options;
} page_facts;

typedef enum {
    DEED_NONE,
    DEED_LEAVE, // Back to whatever led to this page.
    DEED_TASK,
    DEED_REQUEST,
    DEED_OPTIONS,  // Keep these `options`.
    DEED_LANGUAGE, // Speak the next one.
    DEED_SHAPE,    // Open the creation of `task.hero`.
} page_deed;

typedef struct {
    sound sound;
    page_deed deed;
    task_message task;
    request_message request;
    player_options options;
    const char *refusal; // A message id, or NULL.
} page_reaction;

// What the pointer is on, and what there is to know of it.
typedef struct {
    phrase name, about;
} caption;

page_reaction react_with_task(task_message task);
page_reaction react_with_request(request_kind kind, int32_t argument);
page_reaction react_with_refusal(const char *why);
page_reaction react_to_move(int *cursor, int count, const press *p); // Up and down, wrapping round.
page_reaction react_to_amount(int *amount, int most,
                              const press *p); // From 1: up and down by one, left and right by ten.

bool press_backs_out(const press *p);
int press_sideways(const press *p); // -1, 0 or 1.

caption caption_of(const char *name, const char *about);

// Heroes are indexes in the catalogue.
int page_own_hero(const page_facts *f);                       // For a watcher, the first in marching order.
int page_recruit(const page_facts *f, int hero);              // That hero, or the player's own if it is not recruited.
const seat_view *page_seat_of(const page_facts *f, int hero); // NULL in reserve.
bool page_may_shape(const page_facts *f, int hero);
page_reaction react_to_hero_move(int *hero, const page_facts *f, const press *p); // Through the marching order.

// Why this player may give the hero no task, as a message id; NULL if they may.
const char *page_why_not_mine(const page_facts *f, int hero);

page_reaction react_with_dressing(const page_facts *f, int hero, int item); // TASK_EQUIP, or why not.
