// hosting.h: bringing friends into this game, not dropping them by accident, and being ready to host it oneself.
#pragma once

#include "client/app/app.h"

// On another's server, copies the party's invite to the clipboard. A local game has its server listen on the network,
// and opens the window of invites a few frames later. A test that does this in a local game must have a network of its
// own, or stay on loopback: write `bind = 127.0.0.2` to PROFILE/server/server.ini first.
void hosting_invite_friends(app *a);

// Whether this is a local game with other players connected. If so, show HOSTING_QUIT_WARNING before leaving it.
bool hosting_quit_drops_friends(const app *a);
#define HOSTING_QUIT_WARNING MESSAGE_ID("You are the host: if you quit, your friends will be dropped.")

int hosting_draw_signal(const app *a, int y); // The connection indicator, on another's server. Returns the y below it.

// For the main loop.
void hosting_update(app *a);                // Also keeps a copy of each save that another's server sends.
void hosting_press(app *a, const press *p); // While the window of invites is open, it takes them all.
void hosting_finish(app *a);                // As a connection ends.
void hosting_close_window(app *a); // Quits, but for the first time that this would drop friends, when it warns.
void hosting_draw(const app *a);   // That window and that warning, over everything else.
