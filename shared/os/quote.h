// quote.h: words for a command that a person is to paste into their shell.
#pragma once

#include "shared/base/bytes.h"

#define NEEDS_NO_QUOTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-"

void quote_path(buffer *command, const char *path); // Appends it so that the shell reads it as it is.
