// hall.h: the layout that the title and a server's lobby share: a few commands, and beside them the games to play.
// Up and down run through both, and left and right jump between them.
#pragma once

#include "client/app/app.h"
#include "client/ui/save_list.h"

enum { HALL_MAX_COMMANDS = 8 };

typedef struct {
    const char *label; // A message id.
    void (*run)(app *a);
} hall_command;

typedef struct {
    lobby_party party; // Of a copy, only the name.
    int slot;          // As in a destination.
    kept_copy copy;    // Its `file` is empty unless this is one.
} hall_game;

typedef struct {
    screen base;
    screen_kind kind;
    hall_command commands[HALL_MAX_COMMANDS];
    int command_count;
    void (*cancel)(app *a);    // May be NULL.
    char heading[LABEL_BYTES]; // Above the games.
    hall_game *games;
    save_row *rows; // One for each game.
    int game_count;
    phrase problem; // Shown in place of the games, if not empty.
    int cursor;     // Counts the commands, then the games.
    int traced;
} hall;

hall *hall_create(const char *name, const char *heading); // For app_show, by its `base`.
void hall_add_command(hall *h, const char *label, void (*run)(app *a));

// hall_games.c
void hall_add_parties(hall *h, const app *a, const char *first); // The lobby's; the one so named comes first.
void hall_add_copies(hall *h, const app *a);
void hall_play(app *a, const hall_game *game);
bool hall_can_manage(const hall_game *game);
void hall_manage(app *a, const hall_game *game); // Offers to export it, or to delete it.
