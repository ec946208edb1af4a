// party_menu.h: what the party panel offers at each moment, and where each choice leads. Draws nothing.
#pragma once

#include "client/audio/audio.h"
#include "client/core/client.h"
#include "client/input/input.h"

typedef enum { PAGE_MAIN, PAGE_FRIENDS, PAGE_WATCHERS, PAGE_OPTIONS, PAGE_QUIT, PAGE_MEMBERS, PAGE_REMOVAL } panel_page;

typedef enum {
    PANEL_NOTHING,
    PANEL_RESUME,
    PANEL_ADMIT,
    PANEL_TURN_AWAY,
    PANEL_INVITE,
    PANEL_EXPORT,
    PANEL_QUIT,
    PANEL_OPEN,        // The page that is its argument; PAGE_MAIN goes back.
    PANEL_ASK_REMOVAL, // Opens PAGE_REMOVAL, for the member that is its argument.
    PANEL_REQUEST,     // To send as it is.
} panel_choice;

typedef struct {
    panel_choice choice;
    request_kind request;
    int32_t argument;
    const char *label; // A message id ...
    const char *name;  // ... and the player's name that stands for its {1}, or NULL.
} panel_entry;

enum { PANEL_MAX_ENTRIES = 16 };

typedef struct {
    panel_entry all[PANEL_MAX_ENTRIES];
    int count, cursor;
} panel_offer;

typedef struct {
    const view *view;
    const client_state *state;
    bool is_local, quit_drops_friends, is_founder;
} party_facts;

typedef struct {
    bool open;
    panel_page page;
    panel_entry chosen; // Not a row, so that news never slides another choice under the pointer.
    int member;         // Whom PAGE_REMOVAL is about.
} party_menu;           // All zero is shut.

// The pointer starts on whatever most needs an answer: a knock, the countdown or the pause.
party_menu party_menu_opened(const party_facts *facts);
panel_offer party_menu_offer(const party_menu *m, const party_facts *facts); // Never empty.

typedef struct {
    sound sound;
    panel_entry picked; // What the caller must now do, if anything.
} panel_reaction;

panel_reaction party_menu_press(party_menu *m, const party_facts *facts, const press *p); // While open.

bool party_may_roam(const view *v); // The player holds a hero, on the field, and the game is not paused.
bool party_wants_to_skip(const view *v, int member);
