// details.h: the window that describes an item or a tech.
#pragma once

#include "client/menu/layout.h"

// A window being filled from the top.
typedef struct {
    SDL_Rect area;
    int y;
} details;

details details_begin(const ui *u, SDL_Rect area, badge kind_badge, const char *kind, const move_entry *entry);
void details_line(const ui *u, details *d, const char *label, const char *value); // Left out when the window is full.
void details_statuses(const ui *u, details *d, const client_state *state, const move_entry *entry);

details details_of_item(const ui *u, SDL_Rect area, const client_state *state, int item);
list_row item_row(const client_state *state, int item, const char *label, const char *detail);
