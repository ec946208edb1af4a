// export.h: asking a server for a whole campaign.
#pragma once

#include "client/core/client.h"

// From the lobby, as a member. When the lobby follows, the state's `copy` holds the campaign, unless it was denied.
void client_export(client *c, const char *party);
