// invite_window.h: the window of *Invite friends*: an invite for the LAN, one for the internet, and the way to get
// that.
#pragma once

#include "client/app/sharing.h"
#include "client/ui/skin.h"

typedef enum {
    INVITE_NOTHING,
    INVITE_COPY_NEARBY,
    INVITE_COPY_AFAR,
    INVITE_OFFER_UPNP,
    INVITE_DECLINE_UPNP,
    INVITE_ASK_ROUTER, // Only ever chosen on the page that says what it does.
    INVITE_CLOSE,
} invite_choice;

// All zero is shut.
typedef struct {
    bool open, confirms;
    invite_choice pointed;
    invite_choice copied; // The caller sets it, once the clipboard has that invite.
    router_state router;  // As last shown.
} invite_window;

void invite_window_open(invite_window *w, const ui *u, const sharing *s);
void invite_window_follow(invite_window *w, const ui *u, const sharing *s); // Each frame that it is open.

// Returns what was chosen. Copying and asking the router are the caller's to do.
invite_choice invite_window_press(invite_window *w, const ui *u, const sharing *s, const press *p);
void invite_window_draw(const invite_window *w, const ui *u, const sharing *s);
