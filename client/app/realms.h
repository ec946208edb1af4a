// realms.h: where the servers of each realm that a player has visited were last, kept in the profile's realms/ folder.
// With them an invite still works when the server that it names is gone.
#pragma once

#include "client/app/profile.h"
#include "protocol/game/lobby.h"

realm_message realms_parse(const char *lines); // One numeric address a line. Any other line is skipped.

realm_message realms_load(const profile *player, fingerprint key); // Empty if that key is of no known realm.
bool realms_note(const profile *player, fingerprint key, const realm_message *servers, error *err);
