// lobby_screen.c: another's server: resume a party, ask to join one, found one or import one.
#include "client/app/hall.h"
#include "client/app/screens.h"
#include "client/app/transfer.h"
#include "client/dewdrops/screens.h"

static void found(app *a) { app_show(a, founding_screen()); }
static void dewdrops(app *a) { app_show(a, tables_screen(a)); }
static void transfer(app *a) { app_show(a, transfer_screen(a)); }
static void refresh(app *a) { client_join(app_client(a), NULL); }
static void leave(app *a) { app_leave(a, title_screen(a)); }

screen *lobby_screen(const app *a) {
    hall *h = hall_create("lobby", tr(&a->ui, "Choose a party"));
    hall_add_command(h, MESSAGE_ID("New party"), found);
    hall_add_command(h, MESSAGE_ID("Dewdrops"), dewdrops);
    hall_add_command(h, MESSAGE_ID("Transfer"), transfer);
    hall_add_command(h, MESSAGE_ID("Refresh"), refresh);
    hall_add_command(h, MESSAGE_ID("Back"), leave);
    h->cancel = leave;
    hall_add_parties(h, a, "");
    return &h->base;
}
