// app.h: the running game, as its screens see it: what they share, and how they lead to one another.
#pragma once

#include "client/app/connection.h"
#include "client/app/copy_keeper.h"
#include "client/app/invite_window.h"
#include "client/app/launch.h"
#include "client/ui/notices.h"

typedef struct app app;
typedef struct screen screen;

typedef struct {
    const char *name;                                 // For --verbose.
    void (*press)(screen *s, app *a, const press *p); // May be NULL.
    void (*update)(screen *s, app *a);                // Each frame, after the network. May be NULL.
    void (*draw)(const screen *s, const app *a);      // May be NULL.
    void (*release)(screen *s);                       // What it holds besides its own memory. May be NULL.
    bool is_in_game; // Otherwise it is drawn over the title's backdrop and music, and under the notices.
    bool is_trouble; // Quitting from it is a failure.
    void (*steer)(screen *s, app *a); // Each frame, before the network. May be NULL.
} screen_kind;

// The first member of each screen's own struct, which is on the heap.
struct screen {
    const screen_kind *kind;
    bool types; // Keys are text.
    bool walks; // Directions move the hero.
};

typedef enum { ROUTE_NONE, ROUTE_WAITING, ROUTE_DOWNLOAD, ROUTE_LOBBY, ROUTE_GAME } route;

struct app {
    const launch *asked;
    ui ui;
    profile profile;
    char interface_folder[PATH_BYTES], adventure_folder[PATH_BYTES];
    adventure_list adventures;
    const adventure_entry *adventure, *next_adventure; // Among those. The second is NULL unless a change is due.
    content *maps;
    const fetcher *fetched; // The connection's, while its server's adventure stands in for the player's own.
    notices notices;
    screen *screen, *next_screen;
    screen *table;           // NULL unless the player is at a Dewdrops table. It covers `screen`, which waits.
    connection *connection;  // NULL outside a game, but for the title's to the local server.
    bool is_leaving;         // The connection is to close.
    route route;             // Which of the connection's stages the screen stands for.
    bool restarts;           // Once it has closed, another opens ...
    destination restart_to;  // ... to here.
    copy_keeper *keeper;     // NULL unless the game is on another's server.
    invite_window invites;   // Over any screen.
    bool warned_of_dropping; // The host has tried once to close the window on this connection's friends.
    uint64_t warned_ms;
    bool quits;
};

// These five take effect in app_settle, so a screen may call them and carry on.
void app_show(app *a, screen *next);  // Takes it over.
void app_leave(app *a, screen *next); // The same, and ends the connection.
void app_fail(app *a, const trouble *t);
void app_restart(app *a, const destination *to);              // Ends the connection, and opens another.
void app_change_adventure(app *a, const adventure_entry *to); // Ends the connection too, unless it is the same one.

void app_connect(app *a, const destination *to); // In place of any connection. Remembers the name and the invite, too.
void app_enter(app *a, const destination *to);   // The same, but first asks for the player's name if it has none.
client *app_client(const app *a);                // NULL until there is one.
bool app_is_visiting(const app *a);              // Connected to another's server.
const char *app_player_name(const app *a);       // Empty until they have given one.

// On the server that is being visited, else the local one.
destination app_destination(const app *a, errand_kind errand, const char *party);

// For the main loop.
void app_settle(app *a);
void app_press(app *a, const press *p);
void app_update(app *a);
void app_draw(const app *a);
bool app_finish(app *a); // Ends the connection and the screen. False if it ends in trouble, which has been printed.
