// transfer.h: exporting and importing, as the screens offer them.
#pragma once

#include "client/app/app.h"

void transfer_export_copy(app *a); // In a game: writes its latest save to the transfer folder, and says so in a notice.

// These are for the title and the lobby, and lead to other screens.
screen *transfer_screen(const app *a);
void transfer_export_party(app *a, const char *party);
void transfer_offer_file(app *a, const char *path); // Asks before importing it. In a game, it only says where to go.
