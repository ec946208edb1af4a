// game.h: the screen on which the game is played, shared by its parts: game_screen.c follows the client core,
// game_draw.c shows, game_input.c obeys and game_menus.c serves the menus.
#pragma once

#include "client/app/app.h"
#include "client/menu/menus.h"
#include "client/ui/banners.h"
#include "client/ui/battle_control.h"
#include "client/ui/chat.h"
#include "client/ui/dialogue.h"
#include "client/ui/ending.h"
#include "client/ui/journal.h"
#include "client/ui/party_panel.h"
#include "client/ui/phrases.h"
#include "client/ui/pings.h"
#include "client/ui/stage.h"

// Who gets the keys. Each covers those before it.
typedef enum {
    FOCUS_FIELD,
    FOCUS_BATTLE,
    FOCUS_DIALOGUE,
    FOCUS_CHOICES,
    FOCUS_PAUSE,
    FOCUS_MENUS,
    FOCUS_PANEL,
    FOCUS_JOURNAL,
    FOCUS_PHRASES,
    FOCUS_CHAT,
    FOCUS_ENDING,
} focus;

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
    phrases phrases;
    party_menu panel;
    journal journal;
    menus menus;
    pings pings;
    banners banners;
    ending ending;
    focus focus;
    int hinted_ms; // How long the first run's hint has been in sight.
    uint64_t frame_ms;
    uint64_t quiet_until_ms; // An automatic save does not chime before then.
    // As they were a frame ago.
    game_mode mode;
    menus_front front;
    bool connected;
    int32_t knock;
    const map_object *place;
    char music[ID_BYTES], stride[ID_BYTES];
    phrase controls, party_options;
} game;

void game_press(screen *s, app *a, const press *p);
void game_draw(const screen *s, const app *a);
party_facts game_facts(const game *g, const app *a);
void game_refocus(game *g, const ui *u); // After anything has opened or shut.
bool game_shows_hint(const game *g, const app *a);

page_facts game_page_facts(const game *g, const app *a);
void game_open_menu(game *g, const app *a);
void game_follow_menus(game *g, const app *a);
void game_press_menus(game *g, app *a, const press *p);
void game_tell_menus(game *g, app *a, const message *event); // One that menus_take_event knows.
