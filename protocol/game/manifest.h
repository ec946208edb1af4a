// manifest.h: how the two ends compare their copies of an adventure's files.
#pragma once

#include "protocol/game/message.h"

file_entry manifest_entry(const char *name, bytes content);

// Whether the name fits a file_entry and stays inside the adventure's folder on every system.
bool manifest_name_is_safe(const char *name);
