// party_panel.h: who is in the party, where they are and how their heroes fare; inviting, admitting and leaving.
#pragma once

#include "client/core/client.h"
#include "client/ui/skin.h"

typedef enum {
    PANEL_NOTHING,
    PANEL_RESUME,
    PANEL_ADMIT,
    PANEL_TURN_AWAY,
    PANEL_COPY_INVITE,
    PANEL_QUIT,
    PANEL_CHOICES,
} panel_choice;

typedef struct {
    bool open;
    panel_choice chosen; // Not a row, so that a knock never slides another choice under the pointer.
} party_panel;           // All zero is shut.

void party_panel_open(party_panel *panel, const ui *u, const client_state *state);

// While open. Returns what the caller must now do.
panel_choice party_panel_press(party_panel *panel, const ui *u, const client_state *state, const press *p);
void party_panel_draw(const party_panel *panel, const ui *u, const view *v, const client_state *state, content *maps);
