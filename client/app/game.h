// game.h: the screen on which the game is played, shared by its two halves: game_screen.c shows, game_input.c obeys.
#pragma once

#include "client/app/app.h"
#include "client/ui/battle_menu.h"
#include "client/ui/chat.h"
#include "client/ui/dialogue.h"
#include "client/ui/party_panel.h"
#include "client/ui/stage.h"

// Who gets the keys. Each covers those before it.
typedef enum { FOCUS_FIELD, FOCUS_BATTLE, FOCUS_DIALOGUE, FOCUS_CHOICES, FOCUS_PANEL, FOCUS_CHAT } focus;

typedef struct {
    screen base;
    client *client;
    const client_state *state;
    bool has_view;
    view view; // As last drawn, which is what a press answers.
    stage stage;
    dialogue dialogue;
    battle_menu battle;
    chat chat;
    party_panel panel;
    focus focus;
    battle_menu pointed; // Whose target, and which, friends were last shown.
    uint64_t began_ms;
    // As they were a frame ago.
    game_mode mode;
    bool connected;
    int32_t knock;
} game;

void game_press(screen *s, app *a, const press *p);
void game_refocus(game *g, const ui *u); // After anything has opened or shut.
